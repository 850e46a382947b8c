package plain

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/lower"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/pool"
)

// hugeInduction is so many tries that they would take minutes.
const hugeInduction = 1e10

// game is what is known of one quantity of one game, apart from its tables, which the pool may drop.
type game struct {
	*guarded.Game
	quantity induction.Quantity
	poolKey  string
	// fixed is set for each argument that no move changes.
	fixed    []bool
	canFail  bool
	theorems *theorems

	tries  atomic.Int64 // by all questions
	cyclic atomic.Bool  // once play has repeated
	// overrun is the last limit of memory under which a huge position was too much for induction.
	overrun atomic.Int64
}

func newGame(lowered *guarded.Game, text string, quantity induction.Quantity) *game {
	g := &game{
		Game: lowered, quantity: quantity, poolKey: fmt.Sprintf("\x00plain %d %s", quantity, text),
		fixed: slices.Repeat([]bool{true}, len(lowered.Arguments)), canFail: lower.CanFail(lowered),
	}
	for _, move := range g.Moves {
		for _, destination := range move.To {
			for i, argument := range destination {
				g.fixed[i] = g.fixed[i] && argument.Op == formula.Variable && argument.Value == int64(i)
			}
		}
	}
	g.theorems = &theorems{game: g, turn: make(chan struct{}, 1)}
	return g
}

// newStore expects positions to be dense along the first two arguments that move.
func (g *game) newStore(memory *pool.Pool) *store {
	first := max(0, slices.Index(g.fixed, false))
	second := first + 1 + slices.Index(g.fixed[first+1:], false)
	possible := shapes
	if second == first {
		possible = shapes[1:]
	}
	return newStore(len(g.Arguments), [2]int{first, second}, possible, min(4<<20, memory.Limit()/8))
}

// isHuge guesses whether induction is hopeless, as it is if play goes through every smaller position.
func (g *game) isHuge(position []int64, memory *pool.Pool) bool {
	positions := 1.0
	for i, argument := range position {
		if !g.fixed[i] {
			positions *= math.Abs(float64(argument)) + 1
		}
	}
	if positions*entryBytes > float64(memory.Limit()) {
		return true
	}
	rules := g.Compile()
	rules.Check = func() error {
		if rules.Tries() > quickTries*4 {
			return errTries
		}
		return nil
	}
	err := rules.Options(position, func([]int64) bool { return true })
	return errors.Is(err, errTries) || positions*float64(rules.Tries()) > hugeInduction
}
