package cli

import (
	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/internal/batch"
)

func newAnalyzeCommand() *cobra.Command {
	var format string
	command := &cobra.Command{
		Use:   "analyze [PATH...]",
		Short: "Show the outcome and plies of every legal move",
		RunE: func(command *cobra.Command, paths []string) error {
			if format != "text" && format != "json" && format != "csv" {
				return usageError("unknown format %q", format)
			}
			if err := runBatch(command, paths, batch.Format(format)); err != nil {
				command.PrintErrln("plyjudge:", err)
				return exitWith(exitFailure)
			}
			return nil
		},
	}
	command.Flags().StringVar(&format, "format", "text", "text, json or csv")
	return command
}
