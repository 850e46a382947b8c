package prover

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

// Parts lists all that some formulas are made of, each after its own parts. A nil formula has none.
func Parts(formulas ...*formula.Expr) []*formula.Expr {
	var parts []*formula.Expr
	seen := map[*formula.Expr]bool{nil: true}
	var visit func([]*formula.Expr)
	visit = func(list []*formula.Expr) {
		for _, e := range list {
			if !seen[e] {
				seen[e] = true
				visit(e.Args)
				parts = append(parts, e)
			}
		}
	}
	visit(formulas)
	return parts
}

// Variables lists the indexes of those that a formula names, in ascending order.
func Variables(e *formula.Expr) []int {
	var indexes []int
	for _, part := range Parts(e) {
		if part.Op == formula.Variable {
			indexes = append(indexes, int(part.Value))
		}
	}
	slices.Sort(indexes)
	return slices.Compact(indexes)
}

// Formulas lists those that state a game. Some may be nil.
func Formulas(game *guarded.Game) []*formula.Expr {
	formulas := []*formula.Expr{game.Valid, game.Result}
	for _, move := range game.Moves {
		for _, choice := range move.Choices {
			formulas = append(formulas, choice.From, choice.Before)
		}
		formulas = append(formulas, move.Guard)
		formulas = append(formulas, slices.Concat(move.To...)...)
	}
	return formulas
}

func arguments(game *guarded.Game) []*formula.Expr {
	var variables []*formula.Expr
	for i, name := range game.Arguments {
		variables = append(variables, formula.Var(name, i))
	}
	return variables
}

func movingArguments(game *guarded.Game) []*formula.Expr {
	parameters := game.Parameters()
	return slices.DeleteFunc(arguments(game), func(e *formula.Expr) bool { return slices.Contains(parameters, int(e.Value)) })
}
