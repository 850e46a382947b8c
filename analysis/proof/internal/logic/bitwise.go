package logic

import (
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
)

// bitwise is &, | or ^. Its result is no linear piece, so it gets a helper: a track that stands for it.
func (s *Space) bitwise(op string, f, g form) Value {
	a, firstConstant := f.constant()
	b, secondConstant := g.constant()
	firstHigh, _ := s.split(f)
	secondHigh, _ := s.split(g)
	switch {
	case firstConstant && secondConstant:
		return s.evaluate(op, a, b)
	case firstConstant:
		return s.bitwise(op, g, f)
	case secondConstant && op == "&" && b >= 0 && b < maxCases && b&(b+1) == 0:
		return s.operate("mod", f, number(b+1))
	case len(firstHigh.Terms)+len(secondHigh.Terms) > 0:
		return s.eachPair(s.cases(f), s.cases(g), func(f, g form) Value { return s.bitwise(op, f, g) })
	}
	digit := map[string]func(x, y int64) int64{
		"&": func(x, y int64) int64 { return x & y },
		"|": func(x, y int64) int64 { return x | y },
		"^": func(x, y int64) int64 { return x ^ y },
	}[op]
	// A negative number is a natural one with all its digits flipped.
	return s.eachPair(s.negative(f), s.negative(g), func(first, second form) Value {
		xSign, ySign := first.low.Constant, second.low.Constant
		zSign := digit(xSign, ySign)
		x, y := s.trackOf(flipped(f, xSign)), s.trackOf(flipped(g, ySign))
		z := s.helper(fmt.Sprint(op, x, xSign, y, ySign), []automaton.Track{x, y}, func(z automaton.Track) *automaton.Machine {
			return s.build.Digitwise(x, y, z, func(x, y int64) int64 { return digit(x^xSign, y^ySign) ^ zSign })
		})
		return s.piece(flipped(whole(automaton.Of(z)), zSign))
	})
}

func flipped(f form, sign int64) form { return f.times(1 - 2*sign).shift(-sign) }

// trackOf returns a track that equals a form, wherever that is a natural number.
func (s *Space) trackOf(f form) automaton.Track {
	terms := f.low.Terms
	if len(terms) == 1 && terms[0].Factor == 1 && f.low.Constant == 0 && f.over == 1 {
		return terms[0].Track
	}
	return s.helper("="+f.key(), f.tracks(), func(track automaton.Track) *automaton.Machine {
		difference := f.low.Plus(-f.over, automaton.Of(track))
		below, atMost := s.build.Negative(difference), s.build.Negative(difference.Shift(-1))
		return s.build.Combine(below, atMost, func(x, y automaton.Label) automaton.Label { return x ^ y })
	})
}

func (s *Space) helper(name string, sources []automaton.Track, define func(automaton.Track) *automaton.Machine) automaton.Track {
	if known, ok := s.helpers[name]; ok {
		return known
	}
	helper := s.newTrack()
	s.tracks[helper] = track{likely: s.likely(sources), definition: define(helper)}
	s.helpers[name] = helper
	return helper
}

// withoutHelpers restates a machine in the tracks that its helpers stand for. No value's machine reads a helper.
func (s *Space) withoutHelpers(m *automaton.Machine) *automaton.Machine {
	for _, helper := range slices.Backward(m.Tracks()) {
		if definition := s.tracks[helper].definition; definition != nil {
			defined := s.build.Combine(definition, m, func(holds, label automaton.Label) automaton.Label { return holds * label })
			return s.withoutHelpers(s.build.Greatest(defined, helper))
		}
	}
	return m
}
