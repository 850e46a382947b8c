package smt

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof/internal/prover"
)

var errBitwise = errors.New("the integers of SMT-LIB have no ^, | or &, and its bit vectors would prove nothing of all sizes")

// terms writes formulas in SMT-LIB, and keeps the first reason why it could not.
type terms struct{ err error }

// definitions has the operators that SMT-LIB lacks. Its own div and mod leave a remainder that is never negative.
var definitions = map[string]struct{ name, body string }{
	"min": {"least-of", "(ite (< a b) a b)"},
	"max": {"greatest-of", "(ite (< a b) b a)"},
	"/":   {"cpp-div", "(ite (>= a 0) (div a b) (- (div (- a) b)))"},
	"%":   {"cpp-mod", "(ite (>= a 0) (mod a b) (- (mod (- a) b)))"},
	"//":  {"python-div", "(ite (> b 0) (div a b) (div (- a) (- b)))"},
	"mod": {"python-mod", "(ite (> b 0) (mod a b) (- (mod (- a) (- b))))"},
}

// conditions has the operators that give a Bool.
var conditions = map[string]string{"&&": "and", "||": "or", "!": "not", "==": "=", "!=": "distinct", "<": "<", "<=": "<=", ">": ">", ">=": ">="}

// call applies a function. One of no arguments is a constant.
func call(function string, args ...string) string {
	if len(args) == 0 {
		return function
	}
	return "(" + function + " " + strings.Join(args, " ") + ")"
}

func and(parts ...string) string { return joined("and", "true", parts) }

func or(parts ...string) string { return joined("or", "false", parts) }

func not(part string) string { return call("not", part) }

func joined(op, neutral string, parts []string) string {
	var kept []string
	for _, part := range parts {
		if part != neutral {
			kept = append(kept, part)
		}
	}
	if len(kept) > 1 {
		return call(op, kept...)
	}
	return append(kept, neutral)[0]
}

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
	args := each(t.number, e.Args, variables)
	switch e.Op {
	case "+", "-", "*", "abs":
		return call(e.Op, args...)
	case "<<", ">>":
		return t.shift(e, args[0])
	case "&", "|", "^":
		mask, constant := constantOf(e.Args[1])
		if e.Op == "&" && constant && mask >= 0 && mask&(mask+1) == 0 {
			return call("mod", args[0], strconv.FormatUint(uint64(mask)+1, 10))
		}
		return t.refuse(errBitwise)
	}
	defined, ok := definitions[e.Op]
	if !ok {
		return t.refuse(fmt.Errorf("SMT-LIB has no %s", e.Op))
	}
	result := args[0]
	for _, next := range args[1:] {
		result = call(defined.name, result, next)
	}
	return result
}

func (t *terms) shift(e *formula.Expr, shifted string) string {
	bits, constant := constantOf(e.Args[1])
	if !constant || bits < 0 || bits > 63 {
		return t.refuse(errors.New("SMT-LIB can shift only by a number from 0 to 63"))
	}
	power := strconv.FormatUint(1<<bits, 10)
	if e.Op == "<<" {
		return call("*", shifted, power)
	}
	return call("div", shifted, power)
}

// defined holds where a formula does not divide by zero. What is not evaluated does not count.
func (t *terms) defined(e *formula.Expr, variables []string) string {
	if e == nil {
		return "true"
	}
	parts := each(t.defined, e.Args, variables)
	provided := func(holds bool, part string) string {
		first := t.condition(e.Args[0], variables)
		switch {
		case part == "true":
			return part
		case holds:
			return call("=>", first, part)
		default:
			return or(first, part)
		}
	}
	switch {
	case e.Op == formula.Choice:
		return and(parts[0], provided(true, parts[1]), provided(false, parts[2]))
	case e.Op == "&&" || e.Op == "||":
		return and(parts[0], provided(e.Op == "&&", parts[1]))
	case mayDivideByZero(e):
		parts = append(parts, t.condition(e.Args[1], variables))
	}
	return and(parts...)
}

func (t *terms) refuse(cause error) string {
	t.err = cmp.Or(t.err, cause)
	return "0"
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

func mayDivideByZero(e *formula.Expr) bool {
	if !divides(e) {
		return false
	}
	divisor, _ := constantOf(e.Args[1])
	return divisor == 0
}

// constantOf returns a formula's value if it has no variable, and else 0.
func constantOf(e *formula.Expr) (int64, bool) {
	if len(prover.Variables(e)) > 0 {
		return 0, false
	}
	value, err := e.Compile()(nil)
	if err != nil {
		return 0, false
	}
	return value, true
}
