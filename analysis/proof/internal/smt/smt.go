// Package smt states the induction behind a formula in SMT-LIB, so that Z3 can check it and nobody need trust our prover.
package smt

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/prover"
)

// Claim is a formula for a game, within a scope.
type Claim struct {
	Game    *guarded.Game
	Formula *formula.Expr
	Grundy  bool
	Fixed   prover.Fixed
	Scope   string
	// Ranks should fall with each move, as in a dictionary. The script checks that they do.
	Ranks []*formula.Expr
}

type script struct {
	Claim
	terms
	text strings.Builder
	// at is the position that the checks speak of, and next names another.
	at, next []string
	moves    []move
	// divisions are those of the formula on which Z3 needs hints.
	divisions []*formula.Expr
}

// move has its terms in the position's arguments and its own choices.
type move struct {
	rule    guarded.Move
	name    string
	choices []string
	to      [][]string
}

// Script returns checks that all answer unsat exactly if the claim is right.
func Script(claim Claim) (string, error) {
	s := &script{Claim: claim}
	for i, name := range claim.Game.Arguments {
		s.at = append(s.at, symbol(name, i))
		s.next = append(s.next, s.at[i]+".next")
	}
	if err := s.readMoves(); err != nil {
		return "", err
	}
	s.heading()
	s.defineGame()
	s.defineFormula()
	s.defineHints()
	s.declarePosition()
	s.checkEnding()
	s.checkFormula()
	if s.err != nil {
		return "", s.err
	}
	return s.text.String(), nil
}

// symbol keeps a name such as n or x1. Any other might be a word of SMT-LIB, so it gets a number.
func symbol(name string, index int) string {
	if regexp.MustCompile(`^[a-z][0-9]*$`).MatchString(name) {
		return name
	}
	return numbered(name, index)
}

func numbered(name string, index int) string {
	return regexp.MustCompile(`^[^A-Za-z]|\W|^$`).ReplaceAllString(name, "x") + "." + strconv.Itoa(index+1)
}

func (s *script) readMoves() error {
	for i, rule := range s.Game.Moves {
		if len(rule.To) > 1 {
			return fmt.Errorf("the value of a split is an xor, but %w", errBitwise)
		}
		m := move{rule: rule, name: "move-" + strconv.Itoa(i+1)}
		for j, choice := range rule.Choices {
			m.choices = append(m.choices, numbered(choice.Name, len(s.at)+j))
		}
		for _, destination := range rule.To {
			m.to = append(m.to, each(s.number, destination, slices.Concat(s.at, m.choices)))
		}
		s.moves = append(s.moves, m)
	}
	if slices.ContainsFunc(prover.Parts(prover.Formulas(s.Game)...), mayDivideByZero) {
		return errors.New("the rules divide by something other than a number")
	}
	if s.Game.Misere && s.needsLastMoverToWin() {
		return errors.New("misère play has no Grundy values")
	}
	return nil
}

func (s *script) needsLastMoverToWin() bool {
	return s.Grundy || slices.ContainsFunc(s.Game.Moves, func(rule guarded.Move) bool { return len(rule.To) != 1 })
}

func (s *script) heading() {
	subject := "The side to move wins exactly if"
	if s.Grundy {
		subject = "The Grundy value is"
	}
	s.comment(subject, "    "+s.Formula.String(), s.Scope+".", "",
		"Each check asks for a position where a step of the induction fails, among the valid ones with no negative argument.",
		"So the formula is right exactly if every answer is unsat. Run: z3 FILE")
	s.line("")
	used := prover.Parts(slices.Concat(prover.Formulas(s.Game), s.Ranks, []*formula.Expr{s.Formula})...)
	for _, op := range slices.Sorted(maps.Keys(definitions)) {
		if slices.ContainsFunc(used, func(e *formula.Expr) bool { return e.Op == op }) {
			s.define(definitions[op].name, []string{"a", "b"}, "Int", definitions[op].body)
		}
	}
}

