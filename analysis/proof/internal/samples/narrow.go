package samples

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

// narrowed is the same game, in which a last choice that an equation settles, as in a + b == n, has just that one turn.
func narrowed(game *guarded.Game) *guarded.Game {
	result := *game
	result.Moves = slices.Clone(game.Moves)
	for i, move := range game.Moves {
		last := len(move.Choices) - 1
		if last < 0 || move.Choices[last].Step != 1 || move.Guard == nil {
			continue
		}
		value := solution(move.Guard, int64(len(game.Arguments)+last))
		if value == nil {
			continue
		}
		choices := slices.Clone(move.Choices)
		choices[last].From = formula.Apply("max", choices[last].From, value)
		choices[last].Before = formula.Apply("min", choices[last].Before, formula.Apply("+", value, formula.Num(1)))
		result.Moves[i].Choices = choices
	}
	return &result
}

// solution is the only value of a variable for which a guard can hold, or nil if that is not plain to see.
func solution(guard *formula.Expr, variable int64) *formula.Expr {
	switch guard.Op {
	case "&&":
		if value := solution(guard.Args[0], variable); value != nil {
			return value
		}
		return solution(guard.Args[1], variable)
	case "==":
		factor, rest := separate(formula.Apply("-", guard.Args...), variable)
		if rest != nil && factor*factor == 1 {
			return formula.Apply("*", formula.Num(-factor), rest)
		}
	}
	return nil
}

// separate writes a sum as factor * variable + rest. The rest is nil if the formula is no sum.
func separate(e *formula.Expr, variable int64) (factor int64, rest *formula.Expr) {
	switch {
	case e.Op == formula.Variable && e.Value == variable:
		return 1, formula.Num(0)
	case e.Op == formula.Variable || e.Op == formula.Number:
		return 0, e
	case e.Op != "+" && e.Op != "-":
		return 0, nil
	}
	leftFactor, left := separate(e.Args[0], variable)
	rightFactor, right := separate(e.Args[1], variable)
	if left == nil || right == nil {
		return 0, nil
	}
	if e.Op == "-" {
		rightFactor = -rightFactor
	}
	return leftFactor + rightFactor, formula.Apply(e.Op, left, right)
}
