package smt

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
)

// Z3 needs no help to divide by a number up to this.
const smallDivisor = 8

const carries = `
; A hint: how a change to a number with the remainder r by d gives the remainder s, and a carry to the quotient.
; It is checked here, and holds for all numbers. So it changes no answer below.
(define-fun carries-so ((d Int) (r Int) (s Int) (change Int) (carry Int)) Bool
  (and (<= 0 r) (< r d) (<= 0 s) (< s d)
       (=> (and (<= (- d) (+ r change)) (< (+ r change) 0)) (and (= carry (- 1)) (= s (+ r change d))))
       (=> (and (<= 0 (+ r change)) (< (+ r change) d)) (and (= carry 0) (= s (+ r change))))
       (=> (and (<= d (+ r change)) (< (+ r change) (* 2 d))) (and (= carry 1) (= s (- (+ r change) d))))))
(define-fun divide-both ((x Int) (y Int) (d Int)) Bool
  (=> (> d 0) (carries-so d (mod x d) (mod y d) (- y x) (- (div y d) (div x d)))))`

// defineHints states facts about division that Z3 would not find.
func (s *script) defineHints() {
	var facts []string
	for _, part := range formula.Parts(s.Formula) {
		if !mayDivideByZero(part) && (!divides(part) || constantOf(part.Args[1]) <= smallDivisor) {
			continue
		}
		dividend, divisor := s.number(part.Args[0], s.at), s.number(part.Args[1], s.at)
		fact := and(call("divide-both", "0", dividend, divisor), call("divide-both", dividend, s.number(part.Args[0], s.next), divisor))
		if !slices.Contains(facts, fact) {
			facts, s.divisions = append(facts, fact), append(s.divisions, part)
		}
	}
	if len(facts) == 0 {
		return
	}
	s.line(carries)
	variables := []string{"d", "r", "s", "change", "carry"}
	s.check(variables, "(and (<= 0 r) (< r d) (<= 0 s) (< s d))", "(= (+ r change) (+ (* carry d) s))", not(call("carries-so", variables...)))
	s.define("hints-for", slices.Concat(s.at, s.next), "Bool", and(facts...))
}

// hints has the facts for where a move leads with some choices.
func (s *script) hints(m move, choices ...string) string {
	if len(s.divisions) == 0 {
		return "true"
	}
	return call("hints-for", slices.Concat(s.at, s.after(m, choices...))...)
}

// guesses lists choices for Z3 to try, where it could not reason about all: to take a remainder, or to leave the rest.
func (s *script) guesses(m move) []string {
	if len(m.choices) != 1 {
		return nil
	}
	var guesses []string
	for _, division := range s.divisions {
		taken := call("mod", each(s.number, division.Args, s.at)...)
		if s.Grundy {
			taken = call("-", taken, smaller)
		}
		guesses = append(guesses, taken, call("-", s.number(division.Args[0], s.at), taken))
	}
	return guesses
}
