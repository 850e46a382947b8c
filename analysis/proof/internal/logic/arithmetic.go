package logic

import "github.com/plyscope/plyscope/analysis/proof/internal/automaton"

// maxCases is how far from 0 a number may be that is split into cases.
const maxCases = 64

func (s *Space) negative(f form) Value {
	if value, ok := f.constant(); ok {
		return s.truthOf(value < 0)
	}
	f.over = 1
	return s.remember(question{op: "negative", key: f.key()}, func() Value {
		high, _ := s.split(f)
		if len(high.Terms) > 0 {
			return s.negativeInBase(f)
		}
		return s.withoutHelpers(s.build.Negative(s.pinned(f.low)))
	})
}

func (s *Space) product(f, g form) Value {
	if factor, ok := f.constant(); ok {
		return s.piece(g.times(factor))
	}
	if factor, ok := g.constant(); ok {
		return s.piece(f.times(factor))
	}
	for _, pair := range [...][2]form{{f, g}, {g, f}} {
		if product, ok := s.timesBase(pair[0], pair[1]); ok {
			return s.piece(product)
		}
	}
	if s.cases(f) == s.nonlinear {
		f, g = g, f
	}
	return s.each(s.cases(f), func(factor form) Value { return s.product(factor, g) })
}

func (s *Space) shifted(op string, f form, bits int64) Value {
	switch {
	case bits < 0 || bits > 63:
		return automaton.Constant(Undefined)
	case op == "<<":
		return s.piece(f.times(automaton.Product(1, 1<<bits)))
	default:
		return s.quotient(f, number(automaton.Product(1, 1<<bits)))
	}
}

// rest is what a quotient of f by g leaves.
func (s *Space) rest(f, g form, quotient Value) Value {
	return s.each(quotient, func(q form) Value {
		return s.each(s.product(g, q), func(taken form) Value { return s.piece(f.plus(-1, taken)) })
	})
}

// truncated is f / g, rounded towards 0.
func (s *Space) truncated(f, g form) Value {
	return s.either(s.Apply("==", s.negative(f), s.negative(g)), func(sameSign bool) Value {
		if sameSign {
			return s.quotient(f, g)
		}
		return s.each(s.quotient(f.times(-1), g), func(q form) Value { return s.piece(q.times(-1)) })
	})
}

// quotient is f / g, rounded down.
func (s *Space) quotient(f, g form) Value {
	divisor, constant := g.constant()
	bases, extra, ok := s.inBases(g)
	switch {
	case constant && divisor == 0:
		return automaton.Constant(Undefined)
	case constant && divisor < 0:
		return s.quotient(f.times(-1), g.times(-1))
	case ok && extra == 0 && bases > 0:
		times := number(automaton.Product(bases, f.over))
		return s.each(s.overBase(f, s.Number(1)), func(q form) Value { return s.quotient(q, times) })
	case constant:
		return s.overNumber(f, divisor)
	case s.cases(g) != s.nonlinear:
		return s.each(s.cases(g), func(divisor form) Value { return s.quotient(f, divisor) })
	default:
		return s.smallQuotient(f, g, s.Number(1))
	}
}

// overNumber is f over a positive number, rounded down. It has a piece for each remainder.
func (s *Space) overNumber(f form, divisor int64) Value {
	if len(f.high.Terms) == 0 {
		return s.byResidue(f, f.low, divisor)
	}
	// The base's own remainder serves in its place.
	return s.branch(s.build.Residue(*s.base, automaton.Product(divisor, f.over)), func(base automaton.Label) Value {
		return s.byResidue(f, f.low.Plus(int64(base), f.high), divisor)
	})
}

// byResidue is f / divisor, given a sum that has the same remainder as f's numerator.
func (s *Space) byResidue(f form, alike automaton.Sum, divisor int64) Value {
	modulus := automaton.Product(divisor, f.over)
	residues := s.remember(question{op: "residue", key: form{low: alike, over: modulus}.key()}, func() Value {
		return s.withoutHelpers(s.build.Residue(alike, modulus))
	})
	return s.build.Map(residues, func(residue automaton.Label) automaton.Label {
		if int64(residue)%f.over != 0 {
			return Nonlinear // the piece does not apply here
		}
		return s.label(f.shift(-int64(residue) / f.over).divided(divisor))
	})
}

// cases has a constant piece for each value of f, if it has few.
func (s *Space) cases(f form) Value {
	if _, ok := f.constant(); ok {
		return s.piece(f)
	}
	return s.smallQuotient(f, number(1), s.Number(1))
}

// smallQuotient is f / g, rounded down, by comparing f with each multiple of a positive g that it is likely to reach
// where a condition holds.
func (s *Space) smallQuotient(f, g form, where Value) Value {
	return s.remember(question{op: "small", a: s.piece(f), b: s.piece(g), c: where}, func() Value {
		high, _ := s.split(f)
		if len(high.Terms) > 0 && s.cases(whole(high)) == s.nonlinear {
			return s.nonlinear // as the search for bounds would find, but slowly
		}
		below := func(multiple int64) Value { return s.negative(f.plus(-multiple, g)) }
		positive := s.compare(">", g)
		likely := s.And(s.likely(append(f.tracks(), g.tracks()...)), positive, where)
		beyond, boundedAbove := s.bound(f, g, likely)
		deepest, boundedBelow := s.bound(f.times(-1).shift(-1), g, likely)
		if !boundedAbove || !boundedBelow {
			return s.nonlinear
		}
		least := -deepest
		result := s.nonlinear
		for q := beyond - 1; q >= least; q-- {
			result = s.If(below(q+1), s.Number(q), result)
		}
		result = s.If(below(least), s.nonlinear, result)
		return s.If(positive, result, s.If(s.piece(g), s.nonlinear, automaton.Constant(Undefined)))
	})
}

// bound returns a small multiple of g that f is below wherever a condition holds, if there is one.
func (s *Space) bound(f, g form, where Value) (multiple int64, found bool) {
	for ; multiple <= maxCases; multiple = max(1, 2*multiple) {
		numbers, passes := s.And(where, s.Not(s.negative(f.plus(-multiple, g)))).Find(True, nil)
		if !passes {
			return multiple, true
		}
		if s.formAt(f.plus(-maxCases, g), numbers).Sign() >= 0 {
			break
		}
	}
	return 0, false
}
