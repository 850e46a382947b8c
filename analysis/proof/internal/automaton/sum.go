package automaton

import (
	"cmp"
	"errors"
	"math/bits"
	"slices"
)

// ErrLarge is the cause when a number passes 2^61, which leaves room for the machines' own arithmetic.
var ErrLarge = errors.New("the proof needs numbers that are too large")

const largest = 1 << 61

// Sum is a constant plus multiples of tracks. Its arithmetic aborts rather than overflow.
type Sum struct {
	Terms    []Term // by ascending track, and none is 0
	Constant int64
}

// Term is a multiple of a track.
type Term struct {
	Track  Track
	Factor int64
}

// Of returns one track as a sum.
func Of(track Track) Sum { return Sum{Terms: []Term{{track, 1}}} }

// Product is a times b.
func Product(a, b int64) int64 {
	high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b)))
	if high != 0 || low > largest {
		Abort(ErrLarge)
	}
	return a * b
}

// Plus is the sum plus a multiple of another.
func (s Sum) Plus(factor int64, other Sum) Sum {
	add := func(a, b int64) int64 { return Product(1, Product(1, a)+Product(factor, b)) }
	terms := slices.Clone(s.Terms)
	for _, term := range other.Terms {
		at, found := slices.BinarySearchFunc(terms, term.Track, func(t Term, track Track) int { return cmp.Compare(t.Track, track) })
		if !found {
			terms = slices.Insert(terms, at, Term{Track: term.Track})
		}
		terms[at].Factor = add(terms[at].Factor, term.Factor)
	}
	return Sum{slices.DeleteFunc(terms, func(t Term) bool { return t.Factor == 0 }), add(s.Constant, other.Constant)}
}

// Times is a multiple of the sum.
func (s Sum) Times(factor int64) Sum { return Sum{}.Plus(factor, s) }

// Shift is the sum plus a number.
func (s Sum) Shift(by int64) Sum { return s.Plus(1, Sum{Constant: by}) }

// Divisor is the greatest that divides a number and all the factors.
func (s Sum) Divisor(number int64) int64 {
	for _, term := range s.Terms {
		number = GCD(number, term.Factor)
	}
	return number
}

// Over divides the sum by a positive divisor of its factors. The constant is rounded down.
func (s Sum) Over(divisor int64) Sum {
	terms := slices.Clone(s.Terms)
	for i := range terms {
		terms[i].Factor /= divisor
	}
	return Sum{terms, (s.Constant - modulo(s.Constant, divisor)) / divisor}
}

// GCD is the greatest common divisor.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

func modulo(a, modulus int64) int64 { return (a%modulus + modulus) % modulus }

// digits returns the sum's tracks, and what each letter over them adds to it.
func (s Sum) digits() (tracks []Track, worth []int64) {
	for _, term := range s.Terms {
		tracks = append(tracks, term.Track)
	}
	worth = make([]int64, 1, alphabet(tracks))
	for _, term := range s.Terms {
		for _, others := range worth {
			worth = append(worth, Product(1, others+term.Factor))
		}
	}
	return tracks, worth
}
