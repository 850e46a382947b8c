package logic

import (
	"encoding/binary"
	"slices"

	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
)

// form is (base*high + low) / over. It is used only where that is a whole number.
type form struct {
	high automaton.Sum // has no constant, and no terms unless the base varies
	low  automaton.Sum
	over int64 // positive
}

func whole(sum automaton.Sum) form { return form{low: sum, over: 1} }

func number(value int64) form { return whole(automaton.Sum{Constant: value}) }

func (f form) constant() (int64, bool) {
	return f.low.Constant, len(f.high.Terms)+len(f.low.Terms) == 0 && f.over == 1
}

// plus is the form plus a multiple of another.
func (f form) plus(factor int64, g form) form {
	factor = automaton.Product(factor, f.over)
	numerator := form{f.high.Times(g.over).Plus(factor, g.high), f.low.Times(g.over).Plus(factor, g.low), f.over}
	return numerator.divided(g.over)
}

func (f form) times(factor int64) form { return number(0).plus(factor, f) }

func (f form) shift(by int64) form { return f.plus(1, number(by)) }

// divided is the form over a positive number, in lowest terms.
func (f form) divided(by int64) form {
	over := automaton.Product(f.over, by)
	if over == 1 {
		return f
	}
	common := f.high.Divisor(f.low.Divisor(automaton.GCD(over, f.low.Constant)))
	return form{f.high.Over(common), f.low.Over(common), over / common}
}

func (f form) tracks() []automaton.Track {
	var tracks []automaton.Track
	for _, term := range slices.Concat(f.high.Terms, f.low.Terms) {
		tracks = append(tracks, term.Track)
	}
	return tracks
}

func (f form) key() string {
	key := make([]byte, 0, 64)
	for _, n := range [...]int64{f.over, f.low.Constant, int64(len(f.high.Terms))} {
		key = binary.AppendVarint(key, n)
	}
	for _, term := range slices.Concat(f.high.Terms, f.low.Terms) {
		key = binary.AppendVarint(binary.AppendVarint(key, int64(term.Track)), term.Factor)
	}
	return string(key)
}
