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

// pick narrows the run to one case, counted from 1.
func (r *solverRun) pick(number int) error {
	switch {
	case r.partlyRead:
		return errors.New("cases cannot be counted while some of the input is unread")
	case number > len(r.cases):
		return usageError("--case is %d, but the last case is %d", number, len(r.cases))
	}
	r.cases = r.cases[number-1 : number]
	picked, studied := r.flags.studied[number-1]
	clear(r.flags.studied)
	if studied {
		r.flags.studied[0] = picked
	}
	return nil
}

func (r *solverRun) writeSum() error {
	if r.partlyRead {
		return errors.New("there is no sum while some of the input is unread")
	}
	return r.flags.produce(r.command, r.solver, func(ctx context.Context, w io.Writer, onProgress func(batch.Progress)) error {
		onDone := func(done int) { onProgress(batch.Progress{Done: done, Cases: len(r.cases)}) }
		sum, err := batch.PlayAtOnce(ctx, r.solver, batch.Positions(r.cases), onDone)
		if err != nil {
			return err
		}
		outcome := analysis.Win
		if sum.Xor == 0 {
			outcome = analysis.Loss
		}
		_, err = fmt.Fprintln(w, r.answers.For(outcome))
		return err
	})
}
