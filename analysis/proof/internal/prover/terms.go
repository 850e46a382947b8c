package prover

import (
	"cmp"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
)

// plainly returns a formula with its named parts written out.
func plainly(e *formula.Expr) *formula.Expr {
	if e.Op == formula.Named {
		return plainly(e.Args[0])
	}
	plain := &formula.Expr{Op: e.Op, Value: e.Value, Name: e.Name}
	for _, arg := range e.Args {
		plain.Args = append(plain.Args, plainly(arg))
	}
	return plain
}

// distinct returns the first few formulas that read differently.
func distinct(formulas []*formula.Expr, most int) []*formula.Expr {
	seen := map[string]bool{}
	return slices.DeleteFunc(formulas, func(e *formula.Expr) bool {
		text := e.String()
		drop := seen[text] || len(seen) == most
		if !drop {
			seen[text] = true
		}
		return drop
	})
}

func pairsOf(formulas []*formula.Expr) [][2]*formula.Expr {
	var pairs [][2]*formula.Expr
	for i, first := range formulas {
		for _, second := range formulas[i+1:] {
			pairs = append(pairs, [2]*formula.Expr{first, second})
		}
	}
	return pairs
}

// multiple is a term of a sum.
type multiple struct {
	factor int64
	of     *formula.Expr // nil for 1
}

// collected adds up the like terms of a sum: n - 1*(n - m) becomes m. It aborts rather than overflow.
func collected(e *formula.Expr) *formula.Expr {
	terms := collect(nil, 1, e)
	// A sum reads best with what is added first, then its number.
	order := func(term multiple) int {
		switch {
		case term.of == nil:
			return 1
		case term.factor < 0:
			return 2
		default:
			return 0
		}
	}
	slices.SortStableFunc(terms, func(a, b multiple) int { return order(a) - order(b) })
	return sumOf(terms)
}

func collect(terms []multiple, factor int64, e *formula.Expr) []multiple {
	term := multiple{factor, e}
	switch {
	case e.Op == "+":
		return collect(collect(terms, factor, e.Args[0]), factor, e.Args[1])
	case e.Op == "-":
		return collect(collect(terms, factor, e.Args[0]), -factor, e.Args[1])
	case e.Op == "*" && e.Args[0].Op == formula.Number:
		return collect(terms, automaton.Product(factor, e.Args[0].Value), e.Args[1])
	case e.Op == formula.Number:
		term = multiple{factor: automaton.Product(factor, e.Value)}
	}
	at := slices.IndexFunc(terms, func(other multiple) bool {
		return other.of == term.of || other.of != nil && term.of != nil && other.of.String() == term.of.String()
	})
	if at < 0 {
		return append(terms, term)
	}
	terms[at].factor = automaton.Product(1, terms[at].factor+term.factor)
	return terms
}

// sumOf writes a sum without its zeros and ones.
func sumOf(terms []multiple) *formula.Expr {
	var sum *formula.Expr
	for _, term := range terms {
		op := "+"
		if term.factor < 0 && sum != nil {
			op, term.factor = "-", -term.factor
		}
		next := formula.Num(term.factor)
		switch {
		case term.factor == 0:
			continue
		case term.of != nil && term.factor == 1:
			next = term.of
		case term.of != nil:
			next = formula.Apply("*", next, term.of)
		}
		if sum != nil {
			next = formula.Apply(op, sum, next)
		}
		sum = next
	}
	return cmp.Or(sum, formula.Num(0))
}
