package prover

import (
	"context"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/logic"
)

const (
	maxTips   = 9
	maxRounds = 24
	// A claim of more parts has no short advice, and its guesses would take long.
	maxParts = 200
	// The first examples are among so many random positions, with arguments below firstSide.
	firstTries, firstSide = 400, 16
)

// Tip is a move, and when to make it.
type Tip struct {
	When *formula.Expr // nil for always
	To   guarded.Destination
}

// guess is a condition, and on which of the examples it holds.
type guess struct {
	holds    *formula.Expr
	examples big.Int             // a bit for each
	to       guarded.Destination // if the condition is that this move wins
}

// Advice returns tips of which the first that applies gives a winning move, wherever there is one.
// Failing that, it returns moves of which one wins, or nil.
func (p *Proof) Advice(ctx context.Context) (tips []Tip) {
	claim := p.claim.Unnamed()
	if len(formula.Parts(claim)) > maxParts {
		return nil
	}
	// Whatever stops it leaves no tips.
	_ = p.prover.inSomeBase(ctx, p.fixed, claim, func(m *model) {
		won := m.And(m.canMove(), m.Of(claim, m.at.arguments))
		tips = m.advice(won, casesOf(m.game, claim), winningMoves(m.game, claim))
		if tips == nil {
			tips = m.advice(won, winningMoves(m.game, claim), winningMoves(m.game, claim))
			for i := range tips {
				tips[i].When = nil
			}
		}
	})
	return tips
}

// advice fits tips to some won positions, and adds one on which they fail, until they are proved.
func (m *model) advice(won logic.Value, cases, moves []*guess) []Tip {
	examples, count := m.someOf(won), 0
	for range maxRounds {
		learn(slices.Concat(cases, moves), examples, count)
		count += len(examples)
		tips, work := fit(cases, moves, count)
		if work == nil {
			break
		}
		fails := m.Doubt(m.And(won, m.Not(m.Of(work, m.at.arguments))))
		if never(fails) {
			return tips
		}
		position, _ := m.witness(fails)
		examples = [][]int64{position}
	}
	return nil
}

// someOf lists a few small positions where a condition holds, and at least one.
func (m *model) someOf(condition logic.Value) [][]int64 {
	first, _ := m.witness(condition)
	positions, random := [][]int64{first}, rand.New(rand.NewPCG(1, 1))
	for range firstTries {
		position := slices.Clone(first)
		for _, u := range m.unknowns {
			position[u.index] = random.Int64N(firstSide)
		}
		if condition.At(m.write(position)) == logic.True {
			positions = append(positions, position)
		}
	}
	return positions
}

// learn notes on which of some more examples each guess holds.
func learn(guesses []*guess, examples [][]int64, known int) {
	for _, g := range guesses {
		holdsAt := g.holds.Compile()
		for i, position := range examples {
			if holds, err := holdsAt(position); holds != 0 && err == nil {
				g.examples.SetBit(&g.examples, known+i, 1)
			}
		}
	}
}

// fit covers the examples greedily, and returns a formula for "the tips give a winning move", or nil.
func fit(cases, moves []*guess, examples int) (tips []Tip, work *formula.Expr) {
	var wins []*formula.Expr
	left := new(big.Int).SetBit(new(big.Int), examples, 1)
	left.Sub(left, big.NewInt(1))
	for left.Sign() != 0 {
		var bestCase, bestMove *guess
		var covered, lost big.Int
		most := 0
		for _, when := range cases {
			covered.And(&when.examples, left)
			count := ones(&covered)
			if count > most {
				at := slices.IndexFunc(moves, func(move *guess) bool { return lost.AndNot(&covered, &move.examples).Sign() == 0 })
				if at >= 0 {
					most, bestCase, bestMove = count, when, moves[at]
				}
			}
		}
		if most == 0 || len(tips) == maxTips {
			return nil, nil
		}
		tips, wins = append(tips, Tip{bestCase.holds, bestMove.to}), append(wins, bestMove.holds)
		left.AndNot(left, &bestCase.examples)
	}
	last := len(tips) - 1
	tips[last].When, work = nil, wins[last]
	for i, tip := range slices.Backward(tips[:last]) {
		work = formula.Apply(formula.Choice, tip.When, wins[i], work)
	}
	return tips, work
}

func ones(set *big.Int) (count int) {
	for _, word := range set.Bits() {
		count += bits.OnesCount(uint(word))
	}
	return count
}
