package logic

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
)

// SetBase lets formulas divide by the base times*k + plus, and by its multiples. That is not linear if k varies, and takes
// too many states if the base is a large constant. Both go away when each unknown is written as base*quotient + remainder.
// It returns k, which is a new unknown. If times is 0, k is pinned to the base: values are right only where it is Proper.
func (s *Space) SetBase(times, plus int64) Unknown {
	k := s.NewUnknown()
	if times == 0 {
		k.Proper = s.Apply("==", k.Value, s.Number(plus))
	}
	base := automaton.Of(k.remainder).Times(times).Shift(plus)
	s.base, s.k = &base, k
	return k
}

// pinned writes a constant base in a sum as k, whose track holds that number. A machine reads the highest digit first, and
// cannot tell how many follow, so each comparison with a large constant multiplies its states. Comparisons with a track do not.
func (s *Space) pinned(sum automaton.Sum) automaton.Sum {
	if s.base == nil || len(s.base.Terms) > 0 || len(sum.Terms) == 0 {
		return sum
	}
	base := s.base.Constant
	bases := nearest(sum.Constant, base)
	if max(bases, -bases) > maxCases {
		return sum
	}
	return sum.Plus(bases, automaton.Of(s.k.remainder).Shift(-base))
}

// split writes f's numerator as base*high + low.
func (s *Space) split(f form) (high, low automaton.Sum) {
	if s.base == nil || len(s.base.Terms) > 0 {
		return f.high, f.low
	}
	base := s.base.Constant
	high.Constant = nearest(f.low.Constant, base)
	for _, term := range f.low.Terms {
		high = high.Plus(nearest(term.Factor, base), automaton.Of(term.Track))
	}
	return high, f.low.Plus(-base, high)
}

// nearest is a quotient, rounded to the nearest. Halves go towards 0.
func nearest(number, divisor int64) int64 { return number/divisor + number%divisor/(divisor/2+1) }

// negativeInBase is f < 0 for an f with a high part. Only where the two parts have opposite signs does it work out
// the carry, which needs a bounded low part.
func (s *Space) negativeInBase(f form) Value {
	high, low := s.split(f)
	lowSign := s.negative(whole(low))
	opposed := s.If(lowSign, s.compare(">", whole(high)), s.negative(whole(high)))
	sign := s.If(opposed, s.each(s.overBase(f, opposed), s.negative), lowSign)
	return s.If(s.compare(">", whole(*s.base)), sign, s.nonlinear)
}

// overBase is f's numerator over the base, rounded down. The low part is a few remainders, so it carries little.
func (s *Space) overBase(f form, where Value) Value {
	high, low := s.split(f)
	carries := s.smallQuotient(whole(low), whole(*s.base), where)
	return s.each(carries, func(carry form) Value { return s.piece(whole(high).plus(1, carry)) })
}

// inBases writes f as so many bases and an extra number, if it can.
func (s *Space) inBases(f form) (bases, extra int64, ok bool) {
	if s.base == nil || f.over != 1 || len(f.high.Terms) > 0 || len(f.low.Terms) != len(s.base.Terms) {
		return 0, 0, false
	}
	if len(s.base.Terms) == 0 {
		bases = f.low.Constant / s.base.Constant
	} else {
		bases = f.low.Terms[0].Factor / s.base.Terms[0].Factor
	}
	left := f.low.Plus(-bases, *s.base)
	return bases, left.Constant, len(left.Terms) == 0
}

// timesBase multiplies two forms that vary, if the first varies only with the base and the second has no high part.
func (s *Space) timesBase(f, g form) (form, bool) {
	bases, extra, ok := s.inBases(f)
	if !ok || len(g.high.Terms) > 0 {
		return form{}, false
	}
	high := automaton.Sum{Terms: slices.Clone(g.low.Terms)}.Times(bases)
	low := g.low.Times(extra).Plus(automaton.Product(bases, g.low.Constant), *s.base)
	return form{high, low, 1}.divided(g.over), true
}
