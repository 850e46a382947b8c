// Package logic turns formulas into automata, so that a question about all numbers becomes a look at a machine's labels.
package logic

import (
	"errors"

	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
)

// Value is an integer function of the tracks, in linear pieces: its machine answers with the label of the piece that applies.
// So min(n, m) answers "n" or "m", and n / 3 answers "(n - r) / 3" for the right r. A condition answers False or True.
type Value = *automaton.Machine

// The labels of the numbers 0 and 1, and of the gaps, where a value is not known. A gap spreads to all that depends on it.
const (
	False automaton.Label = iota
	True
	Undefined // as after a division by zero
	Nonlinear
	firstPiece
)

func isGap(label automaton.Label) bool { return label == Undefined || label == Nonlinear }

// Gap says why a value is not known everywhere, or returns nil.
func Gap(v Value) error {
	switch {
	case v.Has(Nonlinear):
		return errors.New("the prover cannot take a product, quotient, shift, gcd or root of unbounded numbers")
	case v.Has(Undefined):
		return errors.New("a formula has no value somewhere")
	default:
		return nil
	}
}

// Space holds some tracks, and the values over them. All its methods must run within one automaton.Try.
type Space struct {
	build  *automaton.Builder
	pieces []form
	labels map[string]automaton.Label // by the piece's key
	tracks []track
	// base is the number in which unknowns are written as a quotient and a remainder, or nil.
	base *automaton.Sum
	k    Unknown // of which the base is made

	// nonlinear is the value of which nothing is known.
	nonlinear Value

	known      map[question]Value
	knownBytes int
	helpers    map[string]automaton.Track
}

type track struct {
	// likely holds wherever the track's value matters. It only guides the splitting into cases, so no proof rests on it.
	likely Value
	// definition, if set, holds for at most one value of the track, given those before it.
	definition *automaton.Machine
}

// question names a result that is worth keeping.
type question struct {
	op, key string
	a, b, c Value
}

// NewSpace returns one with no tracks.
func NewSpace(build *automaton.Builder) *Space {
	s := &Space{build: build, pieces: make([]form, firstPiece), known: map[question]Value{}, helpers: map[string]automaton.Track{}}
	s.nonlinear = automaton.Constant(Nonlinear)
	s.pieces[False], s.pieces[True] = number(0), number(1)
	s.labels = map[string]automaton.Label{number(0).key(): False, number(1).key(): True}
	return s
}

// Number returns a constant.
func (s *Space) Number(value int64) Value { return s.piece(number(value)) }

func (s *Space) piece(f form) Value {
	return s.remember(question{op: "piece", key: f.key()}, func() Value { return automaton.Constant(s.label(f)) })
}

func (s *Space) label(f form) automaton.Label {
	key := f.key()
	label, ok := s.labels[key]
	if !ok {
		label = automaton.Label(len(s.pieces))
		s.pieces = append(s.pieces, f)
		s.labels[key] = label
		s.build.Spend(1, 256*len(s.pieces))
	}
	return label
}

func (s *Space) remember(q question, work func() Value) Value {
	if v, ok := s.known[q]; ok {
		return v
	}
	v := work()
	s.knownBytes += 200 + v.Bytes()
	if s.knownBytes > s.build.Limit {
		clear(s.known)
		s.knownBytes = 0
	}
	s.known[q] = v
	s.build.Spend(50, 0)
	return v
}

// branch puts a value in the place of each of a machine's answers.
func (s *Space) branch(m *automaton.Machine, valueFor func(automaton.Label) Value) Value {
	if label, ok := m.Always(); ok {
		return valueFor(label)
	}
	// An answer whose value varies waits under a negative label.
	var waiting []Value
	bytes := 0
	result := s.build.Map(m, func(label automaton.Label) automaton.Label {
		v := valueFor(label)
		if only, ok := v.Always(); ok {
			return only
		}
		waiting = append(waiting, v)
		bytes += v.Bytes()
		s.build.Spend(1, bytes)
		return automaton.Label(-len(waiting))
	})
	for i, v := range waiting {
		result = s.build.Combine(result, v, func(outer, inner automaton.Label) automaton.Label {
			if outer == automaton.Label(-1-i) {
				return inner
			}
			return outer
		})
	}
	return result
}

// each applies a function to each piece of a value.
func (s *Space) each(v Value, apply func(form) Value) Value {
	return s.branch(v, func(label automaton.Label) Value {
		if isGap(label) {
			return automaton.Constant(label)
		}
		return apply(s.pieces[label])
	})
}

// eachPair applies a function to each two pieces that meet.
func (s *Space) eachPair(a, b Value, apply func(f, g form) Value) Value {
	var pairs [][2]automaton.Label
	numbers := map[[2]automaton.Label]automaton.Label{}
	paired := s.build.Combine(a, b, func(x, y automaton.Label) automaton.Label {
		pair := [2]automaton.Label{x, y}
		if _, ok := numbers[pair]; !ok {
			numbers[pair] = automaton.Label(len(pairs))
			pairs = append(pairs, pair)
			s.build.Spend(1, 64*len(pairs))
		}
		return numbers[pair]
	})
	return s.branch(paired, func(number automaton.Label) Value {
		for _, label := range pairs[number] {
			if isGap(label) {
				return automaton.Constant(label)
			}
		}
		return apply(s.pieces[pairs[number][0]], s.pieces[pairs[number][1]])
	})
}

// either works out only the sides that a condition takes.
func (s *Space) either(condition Value, side func(holds bool) Value) Value {
	return s.each(condition, func(f form) Value { return side(f.low.Constant != 0) })
}

// Hold counts some values that are kept against the builder's limit.
func (s *Space) Hold(values []Value) {
	bytes := 0
	for _, v := range values {
		bytes += v.Bytes()
	}
	s.build.Spend(len(values), bytes)
}
