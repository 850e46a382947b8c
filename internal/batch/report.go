package batch

import (
	"bufio"
	"cmp"
	"context"
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
)

func (j job) writeReport(ctx context.Context, w *bufio.Writer) error {
	var stopped error
	unproved := 0
	results := func(yield func(importexport.Result) bool) {
		for i, c := range j.cases {
			flushBeforeSearch(w, c.Position)
			annotations, err := Annotate(ctx, j.solver, c.Position, func(settled, moves int) {
				j.OnProgress(Progress{Done: i, Cases: len(j.cases), Settled: settled, Moves: moves})
			})
			if err != nil && (!j.KeepUnproved || ctx.Err() == nil) {
				stopped = caseError(c, Cause(ctx, err))
				return
			}
			unproved += len(annotations.Moves) - annotations.Solved()
			if !yield(importexport.Result{Source: c.Source, Line: c.Line, Annotations: annotations}) {
				return
			}
			j.OnProgress(Progress{Done: i + 1, Cases: len(j.cases)})
		}
	}
	var err error
	switch j.Format {
	case Text:
		err = importexport.WriteText(w, results, importexport.TextOptions{Color: j.Color})
	case JSON:
		err = importexport.WriteJSON(w, results)
	case CSV:
		err = importexport.WriteCSV(w, results)
	default:
		err = fmt.Errorf("unknown format %q", j.Format)
	}
	return cmp.Or(err, stopped, Unproved(ctx, unproved))
}

// Unproved is the *IncompleteError for moves that were left unsettled when ctx ended, or nil for none.
func Unproved(ctx context.Context, moves int) error {
	if moves == 0 {
		return nil
	}
	return &IncompleteError{Cause: fmt.Errorf("%w, with %d of the moves not fully proved", context.Cause(ctx), moves)}
}

// Annotate is analysis.Annotate that tells, at first and then as it changes, how many moves are settled.
func Annotate(ctx context.Context, solver analysis.Solver, position analysis.Position, onProgress func(settled, moves int)) (analysis.Annotations, error) {
	if err := ctx.Err(); err != nil {
		return analysis.Unsolved(position), err
	}
	settled, moves := 0, len(position.Moves())
	onProgress(settled, moves)
	return analysis.Annotate(ctx, watchedSolver{Solver: solver, onSettled: func() {
		settled++
		onProgress(settled, moves)
	}}, position)
}

// watchedSolver tells of each move that its solver settles.
type watchedSolver struct {
	analysis.Solver
	onSettled func()
}

func (s watchedSolver) Solve(ctx context.Context, position analysis.Position, report func(analysis.Move)) error {
	return s.Solver.Solve(ctx, position, func(move analysis.Move) {
		report(move)
		if move.Settled() {
			s.onSettled()
		}
	})
}
