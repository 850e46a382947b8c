package prover

import (
	"cmp"
	"maps"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
	"github.com/plyscope/plyscope/analysis/proof/internal/logic"
)

// mistake finds a position of least rank among those where the induction is not known to hold. The formula is right on
// all that can follow it, so what the induction asks there is the true value.
func (in *induction) mistake(ranks []*formula.Expr) *Mistake {
	suspects := in.Doubt(in.broken)
	// No move changes a parameter, so the least of those may come first.
	for _, i := range Parameters(in.game) {
		suspects, _ = in.least(suspects, in.at.arguments[i])
	}
	for _, rank := range ranks {
		suspects, _ = in.least(suspects, in.Of(rank, in.at.arguments))
	}
	numbers, found := suspects.Find(logic.True, nil)
	position, fits := in.read(numbers)
	if !found || !fits {
		automaton.Abort(automaton.ErrLarge)
	}
	mistake := &Mistake{Position: position, Right: in.rightAt(position)}
	said, err := in.claim.Compile()(position)
	if !in.grundy && said != 0 {
		said = 1
	}
	if err == nil && said == mistake.Right {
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

// suspect adds to the fixed parameters the least value of the base's at which the induction breaks, or else may break.
func (in *induction) suspect() Fixed {
	suspects := in.Where(in.broken, logic.True)
	if never(suspects) {
		suspects = in.Doubt(in.broken)
	}
	fixed := Fixed{}
	maps.Copy(fixed, in.fixed)
	_, fixed[in.unknowns[0].index] = in.least(suspects, in.unknowns[0].Value)
	return fixed
}

// least narrows a set that is not empty to where a natural number is least, and returns that too.
func (m *model) least(set, number logic.Value) (logic.Value, int64) {
	upTo := func(most int64) logic.Value { return known(m.And(set, m.Apply("<=", number, m.Number(most)))) }
	low, high := int64(0), int64(0)
	for never(upTo(high)) {
		low, high = high+1, automaton.Product(2, high+1)
	}
	for low < high {
		middle := low + (high-low)/2
		if never(upTo(middle)) {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return upTo(high), high
}
