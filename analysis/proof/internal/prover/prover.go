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
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
)

const (
	maxModels = 3
	// shares is how many times the builder's limit a prover may hold: the models' caches, and the machine in the making
	// with its copies and garbage.
	shares = 12
)

// Fixed gives values to some parameters, by their indexes.
type Fixed map[int]int64

// Prover judges formulas for one game, and keeps what they share. It is for one goroutine.
type Prover struct {
	game   *guarded.Game
	grundy bool
	build  *automaton.Builder
	models map[string]*model
	ranks  map[string]ending
}

type ending struct {
	ranks []*formula.Expr
	err   error
}

// New returns a prover of formulas for the Grundy value, or else for "the side to move wins".
func New(game *guarded.Game, grundy bool, bytes int) *Prover {
	build := &automaton.Builder{Limit: bytes / shares}
	return &Prover{game: game, grundy: grundy, build: build, models: map[string]*model{}, ranks: map[string]ending{}}
}

// Mistake is a position on which a formula gives no value, or not the right one.
type Mistake struct {
	Position []int64
	Right    int64
}

// Decide returns a proof or a mistake, or else says why it has neither.
func (p *Prover) Decide(ctx context.Context, claim *formula.Expr, fixed Fixed) (*Proof, *Mistake, error) {
	ranks, err := p.Ranks(ctx, fixed)
	if err != nil {
		return nil, nil, err
	}
	var failure error
	for _, base := range basesFor(p.game, fixed, claim) {
		var proof *Proof
		var mistake *Mistake
		var suspect Fixed
		err := p.within(ctx, fixed, base, func(m *model) {
			induction := m.induction(claim, p.grundy)
			switch {
			case never(induction.broken):
				proof = induction.proof()
			case base.times != 0:
				suspect = induction.suspect()
			default:
				mistake = induction.mistake(ranks)
			}
		})
		if suspect != nil {
			// Ranks can be compared only once the base is a number.
			_, mistake, err = p.Decide(ctx, claim, suspect)
		}
		if proof != nil || mistake != nil {
			return proof, mistake, nil
		}
		failure = cmp.Or(failure, err, errNotLinear)
	}
	return nil, nil, failure
}

// Ranks proves that the game ends. With each move that does not end it, the first of the ranks that changes falls.
// None is ever negative.
func (p *Prover) Ranks(ctx context.Context, fixed Fixed) ([]*formula.Expr, error) {
	key := fmt.Sprint(fixed)
	if known, ok := p.ranks[key]; ok {
		return known.ranks, known.err
	}
	var found ending
	for _, base := range basesFor(p.game, fixed) {
		found.err = p.within(ctx, fixed, base, func(m *model) { found.ranks = m.ranks() })
		if found.err == nil {
			break
		}
	}
	if ctx.Err() == nil {
		p.ranks[key] = found
	}
	return found.ranks, found.err
}

// within does some work on a model of the game.
func (p *Prover) within(ctx context.Context, fixed Fixed, base base, work func(*model)) error {
	key := fmt.Sprint(fixed, base)
	err := p.build.Try(ctx, func() {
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

// Parameters lists the arguments that no move changes.
func Parameters(game *guarded.Game) []int {
	var parameters []int
	for i := range game.Arguments {
		changes := func(to guarded.Destination) bool { return to[i].Op != formula.Variable || to[i].Value != int64(i) }
		if !slices.ContainsFunc(game.Moves, func(move guarded.Move) bool { return slices.ContainsFunc(move.To, changes) }) {
			parameters = append(parameters, i)
		}
	}
	return parameters
}
