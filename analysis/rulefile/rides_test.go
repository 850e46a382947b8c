package rulefile_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
)

var randomRiders = flag.Int("riders", 16, "how many random games of long rides to solve")

// randomRider has rides so long that lost positions are remembered. It may have holes, results, misère play and cycles.
func randomRider(random *rand.Rand) string {
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	var rides []string
	for range 2 + random.IntN(2) {
		option := pick("n - i, m", "n, m - i", "n - i, m - i", "n - i, m + i", "n - 2 * i, m - i", "m - 1, n - i", "i, m - 1", "n - i, m - i * i")
		choices := pick("1, 45", "1, n + 1", "3, m", "44, 0, -1", "1, 80, 2", "70, 0, -3", "-1, 40")
		rides = append(rides, fmt.Sprintf("[(%s) for i in range(%s) if %s]", option, choices, pick("True", "True", "i != m", "(n + i) % 3 > 0")))
	}
	return "def moves(n, m):\n  return " + strings.Join(rides, " + ") +
		"\ndef valid(n, m):\n  return min(n, m) >= 0 and max(n, m) < 40 and " + pick("True", "(n + 3 * m) % 11 != 5") +
		"\ndef result(n, m):\n  return " + pick("None", "None", "LOSS", "WIN", "DRAW") + " if (n + 2 * m) % 31 == 0 else None" +
		"\nmisere = " + pick("False", "False", "True")
}

func TestRidesAgreeWithTheInterpreter(t *testing.T) {
	for seed := range *randomRiders {
		text, solver := randomRider(rand.New(rand.NewPCG(uint64(seed), 5))), rulefile.NewSolver(rulefile.Options{})
		rules, twin := loadPlain(t, text), load(t, interpreted(text))
		// It starts far out, so that hints also lead to positions that are new.
		last := analysis.Cell{Row: 39, Col: 39}
		for _, first := range []analysis.Cell{{Row: 37, Col: 30}, {}} {
			got, err := solver.Values(t.Context(), board(rules, first, last), rulefile.Outcomes)
			want, fault := solver.Values(t.Context(), board(twin, first, last), rulefile.Outcomes)
			if !slices.Equal(got, want) || err != nil || fault != nil {
				t.Fatalf("the outcomes from %v differ (%v, %v) in\n%s", first, err, fault, text)
			}
		}
	}
}
