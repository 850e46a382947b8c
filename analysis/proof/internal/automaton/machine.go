// Package automaton computes with functions of natural numbers that a finite automaton can tell.
package automaton

import (
	"maps"
	"math/bits"
	"slices"
)

// Track is a variable over the natural numbers.
type Track int32

// Label is what a machine answers.
type Label int32

// Machine reads one binary digit of each of its tracks at a time, the most significant first, and answers with the label
// of its last state. Leading zeros change nothing. It is minimal, and immutable.
type Machine struct {
	tracks []Track // ascending; bit i of a letter is the digit of track i
	next   []int32 // a row of letters for each state; the start is state 0
	labels []Label
}

// Constant always gives one answer.
func Constant(label Label) *Machine { return &Machine{next: []int32{0}, labels: []Label{label}} }

// Always returns the machine's answer, if it has only one.
func (m *Machine) Always() (Label, bool) { return m.labels[0], len(m.labels) == 1 }

// Has reports whether any numbers get an answer.
func (m *Machine) Has(label Label) bool { return slices.Contains(m.labels, label) }

// Tracks lists those on which the answer depends, in ascending order.
func (m *Machine) Tracks() []Track { return m.tracks }

// Bytes is about the memory that the machine takes.
func (m *Machine) Bytes() int { return 100 + 4*(len(m.next)+len(m.labels)) }

func (m *Machine) row(state int32) []int32 {
	letters := 1 << len(m.tracks)
	return m.next[int(state)*letters:][:letters]
}

// Numbers gives values to tracks. None is negative.
type Numbers map[Track]int64

// At is the answer for some numbers. A track that is left out is 0.
func (m *Machine) At(numbers Numbers) Label {
	var state int32
	for _, letter := range slices.Backward(m.spell(numbers)[:]) {
		state = m.row(state)[letter]
	}
	return m.labels[state]
}

// word has the least significant letter first.
type word [63]int

func (m *Machine) spell(numbers Numbers) *word {
	var letters word
	for i, track := range m.tracks {
		for digit, value := 0, numbers[track]; value > 0; digit, value = digit+1, value>>1 {
			letters[digit] |= int(value&1) << i
		}
	}
	return &letters
}

// Find completes the given numbers to ones that get an answer, with as few digits as may be. It looks below 2^63 only.
func (m *Machine) Find(label Label, given Numbers) (Numbers, bool) {
	s := search{machine: m, label: label, word: m.spell(given), failed: make([]uint64, len(m.labels))}
	shortest := 0
	for i, track := range m.tracks {
		value, ok := given[track]
		if !ok {
			s.free |= 1 << i
		}
		shortest = max(shortest, bits.Len64(uint64(value)))
	}
	for length := shortest; length <= len(s.word); length++ {
		if s.from(0, length) {
			return s.numbers(given), true
		}
	}
	return nil, false
}

type search struct {
	machine *Machine
	label   Label
	free    int // the bits of a letter that are not given
	word    *word
	failed  []uint64 // for each state, the numbers of digits in which it cannot reach the label
}

func (s *search) from(state int32, digits int) bool {
	if digits == 0 {
		return s.machine.labels[state] == s.label
	}
	if s.failed[state]>>digits&1 != 0 {
		return false
	}
	// This counts through the subsets of the free bits.
	for chosen := 0; ; chosen = (chosen - s.free) & s.free {
		letter := s.word[digits-1] | chosen
		if s.from(s.machine.row(state)[letter], digits-1) {
			s.word[digits-1] = letter
			return true
		}
		if chosen == s.free {
			s.failed[state] |= 1 << digits
			return false
		}
	}
}

func (s *search) numbers(given Numbers) Numbers {
	found := Numbers{}
	maps.Copy(found, given)
	for i, track := range s.machine.tracks {
		for digit, letter := range s.word {
			found[track] |= int64(letter>>i&1) << digit
		}
	}
	return found
}
