package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
)

// solverRun is one run of solve or analyze, with its input read.
type solverRun struct {
	command *cobra.Command
	flags   *solverFlags
	solver  games.Solver
	cases   []importexport.Case
	answers judge.Answers
	// partlyRead is set when some files had a fault.
	partlyRead bool
}

// write solves the cases into the output.
func (r *solverRun) write(format batch.Format) error {
	var notes []string
	err := r.flags.produce(r.command, r.solver, func(ctx context.Context, w io.Writer, onProgress func(batch.Progress)) error {
		return batch.Write(ctx, w, r.solver, r.cases, batch.Options{
			Format: format, Color: r.flags.toStandardOutput() && wantsColor(r.command.OutOrStdout()), KeepUnproved: true, Studied: r.flags.studied,
			Answers: r.answers, NoKey: r.flags.noKey, OnProgress: onProgress, OnNote: func(text string) { notes = append(notes, text) },
		})
	})
	for _, note := range notes { // once the progress bar is gone
		r.command.PrintErrln("plyjudge: note:", note)
	}
	if err == nil && r.partlyRead {
		return errors.New("the output leaves out the input that could not be read")
	}
	return err
}
