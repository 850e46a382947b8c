package prover

import (
	"errors"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
	"github.com/plyscope/plyscope/analysis/proof/internal/logic"
	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
)

var errNoRank = errors.New("the game was not proved to end")

const (
	maxRanks    = 8
	maxAttempts = 200 // of ranks, by automata
	maxWeight   = 32
	maxWeighted = 4000 // the weighted sums to think of
)

// descent looks for ranks that fall with every move.
type descent struct {
	*model
	// open has the moves on which no rank so far falls.
	open []transition
	// risen has some of those, as positions before and after. They rule out most ranks at little cost.
	risen    [][2][]int64
	attempts int
}

type transition struct {
	move      move
	part      int // of a split
	condition logic.Value
}

func (m *model) ranks() []*formula.Expr {
	d := &descent{model: m}
	for _, move := range m.moves {
		for part, to := range move.to {
			d.open = append(d.open, transition{move, part, m.And(move.legal, m.Not(to.result))})
		}
	}
	var ranks []*formula.Expr
	for slices.ContainsFunc(d.open, func(t transition) bool { return !never(t.condition) }) {
		if len(ranks) == maxRanks {
			automaton.Abort(errNoRank)
		}
		ranks = append(ranks, d.next())
	}
	return ranks
}

// next finds a rank that no open move raises and some lowers, and closes those.
func (d *descent) next() *formula.Expr {
	d.risen = nil
	for rank := range d.candidates {
		if d.attempts < maxAttempts && !d.ruledOut(rank) && d.closes(rank) {
			return rank
		}
	}
	automaton.Abort(errNoRank)
	return nil
}

func (d *descent) ruledOut(rank *formula.Expr) bool {
	of := rank.Compile()
	return slices.ContainsFunc(d.risen, func(pair [2][]int64) bool {
		before, _ := of(pair[0])
		after, _ := of(pair[1])
		return after > before
	})
}

func (d *descent) closes(rank *formula.Expr) bool {
	d.attempts++
	before := d.Of(rank, d.at.arguments)
	left, lowers := slices.Clone(d.open), false
	for i, t := range d.open {
		if never(t.condition) {
			continue
		}
		after := d.Of(rank, t.move.to[t.part].arguments)
		rises := d.And(t.condition, d.Apply(">", after, before))
		if !never(rises) {
			position, numbers := d.witness(d.Doubt(rises))
			if option, err := t.move.follow(position, numbers); err == nil {
				d.risen = append(d.risen, [2][]int64{position, option[t.part*len(position):]})
			}
			return false
		}
		falls := d.And(t.condition, d.Apply("<", after, before))
		lowers = lowers || falls.Has(logic.True)
		left[i].condition = d.And(t.condition, d.Not(d.Where(falls, logic.True)))
	}
	if lowers {
		d.open = left
	}
	return lowers
}

// candidates yields ranks, the plainest first. None is negative where no argument is.
func (d *descent) candidates(yield func(*formula.Expr) bool) {
	all, moving := arguments(d.game)
	plain := moving
	if len(moving) > 1 {
		var distances []*formula.Expr // whose sum falls when the arguments are evened out
		for _, difference := range pairs("-", moving) {
			distances = append(distances, formula.Apply("abs", difference))
		}
		extremes := []*formula.Expr{formula.Apply("max", moving...), formula.Apply("min", moving...), joined("+", distances)}
		plain = slices.Concat([]*formula.Expr{joined("+", moving)}, moving, extremes)
	}
	for _, rank := range plain {
		if !yield(rank) {
			return
		}
	}
	ceiling := d.ceiling()
	for size := int64(1); size <= maxWeight; size++ {
		box := samples.Box{Low: slices.Repeat([]int64{-size}, len(all)), High: slices.Repeat([]int64{size}, len(all))}
		if box.Size() > maxWeighted {
			return
		}
		for weights := range box.All() {
			isNew := slices.Contains(weights, size) || slices.Contains(weights, -size)
			if isNew && !yield(countdown(ceiling, all, weights)) {
				return
			}
		}
	}
}

// ceiling is a number that the arguments' sum is unlikely to pass if they rise to a constant.
func (d *descent) ceiling() int64 {
	var largest int64
	for _, part := range PartsOf(d.game) {
		if part.Op == formula.Number {
			largest = max(largest, part.Value, -part.Value)
		}
	}
	count := int64(len(d.game.Arguments))
	return min(largest, 1<<60/max(1, count)) * count
}

// countdown is a number less a weighted sum, but stops at 0.
func countdown(from int64, variables []*formula.Expr, weights []int64) *formula.Expr {
	terms := []*formula.Expr{formula.Num(from)}
	for i, weight := range weights {
		terms = append(terms, formula.Apply("*", formula.Num(-weight), variables[i]))
	}
	return formula.Apply("max", joined("+", terms), formula.Num(0))
}
