package prover

import (
	"github.com/plyscope/plyscope/analysis/proof/internal/logic"
)

// Proof keeps the automata that tell which options have which values. It is immutable.
type Proof struct {
	layout layout
	value  *logic.Unknown // for Grundy values
	moves  []provedMove
}

type provedMove struct {
	path
	// leads holds where the option is lost, or has the Grundy value. toWon is set only for outcomes.
	leads, toWon logic.Value
}

func (in *induction) proof() *Proof {
	p := &Proof{layout: in.layout}
	if in.grundy {
		value := in.value
		p.value = &value
	}
	for i, move := range in.moves {
		proved := provedMove{path: move.path, leads: in.leads[i]}
		if !in.grundy {
			proved.toWon = in.And(move.legal, in.Not(proved.leads))
		}
		p.moves = append(p.moves, proved)
	}
	return p
}

// Option returns one that a move, given by its index, has with a value. It is nil if there is none.
// The position must be one that the formula speaks of.
func (p *Proof) Option(position []int64, move int, value int64) ([]int64, error) {
	given, m := p.layout.write(position), p.moves[move]
	leads := m.leads
	switch {
	case value < 0 || value > 1 && p.value == nil:
		return nil, nil
	case p.value != nil:
		p.value.Write(value, given)
	case value == 1:
		leads = m.toWon
	}
	numbers, found := leads.Find(logic.True, given)
	if !found {
		return nil, nil
	}
	return m.follow(position, numbers)
}
