package prover

import (
	"errors"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
	"github.com/plyscope/plyscope/analysis/proof/internal/logic"
)

var (
	errNoGrundy = errors.New("the game has no Grundy values, since the last mover does not always win")
	errSplit    = errors.New("a move splits the game, so only a formula of Grundy values can be proved")
)

// induction compares what a formula says of a position with what follows from what it says of the options.
type induction struct {
	*model
	claim  *formula.Expr
	grundy bool
	// broken is True where the two differ, and has a gap where either is not known.
	broken logic.Value

	// For each move, leads holds where its option is lost, or has the Grundy value that the model's value stands for.
	leads []logic.Value
	// reached holds where the side to move wins, or has an option with that Grundy value.
	reached logic.Value
}

func (m *model) induction(claim *formula.Expr, grundy bool) *induction {
	in := &induction{model: m, claim: claim, grundy: grundy, reached: m.Number(0)}
	said := m.Of(claim, m.at.arguments)
	spoken := m.And(m.domain, m.Known(said))
	if spoken.Has(logic.Nonlinear) {
		automaton.Abort(logic.Gap(spoken))
	}
	if grundy {
		in.compareGrundyValues(said)
	} else {
		in.compareOutcomes(said)
	}
	return in
}

// A position is won exactly if it has a lost option, or in misère play none at all.
func (in *induction) compareOutcomes(said logic.Value) {
	for _, move := range in.moves {
		lost := in.Number(1)
		switch {
		case len(move.to) == 1:
			lost = in.Not(in.valueAt(move.to[0]))
		case len(move.to) > 1:
			automaton.Abort(errSplit)
		case !in.lastMoverWins:
			automaton.Abort(errNoGrundy)
		}
		in.addLead(move, lost)
	}
	if in.game.Misere {
		in.reached = in.Any(in.reached, in.And(in.playing, in.Not(in.canMove())))
	}
	in.reached = in.Any(in.reached, in.And(in.domain, in.is(in.at.result, int64(analysis.Win))))
	in.broken = in.And(in.domain, in.Apply("!=", in.Truth(said), in.reached))
}

// No option has a position's Grundy value, and some option has each smaller one.
func (in *induction) compareGrundyValues(said logic.Value) {
	if !in.lastMoverWins {
		automaton.Abort(errNoGrundy)
	}
	for _, move := range in.moves {
		total := in.Number(0)
		for i, to := range move.to {
			if i == 0 {
				total = in.valueAt(to)
			} else {
				total = in.Apply("^", total, in.valueAt(to))
			}
		}
		in.addLead(move, in.And(in.value.Proper, in.Apply("==", total, in.value.Value)))
	}
	kept := in.And(in.Apply("==", in.value.Value, said), in.reached)
	missed := in.And(in.Apply("<", in.value.Value, said), in.Not(in.reached))
	wrong := in.Exists(in.And(in.domain, in.value.Proper, in.Any(kept, missed)), in.value)
	in.broken = in.Any(wrong, in.And(in.domain, in.Apply("<", said, in.Number(0))))
}

func (in *induction) addLead(move move, condition logic.Value) {
	lead := in.And(move.legal, condition)
	in.leads = append(in.leads, lead)
	in.Hold(in.leads)
	in.reached = in.Any(in.reached, in.Exists(lead, move.steps...))
}

// valueAt is the formula's value, or the true one where the game is over.
func (in *induction) valueAt(p place) logic.Value {
	return in.If(p.result, in.is(p.result, int64(analysis.Win)), in.Of(in.claim, p.arguments))
}

// winsAtOnce reports whether no position that a claim calls lost has a move. The induction then needs no ending.
func (m *model) winsAtOnce(claim *formula.Expr) bool {
	lost := m.Not(m.Of(claim, m.at.arguments))
	return !m.game.Misere && never(m.And(m.canMove(), lost))
}
