// Package guarded states a game of numbers as data, which can be both run quickly and reasoned about.
package guarded

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
)

// Game is a game whose position is a few integers, its arguments. In each of its formulas, variable i is argument i.
type Game struct {
	Arguments []string
	// Valid holds for the positions that exist: a move to any other is no move. If nil, all exist.
	Valid *formula.Expr
	// Result is the analysis.Outcome for the side to move where the game is over, and 0 elsewhere. It may be nil.
	Result *formula.Expr
	Moves  []Move
	// Misere is set if whoever cannot move wins.
	Misere bool
}

// Parameters lists the arguments that no move changes.
func (g *Game) Parameters() []int {
	var parameters []int
	for i := range g.Arguments {
		changes := func(to Destination) bool { return !isVariable(to[i], i) }
		if !slices.ContainsFunc(g.Moves, func(move Move) bool { return slices.ContainsFunc(move.To, changes) }) {
			parameters = append(parameters, i)
		}
	}
	return parameters
}

// Turns has the condition side <= 1 for each argument that moves keep or replace with 1 - side, and likewise for 3 - side.
// No play leaves those positions, and the others have negative options. So a formula speaks only of those.
func (g *Game) Turns() (conditions []*formula.Expr) {
	for i, name := range g.Arguments {
		if sum, ok := g.alternation(i); ok && sum > 0 {
			conditions = append(conditions, formula.Apply("<=", formula.Var(name, i), formula.Num(sum)))
		}
	}
	return conditions
}

// alternation reports whether some moves replace an argument x with sum - x, and all the others keep it.
func (g *Game) alternation(index int) (sum int64, alternates bool) {
	for _, move := range g.Moves {
		for _, to := range move.To {
			next := to[index]
			if isVariable(next, index) {
				continue
			}
			isFlip := next.Op == "-" && next.Args[0].Op == formula.Number && isVariable(next.Args[1], index)
			if !isFlip || alternates && next.Args[0].Value != sum {
				return 0, false
			}
			sum, alternates = next.Args[0].Value, true
		}
	}
	return sum, alternates
}

func isVariable(e *formula.Expr, index int) bool {
	return e.Op == formula.Variable && e.Value == int64(index)
}

// Move is one option for each way to make its choices that passes its guard.
type Move struct {
	// Choices are nested loops, the outermost first. Choice i is the variable after the arguments and the choices before it.
	Choices []Choice
	// Guard may be nil.
	Guard *formula.Expr
	// To is the one position that an ordinary move leads to. A split leaves any number, to be played at once.
	To []Destination
}

// Choice is a loop over Python's range(From, Before, Step). Step is not 0.
type Choice struct {
	Name         string
	From, Before *formula.Expr
	Step         int64
}

// Destination has a formula for each argument.
type Destination []*formula.Expr
