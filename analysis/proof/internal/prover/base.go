package prover

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
)

// A constant divisor above largeRemainder takes fewer states as a base. A quotient's pieces multiply, so it pays sooner.
const (
	largeRemainder = 32
	largeQuotient  = 8
)

// base is times*parameter + plus, in which a model writes the other unknowns. The zero base is none.
type base struct {
	times, plus int64
	parameter   int
}

// basesFor lists those worth trying for a game and some formulas, the likeliest first. A poor one proves nothing false.
func basesFor(game *guarded.Game, fixed Fixed, claims ...*formula.Expr) []base {
	var bases []base
	var common int64
	for _, part := range Parts(append(claims, Formulas(game)...)...) {
		divisor, large := divisorOf(part)
		if divisor == nil {
			continue
		}
		switch found := asBase(divisor, game, fixed); {
		case found.times > 0 && !slices.Contains(bases, found):
			bases = append(bases, found)
		case found.times == 0 && found.plus > large:
			common = automaton.GCD(common, found.plus)
		}
	}
	if common > largeQuotient {
		bases = append(bases, base{plus: common})
	}
	return append(bases, base{})
}

// divisorOf returns what a formula divides by, if it does, and the size above which that is large.
func divisorOf(e *formula.Expr) (divisor *formula.Expr, large int64) {
	switch e.Op {
	case "%", "mod":
		return e.Args[1], largeRemainder
	case "/", "//":
		return e.Args[1], largeQuotient
	case ">>":
		return formula.Apply("<<", formula.Num(1), e.Args[1]), largeRemainder
	default:
		return nil, 0
	}
}

// asBase guesses from two samples which multiple of a parameter a divisor is, and gives that in lowest terms.
func asBase(divisor *formula.Expr, game *guarded.Game, fixed Fixed) base {
	const sample = 720720
	values := make([]int64, len(game.Arguments))
	for i, value := range fixed {
		values[i] = value
	}
	free := slices.DeleteFunc(Variables(divisor), func(i int) bool { return fixed.has(i) })
	if len(free) > 1 || len(free) == 1 && !slices.Contains(Parameters(game), free[0]) {
		return base{}
	}
	at := func(parameter int64) int64 {
		for _, i := range free {
			values[i] = parameter
		}
		value, _ := divisor.Compile()(values)
		return max(value, -value)
	}
	times := (at(2*sample) - at(sample)) / sample
	plus := at(sample) - times*sample
	if times == 0 {
		return base{plus: plus}
	}
	common := automaton.GCD(times, plus)
	return base{times / common, plus / common, free[0]}
}

func (f Fixed) has(parameter int) bool {
	_, ok := f[parameter]
	return ok
}
