package lower

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
)

// Formulas are never changed, so these are shared.
var (
	zero, one     = formula.Num(0), formula.Num(1)
	never, always = zero, one
)

var opposites = map[string]string{"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}

func isConstant(expr *formula.Expr) bool { return expr.Op == formula.Number }

func is(expr *formula.Expr, constant int64) bool { return isConstant(expr) && expr.Value == constant }

func same(a, b *formula.Expr) bool {
	return a == b || a.Op == b.Op && a.Value == b.Value && slices.EqualFunc(a.Args, b.Args, same)
}

// size counts a shared part each time that it is used, as evaluation does.
func (l *lowering) size(expr *formula.Expr) int { return max(l.sizes[expr], 1) }

// node is an operation just as given, or its value if that is a constant.
func (l *lowering) node(op string, args ...*formula.Expr) *formula.Expr {
	expr, size, constant := formula.Apply(op, args...), 1, true
	for _, arg := range args {
		size += l.size(arg)
		constant = constant && isConstant(arg)
	}
	if constant {
		if value, err := expr.Compile()(nil); err == nil {
			return formula.Num(value)
		}
	}
	if size > maxFormula {
		l.refuse("a formula grows too large when variables and calls are written out")
	}
	l.spend(1 + size/32)
	l.sizes[expr] = size
	return expr
}

// apply is an operation on numbers, in the shape that suits a linear prover.
func (l *lowering) apply(op string, args ...*formula.Expr) *formula.Expr {
	expr := l.node(op, args...)
	if mayFail(expr) {
		l.hazards = append(l.hazards, hazard{expr, slices.Clone(l.path), l.line})
	}
	if len(expr.Args) != 2 {
		return expr
	}
	a, b := args[0], args[1]
	switch {
	case !isConstant(b) && isConstant(a) && (op == "+" || op == "&"):
		return l.apply(op, b, a)
	case op == "*" && is(a, 1):
		return b
	case op == "*" && (is(a, 0) || is(b, 0)):
		return zero
	case isConstant(b) && !isConstant(a):
		return l.byConstant(expr, a, b.Value)
	}
	return expr
}

// byConstant simplifies an operation of a by b.
func (l *lowering) byConstant(expr, a *formula.Expr, b int64) *formula.Expr {
	if !isSmall(b) {
		return expr
	}
	op := expr.Op
	switch {
	case op == "+":
		return l.offset(a, b)
	case op == "-":
		return l.offset(a, -b)
	case b == 1 && (op == "*" || op == "//"):
		return a
	case op == "&" && b > 0 && b&(b+1) == 0:
		return l.node("mod", a, formula.Num(b+1))
	case op == "<<" && b >= 0 && b < 62:
		return l.apply("*", formula.Num(1<<b), a)
	case op == ">>" && b >= 0 && b < 62:
		return l.apply("//", a, formula.Num(1<<b))
	}
	return expr
}

// isSmall numbers can be added and negated freely.
func isSmall(n int64) bool { return -1<<61 < n && n < 1<<61 }

func (l *lowering) offset(a *formula.Expr, by int64) *formula.Expr {
	if len(a.Args) == 2 && isConstant(a.Args[1]) && isSmall(a.Args[1].Value) {
		switch a.Op {
		case "+":
			a, by = a.Args[0], by+a.Args[1].Value
		case "-":
			a, by = a.Args[0], by-a.Args[1].Value
		}
	}
	switch {
	case by > 0:
		return l.node("+", a, formula.Num(by))
	case by < 0:
		return l.node("-", a, formula.Num(-by))
	}
	return a
}

// compare writes min(n, m) >= 1 as n >= 1 && m >= 1.
func (l *lowering) compare(op string, a, b *formula.Expr) *formula.Expr {
	ofEach := a.Op == "min" && (op == ">=" || op == ">") || a.Op == "max" && (op == "<=" || op == "<")
	if !ofEach || !isConstant(b) || canFail(a) {
		return l.node(op, a, b)
	}
	all := always
	for _, arg := range a.Args {
		all = l.and(all, l.compare(op, arg, b))
	}
	return all
}

// The rest take and give conditions, which are 0 or 1.

func (l *lowering) not(a *formula.Expr) *formula.Expr {
	if opposite, ok := opposites[a.Op]; ok {
		return l.node(opposite, a.Args...)
	}
	if a.Op == "!" {
		return a.Args[0]
	}
	return l.node("!", a)
}

func (l *lowering) and(a, b *formula.Expr) *formula.Expr {
	switch {
	case is(a, 0) || is(b, 1):
		return a
	case is(a, 1) || is(b, 0):
		return b
	}
	return l.node("&&", a, b)
}

func (l *lowering) or(a, b *formula.Expr) *formula.Expr {
	switch {
	case is(a, 1) || is(b, 0):
		return a
	case is(a, 0) || is(b, 1):
		return b
	}
	return l.node("||", a, b)
}

// chooseCondition is choose without a choice, where && or || will do.
func (l *lowering) chooseCondition(condition, yes, no *formula.Expr) *formula.Expr {
	switch {
	case same(yes, no):
		return yes
	case is(no, 0) || same(no, condition):
		return l.and(condition, yes)
	case is(yes, 1) || same(yes, condition):
		return l.or(condition, no)
	case is(yes, 0):
		return l.and(l.not(condition), no)
	case is(no, 1):
		return l.or(l.not(condition), yes)
	}
	return l.choose(condition, yes, no)
}

// choose is one of two numbers.
func (l *lowering) choose(condition, yes, no *formula.Expr) *formula.Expr {
	switch {
	case is(condition, 0):
		return no
	case is(condition, 1) || same(yes, no):
		return yes
	}
	return l.node(formula.Choice, condition, yes, no)
}
