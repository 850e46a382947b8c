// Package batch solves a list of cases and writes the results, for the command line and the window alike.
package batch

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
)

// Options adjusts Write.
type Options struct {
	Format Format
	// Answers are written for a piece, in the format Answer.
	Answers judge.Answers
	// Color adds a terminal's colour codes to Text.
	Color bool
	// KeepUnproved makes a report go on to its end after the context has ended,
	// with "unknown" for what was not proved. Answers always stop there.
	KeepUnproved bool
	// Search, if set, is called before each case that may take long, and gives the context of its search.
	// When that alone ends, any format goes on to its end: with gaps for such cases, and the quick ones solved.
	Search func() context.Context
	// Studied has the cases that come from a study, by index. HTML shows their names and notes, and pictures their arrows.
	Studied map[int]study.Case
	// NoKey leaves the key out of HTML.
	NoKey bool
	// OnProgress, if set, is called for every case and proved move, one call at a
	// time and on any goroutine. That can be millions of calls, so keep it cheap.
	OnProgress func(Progress)
	// OnNote, if set, is told at the end if plies or Grundy values were out of the solver's reach, or a worksheet has puzzles
	// with no wrong answer. That is no error.
	OnNote func(text string)
}

// contextFor gives the context in which to solve a position.
func (o Options) contextFor(ctx context.Context, position analysis.Position) context.Context {
	if o.Search == nil || games.Of(position).Quick() {
		return ctx
	}
	return o.Search()
}

// Progress tells how far Write has come.
type Progress struct {
	// Done of the Cases are finished.
	Done, Cases int
	// Settled of the Moves of the next case are. Both are 0 for Answer.
	Settled, Moves int
}

// IncompleteError says that the output is whole and in line with the cases, but has
// gaps: "?" for a game that is over or not solved, or "unknown" in a report. It is worth keeping.
type IncompleteError struct {
	Cause error
}

func (e *IncompleteError) Error() string { return e.Cause.Error() }

// Unwrap returns the cause.
func (e *IncompleteError) Unwrap() error { return e.Cause }

// incomplete is nil if every cause is.
func incomplete(causes ...error) error {
	if err := errors.Join(causes...); err != nil {
		return &IncompleteError{Cause: err}
	}
	return nil
}

// Write solves the cases in order and writes each result to w. After any error
// but an *IncompleteError, what was written stops short.
func Write(ctx context.Context, w io.Writer, solver games.Solver, cases []importexport.Case, options Options) error {
	if err := refuseSums(cases, options.Format); err != nil {
		return err
	}
	work := newJob(solver, cases, options)
	out := newPromptWriter(w)
	var err error
	switch options.Format {
	case Input:
		err = importexport.WriteInput(out, Positions(cases)...)
	case Answer:
		err = work.writeAnswers(ctx, out)
	case SVG, PNG:
		err = work.writePicture(ctx, out)
	case HTML:
		err = work.writeWorksheet(ctx, out)
	default:
		err = work.writeReport(ctx, out)
	}
	return cmp.Or(out.Flush(), err)
}

// WritePromptly is the buffering of Write, for other work. The gaps that work tells of become an *IncompleteError.
func WritePromptly(w io.Writer, work func(io.Writer) (gaps, err error)) error {
	out := newPromptWriter(w)
	gaps, err := work(out)
	return cmp.Or(out.Flush(), err, incomplete(gaps))
}

type job struct {
	Options
	solver games.Solver
	cases  []importexport.Case
}

func newJob(solver games.Solver, cases []importexport.Case, options Options) job {
	if options.OnProgress == nil {
		options.OnProgress = func(Progress) {}
	}
	return job{Options: options, solver: solver, cases: cases}
}

// Cause prefers the reason that ctx was given, such as "interrupted", to an error that only echoes it.
func Cause(ctx context.Context, err error) error {
	if cause := context.Cause(ctx); cause != nil && err != nil {
		return cause
	}
	return err
}

func caseError(c importexport.Case, cause error) error {
	return &importexport.Error{Source: c.Source, Line: c.Line, Cause: cause}
}

// Positions lists the positions of some cases.
func Positions(cases []importexport.Case) []analysis.Position {
	positions := make([]analysis.Position, len(cases))
	for i, c := range cases {
		positions[i] = c.Position
	}
	return positions
}
