package plain

import (
	"errors"
	"math"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
)

var (
	errCycle = errors.New("play can repeat")
	// errUndefined is for the plies of a split, and the Grundy value of a game that has none.
	errUndefined = errors.New("the game has no such value")
)

// firstRoom is how many unseen options are stacked at the first visit of a position.
const firstRoom = 4

// entry is a number above two bits for an outcome: plies, or a Grundy value, which is marked as a loss.
type entry uint32

const (
	unseen  entry = 0
	waiting entry = 1 << 2 // for its options, on the stack
)

func entryOf(outcome analysis.Outcome, number int64) entry { return entry(number)<<2 | entry(outcome) }

func (e entry) outcome() analysis.Outcome { return analysis.Outcome(e & 3) }

func (e entry) number() int64 { return int64(e >> 2) }

// table solves positions by induction, and keeps one quantity of each. It is for one goroutine.
// Its rules need a Check, which is its only limit.
type table struct {
	*game
	rules  *guarded.Compiled
	known  *store
	solved uint64
	leased int64 // the bytes that the pool knows of

	// stack has each position to solve, followed by how many of its options may be stacked at its next visit.
	stack   []int64
	visit   func(option []int64) bool
	options tally
}

// tally is what one visit has seen of a position's options.
type tally struct {
	room                    int64 // for more on the stack
	err                     error
	drawn                   bool
	quickestLoss, latestWin int64 // in plies, or none
	// reached[g] == stamp if an option has the Grundy value g.
	reached []uint64
	stamp   uint64
}

const (
	noLoss = math.MaxInt64
	noWin  = -1
)

func newTable(g *game, known *store) *table {
	t := &table{game: g, rules: g.Compile(), known: known}
	t.visit = t.noteValue
	if g.quantity == induction.Grundy {
		t.visit = t.noteGrundy
	}
	return t
}

func (t *table) bytes() int64 {
	// The stack counts twice, since it is copied as it grows.
	return t.known.bytes() + 16*int64(cap(t.stack)) + 8*int64(cap(t.options.reached))
}

// solve takes a valid position.
func (t *table) solve(position []int64) (answer int64, err error) {
	width := len(position)
	t.push(position)
	var value *entry
	for len(t.stack) > 0 {
		size := len(t.stack)
		top := t.stack[size-width-1 : size-1]
		value = t.known.at(top)
		if value.outcome() == analysis.Unknown {
			*value = waiting
			// Doubling keeps both the stack and the repeated visits in proportion to the options that were unseen.
			t.options.room = t.stack[size-1]
			t.stack[size-1] *= 2
			*value, err = t.judge(top)
			if err == nil && t.solved%1024 == 1023 {
				err = t.rules.Check() // finished games try no moves
			}
			if err != nil {
				t.unwind(width)
				return 0, err
			}
			if *value == waiting {
				continue
			}
			t.solved++
		}
		t.stack = t.stack[:size-width-1]
	}
	if t.quantity == induction.Outcome {
		return int64(value.outcome()), nil
	}
	return value.number(), nil
}

func (t *table) push(position []int64) {
	if len(t.stack)+len(position) >= cap(t.stack) {
		t.stack = slices.Grow(t.stack, len(t.stack)) // append would leave far more garbage
	}
	t.stack = append(append(t.stack, position...), firstRoom)
}

// unwind forgets the positions that were waiting.
func (t *table) unwind(width int) {
	for frame := range slices.Chunk(t.stack, width+1) {
		if t.known.get(frame[:width]) == waiting {
			*t.known.at(frame[:width]) = unseen
		}
	}
	t.stack = nil
}

// judge gives waiting if it has stacked options that must be solved first.
func (t *table) judge(position []int64) (entry, error) {
	result, err := t.rules.Result(position)
	switch {
	case err != nil:
		return unseen, err
	case t.quantity == induction.Grundy && (t.Misere || result > analysis.Loss):
		return unseen, errUndefined
	case result != analysis.Unknown:
		return entryOf(result, 0), nil
	}
	size, seen := len(t.stack), &t.options
	seen.err, seen.drawn, seen.quickestLoss, seen.latestWin = nil, false, noLoss, noWin
	seen.stamp++
	if err := t.rules.Options(position, t.visit); err != nil {
		return unseen, err
	}
	switch {
	case t.isDecided():
		t.stack = t.stack[:size]
		return entryOf(analysis.Win, 0), nil
	case seen.err != nil:
		return unseen, seen.err
	case len(t.stack) > size:
		return waiting, nil
	case t.quantity == induction.Grundy:
		return entryOf(analysis.Loss, seen.leastUnreached()), nil
	case seen.quickestLoss != noLoss:
		return entryOf(analysis.Win, seen.quickestLoss+1), nil
	case seen.drawn:
		return entryOf(analysis.Draw, 0), nil
	case seen.latestWin == noWin && t.Misere:
		return entryOf(analysis.Win, 0), nil
	}
	return entryOf(analysis.Loss, seen.latestWin+1), nil
}

// isDecided reports whether the options that are left cannot matter.
func (t *table) isDecided() bool {
	return t.options.quickestLoss != noLoss && t.quantity == induction.Outcome
}

func (t *table) noteValue(option []int64) (more bool) {
	seen := &t.options
	if t.isDecided() {
		return true
	}
	if len(option) != t.known.width {
		seen.err = errUndefined
		return false
	}
	value := t.known.get(option)
	switch value.outcome() {
	case analysis.Loss:
		seen.quickestLoss = min(seen.quickestLoss, value.number())
		// The interpreter lists every option, so a fault among the rest must still be found.
		return t.canFail || !t.isDecided()
	case analysis.Win:
		seen.latestWin = max(seen.latestWin, value.number())
	case analysis.Draw:
		seen.drawn = true
	case analysis.Unknown:
		return t.postpone(option, value)
	}
	return true
}

func (t *table) noteGrundy(option []int64) (more bool) {
	var grundy int64
	for width := t.known.width; len(option) > 0; option = option[width:] {
		value := t.known.get(option[:width])
		if value.outcome() == analysis.Unknown && !t.postpone(option[:width], value) {
			return false
		}
		grundy ^= value.number()
	}
	seen := &t.options
	if missing := int(grundy) + 1 - len(seen.reached); missing > 0 {
		seen.reached = append(seen.reached, make([]uint64, missing)...)
	}
	seen.reached[grundy] = seen.stamp
	return true
}

// postpone stacks a position that is not solved yet.
func (t *table) postpone(position []int64, value entry) (more bool) {
	if value == waiting {
		t.options.err = errCycle
		return false
	}
	t.push(position)
	t.options.room--
	return t.options.room > 0
}

func (seen *tally) leastUnreached() int64 {
	least := 0
	for least < len(seen.reached) && seen.reached[least] == seen.stamp {
		least++
	}
	return int64(least)
}
