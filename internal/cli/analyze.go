package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/diagram"
)

func analyzeFormats() []string { return []string{"text", "json", "csv", "svg", "png"} }

type analyzeFlags struct {
	solverFlags
	format string
	only   int
}

func newAnalyzeCommand() *cobra.Command {
	var flags analyzeFlags
	command := &cobra.Command{
		Use:     "analyze [PATH...]",
		Aliases: []string{"analyse"},
		Short:   "Show the outcome and plies of every legal move",
		Long: `Show the outcome and plies of every legal move, best first.

A PATH is a file, a test folder or a zip. With none, or with -, standard input is read.
After --timeout or Ctrl+C, what was proved is printed, the rest as unknown, and the exit code is 1.`,
		Example: `  plyjudge analyze 01.in
  plyjudge analyze tests.zip --format csv -o moves.csv
  plyjudge analyze input.txt --case 3 -o board.png`,
		RunE: flags.run,
	}
	flags.register(command)
	command.Flags().StringVar(&flags.format, "format", "", "`FORMAT` of the report: text, json, csv, svg or png (default: by the suffix of -o, or text)")
	command.Flags().IntVar(&flags.only, "case", 0, "analyse only case `N`, counted from 1")
	_ = command.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(analyzeFormats(), cobra.ShellCompDirectiveNoFileComp))
	return command
}

func (f *analyzeFlags) run(command *cobra.Command, paths []string) error {
	format, err := f.chooseFormat()
	if err != nil {
		return err
	}
	if format == "png" && f.toStandardOutput() && isTerminal(command.OutOrStdout()) {
		return usageError("a PNG is not for a terminal: add -o FILE")
	}
	if command.Flags().Changed("case") && f.only < 1 {
		return usageError("--case is %d, but cases are counted from 1", f.only)
	}
	run, err := f.load(command, paths)
	if err != nil {
		return err
	}
	if f.only > 0 {
		if err := run.pick(f.only); err != nil {
			return err
		}
	}
	draw := diagram.WriteSVG
	switch format {
	case "svg":
	case "png":
		draw = diagram.WritePNG
	default:
		return run.write(run.inBatch(batch.Format(format)))
	}
	if len(run.cases) > 1 {
		return usageError("a picture shows one position, but the input has %d: pick one with --case N", len(run.cases))
	}
	return run.write(run.asPicture(draw))
}

func (f *analyzeFlags) chooseFormat() (string, error) {
	suffix := strings.ToLower(strings.TrimPrefix(filepath.Ext(f.output), "."))
	switch format := strings.ToLower(f.format); {
	case slices.Contains(analyzeFormats(), format):
		return format, nil
	case format != "":
		return "", usageError("--format is %q, but must be one of %s", f.format, strings.Join(analyzeFormats(), ", "))
	case slices.Contains(analyzeFormats(), suffix):
		return suffix, nil
	default:
		return "text", nil
	}
}

// pick narrows the run to one case, counted from 1.
func (r *solverRun) pick(number int) error {
	switch {
	case r.partlyRead:
		return errors.New("cases cannot be counted while some of the input is unread")
	case number > len(r.cases):
		return usageError("--case is %d, but the last case is %d", number, len(r.cases))
	}
	r.cases = r.cases[number-1 : number]
	return nil
}

// asPicture draws the run's only case.
func (r *solverRun) asPicture(draw func(io.Writer, analysis.Annotations) error) producer {
	return func(ctx context.Context, w io.Writer, onProgress func(batch.Progress)) error {
		annotations, err := batch.Annotate(ctx, r.solver, r.cases[0].Position, func(settled, moves int) {
			onProgress(batch.Progress{Cases: 1, Settled: settled, Moves: moves})
		})
		if err != nil && ctx.Err() == nil {
			return err
		}
		if err := draw(w, annotations); err != nil {
			return fmt.Errorf("cannot draw the board: %w", err)
		}
		return batch.Unproved(ctx, len(annotations.Moves)-annotations.Solved())
	}
}
