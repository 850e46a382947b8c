package rulejudge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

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

// runMain runs main within the problem's memory, or says how to add one.
func (p problem) runMain(ctx context.Context, run rulefile.Run) error {
	if !p.rules.HasMain() {
		reads := strings.Repeat("read(0, 100), ", max(len(p.rules.Arguments())-1, 0)) + "readln(0, 100)"
		return fmt.Errorf(`%s has no main, which states the judge's format: add "def main():" with a line such as `+
			`"print(wins(%s))", or use analyze --at or table, which need none`, p.rules.Name(), reads)
	}
	run.MemoryMB = p.memoryMB
	return p.rules.Main(ctx, run)
}

// readAll runs main over the whole of an input. A fault of the input has its place there, and others have theirs in the rule file.
func (p problem) readAll(ctx context.Context, input *reader, run rulefile.Run) error {
	run.Input, run.Site = input, input.site.set
	err := p.runMain(ctx, run)
	if fault, ok := errors.AsType[*importexport.Error](err); ok {
		return fault
	}
	next := input.after(input.last)
	if err == nil && next.text != "" {
		return input.atToken(next, fmt.Errorf("main has ended, but the input goes on with %s", judge.Quote(next.text)))
	}
	return err
}

func (p problem) Run(ctx context.Context, solver game.Solver, stream judge.Stream) (gaps, err error) {
	input, fault := newReader(stream.Input, stream.Source)
	if fault != nil {
		return nil, fault
	}
	missing := 0
	run := rulefile.Run{Oracle: oracleOf(solver), Output: stream.Output, Unanswered: func(reason error) {
		missing++
		gaps = cmp.Or[error](gaps, input.onLine(reason))
	}}
	if _, hasDeadline := ctx.Deadline(); !hasDeadline {
		run.Ask = new(wastedTime).ask
	}
	err = p.readAll(ctx, input, run)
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
func withoutSolving[R any](p problem, work func(rulefile.Oracle) R, alike func(a, b R) bool) R {
	ifWon, ifLost := work(standIn{wins: true}), work(standIn{wins: false})
	if alike(ifWon, ifLost) {
		return ifWon
	}
	return work(p.newSolver())
}

// Read gives each position that main asks about, with the line that it had read up to.
func (p problem) Read(ctx context.Context, r io.Reader, source string) importexport.Input {
	input, fault := newReader(r, source)
	if fault != nil {
		return importexport.Input{Errors: []*importexport.Error{fault}}
	}
	return withoutSolving(p,
		func(oracle rulefile.Oracle) importexport.Input { return p.readCases(ctx, oracle, *input) },
		func(a, b importexport.Input) bool {
			return slices.Equal(a.Cases, b.Cases) && fmt.Sprint(a.Err(), a.Notices) == fmt.Sprint(b.Err(), b.Notices)
		})
}

func (p problem) readCases(ctx context.Context, oracle rulefile.Oracle, input reader) importexport.Input {
	var cases []importexport.Case
	note := func(ctx context.Context, position rulefile.Position, answer func(context.Context) error) error {
		if len(cases) == importexport.MaxCases {
			return errors.New(words.Format("main asks about more than %d positions, which is the limit", importexport.MaxCases))
		}
		cases = append(cases, importexport.Case{Source: input.source, Line: input.last.line, Position: position})
		return answer(ctx)
	}
	err := p.readAll(ctx, &input, rulefile.Run{Oracle: oracle, Ask: note, Output: io.Discard})
	if err == nil {
		return importexport.Input{Cases: cases, Notices: input.allNotices()}
	}
	fault, ok := errors.AsType[*importexport.Error](err)
	if !ok {
		fault = input.onLine(err)
	}
	return importexport.Input{Errors: []*importexport.Error{fault}, Notices: input.allNotices()}
}
