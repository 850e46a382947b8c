// Package batch solves a list of cases and writes the results, for the command line and the window alike.
package batch

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/importexport"
)

// Format is a kind of output, by the name that users know it by.
type Format string

// The formats. Answer is the judge's output; the others report every legal move.
const (
	Answer Format = "answer"
	Text   Format = "text"
	JSON   Format = "json"
	CSV    Format = "csv"
)

// Options adjusts Write.
type Options struct {
	Format Format
	// Color adds a terminal's colour codes to Text.
	Color bool
	// KeepUnproved makes a report go on to its end after the context has ended,
	// with "unknown" for what was not proved. Answers always stop there.
	KeepUnproved bool
	// OnProgress, if set, is called for every case and proved move, one call at a
	// time and on any goroutine. That can be millions of calls, so keep it cheap.
	OnProgress func(Progress)
}

// Progress tells how far Write has come.
type Progress struct {
	// Done of the Cases are finished.
	Done, Cases int
	// Settled of the Moves of the next case are. Both are 0 for Answer.
	Settled, Moves int
}

// IncompleteError says that the output is whole and in line with the cases, but has
// gaps: "?" for a game that is over, or "unknown" in a report. It is worth keeping.
type IncompleteError struct {
	Cause error
}

func (e *IncompleteError) Error() string { return e.Cause.Error() }

// Unwrap returns the cause.
func (e *IncompleteError) Unwrap() error { return e.Cause }

// Write solves the cases in order and writes each result to w. After any error
// but an *IncompleteError, what was written stops short.
func Write(ctx context.Context, w io.Writer, solver analysis.Solver, cases []importexport.Case, options Options) error {
	if options.OnProgress == nil {
		options.OnProgress = func(Progress) {}
	}
	work := job{solver: solver, cases: cases, Options: options}
	out := bufio.NewWriterSize(w, 64<<10)
	var err error
	if options.Format == Answer {
		err = work.writeAnswers(ctx, out)
	} else {
		err = work.writeReport(ctx, out)
	}
	if flushErr := out.Flush(); flushErr != nil {
		return flushErr
	}
	return err
}

type job struct {
	Options
	solver analysis.Solver
	cases  []importexport.Case
}

// flushBeforeSearch lets earlier results be seen while a position that may take long is solved.
func flushBeforeSearch(w *bufio.Writer, position analysis.Position) {
	if board, ok := position.(ttt.Position); ok && board.Rules() != ttt.JudgeRules() {
		_ = w.Flush() // a failure comes back from the next write
	}
}

// noAnswer keeps the place of a finished game among other answers.
const noAnswer = "?\n"

func (j job) writeAnswers(ctx context.Context, w *bufio.Writer) error {
	var finished []int
	for i, c := range j.cases {
		flushBeforeSearch(w, c.Position)
		best, err := j.solver.Best(ctx, c.Position)
		if err != nil && !errors.Is(err, analysis.ErrGameOver) {
			return caseError(c, fmt.Errorf("no answer: %w", stopCause(ctx, err)))
		}
		err = importexport.WriteAnswer(w, c.Position, best)
		if errors.Is(err, analysis.ErrGameOver) {
			if len(j.cases) == 1 {
				return caseError(c, gameOver(c.Position))
			}
			finished = append(finished, i)
			_, err = w.WriteString(noAnswer)
		}
		if err != nil {
			return err
		}
		j.OnProgress(Progress{Done: i + 1, Cases: len(j.cases)})
	}
	if len(finished) == 0 {
		return nil
	}
	first := j.cases[finished[0]]
	where := fmt.Sprintf(`line %d of the answers is "?"`, finished[0]+1)
	if len(finished) > 1 {
		where += fmt.Sprintf(", and so is the line of each other finished game (%d in all)", len(finished))
	}
	return &IncompleteError{Cause: caseError(first, fmt.Errorf("%w; %s", gameOver(first.Position), where))}
}

func gameOver(position analysis.Position) error {
	result := "a draw"
	if position.Result() == analysis.Loss {
		result = position.Player(position.Turn().Other()) + " has won"
	}
	return fmt.Errorf("%w (%s), so there is no best move", analysis.ErrGameOver, result)
}

func (j job) writeReport(ctx context.Context, w *bufio.Writer) error {
	var stopped error
	unproved := 0
	results := func(yield func(importexport.Result) bool) {
		for i, c := range j.cases {
			flushBeforeSearch(w, c.Position)
			annotations, err := j.annotate(ctx, i)
			if err != nil && (!j.KeepUnproved || ctx.Err() == nil) {
				stopped = caseError(c, stopCause(ctx, err))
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
	if err = errors.Join(err, stopped); err == nil && unproved > 0 {
		return Unproved(ctx, unproved)
	}
	return err
}

// Unproved is the *IncompleteError for moves that were left unsettled when ctx ended.
func Unproved(ctx context.Context, moves int) error {
	if moves == 1 {
		return &IncompleteError{Cause: fmt.Errorf("%w: 1 move is not fully proved", context.Cause(ctx))}
	}
	return &IncompleteError{Cause: fmt.Errorf("%w: %d moves are not fully proved", context.Cause(ctx), moves)}
}

func (j job) annotate(ctx context.Context, index int) (analysis.Annotations, error) {
	position := j.cases[index].Position
	if err := ctx.Err(); err != nil {
		return analysis.Unsolved(position), err
	}
	progress := Progress{Done: index, Cases: len(j.cases), Moves: len(position.Moves())}
	j.OnProgress(progress)
	return analysis.Annotate(ctx, watchedSolver{Solver: j.solver, onSettled: func() {
		progress.Settled++
		j.OnProgress(progress)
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

// stopCause prefers the reason that ctx was given, such as "interrupted", to the solver's echo of it.
func stopCause(ctx context.Context, err error) error {
	if cause := context.Cause(ctx); cause != nil {
		return cause
	}
	return err
}

func caseError(c importexport.Case, cause error) error {
	return &importexport.Error{Source: c.Source, Line: c.Line, Cause: cause}
}
