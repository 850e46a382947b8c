package question

import (
	"math"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
)

// largestInput is the largest number that contests give.
const largestInput = 1e18

// largestSafe is the largest power of ten up to which no arguments can make a formula overflow, or else 0.
func largestSafe(e *formula.Expr) int64 {
	limit := int64(largestInput)
	overflows := func(part *formula.Expr) bool { return magnitude(part, float64(limit)) >= 9e18 }
	for limit > 0 && slices.ContainsFunc(formula.Parts(e), overflows) {
		limit /= 10
	}
	return limit
}

// magnitude bounds a formula's absolute value, given a bound on its variables.
func magnitude(e *formula.Expr, variables float64) float64 {
	var args []float64
	for _, arg := range e.Args {
		args = append(args, magnitude(arg, variables))
	}
	switch e.Op {
	case formula.Number:
		return math.Abs(float64(e.Value))
	case formula.Variable:
		return variables
	case "+", "-":
		return args[0] + args[1]
	case "*":
		return args[0] * args[1]
	case "<<":
		return args[0] * math.Exp2(min(args[1], 63))
	case "%", "mod":
		return args[1]
	case "&", "|", "^":
		return math.Exp2(math.Ceil(math.Log2(slices.Max(args) + 1)))
	case "<", "<=", ">", ">=", "==", "!=", "!", "&&", "||":
		return 1
	default:
		return slices.Max(args)
	}
}
