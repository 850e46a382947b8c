package prover

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

// PartsOf lists all that a game's formulas are made of.
func PartsOf(game *guarded.Game) []*formula.Expr {
	formulas := []*formula.Expr{game.Valid, game.Result}
	for _, move := range game.Moves {
		for _, choice := range move.Choices {
			formulas = append(formulas, choice.From, choice.Before)
		}
		formulas = append(formulas, move.Guard)
		formulas = append(formulas, slices.Concat(move.To...)...)
	}
	return formula.Parts(formulas...)
}

// arguments lists a game's, and those of them that are no parameters.
func arguments(game *guarded.Game) (all, moving []*formula.Expr) {
	for i, name := range game.Arguments {
		all = append(all, formula.Var(name, i))
		if !slices.Contains(game.Parameters(), i) {
			moving = append(moving, all[i])
		}
	}
	return all, moving
}

// pairs applies an operator to each two of some formulas.
func pairs(op string, formulas []*formula.Expr) (applied []*formula.Expr) {
	for i, first := range formulas {
		for _, second := range formulas[i+1:] {
			applied = append(applied, formula.Apply(op, first, second))
		}
	}
	return applied
}

// joined puts an operator between some formulas.
func joined(op string, formulas []*formula.Expr) *formula.Expr {
	all := formulas[0]
	for _, next := range formulas[1:] {
		all = formula.Apply(op, all, next)
	}
	return all
}
