package play_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/engine"
	"github.com/plyscope/plyscope/internal/play"
)

func read(text string) analysis.Position {
	return importexport.Read(strings.NewReader(text), "test", importexport.Options{}).Cases[0].Position
}

func TestRepliesVaryAmongTheBestOnly(t *testing.T) {
	solver, random := engine.New(ttt.Options{}), rand.New(rand.NewPCG(1, 1))
	for text, want := range map[string][]string{
		"5 5 ..... ..... ..X.. ..... .....": {"2 2", "2 4", "4 2", "4 4"},
		"3 3 ..X O.. ..X":                   {"2 3"}, // lost, and this resists longest
		"1 2\n8 11":                         {"1 2", "2 1"},
	} {
		annotations, err := analysis.Annotate(t.Context(), solver, read(text))
		if err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		for range 100 {
			reply, _ := play.Reply(annotations.Best(), random)
			seen[reply.String()] = true
		}
		if got := slices.Sorted(maps.Keys(seen)); !slices.Equal(got, want) {
			t.Errorf("%q: replied %v, want %v", text, got, want)
		}
		if reply, ok := play.Reply(analysis.Unsolved(annotations.Position).Best(), random); ok {
			t.Errorf("%q: guessed %v with nothing proved", text, reply)
		}
	}
}

func TestPuzzlesHaveFewOptimalMovesAndNoWinAtOnce(t *testing.T) {
	solver, random := engine.New(ttt.Options{}), rand.New(rand.NewPCG(2, 2))
	for _, text := range []string{"3 4 .XX. .... .O..", "3 3 ... ... ...", "# window 4x4 line 3\n4 4 .... .... .... ....", "1 2\n8 11"} {
		puzzles := map[analysis.Position]bool{}
		for range 20 {
			puzzle, err := play.Puzzle(t.Context(), solver, read(text), random)
			if err != nil {
				t.Fatal(err)
			}
			annotations, err := analysis.Annotate(t.Context(), solver, puzzle)
			if err != nil {
				t.Fatal(err)
			}
			if like, ok := read(text).(ttt.Position); ok && puzzle.(ttt.Position).Walled() != like.Walled() {
				t.Errorf("%q: the walls changed in %+v", text, puzzle)
			}
			moves := annotations.Moves
			if puzzles[puzzle] = true; moves[0].Plies == 1 || moves[len(moves)/3].Outcome == moves[0].Outcome {
				t.Errorf("%q: the puzzle has the moves %v", text, moves)
			}
		}
		if len(puzzles) < 10 {
			t.Errorf("%q: only %d of 20 puzzles differ", text, len(puzzles))
		}
	}
}
