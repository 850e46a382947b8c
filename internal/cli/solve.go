package cli

import (
	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/internal/batch"
)

func newSolveCommand() *cobra.Command {
	var flags solverFlags
	var spelling answerFlags
	var sum bool
	command := &cobra.Command{
		Use:   "solve [FILE...]",
		Short: "Print the judge's answer and nothing else",
		Long: `Print the judge's answer, one line for each position: the best move in
tic-tac-toe, and + or - for the chess piece. The game is told from the content.

A FILE may also be a test folder or a zip. With none, or with -, standard input is read.
With --rules, it prints what the rule file's main prints for each FILE.`,
		Example: `  plyjudge solve 01.in
  plyjudge solve input.txt -o output.txt
  plyjudge solve --window 5x5 --line 4 --timeout 30s < board.txt
  plyjudge solve --window 4x9 --line 4 walled.txt
  plyjudge solve --piece '0,1* 1,0*' --misere boards.txt
  plyjudge solve --piece king --yes 'Ann wins' --no 'Bob wins' boards.txt
  plyjudge solve --piece knight --sum boards.txt
  plyjudge solve --rules game.star < input.txt`,
		RunE: func(command *cobra.Command, paths []string) error {
			script, err := flags.script.load(command, "sum", "yes", "no")
			if err != nil {
				return err
			}
			if script != nil {
				return flags.runScript(command, script, paths)
			}
			if sum && isMisere(command) {
				return usageError("--sum cannot go with --misere, as misère play has no Grundy values")
			}
			answers, err := spelling.answers(command)
			if err != nil {
				return err
			}
			run, err := flags.load(command, paths)
			if err != nil {
				return err
			}
			run.answers = answers
			noteUnused(command, []string{"yes", "no"}, run.cases, takesOptions)
			if sum {
				return run.writeSum()
			}
			return run.write(batch.Answer)
		},
	}
	flags.register(command)
	spelling.register(command)
	command.Flags().BoolVar(&sum, "sum", false, "print one sign for all the piece's boards, played at once")
	return command
}
