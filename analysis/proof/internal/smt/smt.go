// Package smt states the induction behind a formula in SMT-LIB, so that Z3 can check it and nobody need trust our prover.
package smt

import (
	"cmp"
	"errors"
	"fmt"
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

type move struct {
	guarded.Move
	name    string
	choices []string
}

const heading = `; %s
;     %s
; %s.
;
; Each check asks for a position where a step of the induction fails, among the valid ones with no negative argument.
; So the formula is right exactly if every answer is unsat. Run: z3 FILE

%s`

// Script returns checks that all answer unsat exactly if the claim is right.
func Script(claim Claim) (string, error) {
	switch {
	case slices.ContainsFunc(claim.Game.Moves, func(rule guarded.Move) bool { return len(rule.To) != 1 }):
		return "", fmt.Errorf("the value of a split is an xor, but %w", errBitwise)
	case slices.ContainsFunc(prover.PartsOf(claim.Game), mayDivideByZero):
		return "", errors.New("the rules divide by something other than a number")
	case claim.Game.Misere && claim.Grundy:
		return "", errors.New("misère play has no Grundy values")
	}
	s := &script{Claim: claim}
	for i, name := range claim.Game.Arguments {
		s.at = append(s.at, symbol(name, i))
		s.next = append(s.next, s.at[i]+".next")
	}
	s.defineFormula()
	s.defineMoves()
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
	return regexp.MustCompile(`^[^A-Za-z]|\W|^$`).ReplaceAllString(name, "x") + "." + strconv.Itoa(index+1)
}

func (s *script) defineFormula() {
	subject, says := "The side to move wins exactly if", call("ite", s.condition(s.Formula, s.at), "1", "0")
	if s.Grundy {
		subject, says = "The Grundy value is", s.number(s.Formula, s.at)
	}
	fmt.Fprintf(&s.text, heading, subject, oneLine(s.Formula.String()), oneLine(s.Scope), operators)
	s.section("The positions. The side to move has lost at the result 1 and won at 3. At 0, play goes on.")
	s.define("is-valid", s.at, "Bool", s.condition(s.Game.Valid, s.at))
	s.define("game-result", s.at, "Int", s.number(cmp.Or(s.Game.Result, formula.Num(0)), s.at))
	s.define("goes-on", s.at, "Bool", hasResult(s.at, "0"))
	s.section("What the formula says, and the value that a position is taken to have. That of a lost one is 0.")
	s.define("formula-says", s.at, "Int", says)
	s.define("value-of", s.at, "Int", call("ite", call("goes-on", s.at...), call("formula-says", s.at...), call("ite", hasResult(s.at, "3"), "1", "0")))
}

func hasResult(position []string, result string) string {
	return call("=", call("game-result", position...), result)
}

func (s *script) defineMoves() {
	s.section("The moves. One to a position that is not valid is no move.")
	for i, rule := range s.Game.Moves {
		m := move{Move: rule, name: "move-" + strconv.Itoa(i+1)}
		variables := slices.Clone(s.at)
		var legal []string
		for _, choice := range rule.Choices {
			chosen := "choice-" + strconv.Itoa(len(m.choices)+1)
			legal = append(legal, inRange(chosen, s.number(choice.From, variables), s.number(choice.Before, variables), choice.Step))
			m.choices, variables = append(m.choices, chosen), append(variables, chosen)
		}
		to := s.after(m, m.choices...)
		legal = append(legal, s.condition(rule.Guard, variables), call("is-valid", to...))
		s.define(m.name+"-is-legal", variables, "Bool", and(legal...))
		s.define(m.name+"-leaves", variables, "Int", call("value-of", to...))
		s.moves = append(s.moves, m)
	}
}

// after is the position to which a move leads with some choices.
func (s *script) after(m move, choices ...string) []string {
	return each(s.number, m.To[0], slices.Concat(s.at, choices))
}

func inRange(value, from, before string, step int64) string {
	within := and(call("<=", from, value), call("<", value, before))
	if step < 0 {
		within, step = and(call(">=", from, value), call(">", value, before)), -step
	}
	if step == 1 {
		return within
	}
	return and(within, call("=", call("mod", call("-", value, from), numeral(step)), "0"))
}

func (s *script) declarePosition() {
	s.section("Any position.")
	for i, name := range s.at {
		if value, ok := s.Fixed[i]; ok {
			s.define(name, nil, "Int", numeral(value))
		} else {
			s.line(call("declare-const", name, "Int"))
		}
	}
	s.line(call("assert", and(call("is-valid", s.at...), natural(s.at))))
}

func natural(numbers []string) string {
	var conditions []string
	for _, number := range numbers {
		conditions = append(conditions, call(">=", number, "0"))
	}
	return and(conditions...)
}

func (s *script) line(text string) { s.text.WriteString(text + "\n") }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func (s *script) section(comment string) { s.line("\n; " + comment) }

func (s *script) define(name string, parameters []string, sort, body string) {
	s.line(call("define-fun", name, sorted(parameters), sort+"\n  "+body))
}

// sorted lists some variables with their sort.
func sorted(variables []string) string {
	list := make([]string, len(variables))
	for i, name := range variables {
		list[i] = call(name, "Int")
	}
	return "(" + strings.Join(list, " ") + ")"
}
