package proof_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/proof"
	"github.com/plyscope/plyscope/internal/runner"
)

func (c claim) theorem(tb testing.TB) *proof.Theorem {
	tb.Helper()
	verdict := c.test(tb)
	if verdict.Theorem == nil {
		tb.Fatalf("%v is %s", c, verdict.Status)
	}
	return verdict.Theorem
}

func TestTheoremsAgreeWithBlocksFarOut(t *testing.T) {
	for _, c := range truths() {
		mover, err := custom.ParsePiece(c.game)
		if err != nil || c.options.Grundy && c.game == "rook" {
			continue
		}
		quantity, theorem := custom.Wins, c.theorem(t)
		if c.options.Grundy {
			quantity = custom.Grundy
		}
		const side = 1e12 - 3
		board, err := custom.New(mover, side, side+3)
		if err != nil {
			t.Fatal(err)
		}
		cells := analysis.Grid(8, 8)
		values, err := custom.NewSolver(custom.Options{}).Values(t.Context(), board, quantity, cells)
		if err != nil {
			t.Fatalf("%v: %v", c, err)
		}
		for i, want := range values {
			position := []int64{side - int64(i/8), side + 3 - int64(i%8)}
			if got, _ := theorem.Value(position); got != want {
				t.Errorf("%v at %v: got %d, want %d", c, position, got, want)
			}
		}
	}
}

func TestValueCoversOnlyItsScope(t *testing.T) {
	if _, covered := new(proof.Theorem).Value(nil); covered {
		t.Error("the zero theorem covers a position")
	}
	theorem := claim{game: "take below k", formula: "3 * n % 12", options: withK(4)}.theorem(t)
	for _, position := range [][]int64{{5, 3}, {-1, 4}, {5}, {math.MaxInt64, 4}} {
		if _, covered := theorem.Value(position); covered {
			t.Errorf("%v is covered", position)
		}
		if _, err := theorem.MovesTo(t.Context(), position, 0); err == nil {
			t.Errorf("%v has no error for its move", position)
		}
	}
}

func TestMovesToFindsEachValueThatAnOptionHas(t *testing.T) {
	for _, c := range truths() {
		game, _ := c.parts(t)
		if c.game == "36D" || game.Result != nil {
			continue
		}
		theorem, rules, r := c.theorem(t), runner.New(game), rand.New(rand.NewPCG(5, 6))
		for range 30 {
			position := make([]int64, len(game.Arguments))
			for i := range position {
				position[i] = r.Int64N(1 + r.Int64N(20))
			}
			if _, covered := theorem.Value(position); !covered {
				continue
			}
			byValue := map[int64][]string{}
			_ = rules.Options(position, func(option []int64) bool {
				var total int64
				for part := range slices.Chunk(option, len(position)) {
					value, _ := theorem.Value(part)
					total ^= value
				}
				byValue[total] = append(byValue[total], fmt.Sprint(option))
				return true
			})
			for value := range map[bool]int64{false: 1, true: 4}[c.options.Grundy] {
				options, err := theorem.MovesTo(t.Context(), position, value)
				illegal := slices.ContainsFunc(options, func(option []int64) bool { return !slices.Contains(byValue[value], fmt.Sprint(option)) })
				if err != nil || illegal || (len(options) > 0) != (len(byValue[value]) > 0) {
					t.Fatalf("%v at %v: got %v, %v for %d, want some of %v", c, position, options, err, value, byValue[value])
				}
			}
		}
	}
}

func TestMovesToAmongATrillionOptions(t *testing.T) {
	for _, test := range []struct {
		claim
		position []int64
		value    int64
		want     []int64
	}{
		{claim{game: "rook", formula: "n != m"}, []int64{1e12, 77}, 0, []int64{77, 77}},
		{claim{game: "rook", formula: "n != m"}, []int64{1e12, 1e12}, 0, nil},
		{claim{game: "heap", formula: "n", options: grundy}, []int64{math.MaxInt64}, 1e18, []int64{1e18}},
		{claim{game: "nim", formula: "(a ^ b ^ c) != 0"}, []int64{1 << 40, 5, 3}, 0, []int64{6, 5, 3}},
		{claim{game: "take 1 to m", formula: "n % (m + 1)", options: grundy}, []int64{1e18 + 7, 1e12 - 1}, 9, []int64{1e18 - 1e12 + 9, 1e12 - 1}},
		{claim{game: "take below k", formula: "n % 1000000", options: withK(1e6)}, []int64{1e18 + 7, 1e6}, 0, []int64{1e18, 1e6}},
	} {
		got, err := test.theorem(t).MovesTo(t.Context(), test.position, test.value)
		if err != nil || !slices.Equal(slices.Concat(got...), test.want) {
			t.Errorf("%v at %v: got %v, %v, want %v", test.claim, test.position, got, err, test.want)
		}
	}
}

func (c claim) advice(t *testing.T) string {
	t.Helper()
	var tips []string
	for _, tip := range c.theorem(t).Advice(t.Context()) {
		tips = append(tips, fmt.Sprint(tip.To))
		if tip.When != nil {
			tips[len(tips)-1] += " if " + tip.When.String()
		}
	}
	return strings.Join(tips, ", else ")
}

func TestAdvice(t *testing.T) {
	for want, c := range map[string]claim{
		"[m m] if n > m, else [n n]": {game: "rook", formula: "n != m"},
		"[n - 1 m] if m % 2 != 0, else [n m - 1] if n % 2 != 0, else [n - 1 m - 1]":      {game: "king", formula: "n % 2 == 0 || m % 2 == 0"},
		"[m m], else [n n], else [2 m], else [n 1], else [n 2], else [1 m]":              {game: "rook misere", formula: "max(n, m) <= 2 ? n == m : n != m"},
		"[b ^ c b c] if (b ^ c) < a, else [a b a ^ b] if (a ^ c) >= b, else [a a ^ c c]": {game: "nim", formula: "a ^ b ^ c"},
		"[n - n % (m + 1) m]":                 {game: "take 1 to m", formula: "n % (m + 1)", options: grundy},
		"[n - 2] if n % 3 == 0, else [n - 1]": {game: "overshoot", formula: "n == 0 || n % 3 != 1"},
		"":                                    {game: "take under half", formula: "(n & (n + 1)) != 0"},
	} {
		if got := c.advice(t); got != want {
			t.Errorf("%v: got %q, want %q", c, got, want)
		}
	}
}

func BenchmarkMovesTo(b *testing.B) {
	theorem := claim{game: "rook", formula: "(n - 1) ^ (m - 1)", options: grundy}.theorem(b)
	for b.Loop() {
		_, _ = theorem.MovesTo(b.Context(), []int64{1e12, 987654321987}, 12345)
	}
}

func BenchmarkValue(b *testing.B) {
	theorem, position := claim{game: "36D", formula: wins36D}.theorem(b), []int64{1e12, 987654321987, 5}
	for b.Loop() {
		theorem.Value(position)
	}
}
