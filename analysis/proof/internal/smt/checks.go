package smt

import (
	"slices"
	"strconv"
)

// The name of a Grundy value that a check speaks of.
const smaller = "smaller-value"

func (s *script) legal(m move, choices ...string) string {
	return call(m.name+"-is-legal", slices.Concat(s.at, choices)...)
}

func (s *script) leaves(m move, choices ...string) string {
	return call(m.name+"-leaves", slices.Concat(s.at, choices)...)
}

// decided holds where the game is over with a result that the formula can speak of.
func (s *script) decided(position []string) string {
	if s.Game.Result == nil {
		return "false"
	}
	result := call("game-result", position...)
	if s.needsLastMoverToWin() {
		return call("=", result, "1")
	}
	return or(call("=", result, "1"), call("=", result, "3"))
}

func (s *script) checkEnding() {
	s.section("The game ends. A move ends it at once, or leaves no argument negative and lowers the first rank that it changes.")
	before, after := each(s.number, s.Ranks, s.at), each(s.number, s.Ranks, s.next)
	falls, natural := "false", []string{}
	for i := range slices.Backward(s.Ranks) {
		lower := call("<", after[i], before[i])
		if falls != "false" {
			lower = or(lower, and(call("=", after[i], before[i]), falls))
		}
		falls = lower
	}
	for i, rank := range s.Ranks {
		s.comment("Rank " + strconv.Itoa(i+1) + ": " + rank.String())
	}
	for _, number := range slices.Concat(s.next, after) {
		natural = append(natural, call(">=", number, "0"))
	}
	s.define("nears-end", s.next, "Bool", or(s.decided(s.next), and(s.goesOn(s.next), and(natural...), falls)))
	for _, m := range s.moves {
		for _, to := range m.to {
			s.check(m.choices, s.goesOn(s.at), s.legal(m, m.choices...), not(call("nears-end", to...)))
		}
	}
}

func (s *script) checkFormula() {
	says := call("formula-says", s.at...)
	if defined := s.defined(s.Formula, s.at); defined != "true" {
		s.section("The formula never divides by zero.")
		s.check(nil, not(defined))
	}
	if s.Game.Result != nil {
		s.section("Where the game is over, the formula gives its result.")
		s.check(nil, not(s.goesOn(s.at)), not(and(s.decided(s.at), call("=", says, s.finalValue(s.at)))))
		s.section("From here on, it is not over.")
		s.line(call("assert", s.goesOn(s.at)))
	}
	if s.Grundy {
		s.checkGrundyValues(says)
	} else {
		s.checkOutcomes(says)
	}
}

func (s *script) checkOutcomes(wins string) {
	s.section("No move leads from a lost position to a lost one.")
	for _, m := range s.moves {
		s.check(m.choices, not(wins), s.legal(m, m.choices...), not(s.leaves(m, m.choices...)), s.hints(m, m.choices...))
	}
	stuck := s.noMove(func(move, []string) string { return "true" })
	noWin := s.noMove(func(m move, choices []string) string { return not(s.leaves(m, choices...)) })
	if !s.Game.Misere {
		s.section("Some move leads from a won position to a lost one.")
		s.check(nil, append([]string{wins}, noWin...)...)
		return
	}
	s.section("Play is misère: a lost position has a move.")
	s.check(nil, append([]string{not(wins)}, stuck...)...)
	s.section("If a won position has a move, it has one to a lost position.")
	for _, m := range s.moves {
		s.check(m.choices, append([]string{wins, s.legal(m, m.choices...)}, noWin...)...)
	}
}

func (s *script) checkGrundyValues(value string) {
	s.section("No value is negative.")
	s.check(nil, call("<", value, "0"))
	s.section("No move keeps the value.")
	for _, m := range s.moves {
		s.check(m.choices, s.legal(m, m.choices...), call("=", s.leaves(m, m.choices...), value), s.hints(m, m.choices...))
	}
	s.section("Some move leads to each smaller value.")
	missed := s.noMove(func(m move, choices []string) string { return call("=", s.leaves(m, choices...), smaller) })
	s.check([]string{smaller}, append([]string{call("<=", "0", smaller), call("<", smaller, value)}, missed...)...)
}

// noMove has conditions that say that no legal move has a property.
func (s *script) noMove(has func(m move, choices []string) string) []string {
	var conditions []string
	for _, m := range s.moves {
		such := func(choices ...string) string { return and(s.legal(m, choices...), has(m, choices)) }
		if len(m.choices) == 0 {
			conditions = append(conditions, not(such()), s.hints(m))
			continue
		}
		conditions = append(conditions, not(call("exists", sorted(m.choices), such(m.choices...))))
		for _, guess := range s.guesses(m) {
			conditions = append(conditions, not(such(guess)), s.hints(m, guess))
		}
	}
	return conditions
}
