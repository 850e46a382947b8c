package lower

import (
	"slices"

	"go.starlark.net/syntax"

	"github.com/plyscope/plyscope/analysis/formula"
)

func (l *lowering) call(e *syntax.CallExpr) value {
	callee := l.peek(e.Fn)
	if defined, ok := callee.(function); ok {
		return l.inline(defined.Function, l.evalAll(e.Args))
	}
	name, ok := callee.(builtin)
	if !ok {
		l.refuse("it calls %s", callee.describe())
	}
	result := l.builtin(string(name), l.evalAll(e.Args))
	if result == nil {
		l.refuse("it calls %s, in a way that only the interpreter can", name)
	}
	return result
}

// builtin gives nil for a call that is not plain.
func (l *lowering) builtin(name string, arguments []value) value {
	count := len(arguments)
	switch {
	case name == "split" && !l.file.Misere:
		for _, part := range arguments {
			l.position(part)
		}
		return split(arguments)
	case name == "range" && count >= 1 && count <= 3:
		return l.rangeOf(l.integers(arguments))
	case name == "zip" && count == 2:
		return l.zip(l.elements(arguments[0]), l.elements(arguments[1]))
	case (name == "min" || name == "max" || name == "gcd") && count >= 2:
		return number{l.apply(name, l.integers(arguments)...)}
	case count == 1:
		return l.builtinOfOne(name, arguments[0])
	}
	return nil
}

func (l *lowering) builtinOfOne(name string, v value) value {
	switch name {
	case "abs", "isqrt":
		return number{l.apply(name, l.integer(v))}
	case "bool":
		return boolean{l.holds(v)}
	case "int":
		if b, ok := v.(boolean); ok {
			return number{l.choose(b.Expr, one, zero)}
		}
		return number{l.integer(v)}
	case "len":
		return number{formula.Num(int64(len(l.elements(v))))}
	case "list":
		return sequence{kind: listKind, items: l.known(v).items, private: true}
	case "tuple":
		return sequence{kind: tupleKind, items: l.known(v).items}
	case "any":
		return boolean{l.some(v, l.holds)}
	case "all":
		return boolean{l.not(l.some(v, func(element value) *formula.Expr { return l.not(l.holds(element)) }))}
	case "min", "max":
		elements := l.elements(v)
		if len(elements) >= 2 {
			return l.builtin(name, elements)
		}
	case "sum":
		return l.fold("+", v)
	case "xor":
		return l.fold("^", v)
	case "sorted":
		return l.sorted(l.integers(l.elements(v)))
	case "divisors":
		return l.divisors(l.integer(v))
	}
	return nil
}

func (l *lowering) integers(values []value) []*formula.Expr {
	var exprs []*formula.Expr
	for _, v := range values {
		exprs = append(exprs, l.integer(v))
	}
	return exprs
}

func (l *lowering) fold(op string, v value) value {
	total := zero
	for _, term := range l.integers(l.elements(v)) {
		total = l.apply(op, total, term)
	}
	return number{total}
}

func (l *lowering) zip(first, second []value) value {
	var pairs []value
	for i := range min(len(first), len(second)) {
		pairs = append(pairs, sequenceOf(tupleKind, first[i], second[i]))
	}
	return sequenceOf(listKind, pairs...)
}

// sorted is a selection sort by min and max.
func (l *lowering) sorted(numbers []*formula.Expr) value {
	var result []value
	for i := range numbers {
		for j := i + 1; j < len(numbers); j++ {
			l.spend(1)
			numbers[i], numbers[j] = l.apply("min", numbers[i], numbers[j]), l.apply("max", numbers[i], numbers[j])
		}
		result = append(result, number{numbers[i]})
	}
	return sequenceOf(listKind, result...)
}

func (l *lowering) rangeOf(bounds []*formula.Expr) value {
	if len(bounds) == 1 {
		bounds = slices.Insert(bounds, 0, zero)
	}
	bounds = append(bounds, one)
	from, before, stride := bounds[0], bounds[1], bounds[2]
	if !isConstant(stride) || is(stride, 0) || !isSmall(stride.Value) {
		l.refuse("the step of a range is no constant")
	}
	span := l.newLoop(from, before, stride.Value)
	result := sequence{kind: rangeKind, span: span}
	if isConstant(from) && isConstant(before) && isSmall(from.Value) && isSmall(before.Value) {
		if (before.Value-from.Value)/span.step <= l.unroll {
			for n := from.Value; span.step > 0 && n < before.Value || span.step < 0 && n > before.Value; n += span.step {
				result.items = append(result.items, item{value: number{formula.Num(n)}})
			}
			return result
		}
	}
	result.items = []item{{[]step{{loop: span}}, number{span.variable}}}
	return result
}

// divisors goes up to the root for the small ones, and down again for their partners.
func (l *lowering) divisors(n *formula.Expr) value {
	root := l.apply("isqrt", n)
	up, down := l.newLoop(one, l.offset(root, 1), 1), l.newLoop(root, zero, -1)
	divides := func(d *loop) step { return step{condition: l.node("==", l.node("mod", n, d.variable), zero)} }
	partner := l.node("//", n, down.variable)
	return sequence{kind: listKind, private: true, items: []item{
		{[]step{{loop: up}, divides(up)}, number{up.variable}},
		{[]step{{loop: down}, divides(down), {condition: l.node("!=", partner, down.variable)}}, number{partner}},
	}}
}
