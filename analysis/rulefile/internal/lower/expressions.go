package lower

import (
	"cmp"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/formula"
)

// eval gives a value that may be kept. If it is a variable's list, that then has two names.
func (l *lowering) eval(expr syntax.Expr) value {
	v := l.peek(expr)
	if name, ok := unparen(expr).(*syntax.Ident); ok && bindingOf(name).Scope == resolve.Local {
		v = shared(v)
		l.assign(name, v)
	}
	return v
}

func unparen(expr syntax.Expr) syntax.Expr {
	if paren, ok := expr.(*syntax.ParenExpr); ok {
		return unparen(paren.X)
	}
	return expr
}

func (l *lowering) evalAll(exprs []syntax.Expr) []value {
	var values []value
	for _, expr := range exprs {
		if star, ok := expr.(*syntax.UnaryExpr); ok && star.Op == syntax.STAR {
			values = append(values, l.elements(l.peek(star.X))...)
		} else {
			values = append(values, l.eval(expr))
		}
	}
	return values
}

// peek gives a value to look at or to copy.
func (l *lowering) peek(expr syntax.Expr) value {
	l.spend(1)
	switch e := unparen(expr).(type) {
	case *syntax.Ident:
		return l.lookUp(e)
	case *syntax.Literal:
		if n, ok := e.Value.(int64); ok {
			return number{formula.Num(n)}
		}
		return unknown(e.Raw)
	case *syntax.TupleExpr:
		return sequenceOf(tupleKind, l.evalAll(e.List)...)
	case *syntax.ListExpr:
		return sequenceOf(listKind, l.evalAll(e.List)...)
	case *syntax.Comprehension:
		return l.comprehension(e)
	case *syntax.CondExpr:
		return l.conditional(l.holds(l.peek(e.Cond)), l.later(e.True), l.later(e.False))
	case *syntax.UnaryExpr:
		return l.unary(e.Op, l.peek(e.X))
	case *syntax.BinaryExpr:
		return l.operation(e)
	case *syntax.IndexExpr:
		return l.index(l.peek(e.X), l.integer(l.peek(e.Y)))
	case *syntax.CallExpr:
		return l.call(e)
	case *syntax.DotExpr:
		l.refuse("it uses .%s", e.Name.Name)
	}
	l.refuse("it has a dict, a slice or a lambda")
	return nil
}

var builtinConstants = map[string]value{
	"True": boolean{always}, "False": boolean{never}, "None": none,
	"WIN": ending(analysis.Win), "LOSS": ending(analysis.Loss), "DRAW": ending(analysis.Draw),
}

func (l *lowering) lookUp(name *syntax.Ident) value {
	var v value
	switch bindingOf(name).Scope {
	case resolve.Predeclared:
		v = cmp.Or[value](builtinConstants[name.Name], builtin(name.Name))
	case resolve.Global:
		if l.file.Globals.Has(name.Name) {
			v = l.constant(l.file.Globals[name.Name], 0)
		}
	default:
		v = l.locals[bindingOf(name)]
	}
	if v == nil {
		l.refuse("%s has no value yet", name.Name)
	}
	if _, ok := v.(unknown); ok {
		l.refuse("it uses %s", v.describe())
	}
	return v
}

func (l *lowering) later(expr syntax.Expr) func() value {
	return func() value { return l.eval(expr) }
}

// conditional evaluates only the sides that can be taken.
func (l *lowering) conditional(condition *formula.Expr, ifTrue, ifFalse func() value) value {
	if is(condition, 1) {
		return ifTrue()
	}
	if is(condition, 0) {
		return ifFalse()
	}
	var yes, no value
	l.within(step{condition: condition}, func() { yes = ifTrue() })
	l.within(step{condition: l.not(condition)}, func() { no = ifFalse() })
	return l.merge(condition, yes, no)
}

func (l *lowering) unary(op syntax.Token, v value) value {
	switch op {
	case syntax.NOT:
		return boolean{l.not(l.holds(v))}
	case syntax.MINUS:
		return number{l.apply("-", zero, l.integer(v))}
	case syntax.TILDE:
		return number{l.apply("-", formula.Num(-1), l.integer(v))}
	case syntax.PLUS:
		return number{l.integer(v)}
	default:
		l.refuse("it has %s before an argument", op)
		return nil
	}
}

