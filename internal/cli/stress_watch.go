package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	commandline "github.com/plyscope/plyscope/internal/judge/command"
	"github.com/plyscope/plyscope/internal/judge/stress"
	"github.com/plyscope/plyscope/internal/judge/watch"
)

var errSavedAgain = errors.New("a file changed during the tests")

// watchStress tests a program now and after every change, until ctx ends. Its exit code is the last run's.
func (f *stressFlags) watchStress(ctx context.Context, command *cobra.Command, args []string, config stress.Config) error {
	files := commandline.Watched(config.Command)
	if f.script.given(command) {
		files = append(files, f.script.path)
	}
	if len(files) == 0 {
		return usageError("--watch needs a source file, or a program that is named by its path")
	}
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = filepath.Base(file)
	}
	stderr, passed := command.ErrOrStderr(), false
	for ctx.Err() == nil {
		round, endRound := context.WithCancelCause(ctx)
		go watch.Files(round, files, func() { endRound(errSavedAgain) })
		var result stress.Result
		err := f.reload(command, args, &config)
		if err == nil {
			result, err = f.runStress(round, command, config)
		}
		if len(result.Tests) > 0 {
			config.Tests = result.Tests
		}
		passed = result.Passed()
		if passed || len(result.Failures) > 0 {
			config.Earlier = result.FailedTests()
		}
		if round.Err() == nil {
			if err != nil {
				fmt.Fprintln(stderr, "plyjudge:", err)
			}
			fmt.Fprintf(stderr, "\nSave %s to test again, or press Ctrl+C to stop.\n", strings.Join(names, " or "))
		}
		<-round.Done()
		endRound(nil)
		fmt.Fprintln(stderr)
	}
	if passed {
		return nil
	}
	return exitError(exitFailure)
}

// reload takes the rule file's text as it is now. While that stays the same, so do the tests, which can take seconds to make.
func (f *stressFlags) reload(command *cobra.Command, args []string, config *stress.Config) error {
	fresh := *config
	fresh.Tests = nil
	if err := f.fill(command, args, &fresh); err != nil {
		return err
	}
	if len(fresh.Tests) > 0 || fresh.Problem.About().RuleFile != config.Problem.About().RuleFile {
		*config = fresh
	}
	return nil
}
