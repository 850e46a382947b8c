package prover

import (
	"math/big"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

// The most guesses of each kind.
const maxComparisons, maxAmounts, maxResidues, maxMoves = 40, 48, 8, 300

// casesOf lists "always", then some comparisons and their opposites, then pairs of those.
func casesOf(game *guarded.Game, claim *formula.Expr) []guess {
	opposites := map[string]string{"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
	parts := Parts(plainly(claim))
	for _, pair := range pairsOf(movingArguments(game)) {
		parts = append(parts, formula.Apply(">", pair[0], pair[1]), formula.Apply("<", pair[0], pair[1]))
	}
	for _, part := range parts {
		parts = append(parts, casesFrom(part, movingArguments(game))...)
	}
	var comparisons []*formula.Expr
	for _, part := range parts {
		if opposite, ok := opposites[part.Op]; ok {
			comparisons = append(comparisons, part, formula.Apply(opposite, part.Args...))
		}
	}
	comparisons = distinct(comparisons, maxComparisons)
	conditions := append([]*formula.Expr{formula.Num(1)}, comparisons...)
	for _, pair := range pairsOf(comparisons) {
		conditions = append(conditions, formula.Apply("&&", pair[0], pair[1]))
	}
	var cases []guess
	for _, condition := range conditions {
		cases = append(cases, guess{holds: condition, examples: new(big.Int)})
	}
	return cases
}

// casesFrom lists the comparisons that a part suggests: each value of a remainder, and which heap an xor can lower.
func casesFrom(part *formula.Expr, moving []*formula.Expr) []*formula.Expr {
	var cases []*formula.Expr
	switch {
	case part.Op == "%" && part.Args[1].Op == formula.Number && part.Args[1].Value <= maxResidues:
		for residue := range part.Args[1].Value {
			cases = append(cases, formula.Apply("==", part, formula.Num(residue)))
		}
	case part.Op == "^":
		for _, argument := range moving {
			cases = append(cases, formula.Apply("<", formula.Apply("^", part, argument), argument))
		}
	}
	return cases
}

// winningMoves says where each move wins. One with a choice is tried with some likely values of it.
func winningMoves(game *guarded.Game, claim *formula.Expr) []guess {
	all, amounts := arguments(game), likelyAmounts(game, claim)
	var moves []guess
	for _, rule := range game.Moves {
		switch {
		case len(rule.To) != 1 || len(moves) >= maxMoves:
		case len(rule.Choices) == 0:
			moves = append(moves, winningMove(game, claim, rule, all))
		case len(rule.Choices) == 1:
			for _, amount := range amounts {
				moves = append(moves, winningMove(game, claim, rule, append(slices.Clip(all), amount)))
			}
		}
	}
	return moves
}

func winningMove(game *guarded.Game, claim *formula.Expr, rule guarded.Move, variables []*formula.Expr) guess {
	var to guarded.Destination
	for _, e := range rule.To[0] {
		to = append(to, collected(plainly(e.Substitute(variables...))))
	}
	wins := formula.Apply("!", claim.Substitute(to...))
	if game.Result != nil {
		result := game.Result.Substitute(to...)
		wins = formula.Apply(formula.Choice, result, formula.Apply("==", result, formula.Num(int64(analysis.Loss))), wins)
	}
	if game.Valid != nil {
		wins = formula.Apply("&&", game.Valid.Substitute(to...), wins)
	}
	if rule.Guard != nil {
		wins = formula.Apply("&&", rule.Guard.Substitute(variables...), wins)
	}
	for _, choice := range rule.Choices {
		wins = formula.Apply("&&", inRange(choice, variables[len(game.Arguments)]), wins)
	}
	return guess{holds: wins, examples: new(big.Int), to: to}
}

func inRange(choice guarded.Choice, value *formula.Expr) *formula.Expr {
	step, zero := formula.Num(choice.Step), formula.Num(0)
	gone, left := formula.Apply("-", value, choice.From), formula.Apply("-", choice.Before, value)
	within := formula.Apply("&&", formula.Apply(">=", formula.Apply("*", step, gone), zero), formula.Apply(">", formula.Apply("*", step, left), zero))
	return formula.Apply("&&", within, formula.Apply("==", formula.Apply("mod", gone, step), zero))
}

// likelyAmounts lists what a winning move may take or leave.
func likelyAmounts(game *guarded.Game, claim *formula.Expr) []*formula.Expr {
	moving := movingArguments(game)
	amounts := append([]*formula.Expr{formula.Num(0), formula.Num(1), formula.Num(2)}, moving...)
	for _, part := range Parts(plainly(claim)) {
		switch part.Op {
		case "%", "mod":
			amounts = append(amounts, part)
			for _, argument := range moving {
				amounts = append(amounts, formula.Apply("%", formula.Apply("-", argument, formula.Num(1)), part.Args[1]))
			}
		case "^":
			for _, argument := range moving {
				amounts = append(amounts, formula.Apply("^", part, argument))
			}
		}
	}
	for _, amount := range slices.Clone(amounts) {
		for _, argument := range moving {
			amounts = append(amounts, collected(formula.Apply("-", argument, amount)))
		}
	}
	return distinct(amounts, maxAmounts)
}
