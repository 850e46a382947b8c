package prover

import (
	"cmp"
	"maps"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
	"github.com/plyscope/plyscope/analysis/proof/internal/logic"
)

// Mistake is a position on which a formula gives no value, or not the right one.
type Mistake struct {
	Position    []int64
	Right, Said int64
	Err         error
}

// MistakeAt returns nil if a claim gives a position its right value.
func MistakeAt(position []int64, right int64, claim formula.Func, grundy bool) *Mistake {
	said, err := claim(position)
	switch {
	case err != nil:
		said = 0
	case !grundy && said != 0:
		said = 1
	}
	if err == nil && said == right {
		return nil
	}
	return &Mistake{slices.Clone(position), right, said, err}
}

// mistake finds a position of least rank among those where the induction is not known to hold. The formula is right on
// all that can follow it, so what the induction asks there is the true value.
func (in *induction) mistake(ranks []*formula.Expr) *Mistake {
	suspects := in.Doubt(in.broken)
	// No move changes a parameter, so the least of those may come first.
	for _, i := range in.game.Parameters() {
		suspects, _ = in.least(suspects, in.at.arguments[i])
	}
	for _, rank := range ranks {
		suspects, _ = in.least(suspects, in.Of(rank, in.at.arguments))
	}
	position, _ := in.witness(suspects)
	mistake := MistakeAt(position, in.rightAt(position), in.claim.Compile(), in.grundy)
	if mistake == nil {
		automaton.Abort(cmp.Or(logic.Gap(in.broken), errNotLinear))
	}
	return mistake
}

func (in *induction) rightAt(position []int64) int64 {
	here := in.domain
	for _, u := range in.unknowns {
		here = in.And(here, in.is(u.Value, position[u.index]))
	}
	reached := in.And(here, in.reached)
	if err := cmp.Or(logic.Gap(reached), logic.Gap(here)); err != nil {
		automaton.Abort(err)
	}
	switch {
	case in.grundy:
		_, excluded := in.least(in.And(here, in.value.Proper, in.Not(reached)), in.value.Value)
		return excluded
	case never(reached):
		return 0
	default:
		return 1
	}
}

// suspect fixes the base's parameter too, to the least value at which the induction breaks, or else may break.
func (in *induction) suspect() Fixed {
	suspects := in.Where(in.broken, logic.True)
	if never(suspects) {
		suspects = in.Doubt(in.broken)
	}
	fixed := Fixed{}
	maps.Copy(fixed, in.fixed)
	_, fixed[in.base.parameter] = in.least(suspects, in.at.arguments[in.base.parameter])
	return fixed
}

// witness returns a small position where a condition holds, and all that is on the tracks there.
func (m *model) witness(condition logic.Value) ([]int64, automaton.Numbers) {
	numbers, found := condition.Find(logic.True, nil)
	position, fits := m.read(numbers)
	if !found || !fits {
		automaton.Abort(automaton.ErrLarge)
	}
	return position, numbers
}

// least narrows a set that is not empty to where a natural number is least, and returns that too.
func (m *model) least(set, number logic.Value) (logic.Value, int64) {
	atMost := func(bound int64) logic.Value { return known(m.And(set, m.Apply("<=", number, m.Number(bound)))) }
	_, numbers := m.witness(set)
	low, high := int64(0), m.At(number, numbers)
	// The first witness is often the least, so the first probe is just below it.
	for probe := high - 1; low < high; probe = low + (high-low)/2 {
		if never(atMost(probe)) {
			low = probe + 1
		} else {
			high = probe
		}
	}
	return atMost(low), low
}
