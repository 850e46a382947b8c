package smt

import (
	"slices"
	"strings"
)

// The name of a Grundy value that a check speaks of.
const smaller = "smaller-value"

// check asks for values of some more variables with which all of some conditions hold.
func (s *script) check(variables []string, conditions ...string) {
	s.line("(push)")
	for _, name := range variables {
		s.line(call("declare-const", name, "Int"))
	}
	for _, condition := range conditions {
		if condition != "true" {
			s.line(call("assert", condition))
		}
	}
	if len(s.divisions) == 0 && strings.Contains(strings.Join(conditions, ""), "(exists ") {
		// Z3's usual way with a quantifier is to guess, and it may never stop. In linear arithmetic it can remove it.
		s.line("(check-sat-using (then qe smt))")
	} else {
		s.line("(check-sat)")
	}
	s.line("(pop)")
}

func (s *script) legal(m move, choices ...string) string {
	return call(m.name+"-is-legal", slices.Concat(s.at, choices)...)
}

// leaves holds where a move is legal, and leads to a position with some value.
func (s *script) leaves(value string, m move, choices ...string) string {
	return and(s.legal(m, choices...), call("=", call(m.name+"-leaves", slices.Concat(s.at, choices)...), value))
}

// decided holds where the game is over with a result that the formula can speak of.
func (s *script) decided(position []string) string {
	if s.Grundy {
		return hasResult(position, "1")
	}
	return or(hasResult(position, "1"), hasResult(position, "3"))
}

func (s *script) checkEnding() {
	s.section("The game ends. A move ends it at once, or leaves no argument negative and lowers the first rank that it changes.")
	before, after := each(s.number, s.Ranks, s.at), each(s.number, s.Ranks, s.next)
	falls := "false"
	for i := range slices.Backward(s.Ranks) {
		falls = call("ite", call("=", after[i], before[i]), falls, call("<", after[i], before[i]))
	}
	s.define("nears-end", s.next, "Bool", or(s.decided(s.next), and(call("goes-on", s.next...), natural(s.next), natural(after), falls)))
	for _, m := range s.moves {
		s.check(m.choices, call("goes-on", s.at...), s.legal(m, m.choices...), not(call("nears-end", s.after(m, m.choices...)...)))
	}
}

func (s *script) checkFormula() {
	says, goesOn := call("formula-says", s.at...), call("goes-on", s.at...)
	s.section("The formula never divides by zero, and is never negative.")
	s.check(nil, or(not(s.defined(s.Formula, s.at)), call("<", says, "0")))
	s.section("Where the game is over, the formula gives its result. In the later checks, it is not over.")
	s.check(nil, not(goesOn), not(and(s.decided(s.at), call("=", says, call("value-of", s.at...)))))
	s.line(call("assert", goesOn))
	if s.Grundy {
		s.checkGrundyValues(says)
	} else {
		s.checkOutcomes(call("=", says, "1"))
	}
}

func (s *script) checkOutcomes(wins string) {
	s.section("No move leads from a lost position to a lost one.")
	for _, m := range s.moves {
		s.check(m.choices, not(wins), s.leaves("0", m, m.choices...), s.hints(m, m.choices...))
	}
	noWin := s.noMove(func(m move, choices ...string) string { return s.leaves("0", m, choices...) })
	if !s.Game.Misere {
		s.section("Some move leads from a won position to a lost one.")
		s.check(nil, append(noWin, wins)...)
		return
	}
	s.section("Play is misère: a lost position has a move.")
	s.check(nil, append(s.noMove(s.legal), not(wins))...)
	s.section("If a won position has a move, it has one to a lost position.")
	for _, m := range s.moves {
		s.check(m.choices, append(noWin, wins, s.legal(m, m.choices...))...)
	}
}

func (s *script) checkGrundyValues(value string) {
	s.section("No move keeps the value.")
	for _, m := range s.moves {
		s.check(m.choices, s.leaves(value, m, m.choices...), s.hints(m, m.choices...))
	}
	s.section("Some move leads to each smaller value.")
	missed := s.noMove(func(m move, choices ...string) string { return s.leaves(smaller, m, choices...) })
	s.check([]string{smaller}, append(missed, call("<=", "0", smaller), call("<", smaller, value))...)
}

// noMove has conditions that say that no move is of some kind.
func (s *script) noMove(such func(m move, choices ...string) string) (conditions []string) {
	for _, m := range s.moves {
		if len(m.choices) == 0 {
			conditions = append(conditions, not(such(m)), s.hints(m))
			continue
		}
		conditions = append(conditions, not(call("exists", sorted(m.choices), such(m, m.choices...))))
		for _, guess := range s.guesses(m) {
			conditions = append(conditions, not(such(m, guess)), s.hints(m, guess))
		}
	}
	return conditions
}
