package proof_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof"
	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
)

// solved is the values of a box by plain induction, which shares nothing with the prover.
func solved(t *testing.T, game *guarded.Game, grundy bool, box samples.Box) *samples.Table {
	t.Helper()
	table, err := samples.Solve(t.Context(), game, box, samples.Options{Grundy: grundy, Bytes: 1 << 26})
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func smallBox(game *guarded.Game, options proof.Options) samples.Box {
	count := len(game.Arguments)
	box := samples.Box{Low: make([]int64, count), High: slices.Repeat([]int64{[]int64{0, 120, 14, 8}[count]}, count)}
	for name, value := range options.Fixed {
		at := slices.Index(game.Arguments, name)
		box.Low[at], box.High[at] = value, value
	}
	return box
}

func TestTruthsAreProvedAndAgreeWithInduction(t *testing.T) { checkProved(t, truths()) }

func checkProved(t *testing.T, claims []claim) {
	t.Helper()
	for _, c := range claims {
		verdict := c.test(t)
		if verdict.Status != proof.Proved {
			t.Errorf("%v is %s: %s %+v", c, verdict.Status, verdict.Reason, verdict.Counterexample)
			continue
		}
		game, _ := c.parts(t)
		for position, want := range solved(t, game, c.options.Grundy, smallBox(game, c.options)).All() {
			if got, covered := verdict.Theorem.Value(position); got != want || !covered {
				t.Fatalf("%v at %v: got %d, %t, want %d", c, position, got, covered, want)
			}
		}
	}
}

func TestFalsehoodsAreRefutedAtTheirSmallestMistake(t *testing.T) { checkRefuted(t, falsehoods()) }

func checkRefuted(t *testing.T, claims []falsehood) {
	t.Helper()
	for _, f := range claims {
		verdict := f.test(t)
		if verdict.Status != proof.Refuted || verdict.Theorem != nil {
			t.Errorf("%v is %s: %s", f.claim, verdict.Status, verdict.Reason)
			continue
		}
		got := verdict.Counterexample
		if !slices.Equal(got.Position, f.position) || got.Right != f.right || got.Err == nil && got.Said == got.Right {
			t.Errorf("%v: got %+v, want %d at %v", f.claim, got, f.right, f.position)
		}
	}
}

func TestScopes(t *testing.T) {
	for want, c := range map[string]claim{
		"for all n and m":                    {game: "rook", formula: "n != m"},
		"for all n, with k = 4":              {game: "take below k", formula: "n % 4", options: withK(4)},
		"for all n and side, with side <= 1": {game: "turns", formula: "n > 0 && side == 0"},
		"for all n and k":                    {game: "take below k", formula: "k > 0 && n % k", options: withK(4)},
	} {
		if got := c.test(t); got.Scope != want {
			t.Errorf("%v: got %q, want %q", c, got.Scope, want)
		}
	}
}

// mutated returns a formula with one number, variable or operator changed.
func mutated(r *rand.Rand, e *formula.Expr, game *guarded.Game) *formula.Expr {
	clone, _ := formula.Parse(e.String(), game.Arguments...)
	parts := formula.Parts(clone)
	part := parts[r.IntN(len(parts))]
	switch part.Op {
	case formula.Number:
		part.Value += 1 - 2*r.Int64N(2)
	case formula.Variable:
		i := r.IntN(len(game.Arguments))
		*part = *formula.Apply("+", formula.Var(game.Arguments[i], i), formula.Num(r.Int64N(3)))
	default:
		for _, family := range [][]string{{"==", "!=", "<", "<=", ">", ">="}, {"+", "-", "min", "max", "^"}, {"&&", "||"}, {"%", "/", "mod", "//"}} {
			if slices.Contains(family, part.Op) {
				part.Op = family[r.IntN(len(family))]
			}
		}
	}
	return clone
}

const mutations = 3

func TestMutantsAreRefutedOrEqual(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	counts := map[proof.Status]int{}
	for _, c := range truths() {
		game, truth := c.parts(t)
		if c.game == "36D" && c.options.Fixed["k"] != 2 {
			continue
		}
		for range mutations {
			mutant := mutated(r, truth, game)
			verdict := proof.Decide(t.Context(), game, mutant, c.options)
			counts[verdict.Status]++
			switch verdict.Status {
			case proof.Proved:
				checkEqual(t, r, c, verdict.Theorem, mutant)
			case proof.Refuted:
				wrong := verdict.Counterexample
				right, _ := solved(t, game, c.options.Grundy, samples.Box{Low: wrong.Position, High: wrong.Position}).At(wrong.Position)
				if wrong.Right != right || wrong.Said == right && wrong.Err == nil {
					t.Errorf("%s: %v is refuted by %+v, but the value there is %d", c.game, mutant, wrong, right)
				}
			default:
			}
		}
	}
	if counts[proof.Proved] == 0 || counts[proof.Refuted] < 10*counts[proof.None] {
		t.Errorf("the mutants were %v", counts)
	}
}

// checkEqual compares a theorem with a true claim, on positions of all sizes.
func checkEqual(t *testing.T, r *rand.Rand, c claim, theorem *proof.Theorem, mutant *formula.Expr) {
	t.Helper()
	game, truth := c.parts(t)
	if !c.options.Grundy {
		truth = formula.Apply("!=", truth, formula.Num(0))
	}
	right := truth.Compile()
	for range 500 {
		position := randomPosition(r, game, c.options)
		got, covered := theorem.Value(position)
		if want, _ := right(position); covered && got != want {
			t.Fatalf("%s: %v was proved, but is wrong at %v", c.game, mutant, position)
		}
	}
}

func randomPosition(r *rand.Rand, game *guarded.Game, options proof.Options) []int64 {
	position := make([]int64, len(game.Arguments))
	for i, name := range game.Arguments {
		position[i] = r.Int64N([]int64{3, 8, 50, 1e12}[r.IntN(4)])
		if value, ok := options.Fixed[name]; ok {
			position[i] = value
		}
	}
	return position
}

// Each of these formulas is right on all small positions.
func TestWhatCannotBeProvedSaysWhy(t *testing.T) {
	for reason, c := range map[string]claim{
		"cannot take a product":    {game: "rook", formula: "n * n != m * m"},
		"quotient, shift":          {game: "36D", formula: "n % (k + 2) == k + 2 || (" + wins36D + ")"},
		"gcd or root":              {game: "rook", formula: "gcd(n, m) != max(n, m)"},
		"in the rules, the prover": {game: "take a square", formula: "n"},
		"negative argument":        {game: "fall through", formula: "n % 4 < 2"},
		"was not proved to end":    {game: "stand still", formula: "n"},
		"not proved to end":        {game: "swing", formula: "0"},
		"end in a draw":            {game: "drawn", formula: "n % 2"},
		"has no value somewhere":   {game: "faulty", formula: "n % 2"},
		"only a formula of Grundy": {game: "cut", formula: "n % 2 == 0"},
		"no Grundy values":         {game: "overshoot", formula: "n % 3", options: grundy},
		"no valid position":        {game: "36D", formula: "1", options: withK(0)},
		"k cannot be fixed":        {game: "rook", formula: "n != m", options: withK(2)},
		"too large":                {game: "rook", formula: "n != m || n == 9000000000000000000 && 0"},
		"more memory":              {game: "rook", formula: "n != m || n % 9973 > m % 9967 + 10000", options: proof.Options{MemoryMB: 1}},
	} {
		game, e := c.parts(t)
		verdict := proof.Decide(t.Context(), game, e, c.options)
		if verdict.Status != proof.None || verdict.Theorem != nil || !strings.Contains(verdict.Reason, reason) {
			t.Errorf("%v is %s: %s; want a reason with %q", c, verdict.Status, verdict.Reason, reason)
		}
	}
}

func TestWhatCannotBeProvedIsTriedOnABox(t *testing.T) {
	little := proof.Options{MemoryMB: 1}
	observed := claim{game: "king", formula: "n * m % 2 == 0 && gcd(n, m) > 0", options: little}.test(t)
	if observed.Status != proof.Observed || observed.Scope != "for n and m up to 256" || observed.Theorem != nil || observed.Reason == "" {
		t.Errorf("got %+v", observed)
	}
	refuted := claim{game: "take a square", formula: "n % 5 != 0 && n % 5 != 2"}.test(t)
	if refuted.Status != proof.Refuted || refuted.Counterexample.Position[0] != 25 {
		t.Errorf("got %+v", refuted.Counterexample)
	}
	unknown := claim{game: "stand still", formula: "n"}.test(t)
	if unknown.Status != proof.None || !strings.Contains(unknown.Reason, "circle") {
		t.Errorf("got %+v", unknown)
	}
}

func TestAStoppedTestSaysNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	game, e := claim{game: "rook", formula: "n != m"}.parts(t)
	if verdict := proof.Test(ctx, game, e, proof.Options{}); verdict.Status != proof.None || verdict.Reason != "it was stopped" {
		t.Errorf("got %+v", verdict)
	}
}

func BenchmarkTest(b *testing.B) {
	for _, c := range truths() {
		b.Run(c.game, func(b *testing.B) {
			game, e := c.parts(b)
			for b.Loop() {
				proof.Test(b.Context(), game, e, c.options)
			}
		})
	}
}

func TestWinsInOneMoveNeedNoEnding(t *testing.T) {
	for text, proved := range map[string]bool{"n > 3": true, "n > 2": false, "n > 3 && n != 1000000": false} {
		game, e := claim{game: "reset", formula: text}.parts(t)
		if verdict := proof.Decide(t.Context(), game, e, proof.Options{}); (verdict.Status == proof.Proved) != proved {
			t.Errorf("%s is %s: %s", text, verdict.Status, verdict.Reason)
		}
	}
}
