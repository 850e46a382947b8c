package proof_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/proof"
)

const trillion = 1_000_000_000_000

// found is the proved formula of a game, as it reads back from its text.
func found(tb testing.TB, name string, options proof.Options) *formula.Expr {
	tb.Helper()
	game := gameNamed(tb, name)
	verdict := proof.Find(tb.Context(), game, options)
	if verdict.Status != proof.Proved {
		tb.Fatalf("%s is %s: %s", name, verdict.Status, verdict.Reason)
	}
	return parsed(tb, verdict.Formula.String(), game.Arguments)
}

func TestFindWritesWhatAPersonWould(t *testing.T) {
	for _, want := range []claim{
		{game: "king", formula: "n % 2 == 0 || m % 2 == 0"},
		{game: "rook", formula: "n != m"},
		{game: "rook", formula: "(n - 1) ^ (m - 1)", options: grundy},
		{game: "0,1*2 1,0*3", formula: "((n - 1) % 4) ^ ((m - 1) % 3)", options: grundy},
		{game: "2,1 3,1 3,2 5,2 5,3", formula: "4 * n < 7 * m + 2 ? (n + 6) % 7 > 1 : m % 4 != 1"},
		{game: "36D", formula: "n % 2 == 0 || m % 2 == 0", options: withK(1)},
		{game: "36D", formula: "(n + m + min(n, m) / 6) % 2 == 1 || min(n, m) % 6 == 0", options: withK(5)},
		{game: "heap", formula: "n", options: grundy},
		{game: "nim", formula: "(a ^ b ^ c) != 0"},
		{game: "take 1 to m", formula: "n % (m + 1) != 0"},
		{game: "take 1 to m", formula: "n % (m + 1)", options: grundy},
		{game: "take 1, 3 or 4", formula: "n % 7 != 0 && n % 7 != 2"},
		{game: "take under half", formula: "(n & (n + 1)) != 0"},
		{game: "count to 100", formula: "n % 11 != 1"},
		{game: "count to goal", formula: "n < goal && abs(goal - n) % 3 != 0"},
	} {
		if got := found(t, want.game, want.options).String(); got != want.formula {
			t.Errorf("%s: got %s, want %s", want.game, got, want.formula)
		}
	}
}

func TestFindGives36DForEveryKWhenKIsLarge(t *testing.T) {
	var steps []string
	options := withK(1e9)
	options.Progress = func(step string) { steps = append(steps, step) }
	e := found(t, "36D", options)
	if len(e.String()) >= 120 || !slices.ContainsFunc(steps, func(step string) bool { return strings.HasPrefix(step, "Proving") }) {
		t.Errorf("found %v by %q", e, steps)
	}
	random, wins := rand.New(rand.NewPCG(1, 2)), e.Compile()
	for range 1000 {
		n, m, k := 1+random.Int64N(trillion), 1+random.Int64N(trillion), 1+random.Int64N(1<<random.IntN(30))
		position, _ := piece.New(n, m, k)
		if got, err := wins([]int64{n, m, k}); err != nil || got != int64(min(1, position.Grundy())) {
			t.Fatalf("%v gives %d, %v on %d, %d, %d", e, got, err, n, m, k)
		}
	}
}

// compareWithBlocks looks at windows in all directions, at sides near 10^12.
func compareWithBlocks(tb testing.TB, mover custom.Piece, e *formula.Expr, quantity custom.Quantity) {
	tb.Helper()
	solver, said, window := custom.NewSolver(custom.Options{}), e.Compile(), analysis.Grid(12, 12)
	for _, short := range []int64{12, trillion / 7, trillion / 2, trillion / 5 * 4, trillion} {
		for _, size := range [][2]int64{{trillion, short}, {short, trillion}} {
			position, _ := custom.New(mover, size[0], size[1])
			values, err := solver.Values(tb.Context(), position, quantity, window)
			if err != nil {
				tb.Fatalf("%v on %v: %v", mover, size, err)
			}
			for at := range window.Cells() {
				got, err := said([]int64{size[0] - at.Row + 1, size[1] - at.Col + 1})
				if err != nil || got != values[0] {
					tb.Fatalf("%v on %v: %v gives %d, %v at %v", mover, size, e, got, err, at)
				}
				values = values[1:]
			}
		}
	}
}

func TestFoundFormulasAgreeWithBlocks(t *testing.T) {
	for name, quantity := range map[string]custom.Quantity{
		"wide-knight misere": custom.Wins, "1,2 2,0 2,4 3,0": custom.Wins, "knight": custom.Grundy,
	} {
		mover, _ := custom.ParsePiece(name)
		compareWithBlocks(t, mover, found(t, name, proof.Options{Grundy: quantity == custom.Grundy}), quantity)
	}
}

func TestFindGrowsItsSamplesAfterARefutation(t *testing.T) {
	late := rules{arguments: "n", moves: []string{"n > 0 && n != 301 => n - 1"}}.game(t)
	verdict := proof.Find(t.Context(), late, proof.Options{})
	if want := "n % 2 == 1 ? n < 301 : n > 300"; verdict.Status != proof.Proved || verdict.Formula.String() != want {
		t.Errorf("got %+v, want %s", verdict, want)
	}
}

func TestFindObservesWhatItCannotProve(t *testing.T) {
	coprime := rules{arguments: "n", moves: []string{"n > 0 && gcd(n, n + 1) == 1 => n - 1"}}.game(t)
	verdict := proof.Find(t.Context(), coprime, proof.Options{MemoryMB: 2})
	if verdict.Status != proof.Observed || verdict.Formula.String() != "n % 2 == 1" || verdict.Scope != "for n up to 65,536" || verdict.Reason == "" {
		t.Errorf("got %+v", verdict)
	}
}

func TestFindCopesWithOddGames(t *testing.T) {
	for want, odd := range map[string]rules{
		"0":          {arguments: "n"},
		"n % 2 == 1": {arguments: "n", valid: "n >= 5000", moves: []string{"=> n - 1"}},
		"a formula can be found for 1 to 6 arguments": {arguments: "a b c d e f g"},
		"no small position is valid":                  {arguments: "a b c d e", valid: "a < 0"},
	} {
		verdict := proof.Find(t.Context(), odd.game(t), proof.Options{})
		got := verdict.Reason
		if verdict.Status == proof.Proved {
			got = verdict.Formula.String()
		}
		if got != want {
			t.Errorf("got %+v, want %s", verdict, want)
		}
	}
}

func TestFindSaysWhyItHasNone(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, test := range []struct {
		ctx          context.Context
		game, reason string
		options      proof.Options
	}{
		{t.Context(), "take a square", "no short formula fits", proof.Options{}},
		{t.Context(), "queen", "memory", proof.Options{MemoryMB: 4}},
		{t.Context(), "stand still", "circle", proof.Options{}},
		{t.Context(), "king misere", "no Grundy values", grundy},
		{t.Context(), "king", "k cannot be fixed", withK(2)},
		{stopped, "king", "stopped", proof.Options{}},
	} {
		verdict := proof.Find(test.ctx, gameNamed(t, test.game), test.options)
		if verdict.Status != proof.None || verdict.Formula != nil || !strings.Contains(verdict.Reason, test.reason) {
			t.Errorf("%s: got %+v, want %q", test.game, verdict, test.reason)
		}
	}
}
