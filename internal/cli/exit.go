package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
)

const (
	exitFailure = 1 // bad input or a failed test
	exitUsage   = 2
)

// exitError ends the program with a code. Main prints its cause, if it has one.
type exitError struct {
	code  int
	cause error
}

func (e *exitError) Error() string {
	if e.cause == nil {
		return fmt.Sprintf("exit code %d", e.code)
	}
	return e.cause.Error()
}

func (e *exitError) Unwrap() error { return e.cause }

// exitWith ends the program with a code and no message, for a command that has had its say.
func exitWith(code int) error { return &exitError{code: code} }

// usageError is for arguments that make no sense, where cobra cannot tell.
func usageError(format string, args ...any) error {
	return &exitError{code: exitUsage, cause: fmt.Errorf(format, args...)}
}

// failByDefault gives exitFailure to every error of a command that carries no code.
func failByDefault(command *cobra.Command) {
	run := command.RunE
	if run == nil {
		return
	}
	command.RunE = func(command *cobra.Command, args []string) error {
		err := run(command, args)
		if _, hasCode := errors.AsType[*exitError](err); err == nil || hasCode {
			return err
		}
		return &exitError{code: exitFailure, cause: err}
	}
}
