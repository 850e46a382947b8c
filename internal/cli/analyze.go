package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/internal/batch"
)

func analyzeFormats() (names []string) {
	for _, offer := range batch.Offers() {
		if offer.Report {
			names = append(names, string(offer.Format))
		}
	}
	return names
}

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

A PATH is a file, a study, a test folder or a zip. With none, or with -, standard input is read.
The format html is a worksheet to print: blank diagrams, and then their key.
After --timeout or Ctrl+C, what was proved is printed, the rest as unknown, and the exit code is 1.`,
		Example: `  plyjudge analyze 01.in
  plyjudge analyze tests.zip --format csv -o moves.csv
  plyjudge analyze input.txt --case 3 -o board.png
  plyjudge analyze lesson.plystudy -o worksheet.html
  plyjudge analyze --piece queen boards.txt
  plyjudge analyze --rules game.star --at '5, 7, 2'`,
		RunE: flags.run,
	}
	flags.register(command)
	command.Flags().StringVar(&flags.format, "format", "", "`FORMAT` of the report: text, json, csv, svg, png or html (default: by the suffix of -o, or text)")
	command.Flags().StringVar(&flags.at, "at", "", "with --rules, analyse the position with these `ARGUMENTS`, and read no input")
	command.Flags().BoolVar(&flags.noKey, "no-key", false, "leave the key out of a worksheet")
	command.Flags().IntVar(&flags.only, "case", 0, "analyse only case `N`, counted from 1")
	completeWith(command, "format", analyzeFormats())
	return command
}

func (f *analyzeFlags) run(command *cobra.Command, paths []string) error {
	format, err := f.chooseFormat()
	if err != nil {
		return err
	}
	if format == batch.PNG && f.toStandardOutput() && isTerminal(command.OutOrStdout()) {
		return usageError("a PNG is not for a terminal: add -o FILE")
	}
	if command.Flags().Changed("case") && f.only < 1 {
		return usageError("--case is %d, but cases are counted from 1", f.only)
	}
	if f.noKey && format != batch.HTML {
		return usageError("--no-key applies only to a worksheet: add --format html")
	}
	f.keepIllegal = format == batch.HTML || f.only > 0
	run, err := f.load(command, paths)
	if err != nil {
		return err
	}
	if f.only > 0 {
		if err := run.pick(f.only); err != nil {
			return err
		}
		if err := illegalBoard(f.studied[0]); err != nil && format != batch.HTML {
			return err
		}
	}
	if format.IsPicture() && len(run.cases) > 1 {
		return usageError("a picture shows one position, but the input has %d: pick one with --case N", len(run.cases))
	}
	return run.write(format)
}

func (f *analyzeFlags) chooseFormat() (batch.Format, error) {
	name := strings.ToLower(f.format)
	if name != "" && !slices.Contains(analyzeFormats(), name) {
		return "", usageError("--format is %q, but must be one of %s", f.format, strings.Join(analyzeFormats(), ", "))
	}
	return cmp.Or(batch.Format(name), batch.Text.ForName(f.output)), nil
}
