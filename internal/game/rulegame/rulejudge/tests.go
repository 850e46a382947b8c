package rulejudge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/words"
)

// anySpread lets values go up to their bounds.
const anySpread = math.MaxInt64

// Tests grow from tiny to as far as values can be had. The rest are more of the same.
func (p problem) Tests(ctx context.Context, _ game.Solver, set judge.Set, random *rand.Rand) ([]judge.Test, error) {
	// Rules that never end show here, and need not be tried at every size.
	smallest := &draft{pick: plainest, ignoresRequire: true}
	err := smallest.write(ctx, p, p.newSolver())
	if errors.Is(err, errTooLong) || errors.Is(err, analysis.ErrOutOfReach) {
		return nil, fmt.Errorf("cannot make even the smallest test: %w", err)
	}
	m := p.newMaker(ctx, random)
	if set == judge.Rest {
		m.budget /= 10 // the strong set has gone as far as can be
		_, err := m.climb(ctx, 5)
		return m.tests, err
	}
	_, err = m.withinBudget(ctx, func(ctx context.Context) error {
		return cmp.Or(m.add(ctx, "example", shape{style: uniform, spread: 10, cases: 4}), m.add(ctx, "lowest", shape{style: highest, cases: 1}))
	})
	if err != nil {
		return nil, err
	}
	reached, err := m.climb(ctx, 1)
	if err == nil && reached > 0 {
		err = m.addLong(ctx, reached)
	}
	if err == nil && len(m.tests) == 0 {
		err = fmt.Errorf("cannot make a test of %s: no input that was tried both meets every require and is within the solver's reach", p.rules.Name())
	}
	return m.tests, err
}

// climb adds so many rounds of tests at ever wider spreads, and returns the widest that is within reach.
func (m *maker) climb(ctx context.Context, rounds int) (reached int64, err error) {
	add := func(spread int64, styles ...style) (bool, error) {
		return m.withinBudget(ctx, func(ctx context.Context) error { return m.addRounds(ctx, rounds, spread, styles) })
	}
	// The bounds go first, as they may call for a formula, which then spares all the others their tables.
	small := len(m.tests)
	reachesBounds, err := add(anySpread, highest, uniform, edges, mixed, special, uniform, edges, special)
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
		if m.spent() > m.budget/3 { // the next would take too long
			break
		}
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

// addLong raises each count in turn, as high as it can be.
func (m *maker) addLong(ctx context.Context, spread int64) error {
	for _, long := range m.slots {
		lengths := []int64{12, 16, 50, 300, 2e3, 1e4, 1e5, 2e5}
		if long.kind == aMore {
			lengths = lengths[:4] // the loop has no bound of its own, so a program's is unknown
		}
		for i := 0; i < len(lengths) && m.isCount(long); i++ {
			within, err := m.withinBudget(ctx, func(ctx context.Context) error {
				s := shape{style: uniform, spread: spread, long: long, length: lengths[i]}
				if err := m.add(ctx, "long", s); err != nil || m.caseCounts[long] || s.length > mostSteered {
					return err
				}
				s.rare = true
				return m.add(ctx, "long-rare", s)
			})
			if err != nil {
				return err
			}
			isAtBound, isDear := m.longest[long] < lengths[i], i > 0 && m.spent() > m.budget/20
			if !within || long.kind != aMore && (isAtBound || isDear) {
				break
			}
		}
	}
	return nil
}

func (p problem) Extent(tests []judge.Test) string {
	var largest int64
	var positions, longest int
	for _, test := range tests {
		positions, longest = positions+len(test.Positions), max(longest, len(test.Input))
		for word := range strings.FieldsSeq(test.Input) {
			if value, err := strconv.ParseInt(word, 10, 64); err == nil {
				largest = max(largest, value)
			}
		}
	}
	extent := words.Plural(positions, "That is %d position", "That is %d positions")
	if largest > 0 {
		extent += words.Format(", with numbers up to %d", largest)
	}
	return extent + words.Format(", in inputs of up to %d bytes.", longest)
}
