package formula

import (
	"errors"
	"math"
	"math/bits"
)

var (
	errZero     = errors.New("the formula divides by zero")
	errOverflow = errors.New("a value in the formula does not fit in 64 bits")
	errShift    = errors.New("the formula shifts by less than 0 or more than 63 bits")
	errRoot     = errors.New("the formula takes isqrt of a negative number")
)

// operator is exact: its value counts only if there is no error.
type operator func(a, b int64) (int64, error)

// The precedences, loosest first. C++ and Python disagree on those of the bitwise operators, which
// therefore mix with no other without parentheses: theirs only decide which one a refusal names.
const (
	disjunction = iota + 1
	conjunction
	comparison
	sum
	product
)

// operations has each operator and function, by its Op.
var operations = map[string]struct {
	precedence int // of a binary operator
	arguments  int // of a function: 1, or 2 for two or more, which do folds from the left
	do         operator
}{
	"||":    {precedence: disjunction},
	"&&":    {precedence: conjunction},
	"==":    {precedence: comparison, do: func(a, b int64) (int64, error) { return oneIf(a == b), nil }},
	"!=":    {precedence: comparison, do: func(a, b int64) (int64, error) { return oneIf(a != b), nil }},
	"<":     {precedence: comparison, do: func(a, b int64) (int64, error) { return oneIf(a < b), nil }},
	"<=":    {precedence: comparison, do: func(a, b int64) (int64, error) { return oneIf(a <= b), nil }},
	">":     {precedence: comparison, do: func(a, b int64) (int64, error) { return oneIf(a > b), nil }},
	">=":    {precedence: comparison, do: func(a, b int64) (int64, error) { return oneIf(a >= b), nil }},
	"+":     {precedence: sum, do: add},
	"-":     {precedence: sum, do: subtract},
	"|":     {precedence: sum, do: func(a, b int64) (int64, error) { return a | b, nil }},
	"^":     {precedence: sum, do: func(a, b int64) (int64, error) { return a ^ b, nil }},
	"*":     {precedence: product, do: multiply},
	"/":     {precedence: product, do: divide},
	"%":     {precedence: product, do: remainder},
	"//":    {precedence: product, do: floorDivide},
	"mod":   {precedence: product, do: floorRemainder},
	"&":     {precedence: product, do: func(a, b int64) (int64, error) { return a & b, nil }},
	"<<":    {precedence: product, do: shiftLeft},
	">>":    {precedence: product, do: shiftRight},
	"!":     {do: func(a, _ int64) (int64, error) { return oneIf(a == 0), nil }},
	"abs":   {arguments: 1, do: abs},
	"isqrt": {arguments: 1, do: isqrt},
	"min":   {arguments: 2, do: func(a, b int64) (int64, error) { return min(a, b), nil }},
	"max":   {arguments: 2, do: func(a, b int64) (int64, error) { return max(a, b), nil }},
	"gcd":   {arguments: 2, do: gcd},
}

func oneIf(condition bool) int64 {
	if condition {
		return 1
	}
	return 0
}

func checked(value int64, fits bool) (int64, error) {
	if !fits {
		return 0, errOverflow
	}
	return value, nil
}

func add(a, b int64) (int64, error) { return checked(a+b, (a+b > a) == (b > 0)) }

func subtract(a, b int64) (int64, error) { return checked(a-b, (a-b < a) == (b > 0)) }

func multiply(a, b int64) (int64, error) {
	// The unsigned product's high half, mended for signs, must be the sign of its low half.
	high, low := bits.Mul64(uint64(a), uint64(b))
	return checked(int64(low), int64(high)-(a>>63)&b-(b>>63)&a == int64(low)>>63)
}

func divide(a, b int64) (int64, error) {
	if b == 0 {
		return 0, errZero
	}
	return checked(a/b, a != math.MinInt64 || b != -1)
}

func remainder(a, b int64) (int64, error) {
	if b == 0 {
		return 0, errZero
	}
	return a % b, nil
}

func floorDivide(a, b int64) (int64, error) {
	quotient, err := divide(a, b)
	return quotient - oneIf(quotient*b != a && (a < 0) != (b < 0)), err
}

func floorRemainder(a, b int64) (int64, error) {
	rest, err := remainder(a, b)
	return rest + b*oneIf(rest != 0 && (a < 0) != (b < 0)), err
}

func shiftLeft(a, b int64) (int64, error) {
	if b < 0 || b > 63 {
		return 0, errShift
	}
	return checked(a<<b, a<<b>>b == a)
}

func shiftRight(a, b int64) (int64, error) {
	if b < 0 || b > 63 {
		return 0, errShift
	}
	return a >> b, nil
}

func abs(a, _ int64) (int64, error) { return checked(max(a, -a), a != math.MinInt64) }

func gcd(a, b int64) (int64, error) {
	for b != 0 {
		a, b = b, a%b
	}
	return abs(a, 0)
}

func isqrt(a, _ int64) (int64, error) {
	if a < 0 {
		return 0, errRoot
	}
	// Rounding to a float can carry a number up to the next square, but never lowers the root.
	root := int64(math.Sqrt(float64(a)))
	return root - oneIf(root*root > a), nil
}
