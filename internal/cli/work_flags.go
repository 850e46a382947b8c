package cli

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/safefile"
)

// standardStream stands for standard input as a path, and for standard output after -o.
const standardStream = "-"

// limitFlags say what a solver may use.
type limitFlags struct {
	limits  game.Limits
	timeout time.Duration
}

func (f *limitFlags) registerLimits(command *cobra.Command) {
	command.Flags().IntVar(&f.limits.MemoryMB, "memory", games.DefaultMemoryMB, "the most memory that plyjudge's own search may take, in `MB`")
	command.Flags().DurationVar(&f.timeout, "timeout", 0, "stop all work after `DURATION`, such as 30s or 5m")
}

func (f *limitFlags) validate() error {
	switch {
	case f.limits.Threads < 0:
		return usageError("--threads is %d, but cannot be negative", f.limits.Threads)
	case f.limits.MemoryMB < 1:
		return usageError("--memory is %d, but must be at least 1 (MB)", f.limits.MemoryMB)
	case f.timeout < 0:
		return usageError("--timeout is %v, but cannot be negative", f.timeout)
	}
	return nil
}

// workFlags also say where the results go.
type workFlags struct {
	limitFlags
	output string
}

func (f *workFlags) register(command *cobra.Command) {
	command.Flags().SortFlags = false
	command.Flags().StringVarP(&f.output, "output", "o", "", "write to `FILE`, which is replaced whole or not at all")
	f.registerLimits(command)
}

func (f *workFlags) toStandardOutput() bool { return f.output == "" || f.output == standardStream }

func (f *workFlags) validate() error {
	if err := safefile.SpareStudy(f.output); err != nil {
		return argumentError{err}
	}
	return f.limitFlags.validate()
}

// withTimeout takes zero for no limit.
func withTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeoutCause(ctx, timeout, fmt.Errorf("timed out after %v", timeout))
}

// limited returns a context that the timeout or Ctrl+C ends.
func (f *limitFlags) limited(command *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, release := interruptible(command.Context())
	ctx, cancel := withTimeout(ctx, f.timeout)
	return ctx, func() {
		cancel()
		release()
	}
}

// produce runs work under the timeout and Ctrl+C, with a progress bar, into the output.
func (f *workFlags) produce(command *cobra.Command, solver games.Solver, work func(context.Context, io.Writer, func(batch.Progress)) error) error {
	ctx, stop := f.limited(command)
	defer stop()
	stdout, onProgress := command.OutOrStdout(), func(batch.Progress) {}
	stderr := command.ErrOrStderr()
	if isTerminal(stderr) {
		bar := startSearchBar(stderr, solver.Nodes)
		defer bar.stop()
		onProgress = bar.update
		if isTerminal(stdout) {
			stdout = bar.above(stdout)
		}
	}
	if f.toStandardOutput() {
		return work(ctx, stdout, onProgress)
	}
	return batch.WriteFile(f.output, func(w io.Writer) error { return work(ctx, w, onProgress) })
}
