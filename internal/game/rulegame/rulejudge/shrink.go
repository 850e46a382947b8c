package rulejudge

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/judge"
)

const (
	// shrinkTime bounds a whole search, and replayTime one smaller input, which may be harder to solve than the larger.
	shrinkTime = 20 * time.Second
	replayTime = 3 * time.Second
)

// shrinker replays a failed test's choices, lowered or dropped.
type shrinker struct {
	outline
	// best are the choices of the smallest test that fails, and try takes others in their place if those fail too.
	best []choice
	try  func(script []choice) bool
}

func (p problem) Shrink(ctx context.Context, solver game.Solver, failed judge.Test, stillFails func(judge.Test) bool) {
	ctx, stop := context.WithTimeout(ctx, shrinkTime)
	defer stop()
	oracle := oracleOf(solver)
	input, fault := newReader(strings.NewReader(failed.Input), "")
	if fault != nil {
		return
	}
	start := &draft{pick: copying(input), ignoresRequire: true}
	_ = start.write(ctx, p, standIn{}) // any choices will do for a start
	s := &shrinker{outline: p.outline(ctx), best: start.choices}
	s.try = func(script []choice) bool {
		brief, stop := context.WithTimeout(ctx, replayTime)
		defer stop()
		d := &draft{pick: replaying(script, plainest)}
		if d.write(brief, p, oracle) != nil || !isSmaller(d.choices, s.best) || !stillFails(d.test("")) {
			return false
		}
		s.best = d.choices
		return true
	}
	s.try(nil) // a program that fails on every input then takes one run
	for before := []choice(nil); ctx.Err() == nil && !slices.Equal(before, s.best); {
		before = s.best
		for i := 0; i < len(s.best) && ctx.Err() == nil; i++ {
			s.dropItems(i)
		}
		s.flatten()
		s.lowerAll()
		for i := 0; i < len(s.best) && ctx.Err() == nil; i++ {
			s.lower(i)
		}
	}
}

// distance is how far a choice is from its plainest value.
func (c choice) distance() uint64 {
	return uint64(max(c.value, c.plainest()) - min(c.value, c.plainest()))
}

// isSmaller goes by the number of choices, and then by the first that differs.
func isSmaller(a, b []choice) bool {
	order := slices.CompareFunc(a, b, func(a, b choice) int { return cmp.Compare(a.distance(), b.distance()) })
	return cmp.Or(cmp.Compare(len(a), len(b)), order) < 0
}

// items finds what the count at an index repeats: where each item starts, and then where the last ends.
func (s *shrinker) items(index int) []int {
	const nearby = 4
	count := s.best[index]
	switch {
	case count.kind == aMore && count.low == 1: // the first of its loop
		return s.repeats(index)
	case count.kind == aMore, !s.isCount(count.slot):
		return nil
	}
	for start := index + 1; start < min(len(s.best), index+1+nearby); start++ {
		starts := s.repeats(start)
		if int64(len(starts)) == count.value+1 {
			return starts
		}
	}
	return nil
}

// repeats lists where the slot at an index comes again, until one of an outer loop does, and then that place.
func (s *shrinker) repeats(index int) (starts []int) {
	first := s.best[index].slot
	outer := s.slots[:max(0, slices.Index(s.slots, first))]
	for ; index < len(s.best) && !slices.Contains(outer, s.best[index].slot); index++ {
		if s.best[index].slot == first {
			starts = append(starts, index)
		}
	}
	return append(starts, index)
}

// dropItems drops half of a count's items, and then ever fewer.
func (s *shrinker) dropItems(index int) {
	const mostMisses = 8
	starts := s.items(index)
	for size := len(starts) / 2; size > 0; size = min(size, len(starts)) / 2 {
		for first, misses := 0, 0; first+size < len(starts) && misses < mostMisses; {
			script := slices.Concat(s.best[:starts[first]], s.best[starts[first+size]:])
			if s.best[index].kind != aMore {
				script[index].value -= int64(size)
			}
			if s.try(script) {
				starts = s.items(index)
			} else {
				first, misses = first+size, misses+1
			}
		}
	}
}

// flatten makes all values the plainest, or all but the last, for a failure that comes of the input's length.
func (s *shrinker) flatten() {
	script := slices.Clone(s.best)
	last := &choice{}
	for _, last = range s.valuesIn(script) {
		last.value = last.plainest()
	}
	if !s.try(script) {
		last.value++
		s.try(script)
	}
}

// lowerAll divides all the values at once, which keeps those equal that are.
func (s *shrinker) lowerAll() {
	for shift := 32; shift > 0; shift /= 2 {
		script := slices.Clone(s.best)
		for _, c := range s.valuesIn(script) {
			c.value >>= shift
		}
		s.try(script)
	}
}

// lower tries a choice's plainest values, and then steps towards them. The steps are powers of two, and so keep its parity to the last.
func (s *shrinker) lower(index int) {
	const plainValues = 3
	leave := func(distance uint64) bool {
		script := slices.Clone(s.best)
		c := script[index]
		script[index].value = c.plainest() + int64(cmp.Compare(c.value, c.plainest()))*int64(distance)
		return s.try(script)
	}
	for distance := range min(s.best[index].distance(), plainValues) {
		if leave(distance) {
			return
		}
	}
	for step := uint64(1) << 62; step > 0 && index < len(s.best); step /= 2 {
		distance := s.best[index].distance()
		if step < distance {
			leave(distance - step)
		}
	}
}
