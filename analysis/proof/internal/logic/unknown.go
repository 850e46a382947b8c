package logic

import (
	"math/big"

	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
)

// Unknown is a natural number that a sentence speaks of. It has one track, or two if it is written in the base.
type Unknown struct {
	Value Value
	// Proper holds for just one way to write each number on the tracks.
	Proper Value

	remainder, quotient automaton.Track
	base                *automaton.Sum // nil if the remainder is all
}

// NewUnknown returns one that is written in the base, if the space has one.
// Where the base is not positive, the remainder is all.
func (s *Space) NewUnknown() Unknown {
	u := Unknown{remainder: s.newTrack(), Proper: s.Number(1)}
	u.Value = s.piece(whole(automaton.Of(u.remainder)))
	if s.base == nil {
		return u
	}
	u.quotient, u.base = s.newTrack(), s.base
	base, quotient := s.piece(whole(*s.base)), s.piece(whole(automaton.Of(u.quotient)))
	positive := s.Apply(">", base, s.Number(0))
	u.Proper = s.If(positive, s.Apply("<", u.Value, base), s.Not(quotient))
	u.Value = s.If(positive, s.Apply("+", s.Apply("*", base, quotient), u.Value), u.Value)
	s.Expect(s.And(s.k.Proper, u.Proper), u)
	return u
}

func (s *Space) newTrack() automaton.Track {
	s.tracks = append(s.tracks, track{likely: s.Number(1)})
	return automaton.Track(len(s.tracks) - 1)
}

func (u Unknown) tracks() []automaton.Track {
	if u.base == nil {
		return []automaton.Track{u.remainder}
	}
	return []automaton.Track{u.quotient, u.remainder}
}

// Expect says that an unknown matters only where a condition holds. If that bounds it, it can be split into cases.
func (s *Space) Expect(condition Value, u Unknown) {
	for _, track := range u.tracks() {
		s.tracks[track].likely = s.And(s.tracks[track].likely, s.Doubt(condition))
	}
}

func (s *Space) likely(tracks []automaton.Track) Value {
	all := s.Number(1)
	for _, track := range tracks {
		all = s.And(all, s.tracks[track].likely)
	}
	return all
}

// Exists holds where a condition does for some values of the unknowns. It has a gap where the condition has one for any.
func (s *Space) Exists(condition Value, unknowns ...Unknown) Value {
	for _, u := range unknowns {
		for _, track := range u.tracks() {
			condition = s.build.Greatest(condition, track)
		}
	}
	return condition
}

// Write puts a natural number on the unknown's tracks. The base's k must be written before the others.
func (u Unknown) Write(value int64, numbers automaton.Numbers) {
	numbers[u.remainder] = value
	if u.base == nil {
		return
	}
	numbers[u.quotient] = 0
	base := sumAt(*u.base, numbers)
	if base.Sign() > 0 && base.IsInt64() {
		numbers[u.quotient], numbers[u.remainder] = value/base.Int64(), value%base.Int64()
	}
}

// Read returns the unknown's value, if that fits in 64 bits.
func (u Unknown) Read(numbers automaton.Numbers) (int64, bool) {
	if u.base == nil {
		return numbers[u.remainder], true
	}
	value := sumAt(*u.base, numbers)
	value.Mul(value, big.NewInt(numbers[u.quotient]))
	value.Add(value, big.NewInt(numbers[u.remainder]))
	return value.Int64(), value.IsInt64()
}

// At is a value where the tracks have some numbers. It must hold no bitwise operation.
func (s *Space) At(v Value, numbers automaton.Numbers) int64 {
	label := v.At(numbers)
	if isGap(label) {
		automaton.Abort(Gap(v))
	}
	value := s.formAt(s.pieces[label], numbers)
	if !value.IsInt64() {
		automaton.Abort(automaton.ErrLarge)
	}
	return value.Int64()
}

func (s *Space) formAt(f form, numbers automaton.Numbers) *big.Int {
	value := sumAt(f.high, numbers)
	if s.base != nil {
		value.Mul(value, sumAt(*s.base, numbers))
	}
	value.Add(value, sumAt(f.low, numbers))
	return value.Div(value, big.NewInt(f.over))
}

func sumAt(sum automaton.Sum, numbers automaton.Numbers) *big.Int {
	value := big.NewInt(sum.Constant)
	for _, term := range sum.Terms {
		value.Add(value, new(big.Int).Mul(big.NewInt(term.Factor), big.NewInt(numbers[term.Track])))
	}
	return value
}
