package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

// The exit codes of judge systems: testlib's, then those of the Kattis problem format,
// where any other code is the jury's failure.
const (
	testlibOK          = 0
	testlibWrongAnswer = 1
	testlibWrongFormat = 2
	testlibFail        = 3
	kattisAccepted     = 42
	kattisRejected     = 43
)

// forJudgeSystems makes every error of a command a jury failure. The usual
// codes for bad input and wrong usage would be read as the contestant's fault.
func forJudgeSystems(command *cobra.Command, run func(*cobra.Command, []string) (code int, err error)) *cobra.Command {
	fail := func(command *cobra.Command, err error) error {
		fmt.Fprintln(command.ErrOrStderr(), "FAIL", err)
		return exitWith(testlibFail)
	}
	command.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fail(command, wrongUsage(command, err.Error()))
	})
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		defer func() {
			if cause := recover(); cause != nil { // Go's own code for a panic is 2
				err = fail(command, fmt.Errorf("internal error: %v", cause))
			}
		}()
		code, err := run(command, args)
		if err != nil {
			return fail(command, err)
		}
		return exitWith(code)
	}
	return command
}

func wrongUsage(command *cobra.Command, cause string) error {
	return fmt.Errorf("wrong usage: %s; run '%s --help'", cause, command.CommandPath())
}
