package prover

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
)

// A constant divisor may take fewer states as a base if it is above smallDivisor, and most likely does above largeDivisor.
const smallDivisor, largeDivisor = 12, 200

// base is times*parameter + plus, in which a model writes the other unknowns. The zero base is none.
type base struct {
	times, plus int64
	parameter   int
}

// basesFor lists those worth trying for a game and a claim, which may be nil, the likeliest first.
// A poor one proves nothing false.
func basesFor(game *guarded.Game, fixed Fixed, claim *formula.Expr) []base {
	var bases []base
	common, large := int64(0), int64(largeDivisor)
	for _, part := range append(PartsOf(game), formula.Parts(claim)...) {
		divisor := divisorOf(part)
		if divisor == nil {
			continue
		}
		found := asBase(divisor, game, fixed)
		switch {
		case found.times > 0 && !slices.Contains(bases, found):
			bases = append(bases, found)
		case found.times == 0 && found.plus > smallDivisor:
			common = automaton.GCD(common, found.plus)
			if part.Op != "%" && part.Op != "mod" {
				large = smallDivisor // since a quotient has a piece for each remainder
			}
		}
	}
	switch {
	case common > large:
		return append(bases, base{plus: common}, base{})
	case common > smallDivisor:
		return append(bases, base{}, base{plus: common})
	default:
		return append(bases, base{})
	}
}

// divisorOf returns what a formula divides by, if it does.
func divisorOf(e *formula.Expr) *formula.Expr {
	switch e.Op {
	case "/", "%", "//", "mod":
		return e.Args[1]
	case ">>":
		return formula.Apply("<<", formula.Num(1), e.Args[1])
	default:
		return nil
	}
}

// asBase guesses from two samples which multiple of a parameter a divisor is, and gives that in lowest terms.
func asBase(divisor *formula.Expr, game *guarded.Game, fixed Fixed) base {
	const sample = 720720
	values := make([]int64, len(game.Arguments))
	for i, value := range fixed {
		values[i] = value
	}
	free := slices.DeleteFunc(divisor.Variables(), func(i int) bool { return fixed.has(i) })
	if len(free) > 1 || len(free) == 1 && !slices.Contains(game.Parameters(), free[0]) {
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
