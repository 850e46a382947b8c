package finder

import (
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis/formula"
)

// write turns rules into a formula. For outcomes it is a condition.
func (list rules) write(grundy bool) *formula.Expr {
	if len(list) == 1 {
		return list[0].expr
	}
	var clauses [][]atom
	value, rest := list[0].expr, list
	for ; len(rest) > 1 && rest[0].expr.String() == value.String(); rest = rest[1:] {
		clauses = append(clauses, rest[0].atoms)
	}
	if grundy {
		return formula.Apply(formula.Choice, anyOf(clauses, false), value, rest.write(grundy))
	}
	isLost := value.Value == 0
	condition := anyOf(clauses, isLost)
	if isLost && len(clauses) > 2 && len(slices.Concat(clauses...)) > len(clauses) {
		condition = formula.Apply("!", anyOf(clauses, false))
	}
	if len(rest) == 1 {
		return condition
	}
	return chain(or(isLost), []*formula.Expr{condition, rest.write(grundy)})
}

// or gives ||, or && within a denial, by De Morgan's laws.
func or(denied bool) string {
	if denied {
		return "&&"
	}
	return "||"
}

func and(denied bool) string { return or(!denied) }

// anyOf is the OR of some ANDs, or its denial, with the commonest atoms factored out.
func anyOf(clauses [][]atom, denied bool) *formula.Expr {
	var parts []*formula.Expr
	for len(clauses) > 0 {
		common := commonest(clauses)
		with, others := factor(clauses, common)
		without, rest := factor(others, common.not())
		switch {
		case slices.ContainsFunc(with, isEmpty):
			parts = append(parts, common.write(denied))
		case len(without) > 0 && !slices.ContainsFunc(without, isEmpty):
			parts = append(parts, formula.Apply(formula.Choice, common.write(false), anyOf(with, denied), anyOf(without, denied)))
			others = rest
		default:
			parts = append(parts, chain(and(denied), []*formula.Expr{common.write(denied), anyOf(with, denied)}))
		}
		clauses = others
	}
	slices.SortStableFunc(parts, byLength)
	return chain(or(denied), parts)
}

// byLength counts an inequality as a little longer than it is, so that it loses a tie to an equation.
func byLength(a, b *formula.Expr) int {
	length := func(text string) int { return len(text) + 2*(strings.Count(text, " < ")+strings.Count(text, " > ")) }
	return length(a.String()) - length(b.String())
}

func isEmpty(atoms []atom) bool { return len(atoms) == 0 }

// commonest is the atom that it saves the most characters to write once.
func commonest(clauses [][]atom) (best atom) {
	all, bestSaving := slices.Concat(clauses...), -1
	for _, a := range all {
		saving := -a.cost()
		for _, other := range all {
			if other.equals(a) || other.equals(a.not()) {
				saving += a.cost()
			}
		}
		if saving > bestSaving {
			best, bestSaving = a, saving
		}
	}
	return best
}

// factor is the clauses that have an atom, without it, and the others.
func factor(clauses [][]atom, common atom) (with, others [][]atom) {
	for _, atoms := range clauses {
		if slices.ContainsFunc(atoms, common.equals) {
			with = append(with, slices.DeleteFunc(slices.Clone(atoms), common.equals))
		} else {
			others = append(others, atoms)
		}
	}
	return with, others
}

func (a atom) write(denied bool) *formula.Expr {
	denied = denied != a.denied
	var parts []*formula.Expr
	for _, r := range a.runs {
		parts = append(parts, a.term.write(r, denied, len(a.runs) == 1))
	}
	return chain(or(denied), parts)
}

// write says that the term is in a run, or is not.
func (t *term) write(r run, denied, isAlone bool) *formula.Expr {
	top := t.binCount - 1
	if t.isLeast && r == (run{1, top}) {
		r, denied = run{0, 0}, !denied
	} else if t.isCyclic && top > 1 && r == (run{0, top - 1}) {
		r, denied = run{top, top}, !denied
	}
	first, last := t.first+int64(r.first), t.first+int64(r.last)
	fromStart, toEnd := r.first == 0, r.last == top
	isOneValue := first == last && (!fromStart || t.isLeast) && (!toEnd || t.isCyclic)
	switch {
	case isOneValue && denied && t.isCyclic && t.binCount == 2:
		return formula.Apply("==", t.expr, formula.Num(1-first))
	case isOneValue && denied && fromStart && t.expr.Op == formula.Variable:
		return below(t.expr, last+1, denied)
	case isOneValue && denied:
		return formula.Apply("!=", t.expr, formula.Num(first))
	case isOneValue:
		return formula.Apply("==", t.expr, formula.Num(first))
	case fromStart:
		return below(t.expr, last+1, denied)
	case toEnd:
		return below(t.expr, first, !denied)
	case t.isCyclic && isAlone:
		turned := formula.Apply("%", plus(t.expr.Args[0], int64(t.binCount)-first), t.expr.Args[1])
		return below(turned, last-first+1, denied)
	case first+1 == last:
		return atom{t, []run{{r.first, r.first}, {r.last, r.last}}, false}.write(denied)
	}
	return chain(and(denied), []*formula.Expr{below(t.expr, first, !denied), below(t.expr, last+1, denied)})
}

func below(e *formula.Expr, bound int64, denied bool) *formula.Expr {
	if denied {
		return formula.Apply(">", e, formula.Num(bound-1))
	}
	return formula.Apply("<", e, formula.Num(bound))
}

// chain joins some formulas by a function, or by an operator that groups from the left.
func chain(op string, parts []*formula.Expr) *formula.Expr {
	if len(parts) > 1 && (op == "min" || op == "max") {
		return formula.Apply(op, parts...)
	}
	result := parts[0]
	for _, part := range parts[1:] {
		if part.Op == op && (op == "&&" || op == "||") {
			result = chain(op, append([]*formula.Expr{result}, part.Args...))
		} else {
			result = formula.Apply(op, result, part)
		}
	}
	return result
}

// plus adds a number to a formula, as a person would write it.
func plus(e *formula.Expr, n int64) *formula.Expr {
	switch {
	case e.Op == formula.Number:
		return formula.Num(e.Value + n)
	case e.Op == "+" && e.Args[1].Op == formula.Number:
		return plus(e.Args[0], n+e.Args[1].Value)
	case e.Op == "-" && e.Args[1].Op == formula.Number:
		return plus(e.Args[0], n-e.Args[1].Value)
	case n < 0:
		return formula.Apply("-", e, formula.Num(-n))
	case n > 0:
		return formula.Apply("+", e, formula.Num(n))
	}
	return e
}
