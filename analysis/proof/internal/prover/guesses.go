package prover

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

// The most guesses of each kind.
const maxComparisons, maxAmounts, maxResidues, maxMoves = 40, 48, 8, 300

// casesOf lists "always", then some comparisons and their opposites, then pairs of those.
func casesOf(game *guarded.Game, claim *formula.Expr) (cases []*guess) {
	opposites := map[string]string{"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
	_, moving := arguments(game)
	parts := slices.Concat(formula.Parts(claim), pairs(">", moving), pairs("<", moving))
	for _, part := range parts {
		switch {
		case part.Op == "%" && part.Args[1].Op == formula.Number && part.Args[1].Value <= maxResidues:
			for residue := range part.Args[1].Value {
				parts = append(parts, formula.Apply("==", part, formula.Num(residue)))
			}
		case part.Op == "^": // which heap can it lower?
			for _, argument := range moving {
				parts = append(parts, formula.Apply("<", xorWith(part, argument), argument))
			}
		}
	}
	var comparisons []*formula.Expr
	for _, part := range parts {
		if opposite, ok := opposites[part.Op]; ok {
			comparisons = append(comparisons, part, formula.Apply(opposite, part.Args...))
		}
	}
	comparisons = distinct(comparisons, maxComparisons)
	for _, condition := range slices.Concat([]*formula.Expr{formula.Num(1)}, comparisons, pairs("&&", comparisons)) {
		cases = append(cases, &guess{holds: condition})
	}
	return cases
}

// winningMoves says where each move wins. One with a choice is tried with some likely values of it.
func winningMoves(game *guarded.Game, claim *formula.Expr) (moves []*guess) {
	all, moving := arguments(game)
	amounts := likelyAmounts(moving, claim)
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

func winningMove(game *guarded.Game, claim *formula.Expr, rule guarded.Move, variables []*formula.Expr) *guess {
	var to guarded.Destination
	for _, e := range rule.To[0] {
		to = append(to, simplified(e.Substitute(variables...).Unnamed()))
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
	return &guess{holds: wins, to: to}
}

func inRange(choice guarded.Choice, value *formula.Expr) *formula.Expr {
	step, zero := formula.Num(choice.Step), formula.Num(0)
	gone, left := formula.Apply("-", value, choice.From), formula.Apply("-", choice.Before, value)
	within := formula.Apply("&&", formula.Apply(">=", formula.Apply("*", step, gone), zero), formula.Apply(">", formula.Apply("*", step, left), zero))
	return formula.Apply("&&", within, formula.Apply("==", formula.Apply("mod", gone, step), zero))
}

// likelyAmounts lists what a winning move may take or leave.
func likelyAmounts(moving []*formula.Expr, claim *formula.Expr) []*formula.Expr {
	amounts := append([]*formula.Expr{formula.Num(0), formula.Num(1), formula.Num(2)}, moving...)
	for _, part := range formula.Parts(claim) {
		switch part.Op {
		case "%", "mod":
			amounts = append(amounts, part)
			for _, argument := range moving {
				amounts = append(amounts, formula.Apply("%", formula.Apply("-", argument, formula.Num(1)), part.Args[1]))
			}
		case "^":
			for _, argument := range moving {
				amounts = append(amounts, xorWith(part, argument))
			}
		}
	}
	for _, amount := range slices.Clone(amounts) {
		for _, argument := range moving {
			amounts = append(amounts, simplified(formula.Apply("-", argument, amount)))
		}
	}
	return distinct(amounts, maxAmounts)
}

// xorWith writes a ^ b ^ c with a as b ^ c.
func xorWith(xor, argument *formula.Expr) *formula.Expr {
	operands := xorOperands(xor)
	at := slices.IndexFunc(operands, func(operand *formula.Expr) bool { return operand.String() == argument.String() })
	if at < 0 {
		return formula.Apply("^", xor, argument)
	}
	return joined("^", slices.Delete(operands, at, at+1))
}

func xorOperands(e *formula.Expr) []*formula.Expr {
	if e.Op != "^" {
		return []*formula.Expr{e}
	}
	return append(xorOperands(e.Args[0]), xorOperands(e.Args[1])...)
}

// simplified writes n - 1 * (n - m) as m, and n - -2 * 1 as n + 2.
func simplified(e *formula.Expr) *formula.Expr {
	e = e.WithArgs(simplified)
	if e.Op != "+" && e.Op != "-" && e.Op != "*" {
		return e
	}
	left, right := e.Args[0], e.Args[1]
	switch {
	case e.Op == "*" && left.String() == "1":
		return right
	case e.Op == "*" && (left.String() == "0" || right.String() == "1"), e.Op != "*" && right.String() == "0":
		return left
	case e.Op == "-" && right.Op == formula.Number && right.Value < 0:
		return formula.Apply("+", left, formula.Num(-right.Value))
	case e.Op == "-" && left.String() == right.String():
		return formula.Num(0)
	case e.Op == "-" && right.Op == "-" && left.String() == right.Args[0].String():
		return right.Args[1]
	}
	return e
}

// distinct returns the first few formulas that read differently.
func distinct(formulas []*formula.Expr, most int) (kept []*formula.Expr) {
	seen := map[string]bool{}
	for _, e := range formulas {
		if !seen[e.String()] && len(kept) < most {
			seen[e.String()] = true
			kept = append(kept, e)
		}
	}
	return kept
}
