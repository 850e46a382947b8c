// Package samples solves the small positions of a game by plain induction.
package samples

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/plyscope/plyscope/analysis/guarded"
)

// ErrBudget is the error when a box needs more memory or more work than it was allowed.
var ErrBudget = errors.New("the positions take too much memory or work to solve")

// Box is the positions in which each argument is from its Low up to and including its High.
type Box struct{ Low, High []int64 }

// Size is how many positions the box has, valid or not. It is a float so that it cannot overflow.
func (b Box) Size() float64 {
	size := 1.0
	for i, low := range b.Low {
		size *= max(0, float64(b.High[i])-float64(low)+1)
	}
	return size
}

// All yields the positions in one slice that it overwrites. The last argument changes fastest.
func (b Box) All() iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		position := slices.Clone(b.Low)
		for more := b.Size() > 0; more && yield(position); {
			more = b.advance(position)
		}
	}
}

func (b Box) advance(position []int64) bool {
	for i := len(position) - 1; i >= 0; i-- {
		if position[i] < b.High[i] {
			position[i]++
			return true
		}
		position[i] = b.Low[i]
	}
	return false
}

// index is a position's place in the order of All.
func (b Box) index(position []int64) (index int64, inside bool) {
	for i, low := range b.Low {
		if position[i] < low || position[i] > b.High[i] {
			return 0, false
		}
		index = index*(b.High[i]-low+1) + position[i] - low
	}
	return index, true
}

// Options is what is asked of each position, and what may be spent on all.
type Options struct {
	// Grundy asks for the Grundy value, in place of 1 if the side to move wins and else 0.
	Grundy bool
	Bytes  int64
	// Work is the most moves to look at. If 0, there is no limit.
	Work int64
}

// Table has the value of each valid position in a box.
type Table struct {
	Box Box
	// Work is how many moves were looked at.
	Work int64

	grundy bool
	states []state
}

// Solve solves a box, and whatever outside it its moves reach. Play that can repeat is an error.
func Solve(ctx context.Context, game *guarded.Game, box Box, options Options) (*Table, error) {
	if box.Size()*stateBytes > float64(options.Bytes) {
		return nil, ErrBudget
	}
	in := newInduction(game, box, options)
	in.rules.Check = func() error { return in.check(ctx) }
	if in.byGrundy && game.Misere {
		return nil, errors.New("misère play has no Grundy values")
	}
	for position := range box.All() {
		if err := in.solveIfValid(ctx, position); err != nil {
			return nil, err
		}
	}
	return &Table{Box: box, Work: in.spent(), grundy: options.Grundy, states: in.inside}, nil
}

// At is the value of a position, if it is valid and in the box.
func (t *Table) At(position []int64) (value int64, ok bool) {
	index, inside := t.Box.index(position)
	switch {
	case !inside || t.states[index] == unseen:
		return 0, false
	case t.grundy:
		return int64(t.states[index] - lost), true
	case t.states[index] >= won:
		return 1, true
	default:
		return 0, true
	}
}

// All yields each valid position and its value, in the order and the slice of Box.All.
func (t *Table) All() iter.Seq2[[]int64, int64] {
	return func(yield func([]int64, int64) bool) {
		for position := range t.Box.All() {
			value, ok := t.At(position)
			if ok && !yield(position, value) {
				return
			}
		}
	}
}
