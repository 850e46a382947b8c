// Package prover decides whether a formula gives the values of a game at every size.
//
// In a game that always ends, it does exactly if the induction holds: at each position it gives the value that follows
// from those which it gives to the options. Package logic turns that sentence into an automaton.
package prover

import (
	"cmp"
	"context"
	"errors"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
	"github.com/plyscope/plyscope/analysis/proof/internal/logic"
)

// machinesInMemory is how many of the largest machines a proof must have room for: the model and its cache, and the one
// that is being made, with its copies and garbage.
const machinesInMemory = 14

// Fixed gives values to some parameters, by their indexes.
type Fixed map[int]int64

func (f Fixed) has(parameter int) bool {
	_, ok := f[parameter]
	return ok
}

// Prover judges formulas for one game: for its Grundy value, or else for "the side to move wins".
type Prover struct {
	Game   *guarded.Game
	Grundy bool
	Bytes  int
}

// Decide returns a proof or a mistake, or else says why it has neither.
func (p Prover) Decide(ctx context.Context, claim *formula.Expr, fixed Fixed) (proof *Proof, mistake *Mistake, _ error) {
	ranks, endless := p.Ranks(ctx, fixed)
	if endless != nil && !errors.Is(endless, errNoRank) {
		return nil, nil, endless
	}
	var suspects []Fixed
	err := p.inSomeBase(ctx, fixed, claim, func(m *model) {
		if endless != nil && (p.Grundy || !m.winsAtOnce(claim)) {
			return
		}
		induction := m.induction(claim, p.Grundy)
		switch {
		case never(induction.broken):
			proof = induction.proof(p)
		case endless != nil: // no mistake can be placed without ranks
		case m.base.times == 0:
			mistake = induction.mistake(ranks)
		default:
			// Ranks can be compared only once the base is a number.
			suspects = append(suspects, induction.suspect())
			if !induction.broken.Has(logic.True) {
				automaton.Abort(errNotLinear) // so that the other bases go on
			}
		}
	})
	for _, suspect := range suspects {
		if proof == nil && mistake == nil {
			_, mistake, _ = p.Decide(ctx, claim, suspect)
		}
	}
	if proof != nil || mistake != nil {
		return proof, mistake, nil
	}
	return nil, nil, cmp.Or(ctx.Err(), endless, err, errNotLinear)
}

// Ranks proves that the game ends. With each move that does not end it, the first of the ranks that changes falls.
// None is ever negative.
func (p Prover) Ranks(ctx context.Context, fixed Fixed) (ranks []*formula.Expr, _ error) {
	err := p.inSomeBase(ctx, fixed, nil, func(m *model) { ranks = m.ranks() })
	return ranks, err
}

// inSomeBase does some work on a model in each base that suits a claim, until it is done on one.
func (p Prover) inSomeBase(ctx context.Context, fixed Fixed, claim *formula.Expr, work func(*model)) (failure error) {
	for _, base := range basesFor(p.Game, fixed, claim) {
		err := automaton.Try(ctx, p.Bytes/machinesInMemory, func(build *automaton.Builder) { work(newModel(build, p.Game, fixed, base)) })
		if err == nil {
			return nil
		}
		failure = cmp.Or(failure, err)
	}
	return failure
}
