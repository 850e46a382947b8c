// Package cli is the plyjudge command line, with a file for each command and for each group of flags that they share.
package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/internal/version"
)

// NewRoot returns the plyjudge command with all its subcommands.
func NewRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "plyjudge",
		Short: "Solve, analyse and judge bounded tic-tac-toe and the chess-piece game",
		Long: `plyjudge is Plyscope's command line. It knows two contest games exactly: bounded
tic-tac-toe (Baekjoon 11554) and the chess piece (Codeforces 36D). With --piece, it
solves the same game for a king, a rook, a queen, a knight or any piece of your own.
With --rules, every command takes any other game from a few lines of rules.`,
		Version:           version.Number,
		SilenceErrors:     true,
		SilenceUsage:      true,
		DisableAutoGenTag: true,
	}
	root.AddCommand(
		newSolveCommand(),
		newAnalyzeCommand(),
		newTableCommand(),
		newFormulaCommand(),
		newCheckCommand(),
		newValidateCommand(),
		newGenerateCommand(),
		newStressCommand(),
	)
	return root
}

// Main runs plyjudge on the process's arguments and streams, and returns its exit code.
func Main() int {
	root, started := NewRoot(), false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	command, err := root.ExecuteC()
	if code, ok := errors.AsType[exitError](err); ok || err == nil {
		return int(code)
	}
	fmt.Fprintln(os.Stderr, "plyjudge:", err)
	// An error before the command starts is cobra's own complaint about the arguments.
	if started && !errors.As(err, new(argumentError)) {
		return exitFailure
	}
	fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", command.CommandPath())
	return exitUsage
}
