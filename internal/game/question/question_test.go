package question

import (
	"errors"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof"
)

func TestSentences(t *testing.T) {
	q, heap := Question{Arguments: []string{"heap"}, Grundy: true}, formula.Var("heap", 0)
	for want, verdict := range map[string]proof.Verdict{
		"Observed for heap up to 9, but not proved: it is hard.": {Status: proof.Observed, Scope: "for heap up to 9", Reason: "it is hard"},
		"No formula was found.":                                  {Status: proof.None},
		"Neither proved nor refuted: it is hard.":                {Status: proof.None, Formula: heap, Reason: "it is hard"},
		"Refuted at heap = 0: it fails.":                         {Status: proof.Refuted, Counterexample: &proof.Counterexample{Position: []int64{0}, Err: errors.New("it fails")}},
		"Refuted at heap = 4: the Grundy value there is 1, but the formula gives 4.": {
			Status: proof.Refuted, Counterexample: &proof.Counterexample{Position: []int64{4}, Right: 1, Said: 4},
		},
	} {
		if got := q.Sentence(verdict); got != want {
			t.Errorf("%s; want %s", got, want)
		}
	}
}

func TestTitleStaysInItsComment(t *testing.T) {
	q := Question{Title: "coding: x\nboom()\r\\", Arguments: []string{"n"}}
	q.Program = func(source Source) (string, error) { return source.Function, nil }
	verdict := proof.Verdict{Formula: formula.Var("n", 0), Status: proof.Proved, Scope: "for all n"}
	for language, want := range map[Language]string{
		CPP:    "// coding: x boom() \\.\n// Proved for all n.\n#include <cassert>\n\nbool wins(long long n) {\n    assert(n >= 0);\n",
		Python: "# coding : x boom() \\.\n# Proved for all n.\ndef wins(n):\n    assert n >= 0\n",
	} {
		if got, err := q.Solution(verdict, language, "", ""); err != nil || !strings.HasPrefix(got, want) {
			t.Errorf("%v:\n%s", err, got)
		}
	}
}

func TestNoSolutionFromAWrongFormula(t *testing.T) {
	for _, status := range []proof.Status{proof.Refuted, proof.None} {
		if got, err := (Question{}).Solution(proof.Verdict{Formula: formula.Num(1), Status: status}, CPP, "", ""); err == nil {
			t.Errorf("%s gives\n%s", status, got)
		}
	}
}

func TestSolutionStopsWhereItWouldBeWrong(t *testing.T) {
	n, side := formula.Var("n", 0), formula.Var("side", 1)
	flip := guarded.Move{To: []guarded.Destination{{n, formula.Apply("-", formula.Num(1), side)}}}
	q := Question{Arguments: []string{"n", "side"}, Program: func(source Source) (string, error) { return source.Function, nil }}
	q.Game = &guarded.Game{Arguments: q.Arguments, Moves: []guarded.Move{flip}}
	for text, limit := range map[string]string{
		"(n + n + n) ^ 5": "", "n % 1000 * (n % 77)": "", "11 * n": "100000000000000000", "n * n > 5": "1000000000", "min(n << 40, 1)": "1000000",
	} {
		typed, _ := q.Parse(text)
		got, err := q.Solution(proof.Verdict{Formula: typed, Status: proof.Proved}, CPP, "", "")
		_, asserted, _ := strings.Cut(got, "assert(n <= ")
		asserted, _, _ = strings.Cut(asserted, ")")
		if err != nil || asserted != limit || !strings.Contains(got, "assert(side <= 1);") {
			t.Errorf("%v:\n%s", err, got)
		}
	}
}
