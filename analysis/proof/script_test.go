package proof_test

import (
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis/proof"
)

// The tests behind the build tag z3 run the scripts.
func TestScriptStatesTheInduction(t *testing.T) {
	game, e := claim{game: "take below k", formula: "n % 4"}.parts(t)
	game.Arguments[0] = "exists) (assert false"
	script, err := proof.Script(game, e, withK(4))
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"(define-fun k () Int\n  4)", "; The game ends.", "(declare-const existsxxxassertxfalse.1 Int)"} {
		if !strings.Contains(script, want) {
			t.Errorf("the script lacks %q:\n%s", want, script)
		}
	}
}

func TestScriptRefusesWhatItCannotState(t *testing.T) {
	for reason, c := range map[string]claim{
		"no ^, | or &":     {game: "nim", formula: "a ^ b ^ c"},
		"value of a split": {game: "cut", formula: "1 - n % 2", options: grundy},
		"no gcd":           {game: "rook", formula: "gcd(n, m)"},
		"no Grundy values": {game: "rook misere", formula: "n", options: grundy},
		"proved to end":    {game: "stand still", formula: "n"},
	} {
		game, e := c.parts(t)
		if _, err := proof.Script(game, e, c.options); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%v: got %v, want %q", c, err, reason)
		}
	}
}
