package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/batch"
)

// solverRun is one run of solve or analyze, with its input read.
type solverRun struct {
	command *cobra.Command
	flags   *solverFlags
	solver  analysis.Solver
	cases   []importexport.Case
	// partlyRead is set when some files had a fault.
	partlyRead bool
}

// producer solves the cases and writes the results.
type producer func(ctx context.Context, w io.Writer, onProgress func(batch.Progress)) error

func (r *solverRun) inBatch(format batch.Format) producer {
	color := r.flags.toStandardOutput() && wantsColor(r.command.OutOrStdout())
	return func(ctx context.Context, w io.Writer, onProgress func(batch.Progress)) error {
		return batch.Write(ctx, w, r.solver, r.cases, batch.Options{Format: format, Color: color, KeepUnproved: true, OnProgress: onProgress})
	}
}

// write runs produce under the timeout and Ctrl+C, with a progress bar, into the output.
func (r *solverRun) write(produce producer) error {
	ctx, stop := interruptible(r.command.Context())
	defer stop()
	if timeout := r.flags.timeout; timeout > 0 {
		ctx, stop = context.WithTimeoutCause(ctx, timeout, fmt.Errorf("timed out after %v", timeout))
		defer stop()
	}
	stdout, onProgress := r.command.OutOrStdout(), func(batch.Progress) {}
	if stderr := r.command.ErrOrStderr(); isTerminal(stderr) {
		bar := startSearchBar(stderr, r.solver.Nodes)
		defer bar.stop()
		if onProgress = bar.update; isTerminal(stdout) {
			stdout = bar.above(stdout)
		}
	}

	var err error
	if r.flags.toStandardOutput() {
		err = produce(ctx, stdout, onProgress)
	} else {
		err = batch.WriteFile(r.flags.output, func(w io.Writer) error { return produce(ctx, w, onProgress) })
	}
	if err == nil && r.partlyRead {
		return errors.New("the output leaves out the input that could not be read")
	}
	return err
}
