package search

import (
	"math"
	"sync/atomic"

	"github.com/plyscope/plyscope/analysis"
)

// side is a player of a task's position: the one to move, or the other.
type side uint8

const (
	mover side = iota
	other
)

// approach is a series of questions with one side as the attacker.
type approach struct {
	side side
	// deepening raises the limit one mark at a time, which finds quick wins and their length.
	// Otherwise there is no limit, which is the only way to prove a draw.
	deepening bool
}

// The first two are in the order of side, so spent[s] is what side s has had for deepening.
var approaches = [...]approach{{mover, true}, {other, true}, {mover, false}, {other, false}}

// task is the work of finding a position's value. Its campaign's lock guards it, but for epoch.
type task struct {
	position  Position
	pliesLeft int
	needs     [2]bounds // the marks that each side needs to force a line
	refuted   Grid      // moves with which the mover is known not to win
	// only, if its limit is set, is the one question that the task has to answer.
	only struct {
		side  side
		limit int
	}

	// learnt, if set, is called after each answer. wanted, if set, can end the task early.
	learnt func()
	wanted func() bool
	ended  bool

	haste    uint64                  // how many tasks' share of the work it gets
	patience uint64                  // if set, the nodes beyond which that share shrinks
	spent    [len(approaches)]uint64 // nodes
	current  int                     // the approach that the workers are on
	asked    question                // and its question
	workers  int
	shared   bool // whether it has had two workers at once
	// epoch changes when the workers should come back for a new question.
	epoch atomic.Uint32
}

func (t *task) init(p Position) {
	t.position, t.pliesLeft, t.haste = p, p.pliesLeft(), 1
	t.needs = [2]bounds{nothingProved, nothingProved}
	// Nobody wins without a mark. For a side that has none left, that is the whole story.
	t.learn(mover, 1, 0)
	t.learn(other, 1, 0)
}

// initAfter starts on the position after a move, which may end the game.
func (t *task) initAfter(p *Position, move Cell) {
	t.init(p.play(move))
	if p.winsAt(move) {
		t.needs = [2]bounds{mover: {lower: never, upper: never}, other: {}}
	}
}

// marksLeft is the most marks that a side can still place.
func (t *task) marksLeft(s side) int { return (t.pliesLeft + 1 - int(s)) / 2 }

// learn takes in the answer to a question with s as the attacker.
func (t *task) learn(s side, answer, limit int) {
	needs := &t.needs[s]
	*needs = needs.with(answer, limit)
	if needs.upper != never {
		t.needs[s^1].lower = never
	} else if int(needs.lower) > t.marksLeft(s) {
		needs.lower = never
	}
}

// value is what is proved for the mover.
func (t *task) value() (value analysis.Value, settled bool) {
	for s, outcome := range [...]analysis.Outcome{mover: analysis.Win, other: analysis.Loss} {
		switch needs := t.needs[s]; {
		case needs.upper == never:
		case needs.lower < needs.upper:
			return analysis.Value{Outcome: outcome}, false
		default:
			return analysis.Value{Outcome: outcome, Plies: 2*int64(needs.upper) - 1 + int64(s)}, true
		}
	}
	if t.needs[mover].lower == never && t.needs[other].lower == never {
		return analysis.Value{Outcome: analysis.Draw}, true
	}
	return analysis.Value{}, false
}

// moveValue is what is proved for the move that led to the position.
func (t *task) moveValue() analysis.Value {
	value, settled := t.value()
	if settled && value.Outcome != analysis.Draw {
		value.Plies++
	}
	value.Outcome = value.Outcome.Opposite()
	return value
}

// done reports whether the task is answered or no longer wanted, which it then stays.
func (t *task) done() bool {
	if t.ended {
		return true
	}
	_, known := t.value()
	if t.only.limit > 0 {
		_, known = t.needs[t.only.side].answer(t.only.limit)
	}
	t.ended = known || t.wanted != nil && !t.wanted()
	return t.ended
}

func (t *task) undecided() bool {
	value, _ := t.value()
	return value.Outcome == analysis.Unknown
}

// answered reports whether the question that the workers are on has an answer by now.
func (t *task) answered() bool {
	_, known := t.needs[approaches[t.current].side].answer(t.asked.limit)
	return known
}

// cost orders tasks: the one that has had the least goes next, and outcomes come before plies.
func (t *task) cost() uint64 {
	cost := t.spent[0] + t.spent[1] + t.spent[2] + t.spent[3]
	if t.needs[mover].upper != never || t.needs[other].upper != never {
		return 4 * cost
	}
	if t.patience > 0 {
		return cost * max(1, cost/t.patience)
	}
	return cost / t.haste
}

const (
	// shortGame is the number of plies up to which deepening is not worth its while before the outcome is known.
	shortGame = 9
	// headStart is the cost that deepening may run up before a search without a limit begins.
	headStart = 512
)

// chooseQuestion turns to the approach that has had the least of its share.
func (t *task) chooseQuestion() {
	least := uint64(math.MaxUint64)
	for i := range approaches {
		if cost, open := t.approachCost(i); open && cost < least {
			least, t.current = cost, i
		}
	}
	a := approaches[t.current]
	t.asked = question{position: &t.position, turn: role(a.side), limit: unlimited}
	switch {
	case a.deepening:
		t.asked.limit = int(t.needs[a.side].lower)
	case t.only.limit > 0:
		t.asked.limit = t.only.limit
	}
	if a.side == mover {
		t.asked.refuted = t.refuted
	}
}

// approachCost weighs the nodes that an approach has had, and tells whether it has anything left to prove.
func (t *task) approachCost(i int) (cost uint64, open bool) {
	a := approaches[i]
	needs, rival := t.needs[a.side], t.needs[a.side^1]
	alone := t.only.limit > 0 || rival.lower == never
	switch {
	case needs.lower == never, t.only.limit > 0 && a.side != t.only.side:
		return 0, false
	case needs.upper != never:
		return 0, a.deepening
	case !a.deepening:
		// The side whose quick wins were harder to rule out is the likelier winner, and goes first.
		cost = t.spent[i] + headStart
		if !alone && t.spent[a.side] < t.spent[a.side^1] {
			cost *= 16
		}
		return cost, true
	case t.pliesLeft <= shortGame, t.only.limit > 0 && t.only.limit != unlimited:
		return 0, false
	}
	// Both sides deepen in step. That cannot prove a draw.
	cost = (t.spent[mover] + t.spent[other]) / 2
	if t.position.Rules.mostlyDrawn() {
		cost *= 128
	} else {
		cost /= 2
	}
	return cost, alone || 2*needs.lower+uint8(a.side) < 2*rival.lower+uint8(a.side^1)
}
