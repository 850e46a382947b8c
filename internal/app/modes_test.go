package app

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
)

func TestTheComputerTakesAWinWhileOtherCellsAreUnsolved(t *testing.T) {
	u, empty := newUser(t), strings.Repeat("/...........", 4)
	u.do("hurry", "open # window 7x7 line 5"+empty+"/....OO...../....XXX..../......O...."+empty, "mode play", "side 1")
	u.events.RunUntil(t, func() bool { return u.now.Case.Tree.Ply() == 1 })
	reply, err := ttt.NewSolver(ttt.Options{}).Best(t.Context(), u.now.Position)
	if err != nil || reply.Outcome != analysis.Loss {
		t.Errorf("after the computer's move, the best reply is %+v, %v", reply, err)
	}
}

func TestTheBestLineFillsTheLargestBoard(t *testing.T) {
	u := newUser(t)
	u.do("open # window 8x8 line 8" + strings.Repeat("/........", 8))
	if plies := len(u.tracker.BestLine.Line.Cells); plies != 64 {
		t.Errorf("the drawn line has %d plies", plies)
	}
}

func TestAPuzzleHidesItsAnswerUntilItIsFound(t *testing.T) {
	for _, text := range []string{"3 4/.XX./..../.O..", "1 2/8 11"} {
		u := newUser(t)
		u.do("open "+text, "mode practice", "sees Find one.")
		moves := u.now.Search.Moves
		wrong, right := moves[len(moves)-1].Cell.String(), moves[0].Cell.String()
		u.do("best", "click "+wrong, "sees Try again.", "sees |answer Hidden||history |", "click "+right, "lacks Try again.")
		for range maxAnswers {
			if u.Modes.guessing() {
				u.do("answer")
			}
		}
		u.do("sees |Solved|", "lacks Hidden")
		u.do("mode practice", "sees Find one.", "hints", "lacks Hidden", "best", "sees |mode analyse|")
	}
}

func TestRepliesVaryAmongTheBestOnly(t *testing.T) {
	for text, want := range map[string][]string{
		"5 5 ..... ..... ..X.. ..... .....": {"2 2", "2 4", "4 2", "4 4"},
		"3 3 ..X O.. ..X":                   {"2 3"}, // lost, and this resists longest
		"1 2/8 11":                          {"1 2", "2 1"},
	} {
		u, seen := newUser(t), map[string]bool{}
		u.do("open " + text)
		for range 50 {
			u.do(fmt.Sprint("side ", u.now.Position.Turn().Other()))
			seen[u.now.view.LastMove.String()] = true
			u.do("step -1")
		}
		if got := slices.Sorted(maps.Keys(seen)); !slices.Equal(got, want) {
			t.Errorf("%q: replied %v, want %v", text, got, want)
		}
	}
}

func TestPuzzlesHaveFewOptimalMovesAndNoWinAtOnce(t *testing.T) {
	for _, text := range []string{"3 4 .XX. .... .O..", "3 3 ... ... ...", "# window 4x4 line 3/4 4 .... .... .... ....", "1 2/8 11"} {
		u, puzzles := newUser(t), map[analysis.Position]bool{}
		u.do("open " + text)
		walled := strings.Contains(u.now.Rules, "walls")
		for range 20 {
			before := u.now.Position
			u.do("mode practice")
			if u.now.Position == before {
				t.Errorf("%q: the next puzzle is the same", text)
			}
			moves := u.now.Search.Moves
			if puzzles[u.now.Position] = true; moves[0].Plies == 1 || moves[len(moves)/3].Outcome == moves[0].Outcome || strings.Contains(u.now.Rules, "walls") != walled || hasOneMark(u.now.Position) {
				t.Errorf("%q: a puzzle under %q has the moves %v", text, u.now.Rules, moves)
			}
		}
		if len(puzzles) < 10 {
			t.Errorf("%q: only %d of 20 puzzles differ", text, len(puzzles))
		}
	}
}

func hasOneMark(position analysis.Position) bool {
	marked, ok := position.(ttt.Position)
	return ok && marked.MarkCount() == 1
}
