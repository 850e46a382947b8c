package prover

import (
	"errors"
	"iter"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
	"github.com/plyscope/plyscope/analysis/proof/internal/logic"
	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
)

var (
	errRepeats = errors.New("a move can leave the position as it was, so the game need not end")
	errNoRank  = errors.New("the game was not proved to end")
)

const (
	maxRanks    = 8
	maxAttempts = 200  // of ranks, by automata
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
			goesOn := m.And(move.legal, m.Not(to.result))
			stays := goesOn
			for i, argument := range to.arguments {
				stays = m.And(stays, m.Apply("==", argument, m.at.arguments[i]))
			}
			if stays.Has(logic.True) {
				automaton.Abort(errRepeats)
			}
			d.open = append(d.open, transition{move, part, goesOn})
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
	for rank := range d.candidates() {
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
			d.remember(t, rises)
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

func (d *descent) remember(t transition, rises logic.Value) {
	position, numbers := d.witness(d.Doubt(rises))
	option, err := t.move.follow(position, numbers)
	if err == nil {
		d.risen = append(d.risen, [2][]int64{position, option[t.part*len(position):]})
	}
}

// candidates yields ranks, the plainest first. None is negative where no argument is.
func (d *descent) candidates() iter.Seq[*formula.Expr] {
	all, moving := arguments(d.game), movingArguments(d.game)
	plain := append([]*formula.Expr{total(moving)}, moving...)
	if len(moving) > 1 {
		plain = append(plain, formula.Apply("max", moving...), formula.Apply("min", moving...), spread(moving))
	}
	bound := d.bound()
	return func(yield func(*formula.Expr) bool) {
		for _, rank := range plain {
			if !yield(rank) {
				return
			}
		}
		for weights := range weightings(len(all)) {
			if !yield(weighted(all, weights, bound)) {
				return
			}
		}
	}
}

// bound is a number that the arguments are unlikely to pass if they rise to a constant.
func (d *descent) bound() int64 {
	var largest int64
	for _, part := range Parts(Formulas(d.game)...) {
		if part.Op == formula.Number {
			largest = max(largest, part.Value, -part.Value)
		}
	}
	count := int64(len(d.game.Arguments))
	return min(largest, 1<<60/count) * count
}

// weightings yields lists of weights, by their greatest size.
func weightings(count int) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		for size := int64(1); size <= 32; size++ {
			box := samples.Box{Low: slices.Repeat([]int64{-size}, count), High: slices.Repeat([]int64{size}, count)}
			if box.Size() > maxWeighted {
				return
			}
			for weights := range box.All() {
				// Negating the box's order brings the positive weights first.
				negated := make([]int64, count)
				var common int64
				for i, weight := range weights {
					negated[i], common = -weight, automaton.GCD(common, weight)
				}
				if common == 1 && max(slices.Max(weights), slices.Max(negated)) == size && !yield(negated) {
					return
				}
			}
		}
	}
}

// weighted is a weighted sum. One with a negative weight counts down from a bound, and stops at 0.
func weighted(variables []*formula.Expr, weights []int64, bound int64) *formula.Expr {
	var terms []multiple
	for i, weight := range weights {
		terms = append(terms, multiple{weight, variables[i]})
	}
	if slices.Min(weights) >= 0 {
		return sumOf(terms)
	}
	return formula.Apply("max", sumOf(append([]multiple{{factor: bound}}, terms...)), formula.Num(0))
}

// spread adds up the distances between each two variables. It falls when they are evened out.
func spread(variables []*formula.Expr) *formula.Expr {
	var distances []*formula.Expr
	for _, pair := range pairsOf(variables) {
		distances = append(distances, formula.Apply("abs", formula.Apply("-", pair[0], pair[1])))
	}
	return total(distances)
}

func total(terms []*formula.Expr) *formula.Expr {
	sum := terms[0]
	for _, term := range terms[1:] {
		sum = formula.Apply("+", sum, term)
	}
	return sum
}
