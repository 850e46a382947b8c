package formula

import (
	"math"
	"slices"
)

const unbounded = math.MinInt64

// bounds has the least value of each variable. Where nothing is negative, C++ and Python round alike.
type bounds []int64

func boundsGiven(condition *Expr, variables int) bounds {
	b := slices.Repeat(bounds{unbounded}, variables)
	if condition != nil {
		b.assume(condition)
	}
	return b
}

// assume learns what it can from a condition that holds.
func (b bounds) assume(e *Expr) {
	switch e.Op {
	case "&&", Named:
		for _, arg := range e.Args {
			b.assume(arg)
		}
	case ">=", ">":
		b.raise(e.Args[0], max(b.least(e.Args[1]), b.least(Apply("+", e.Args[1], Num(oneIf(e.Op == ">"))))))
	case "<=":
		b.assume(Apply(">=", e.Args[1], e.Args[0]))
	case "<":
		b.assume(Apply(">", e.Args[1], e.Args[0]))
	}
}

func (b bounds) imply(e *Expr) bool {
	return e.Op == ">=" && e.Args[1].Op == Number && b.least(e.Args[0]) >= e.Args[1].Value
}

func (b bounds) raise(e *Expr, least int64) {
	switch e.Op {
	case Variable:
		b[e.Value] = max(b[e.Value], least)
	case "min":
		for _, arg := range e.Args {
			b.raise(arg, least)
		}
	}
}

// least is a number that the formula's value is never below.
func (b bounds) least(e *Expr) int64 {
	var args []int64
	for _, arg := range e.Args {
		args = append(args, b.least(arg))
	}
	switch {
	case e.Op == Number:
		return e.Value
	case e.Op == Variable:
		return b[e.Value]
	case e.isAny(Named, "min"):
		return slices.Min(args)
	case e.Op == "max":
		return slices.Max(args)
	case e.Op == Choice:
		return slices.Min(args[1:])
	case e.isCondition(), e.isAny("abs", "gcd", "isqrt"), e.Op == "mod" && args[1] >= 0:
		return 0
	case slices.Min(args) == unbounded:
		return unbounded
	case e.Op == "+", e.Op == "-" && e.Args[1].Op == Number, e.Op == "*" && slices.Min(args) >= 0:
		if value, err := operations[e.Op].do(args[0], args[1]); err == nil {
			return value
		}
	case e.Op != "-" && slices.Min(args) >= 0:
		return 0
	}
	return unbounded
}

// mayFail reports whether the formula could stop a program that evaluated it where it is not needed.
func (b bounds) mayFail(e *Expr) bool {
	switch {
	case e.isAny("/", "%", "//", "mod") && b.least(e.Args[1]) < 1,
		e.isAny("<<", ">>") && (e.Args[1].Op != Number || e.Args[1].Value < 0 || e.Args[1].Value > 63),
		e.Op == "isqrt" && b.least(e.Args[0]) < 0:
		return true
	}
	return slices.ContainsFunc(e.Args, b.mayFail)
}

// isCondition reports whether the formula is a truth value by its form.
func (e *Expr) isCondition() bool {
	switch e.Op {
	case Named:
		return e.Args[0].isCondition()
	case Choice:
		return e.Args[1].isCondition() && e.Args[2].isCondition()
	}
	return e.isLogical() || e.isComparison()
}
