package samples_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
)

const plenty = 1 << 26

func parse(text string) *formula.Expr {
	expr, err := formula.Parse(text, "n", "i")
	if err != nil {
		panic(err)
	}
	return expr
}

// heap is a game of one heap that is never negative. The parts of a split are joined by "and".
func heap(moves ...string) *guarded.Game {
	game := &guarded.Game{Arguments: []string{"n"}, Valid: parse("n >= 0")}
	for _, text := range moves {
		var move guarded.Move
		for part := range strings.SplitSeq(text, " and ") {
			move.To = append(move.To, guarded.Destination{parse(part)})
		}
		if strings.Contains(text, "i") {
			move.Choices = []guarded.Choice{{Name: "i", From: parse("0"), Before: parse("n"), Step: 1}}
		}
		game.Moves = append(game.Moves, move)
	}
	return game
}

func span(low, high int64) samples.Box { return samples.Box{Low: []int64{low}, High: []int64{high}} }

func TestSolveAgreesWith36D(t *testing.T) {
	box := samples.Box{Low: []int64{20, 0, 1}, High: []int64{30, 25, 4}}
	for _, grundy := range []bool{false, true} {
		table, err := samples.Solve(t.Context(), piece.Guarded(), box, samples.Options{Grundy: grundy, Bytes: plenty})
		if err != nil {
			t.Fatal(err)
		}
		count := 0
		for at, got := range table.All() {
			count++
			position, _ := piece.New(at[0], at[1], at[2])
			want := int64(position.Grundy())
			if !grundy {
				want = min(want, 1)
			}
			if got != want {
				t.Fatalf("%v has %d, want %d", at, got, want)
			}
		}
		if count != 11*25*4 {
			t.Errorf("%d positions are valid", count)
		}
	}
}

func TestSolveKnowsEachKindOfGame(t *testing.T) {
	misere, drawn, kayles := heap("n - 1", "n - 2"), heap("n - 1", "n - 2"), heap("i and n - 1 - i", "i and n - 2 - i")
	misere.Misere = true
	drawn.Result = formula.Apply("*", parse("n == 4"), formula.Num(int64(analysis.Draw)))
	for name, test := range map[string]struct {
		game   *guarded.Game
		grundy bool
		first  int64
		want   string
	}{
		"misère":            {misere, false, 0, "1011011"},
		"a draw is no win":  {drawn, false, 0, "01100100"},
		"splits":            {kayles, true, 0, "012314321426"},
		"outcomes of split": {heap("i and n - 2 - i"), false, 0, "0011101110"},
		"deep":              {heap("n - 1"), false, 100_001, "10"},
	} {
		box := span(test.first, test.first+int64(len(test.want))-1)
		table, err := samples.Solve(t.Context(), test.game, box, samples.Options{Grundy: test.grundy, Bytes: plenty})
		if err != nil {
			t.Fatal(name, err)
		}
		got := ""
		for _, value := range table.All() {
			got += string(rune('0' + value))
		}
		if got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestAnEquationSavesALoop(t *testing.T) {
	for _, guard := range []string{"n > 0 && n == i + 1", "n - i == 3 && i > 0", "i - (n - 7) == 0", "i == n + 2"} {
		game := heap("i")
		game.Moves[0].Guard = parse(guard)
		table, err := samples.Solve(t.Context(), game, span(0, 1009), samples.Options{Bytes: plenty, Work: 5000})
		if err != nil {
			t.Fatal(guard, err)
		}
		game.Moves[0].Guard = parse("!!(" + guard + ")")
		plain, _ := samples.Solve(t.Context(), game, span(0, 60), samples.Options{Bytes: plenty})
		for position, want := range plain.All() {
			if got, _ := table.At(position); got != want {
				t.Errorf("%s: %v has %d, want %d", guard, position, got, want)
			}
		}
	}
}

func TestSolveSaysWhyItCannot(t *testing.T) {
	misere := heap("n - 1")
	misere.Misere = true
	for want, game := range map[string]*guarded.Game{
		"at (1), play can go round in a circle": heap("1 - n"),
		"at (0), the formula divides by zero":   heap("5 / n"),
		"misère play has no Grundy values":      misere,
		samples.ErrBudget.Error():               heap("n + 1"),
	} {
		_, err := samples.Solve(t.Context(), game, span(0, 5), samples.Options{Grundy: true, Bytes: 1 << 16})
		if err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	_, err := samples.Solve(t.Context(), heap("i"), span(0, 1000), samples.Options{Grundy: true, Bytes: plenty, Work: 5000})
	if !errors.Is(err, samples.ErrBudget) {
		t.Errorf("past its work, got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := samples.Solve(ctx, heap("n + 1"), span(0, 0), samples.Options{Bytes: plenty}); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled, got %v", err)
	}
}
