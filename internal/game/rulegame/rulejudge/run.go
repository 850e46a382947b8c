package rulejudge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/words"
)

// site is the place of the call in main that an input is serving.
type site struct{ line, column int }

func (s *site) set(line, column int) { *s = site{line, column} }

func (s site) String() string { return fmt.Sprintf("line %d of the rules", s.line) }

// read runs main over the whole of an input. A fault of the input has its place there, and others have theirs in the rule file.
func (p problem) read(ctx context.Context, input *reader, run rulefile.Run) error {
	if err := p.needMain(); err != nil {
		return err
	}
	run.Input, run.Site = input, input.site.set
	err := p.rules.Main(ctx, run)
	if fault, ok := errors.AsType[*importexport.Error](err); ok {
		return fault
	}
	if err != nil {
		return err
	}
	return input.end()
}

func (p problem) Run(ctx context.Context, solver game.Solver, stream judge.Stream) (gaps, err error) {
	input, missing := newReader(stream.Input, stream.Source), 0
	run := rulefile.Run{Oracle: oracleOf(solver), Output: stream.Output, MemoryMB: stream.MemoryMB, Unanswered: func(reason error) {
		missing++
		if missing == 1 {
			gaps = &importexport.Error{Source: stream.Source, Line: input.last.line, Cause: reason}
		}
	}}
	if _, hasDeadline := ctx.Deadline(); !hasDeadline {
		run.Oracle = watched{run.Oracle, new(clock).ask}
	}
	err = p.read(ctx, input, run)
	for _, notice := range input.allNotices() {
		stream.OnNotice(notice)
	}
	switch {
	case missing > 0 && errors.Is(err, analysis.ErrOutOfReach):
		return fmt.Errorf(`%w; its line of the answers is "?", and the rest are left out, as they may depend on it`, gaps), nil
	case missing > 0:
		gaps = fmt.Errorf("%w; %s", gaps, words.Plural(missing, `%d line of the answers is "?"`, `%d lines of the answers are "?"`))
	}
	return gaps, err
}

// withoutSolving does some work with main that mostly needs no values, which may be out of reach.
// Only if its result differs when all positions are won and when all are lost is it done with the true ones.
func withoutSolving[R any](work func(rulefile.Oracle) R, alike func(a, b R) bool) R {
	ifWon, ifLost := work(standIn{wins: true}), work(standIn{wins: false})
	if alike(ifWon, ifLost) {
		return ifWon
	}
	return work(rulefile.NewSolver(rulefile.Options{}))
}

// Read gives each position that main asks about, with the line that it had read up to.
func (p problem) Read(ctx context.Context, r io.Reader, source string) importexport.Input {
	text, err := io.ReadAll(io.LimitReader(r, importexport.MaxBytes+1))
	if len(text) > importexport.MaxBytes {
		err = fmt.Errorf("larger than %d MiB, which is the limit", importexport.MaxBytes>>20)
	}
	if err != nil {
		return importexport.Input{Errors: []*importexport.Error{{Source: source, Cause: err}}}
	}
	return withoutSolving(
		func(oracle rulefile.Oracle) importexport.Input { return p.readCases(ctx, oracle, text, source) },
		func(a, b importexport.Input) bool {
			return slices.Equal(a.Cases, b.Cases) && fmt.Sprint(a.Err(), a.Notices) == fmt.Sprint(b.Err(), b.Notices)
		})
}

func (p problem) readCases(ctx context.Context, oracle rulefile.Oracle, text []byte, source string) importexport.Input {
	var cases []importexport.Case
	input := newReader(bytes.NewReader(text), source)
	note := func(ctx context.Context, position analysis.Position, question func(context.Context) error) error {
		if len(cases) == importexport.MaxCases {
			return errors.New(words.Format("main asks about more than %d positions, which is the limit", importexport.MaxCases))
		}
		cases = append(cases, importexport.Case{Source: source, Line: input.last.line, Position: position})
		return question(ctx)
	}
	err := p.read(ctx, input, rulefile.Run{Oracle: watched{oracle, note}, Output: io.Discard})
	if err == nil {
		return importexport.Input{Cases: cases, Notices: input.allNotices()}
	}
	fault, ok := errors.AsType[*importexport.Error](err)
	if !ok {
		fault = &importexport.Error{Source: source, Line: input.last.line, Cause: err}
	}
	return importexport.Input{Errors: []*importexport.Error{fault}, Notices: input.allNotices()}
}
