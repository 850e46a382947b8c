package smt

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/plyscope/plyscope/analysis/formula"
)

var errBitwise = errors.New("the integers of SMT-LIB have no ^, | or &, and its bit vectors would prove nothing of all sizes")

// terms writes formulas in SMT-LIB, and keeps a reason why it could not.
type terms struct{ err error }

// operators defines those that SMT-LIB lacks. Its own div and mod leave a remainder that is never negative.
const operators = `(define-fun least-of ((a Int) (b Int)) Int (ite (< a b) a b))
(define-fun greatest-of ((a Int) (b Int)) Int (ite (< a b) b a))
(define-fun cpp-div ((a Int) (b Int)) Int (ite (>= a 0) (div a b) (- (div (- a) b))))
(define-fun cpp-mod ((a Int) (b Int)) Int (ite (>= a 0) (mod a b) (- (mod (- a) b))))
(define-fun python-div ((a Int) (b Int)) Int (ite (> b 0) (div a b) (div (- a) (- b))))
(define-fun python-mod ((a Int) (b Int)) Int (ite (> b 0) (mod a b) (- (mod (- a) (- b)))))
`

// The names of the operators that give an Int, and of those that give a Bool.
var (
	arithmetic = map[string]string{
		"+": "+", "-": "-", "*": "*", "min": "least-of", "max": "greatest-of", "/": "cpp-div", "%": "cpp-mod", "//": "python-div", "mod": "python-mod",
	}
	conditions = map[string]string{"&&": "and", "||": "or", "!": "not", "==": "=", "!=": "distinct", "<": "<", "<=": "<=", ">": ">", ">=": ">="}
)

// call applies a function. One of no arguments is a constant.
func call(function string, args ...string) string {
	if len(args) == 0 {
		return function
	}
	return "(" + function + " " + strings.Join(args, " ") + ")"
}

func and(parts ...string) string {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "true" })
	if len(parts) > 1 {
		return call("and", parts...)
	}
	return append(parts, "true")[0]
}

func or(a, b string) string { return call("or", a, b) }

func not(part string) string { return call("not", part) }

func numeral(value int64) string {
	digits, negative := strings.CutPrefix(strconv.FormatInt(value, 10), "-")
	if negative {
		return call("-", digits)
	}
	return digits
}

// condition writes a formula as a Bool, given its variables. A nil one is true.
func (t *terms) condition(e *formula.Expr, variables []string) string {
	switch {
	case e == nil:
		return "true"
	case e.Op == formula.Named:
		return t.condition(e.Args[0], variables)
	case e.Op == formula.Choice:
		return call("ite", each(t.condition, e.Args, variables)...)
	case e.Op == "&&" || e.Op == "||" || e.Op == "!":
		return call(conditions[e.Op], each(t.condition, e.Args, variables)...)
	case conditions[e.Op] != "":
		return call(conditions[e.Op], each(t.number, e.Args, variables)...)
	default:
		return call("distinct", t.number(e, variables), "0")
	}
}

// number writes a formula as an Int.
func (t *terms) number(e *formula.Expr, variables []string) string {
	switch {
	case e.Op == formula.Number:
		return numeral(e.Value)
	case e.Op == formula.Variable:
		return variables[e.Value]
	case e.Op == formula.Named:
		return t.number(e.Args[0], variables)
	case e.Op == formula.Choice:
		return call("ite", t.condition(e.Args[0], variables), t.number(e.Args[1], variables), t.number(e.Args[2], variables))
	case conditions[e.Op] != "":
		return call("ite", t.condition(e, variables), "1", "0")
	}
	args, last := each(t.number, e.Args, variables), constantOf(e.Args[len(e.Args)-1])
	isShort := 0 < last && last < 63
	switch {
	case arithmetic[e.Op] != "":
		for _, next := range args[1:] {
			args[0] = call(arithmetic[e.Op], args[0], next)
		}
		return args[0]
	case e.Op == "abs":
		return call("abs", args...)
	case e.Op == "<<" && isShort:
		return call("*", args[0], numeral(1<<last))
	case e.Op == ">>" && isShort:
		return call("div", args[0], numeral(1<<last))
	case e.Op == "&" && last > 0 && last+1 > 0 && last&(last+1) == 0:
		return call("mod", args[0], numeral(last+1))
	case e.Op == "&" || e.Op == "|" || e.Op == "^":
		t.err = errBitwise
	default:
		t.err = fmt.Errorf("SMT-LIB has no %s for these numbers", e.Op)
	}
	return "0"
}

// defined holds where a formula does not divide by zero. What is not evaluated does not count.
func (t *terms) defined(e *formula.Expr, variables []string) string {
	parts := each(t.defined, e.Args, variables)
	switch {
	case !slices.ContainsFunc(formula.Parts(e), mayDivideByZero):
	case e.Op == formula.Choice:
		return and(parts[0], call("ite", t.condition(e.Args[0], variables), parts[1], parts[2]))
	case e.Op == "&&":
		return and(parts[0], call("=>", t.condition(e.Args[0], variables), parts[1]))
	case e.Op == "||":
		return and(parts[0], or(t.condition(e.Args[0], variables), parts[1]))
	case mayDivideByZero(e):
		parts = append(parts, t.condition(e.Args[1], variables))
	}
	return and(parts...)
}

func each(write func(*formula.Expr, []string) string, formulas []*formula.Expr, variables []string) []string {
	written := make([]string, len(formulas))
	for i, e := range formulas {
		written[i] = write(e, variables)
	}
	return written
}

func divides(e *formula.Expr) bool {
	return e.Op == "/" || e.Op == "%" || e.Op == "//" || e.Op == "mod"
}

func mayDivideByZero(e *formula.Expr) bool { return divides(e) && constantOf(e.Args[1]) == 0 }

// constantOf returns a formula's value, or 0 if it has none or has a variable.
func constantOf(e *formula.Expr) int64 {
	if len(e.Variables()) > 0 {
		return 0
	}
	value, err := e.Compile()(nil)
	if err != nil {
		return 0
	}
	return value
}
