// Package prover decides whether a formula gives the values of a game at every size.
//
// In a game that always ends, it does exactly if the induction holds: at each position it gives the value that follows
// from those which it gives to the options. Package logic turns that sentence into an automaton.
package prover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
	"github.com/plyscope/plyscope/analysis/proof/internal/logic"
)

const (
	firstTurn = 1 << 20 // steps: about 10 ms
	maxModels = 4
	// shares is how many times the builder's limit a prover may hold: the models' caches, and the machine in the making
	// with its copies and garbage.
	shares = 14
)

// Fixed gives values to some parameters, by their indexes.
type Fixed map[int]int64

func (f Fixed) has(parameter int) bool {
	_, ok := f[parameter]
	return ok
}

// Prover judges formulas for one game, and keeps what they share. It is for one goroutine.
type Prover struct {
	game   *guarded.Game
	grundy bool
	build  *automaton.Builder
	models map[string]*model
}

// New returns a prover of formulas for the Grundy value, or else for "the side to move wins".
func New(game *guarded.Game, grundy bool, bytes int) *Prover {
	build := &automaton.Builder{Limit: bytes / shares}
	return &Prover{game: game, grundy: grundy, build: build, models: map[string]*model{}}
}

// Decide returns a proof or a mistake, or else says why it has neither.
func (p *Prover) Decide(ctx context.Context, claim *formula.Expr, fixed Fixed) (proof *Proof, mistake *Mistake, _ error) {
	ranks, endless := p.Ranks(ctx, fixed)
	if endless != nil && !errors.Is(endless, errNoRank) {
		return nil, nil, endless
	}
	var suspects []Fixed
	err := p.race(ctx, fixed, claim, func(m *model) {
		if endless != nil && (p.grundy || !m.winsAtOnce(claim)) {
			return
		}
		induction := m.induction(claim, p.grundy)
		switch {
		case never(induction.broken):
			proof = induction.proof(p.build.Limit * shares)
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
func (p *Prover) Ranks(ctx context.Context, fixed Fixed) (ranks []*formula.Expr, _ error) {
	err := p.race(ctx, fixed, nil, func(m *model) { ranks = m.ranks() })
	return ranks, err
}

// race does some work on a model in each base that suits a claim, until it is done on one. Which is quickest is hard to
// foresee, so they take turns of growing length. Little is done twice, since a model keeps its results.
func (p *Prover) race(ctx context.Context, fixed Fixed, claim *formula.Expr, work func(*model)) error {
	var failure error
	bases := basesFor(p.game, fixed, claim)
	for turn := int64(firstTurn); len(bases) > 0; turn *= 2 {
		var unfinished []base
		for i, base := range bases {
			steps := turn
			switch {
			case len(bases) == 1:
				steps = math.MaxInt64
			case i == 0:
				steps *= 16
			}
			err := p.within(ctx, steps, fixed, base, work)
			switch {
			case err == nil:
				return nil
			case errors.Is(err, automaton.ErrSteps):
				unfinished = append(unfinished, base)
			default:
				failure = cmp.Or(failure, err)
			}
		}
		bases = unfinished
	}
	return failure
}

func (p *Prover) within(ctx context.Context, steps int64, fixed Fixed, base base, work func(*model)) error {
	key := fmt.Sprint(fixed, base)
	err := p.build.Try(ctx, steps, func() {
		if p.models[key] == nil {
			if len(p.models) == maxModels {
				clear(p.models)
			}
			p.models[key] = newModel(p.build, p.game, maps.Clone(fixed), base)
		}
		work(p.models[key])
	})
	if errors.Is(err, automaton.ErrMemory) {
		delete(p.models, key)
	}
	return err
}
