package prover

import (
	"errors"
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
	"github.com/plyscope/plyscope/analysis/proof/internal/logic"
)

var (
	errNoPosition = errors.New("the game has no valid position without a negative argument")
	errDraw       = errors.New("the game can end in a draw")
	errLeaves     = errors.New("a move can lead to a negative argument without ending the game")
	errNotLinear  = errors.New("the prover cannot take these divisions for every value of the parameter")
)

// model is a game's rules as automata. Its methods abort the running Try where they can prove nothing.
type model struct {
	*logic.Space
	layout
	game *guarded.Game
	at   place
	// domain holds for the positions that a formula speaks of, and playing for those of them where the game is not over.
	domain, playing logic.Value
	moves           []move
	// lastMoverWins is set if the game has Grundy values.
	lastMoverWins bool
	// value stands for a Grundy value.
	value logic.Unknown
}

// place is a position in terms of the unknowns.
type place struct {
	arguments []logic.Value
	result    logic.Value
}

type move struct {
	path
	legal logic.Value // it implies playing
	to    []place
}

func newModel(build *automaton.Builder, game *guarded.Game, fixed Fixed, base base) *model {
	m := &model{Space: logic.NewSpace(build), game: game}
	m.layout = newLayout(m.Space, len(game.Arguments), fixed, base)
	m.value = m.NewUnknown()
	m.domain = m.frame
	arguments := make([]logic.Value, len(game.Arguments))
	for i, value := range fixed {
		arguments[i] = m.Number(value)
		m.domain = m.And(m.domain, m.Apply(">=", arguments[i], m.Number(0)))
	}
	for _, u := range m.unknowns {
		arguments[u.index] = u.Value
		m.domain = m.And(m.domain, u.Proper)
	}
	m.domain = known(m.And(m.domain, m.optional(game.Valid, 1, arguments)))
	if never(m.domain) {
		automaton.Abort(errNoPosition)
	}
	for _, u := range m.unknowns {
		m.Expect(m.domain, u.Unknown)
	}
	m.lastMoverWins = !game.Misere
	m.at = m.reach(m.domain, arguments)
	m.playing = m.And(m.domain, m.Not(m.at.result))
	for _, rule := range game.Moves {
		m.moves = append(m.moves, m.newMove(rule))
	}
	return m
}

func (m *model) newMove(rule guarded.Move) move {
	result := move{path: path{rule: rule}, legal: m.playing}
	variables := slices.Clone(m.at.arguments)
	for _, choice := range rule.Choices {
		steps := m.NewUnknown()
		value := m.Apply("+", m.Of(choice.From, variables), m.Apply("*", m.Number(choice.Step), steps.Value))
		short := "<"
		if choice.Step < 0 {
			short = ">"
		}
		result.legal = m.And(result.legal, steps.Proper, m.Apply(short, value, m.Of(choice.Before, variables)))
		m.Expect(result.legal, steps)
		result.steps = append(result.steps, steps)
		variables = append(variables, value)
	}
	result.legal = m.And(result.legal, m.optional(rule.Guard, 1, variables))
	destinations := make([][]logic.Value, len(rule.To))
	for i, destination := range rule.To {
		for _, e := range destination {
			argument := m.Of(e, variables)
			destinations[i] = append(destinations[i], argument)
			result.legal = m.And(result.legal, m.Known(argument))
		}
	}
	for _, arguments := range destinations {
		result.legal = m.And(result.legal, m.optional(m.game.Valid, 1, arguments))
	}
	result.legal = known(result.legal)
	for _, arguments := range destinations {
		result.to = append(result.to, m.reach(result.legal, arguments))
	}
	return result
}

// reach checks a place that is reached under some condition: either the game is won or lost there, or a formula speaks of it.
func (m *model) reach(condition logic.Value, arguments []logic.Value) place {
	result := m.optional(m.game.Result, 0, arguments)
	can := func(conditions ...logic.Value) bool { return !never(known(m.And(condition, conditions...))) }
	won := m.is(result, int64(analysis.Win))
	if can(result, m.Not(won), m.Not(m.is(result, int64(analysis.Loss)))) {
		automaton.Abort(errDraw)
	}
	for _, argument := range arguments {
		if can(m.Not(result), m.Apply("<", argument, m.Number(0))) {
			automaton.Abort(errLeaves)
		}
	}
	m.lastMoverWins = m.lastMoverWins && !can(won)
	return place{arguments, result}
}

func (m *model) canMove() logic.Value {
	can := m.Number(0)
	for _, move := range m.moves {
		can = m.Any(can, m.Exists(move.legal, move.steps...))
	}
	return can
}

// optional is a formula's value, or a number if the formula is nil.
func (m *model) optional(e *formula.Expr, otherwise int64, variables []logic.Value) logic.Value {
	if e == nil {
		return m.Number(otherwise)
	}
	return m.Of(e, variables)
}

func (m *model) is(v logic.Value, number int64) logic.Value {
	return m.Apply("==", v, m.Number(number))
}

// never reports whether a condition is known to be false everywhere.
func never(condition logic.Value) bool {
	label, always := condition.Always()
	return always && label == logic.False
}

// known passes on a part of the rules, unless it has a gap.
func known(v logic.Value) logic.Value {
	if err := logic.Gap(v); err != nil {
		automaton.Abort(fmt.Errorf("in the rules, %w", err))
	}
	return v
}