func (s *script) defineGame() {
	s.section("The game. A move to a position that is not valid is no move.")
	s.define("is-valid", s.at, "Bool", s.condition(s.Game.Valid, s.at))
	if s.Game.Result != nil {
		s.comment("The side to move has lost at 1 and won at 3. At 0, play goes on.")
		s.define("game-result", s.at, "Int", s.number(s.Game.Result, s.at))
	}
	for _, m := range s.moves {
		variables := slices.Concat(s.at, m.choices)
		legal := append(s.ranges(m), s.condition(m.rule.Guard, variables))
		for _, to := range m.to {
			legal = append(legal, call("is-valid", to...))
		}
		s.define(m.name+"-is-legal", variables, "Bool", and(legal...))
	}
}

// ranges has the condition on each of a move's choices.
func (s *script) ranges(m move) []string {
	var ranges []string
	variables := slices.Concat(s.at, m.choices)
	for i, choice := range m.rule.Choices {
		from, chosen, before := s.number(choice.From, variables), m.choices[i], s.number(choice.Before, variables)
		within := []string{call("<=", from, chosen), call("<", chosen, before)}
		if choice.Step < 0 {
			within = []string{call(">=", from, chosen), call(">", chosen, before)}
		}
		if choice.Step != 1 && choice.Step != -1 {
			within = append(within, call("=", call("mod", call("-", chosen, from), numeral(max(choice.Step, -choice.Step))), "0"))
		}
		ranges = append(ranges, and(within...))
	}
	return ranges
}

func (s *script) defineFormula() {
	s.section("The formula, and what it says of where each move leads.")
	if s.Grundy {
		s.define("formula-says", s.at, "Int", s.number(s.Formula, s.at))
	} else {
		s.define("formula-says", s.at, "Bool", s.condition(s.Formula, s.at))
	}
	sort := map[bool]string{false: "Bool", true: "Int"}[s.Grundy]
	for _, m := range s.moves {
		value := s.lost()
		for _, to := range m.to {
			value = call("formula-says", to...)
			if s.Game.Result != nil {
				value = call("ite", s.goesOn(to), value, s.finalValue(to))
			}
		}
		s.define(m.name+"-leaves", slices.Concat(s.at, m.choices), sort, value)
	}
}

func (s *script) declarePosition() {
	s.section("Any position.")
	inScope := []string{call("is-valid", s.at...)}
	for i, name := range s.at {
		if value, ok := s.Fixed[i]; ok {
			s.define(name, nil, "Int", numeral(value))
		} else {
			s.declare(name)
		}
		inScope = append(inScope, call(">=", name, "0"))
	}
	s.line(call("assert", and(inScope...)))
}

// lost is the value of a lost position.
func (s *script) lost() string {
	if s.Grundy {
		return "0"
	}
	return "false"
}

func (s *script) goesOn(position []string) string {
	if s.Game.Result == nil {
		return "true"
	}
	return call("=", call("game-result", position...), "0")
}

// finalValue is that of a position where the game is over.
func (s *script) finalValue(position []string) string {
	if s.Grundy {
		return "0"
	}
	return call("=", call("game-result", position...), "3")
}

func (s *script) line(text string) { s.text.WriteString(text + "\n") }

func (s *script) comment(lines ...string) {
	for _, text := range lines {
		s.line(strings.TrimSpace("; " + strings.NewReplacer("\n", " ", "\r", " ").Replace(text)))
	}
}

func (s *script) section(lines ...string) {
	s.line("")
	s.comment(lines...)
}

func (s *script) declare(name string) { s.line(call("declare-const", name, "Int")) }

func (s *script) define(name string, parameters []string, sort, body string) {
	separator := " "
	if len(body) > 60 {
		separator = "\n  "
	}
	s.line(call("define-fun", name, sorted(parameters), sort+separator+body))
}

// sorted lists some variables with their sort.
func sorted(variables []string) string {
	list := make([]string, len(variables))
	for i, name := range variables {
		list[i] = call(name, "Int")
	}
	return "(" + strings.Join(list, " ") + ")"
}

// check asks for values of some more variables with which all of some conditions hold.
func (s *script) check(variables []string, conditions ...string) {
	s.line("(push)")
	for _, name := range variables {
		s.declare(name)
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