func (l *lowering) operation(e *syntax.BinaryExpr) value {
	switch e.Op {
	case syntax.AND:
		left := l.eval(e.X)
		return l.conditional(l.holds(left), l.later(e.Y), func() value { return left })
	case syntax.OR:
		left := l.eval(e.X)
		return l.conditional(l.holds(left), func() value { return left }, l.later(e.Y))
	case syntax.EQ:
		l.refuse("it passes an argument by name")
		return nil
	default:
		return l.binary(e.Op, l.peek(e.X), l.peek(e.Y))
	}
}

func (l *lowering) binary(op syntax.Token, a, b value) value {
	switch op {
	case syntax.EQL:
		return boolean{l.equal(a, b)}
	case syntax.NEQ:
		return boolean{l.not(l.equal(a, b))}
	case syntax.IN:
		return boolean{l.contains(b, a)}
	case syntax.NOT_IN:
		return boolean{l.not(l.contains(b, a))}
	case syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		return boolean{l.compare(op.String(), l.integer(a), l.integer(b))}
	case syntax.SLASH:
		l.refuse("/ gives a float: use //")
	case syntax.PERCENT:
		return number{l.apply("mod", l.integer(a), l.integer(b))}
	case syntax.PLUS:
		if first, ok := a.(sequence); ok {
			return l.concatenate(first, l.sequence(b))
		}
	default:
	}
	return number{l.apply(op.String(), l.integer(a), l.integer(b))}
}

func (l *lowering) concatenate(a, b sequence) value {
	if a.kind != b.kind || !a.isListOrTuple() {
		l.refuse("it adds %s to %s", b.kind, a.kind)
	}
	return sequence{kind: a.kind, items: l.join(a.items, b.items), private: a.kind == listKind}
}

func (l *lowering) equal(a, b value) *formula.Expr {
	l.spend(1)
	switch a := a.(type) {
	case number:
		if b, ok := b.(number); ok {
			return l.node("==", a.Expr, b.Expr)
		}
	case boolean:
		if b, ok := b.(boolean); ok {
			return l.chooseCondition(a.Expr, b.Expr, l.not(b.Expr))
		}
	case sequence:
		if b, ok := b.(sequence); ok && a.kind == b.kind && a.isListOrTuple() {
			return l.equalElements(l.elements(a), l.elements(b))
		}
	}
	l.refuse("it compares %s with %s", a.describe(), b.describe())
	return nil
}

func (l *lowering) equalElements(a, b []value) *formula.Expr {
	if len(a) != len(b) {
		return never
	}
	all := always
	for i := range a {
		// The interpreter's limit on the depth of a comparison is never met.
		if _, nested := a[i].(sequence); nested {
			l.refuse("it compares nested lists")
		}
		all = l.and(all, l.equal(a[i], b[i]))
	}
	return all
}

func (l *lowering) contains(v, wanted value) *formula.Expr {
	s := l.known(v)
	if s.isListOrTuple() {
		return l.some(s, func(element value) *formula.Expr { return l.equal(wanted, element) })
	}
	x := l.integer(wanted)
	span := s.span
	if span == nil {
		l.refuse("it searches a range that is not written in place")
	}
	inside := l.and(l.compare(">=", x, span.from), l.compare("<", x, span.before))
	if span.step < 0 {
		inside = l.and(l.compare("<=", x, span.from), l.compare(">", x, span.before))
	}
	if span.step != 1 && span.step != -1 {
		inside = l.and(inside, l.node("==", l.apply("mod", l.apply("-", x, span.from), formula.Num(span.step)), zero))
	}
	return inside
}

func (l *lowering) index(v value, at *formula.Expr) value {
	elements := l.elements(v)
	length := int64(len(elements))
	if !isConstant(at) || at.Value < -length || at.Value >= length {
		l.refuse("an index is no constant within the list")
	}
	return elements[(at.Value+length)%length]
}
