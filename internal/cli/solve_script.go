package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
)

// runScript is solve for a rule file, whose main is run once for each input.
func (f *solverFlags) runScript(command *cobra.Command, script judge.Script, paths []string) error {
	if err := f.checkPaths(command, paths); err != nil {
		return err
	}
	solver := games.NewSolver(f.limits)
	var notices []importexport.Notice
	defer func() { printNotices(command, notices) }() // once the progress bar is gone
	return f.produce(command, solver, func(ctx context.Context, w io.Writer, _ func(batch.Progress)) error {
		return batch.WritePromptly(w, func(output io.Writer) (allGaps, err error) {
			err = eachInput(command, paths, func(input io.Reader, source string) error {
				gaps, err := script.Run(ctx, solver, judge.Stream{
					Source: source, Input: input, Output: output,
					OnNotice: func(notice importexport.Notice) { notices = append(notices, notice) },
				})
				allGaps = errors.Join(allGaps, gaps)
				return batch.Cause(ctx, err)
			})
			return allGaps, err
		})
	})
}

// readScript gives the position of --at, or else those that a rule file's main asks about in its inputs.
func (f *solverFlags) readScript(command *cobra.Command, script judge.Script, paths []string) (all importexport.Input, err error) {
	if command.Flags().Changed("at") {
		if len(paths) > 0 {
			return all, usageError("--at names a position, so it takes no input")
		}
		position, err := script.At(f.at)
		if err != nil {
			return all, usageError("--at: %w", err)
		}
		return importexport.Input{Cases: []importexport.Case{{Position: position}}}, nil
	}
	ctx, stop := withTimeout(command.Context(), f.timeout)
	defer stop()
	err = eachInput(command, paths, func(r io.Reader, source string) error {
		input := script.Read(ctx, r, source)
		if len(input.Cases) == 0 && len(input.Errors) == 0 {
			input.Errors = append(input.Errors, &importexport.Error{Source: source, Cause: errors.New("main asks about no position")})
		}
		all.Cases = append(all.Cases, input.Cases...)
		all.Notices = append(all.Notices, input.Notices...)
		all.Errors = append(all.Errors, input.Errors...)
		return nil
	})
	return all, err
}

// eachInput opens the files in turn, or standard input, until there is an error.
func eachInput(command *cobra.Command, paths []string, read func(r io.Reader, source string) error) error {
	if readsStdin(paths) {
		return read(promptedStdin(command), "stdin")
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			return usageError("with --rules, name the files of a folder, such as %s", filepath.Join(path, "*.in"))
		}
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		err = read(file, path)
		_ = file.Close() // only read
		if err != nil {
			return err
		}
	}
	return nil
}
