package rulejudge

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/words"
)

const (
	// The solver may spend so many nodes on the tests of one spread or length. Those of plain rules take far less time.
	interpretedNodes = 1_000_000
	plainNodes       = 40 * interpretedNodes
	// mostAttempts bounds the fresh starts after a failed require, for one test.
	mostAttempts = 400
	anySpread    = math.MaxInt64
)

// maker makes one set of tests.
type maker struct {
	rules *rulefile.Rules
	outline
	random *rand.Rand
	// solver is its own, so that the tests do not depend on what was solved before.
	solver *rulefile.Solver
	// nodeLimit ends the stage under way, and widest is the widest bounds that a value has had.
	nodeLimit uint64
	widest    uint64
	// chance is the latest answers that came without steering.
	chance []string
	tests  []judge.Test
	made   map[string]bool
}

func (p problem) newMaker(ctx context.Context, random *rand.Rand) *maker {
	return &maker{
		rules: p.rules, outline: outlineOf(ctx, p.rules), random: random,
		solver: rulefile.NewSolver(rulefile.Options{}), made: map[string]bool{},
	}
}

// Tests grow from tiny to as far as values can be had. The rest are more of the same.
func (p problem) Tests(ctx context.Context, _ game.Solver, set judge.Set, random *rand.Rand) ([]judge.Test, error) {
	if err := p.needMain(); err != nil {
		return nil, err
	}
	m := p.newMaker(ctx, random)
	if set == judge.Rest {
		_, err := m.climb(ctx, 8)
		return m.tests, err
	}
	_, err := m.stage(ctx, func(ctx context.Context) error {
		return errors.Join(m.add(ctx, "example", shape{style: uniform, spread: 10, cases: 4}), m.add(ctx, "lowest", shape{style: highest, cases: 1}))
	})
	if err != nil {
		return nil, err
	}
	reached, err := m.climb(ctx, 1)
	if err == nil && reached > 0 {
		err = m.addLongest(ctx, reached)
	}
	if err == nil && len(m.tests) == 0 {
		err = fmt.Errorf("cannot make a test of %s: no input that was tried both meets every require and is within the solver's reach", p.rules.Name())
	}
	return m.tests, err
}

// stage reports whether some work ends within its budget.
func (m *maker) stage(ctx context.Context, work func(context.Context) error) (bool, error) {
	budget := uint64(plainNodes)
	if _, notPlain := m.rules.Guarded(); notPlain != nil {
		budget = interpretedNodes
	}
	m.nodeLimit = m.solver.Nodes() + budget
	within, err := judge.Within(ctx, m.solver, budget, work)
	if !within {
		m.solver = rulefile.NewSolver(rulefile.Options{})
	}
	return within, err
}

// climb adds so many rounds of tests at ever wider spreads, and returns the widest that is within reach.
func (m *maker) climb(ctx context.Context, rounds int) (reached int64, err error) {
	add := func(spread int64, styles ...style) (bool, error) {
		return m.stage(ctx, func(ctx context.Context) error { return m.addRounds(ctx, rounds, spread, styles) })
	}
	// The bounds go first, as they may call for a formula, which then spares all the others their tables.
	small := len(m.tests)
	reachesBounds, err := add(anySpread, highest, uniform, edges, mixed, special, uniform, special)
	if err != nil {
		return 0, err
	}
	large := slices.Clone(m.tests[small:])
	m.tests = m.tests[:small]
	for _, spread := range [...]int64{3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 1e5, 1e6, 1e7, 1e9, 1e12} {
		if reachesBounds && uint64(spread) >= m.widest {
			break
		}
		within, err := add(spread, uniform, mixed, special)
		if err != nil {
			return 0, err
		}
		if !within {
			break
		}
		reached = spread
	}
	m.tests = append(m.tests, large...)
	if reachesBounds {
		return anySpread, nil
	}
	_, err = add(reached, highest, edges)
	return reached, err
}

func (m *maker) addRounds(ctx context.Context, rounds int, spread int64, styles []style) error {
	const cases = 20
	if len(m.caseCounts) == 0 {
		rounds *= 2 // each test has one answer
	}
	for range rounds {
		for _, style := range styles {
			name := string(style)
			if spread != anySpread {
				name += fmt.Sprint("-up-to-", spread)
			}
			if err := m.add(ctx, name, shape{style: style, spread: spread, cases: cases}); err != nil {
				return err
			}
		}
	}
	return nil
}

// addLongest adds a test for each count, in which that is as high as it can be.
func (m *maker) addLongest(ctx context.Context, spread int64) error {
	for _, long := range m.slots {
		if !m.isCount(long) {
			continue
		}
		before := len(m.tests)
		for _, length := range [...]int64{12, 16, 50, 300, 2e3, 1e4, 2e5} {
			had := len(m.tests)
			within, err := m.stage(ctx, func(ctx context.Context) error {
				return m.add(ctx, "longest", shape{style: uniform, spread: spread, long: long, length: length})
			})
			if err != nil {
				return err
			}
			if !within || len(m.tests) == had || length >= m.highs[long] {
				break
			}
		}
		m.tests = slices.Delete(m.tests, before, max(before, len(m.tests)-1))
	}
	return nil
}

// add makes a test, unless it repeats one, or no attempt meets the rules' promises.
func (m *maker) add(ctx context.Context, name string, s shape) error {
	pick := s.picker(m.outline, m.random)
	d, err := m.attempt(ctx, pick, m.solver)
	if err == nil && s.style != highest {
		d, err = m.steer(ctx, d)
	}
	switch {
	case errors.Is(err, errUnmet), errors.Is(err, errTooLong):
		return nil
	case m.solver.Nodes() > m.nodeLimit, errors.Is(err, analysis.ErrOutOfReach):
		return analysis.ErrOutOfReach
	case err != nil && ctx.Err() == nil && len(d.text) > 0:
		return fmt.Errorf("%w; that is on an input that starts %.60q", err, d.text)
	case err != nil:
		return err
	}
	for _, c := range d.choices {
		if !m.isCount(c.slot) {
			m.widest = max(m.widest, uint64(c.high-c.low))
		}
	}
	if !m.made[string(d.text)] {
		m.made[string(d.text)] = true
		m.tests = append(m.tests, d.test(name))
	}
	return nil
}

// attempt writes a draft. After a failed require it keeps the cases before, as many seldom pass at once.
func (m *maker) attempt(ctx context.Context, pick picker, oracle rulefile.Oracle) (d *draft, err error) {
	var kept []choice
	for spent, attempts := 0, 1; ; attempts++ {
		d = &draft{pick: replaying(kept, pick)}
		err = d.write(ctx, m.rules, oracle)
		spent += len(d.choices)
		if !errors.Is(err, errUnmet) || attempts == mostAttempts || spent > mostChoices {
			return d, err
		}
		start, _ := d.caseSpan(len(d.replies))
		if start == len(d.choices) || attempts%100 == 0 {
			start = 0 // the fault lies earlier
		}
		kept = d.choices[:start]
	}
}

func (p problem) Extent(tests []judge.Test) string {
	var largest int64
	positions := 0
	for _, test := range tests {
		positions += len(test.Positions)
		for word := range strings.FieldsSeq(test.Input) {
			if value, err := strconv.ParseInt(word, 10, 64); err == nil {
				largest = max(largest, value)
			}
		}
	}
	return words.Plural(positions, "That is %d position", "That is %d positions") + words.Format(", with numbers up to %d.", largest)
}
