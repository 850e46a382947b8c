package prover

import (
	"cmp"
	"context"
	"errors"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof/internal/logic"
)

// Proof keeps the automata that tell which options have which values. It is immutable.
type Proof struct {
	layout
	prover Prover
	claim  *formula.Expr
	value  logic.Unknown
	paths  []path
	leads  []logic.Value
}

func (in *induction) proof(prover Prover) *Proof {
	p := &Proof{layout: in.layout, prover: prover, claim: in.claim, value: in.value, leads: in.leads}
	for _, move := range in.moves {
		p.paths = append(p.paths, move.path)
	}
	return p
}

// Options returns one with a value for each move that has any. The position must be one that the formula speaks of.
func (p *Proof) Options(ctx context.Context, position []int64, value int64) (options [][]int64, _ error) {
	if value < 0 || value > 0 && !p.prover.Grundy {
		return nil, errors.New("the proved formula does not give such a Grundy value")
	}
	given := p.write(position)
	p.value.Write(value, given)
	for i, leads := range p.leads {
		numbers, found := leads.Find(logic.True, given)
		if !found {
			continue
		}
		option, err := p.paths[i].follow(position, numbers)
		if err != nil || ctx.Err() != nil {
			return nil, cmp.Or(err, ctx.Err())
		}
		options = append(options, option)
	}
	return options, nil
}
