package cli

import (
	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/engine"
)

func newSolveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "solve [FILE...]",
		Short: "Print the judge's answer and nothing else",
		RunE: func(command *cobra.Command, paths []string) error {
			return runBatch(command, paths, batch.Answer)
		},
	}
}

func runBatch(command *cobra.Command, paths []string, format batch.Format) error {
	input := importexport.ReadPaths(paths, importexport.Options{})
	if len(paths) == 0 {
		input = importexport.Read(command.InOrStdin(), "stdin", importexport.Options{})
	}
	if err := input.Err(); err != nil {
		return err
	}
	ctx, stop := interruptible(command.Context())
	defer stop()
	out := command.OutOrStdout()
	return batch.Write(ctx, out, engine.New(ttt.Options{}), input.Cases, batch.Options{Format: format, Color: wantsColor(out)})
}
