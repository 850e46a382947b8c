//go:build z3

package proof_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis/proof"
)

// The slow claims would take too much of the time that the usual tests have.
func slowTruths() []claim {
	return []claim{
		{game: "36D", formula: wins36DFor("1000000000"), options: withK(1e9)},
	}
}

func slowFalsehoods() []falsehood {
	return []falsehood{
		{claim{game: "36D", formula: published36D, options: withK(2)}, []int64{1, 3, 2}, 0},
		{claim{game: "36D", formula: "k != 777777 && (" + wins36D + ")"}, []int64{1, 2, 777777}, 1},
		{claim{game: "36D", formula: "n == 123456789 || (" + wins36D + ")", options: withK(1)}, []int64{123456789, 1, 1}, 0},
		{claim{game: "rook", formula: "n != m && n + 3 * m != 1000000000000000000"}, []int64{1, 333333333333333333}, 1},
	}
}

func TestZ3AndTheProverShareTheSlowClaims(t *testing.T) {
	checkProved(t, slowTruths())
	checkRefuted(t, slowFalsehoods())
}

// z3Answers returns one for each check of a claim's script, or nil if there can be no script.
func z3Answers(t *testing.T, c claim) []string {
	t.Helper()
	game, e := c.parts(t)
	script, err := proof.Script(game, e, c.options)
	if err != nil && strings.Contains(err.Error(), "no ^, | or &") {
		return nil
	}
	if err != nil {
		t.Fatalf("%v: %v", c, err)
	}
	z3 := exec.CommandContext(t.Context(), "z3", "-T:120", "-in")
	z3.Stdin = strings.NewReader(script)
	output, err := z3.CombinedOutput()
	answers := strings.Fields(string(output))
	unclear := slices.ContainsFunc(answers, func(answer string) bool { return answer != "sat" && answer != "unsat" })
	if err != nil || unclear || len(answers) != strings.Count(script, "(check-sat") {
		t.Errorf("%v: z3 gave %v and\n%s", c, err, output)
	}
	return answers
}

func TestZ3ConfirmsTruths(t *testing.T) {
	for _, c := range append(truths(), slowTruths()...) {
		if answers := z3Answers(t, c); slices.Contains(answers, "sat") {
			t.Errorf("%v: z3 answers %v", c, answers)
		}
	}
}

func TestZ3RefutesFalsehoods(t *testing.T) {
	for _, f := range append(falsehoods(), slowFalsehoods()...) {
		if answers := z3Answers(t, f.claim); answers != nil && !slices.Contains(answers, "sat") {
			t.Errorf("%v: z3 answers %v", f.claim, answers)
		}
	}
}
