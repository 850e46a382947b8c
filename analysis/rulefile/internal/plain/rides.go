package plain

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
)

// ride is a move whose options lie in a line, as a rook's do. It remembers a lost position on each line, so that a won
// one need not go through all its options. That is only a hint: the rules say whether the move to it is legal.
type ride struct {
	move   int
	to     []formula.Func
	stride []int64 // of each argument, when the move's choice grows by 1
	pivot  int     // an argument whose stride is 1 or -1

	lost map[uint64]int64 // the pivot's value, by line

	values, option, start []int64 // scratch
}

// rides takes each move of one choice for one, if its options near the origin suggest that.
// They serve only where one lost option settles a position, and the others need no look.
func (r *Rules) rides(quantity induction.Quantity) (rides []*ride) {
	if quantity != induction.Outcome || r.canFail {
		return nil
	}
	for i, move := range r.Moves {
		if len(move.Choices) == 1 && len(move.To) == 1 {
			rides = append(rides, newRide(i, move.To[0]))
		}
	}
	return slices.DeleteFunc(rides, func(r *ride) bool { return r.pivot < 0 })
}

func newRide(move int, to guarded.Destination) *ride {
	width := len(to)
	r := &ride{move: move, lost: map[uint64]int64{}, values: make([]int64, width+1), option: make([]int64, width), start: make([]int64, width)}
	for _, argument := range to {
		r.to = append(r.to, argument.Compile())
	}
	origin := make([]int64, width)
	r.stride = slices.Clone(r.optionAt(origin, 3))
	for i, before := range r.optionAt(origin, 2) {
		r.stride[i] -= before
	}
	r.pivot = slices.IndexFunc(r.stride, func(stride int64) bool { return stride == 1 || stride == -1 })
	return r
}

// optionAt holds until its next call.
func (r *ride) optionAt(position []int64, choice int64) []int64 {
	copy(r.values, position)
	r.values[len(position)] = choice
	for i, argument := range r.to {
		r.option[i], _ = argument(r.values) // a failure only spoils a hint
	}
	return r.option
}

// lineOf hashes the point of a position's line at which the pivot is 0.
func (r *ride) lineOf(position []int64) uint64 {
	steps := position[r.pivot] * r.stride[r.pivot]
	for i, stride := range r.stride {
		r.start[i] = position[i] - steps*stride
	}
	return hash(r.start)
}

func (r *ride) noteLost(position []int64) { r.lost[r.lineOf(position)] = position[r.pivot] }

// hint gives the choice that would lead to a lost position, if one is known.
func (r *ride) hint(position []int64) (choice int64, found bool) {
	if len(r.lost) == 0 {
		return 0, false
	}
	first := r.optionAt(position, 0)
	target, found := r.lost[r.lineOf(first)]
	return (target - first[r.pivot]) * r.stride[r.pivot], found
}

func (r *ride) bytes() int64 { return 32 * int64(len(r.lost)) }
