package sum_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/sum"
)

func boardsOf(text string) (boards []analysis.Position) {
	for file := range strings.SplitSeq(strings.ReplaceAll(text, "/", "\n"), "|") {
		for _, c := range importexport.Read(strings.NewReader(file), "", importexport.Options{}).Cases {
			boards = append(boards, c.Position)
		}
	}
	return boards
}

// kayles has moves that split a board.
func kayles(t *testing.T, pins string) analysis.Position {
	t.Helper()
	gallery := games.Gallery()
	rules, err := games.ReadRules(gallery[slices.IndexFunc(gallery, func(e game.Example) bool { return strings.Contains(e.Title, "Kayles") })].Rules)
	if err != nil {
		t.Fatal(err)
	}
	position, err := rules.Parse(pins)
	if err != nil {
		t.Fatal(err)
	}
	return position
}

func sumOf(t *testing.T, boards ...analysis.Position) analysis.Position {
	t.Helper()
	position, err := sum.New(games.Parts(boards))
	if err != nil {
		t.Fatal(err)
	}
	return position
}

// wins is minimax, which knows nothing of Grundy values.
func wins(position analysis.Position, known map[analysis.Position]bool) bool {
	if _, seen := known[position]; !seen {
		known[position] = slices.ContainsFunc(position.Moves(), func(move analysis.Cell) bool {
			after, _ := position.Play(move)
			return !wins(after, known)
		})
	}
	return known[position]
}

func TestEveryMoveAgreesWithMinimax(t *testing.T) {
	stock := append(boardsOf("2 2/4 3/3 5|# piece rook/2/2 3/4 1|# piece queen/1/3 3|# piece wide-knight/1/3 4|# piece king/1/1 1"), kayles(t, "4"))
	solver, random := games.NewSolver(game.Limits{}), rand.New(rand.NewPCG(1, 2))
	for range 25 {
		random.Shuffle(len(stock), func(i, j int) { stock[i], stock[j] = stock[j], stock[i] })
		position, known := sumOf(t, stock[:2+random.IntN(2)]...), map[analysis.Position]bool{}
		for position.Result() == analysis.Unknown {
			found, err := analysis.Annotate(t.Context(), solver, position)
			best, noBest := solver.Best(t.Context(), position)
			outcome, _ := solver.Outcome(t.Context(), position)
			listed, _ := found.Find(best.Cell)
			if err != nil && !errors.Is(err, analysis.ErrOutOfReach) || noBest != nil || listed != best || best.Outcome != outcome || wins(position, known) != (outcome == analysis.Win) {
				t.Fatalf("%s: %v, %v; the best is %v, and the outcome %v", games.Of(position).RulesInFull(), err, noBest, best, outcome)
			}
			for _, move := range found.Moves {
				after, _ := position.Play(move.Cell)
				if move.Outcome != map[bool]analysis.Outcome{true: analysis.Loss, false: analysis.Win}[wins(after, known)] {
					t.Fatalf("%s: %s is no %v", games.Of(position).RulesInFull(), games.MoveName(position, move.Cell), move.Outcome)
				}
			}
			position, _ = position.Play(found.Moves[random.IntN(len(found.Moves))].Cell)
		}
	}
}

func TestAWinningMoveCanBeClickedOnAnyBoard(t *testing.T) {
	solver := games.NewSolver(game.Limits{})
	for _, boards := range [][]analysis.Position{
		boardsOf("# piece rook/2/1e12 1/3 3"),
		append(boardsOf("1 1000/1e9 1e9|# piece wide-knight/1/1e12 1e12"), kayles(t, "27")),
		boardsOf("# piece rook/24/9 2" + strings.Repeat("/4 4", sum.MaxBoards-1)),
	} {
		position := sumOf(t, boards...)
		found, _ := analysis.Annotate(t.Context(), solver, position)
		view := game.View{Hints: true, Look: chart.Waiting(t.Context(), solver), Overlay: draw.Overlay{Moves: found.Moves}}
		grid, sheet := games.Of(position).Diagram(view).(draw.Grid), draw.Sheet{Width: 600, Height: 440, Scale: 1, TextSize: 14}
		clicked := false
		for _, shape := range grid.Draw(sheet).Shapes {
			if text, ok := shape.(draw.Text); ok && strings.HasPrefix(text.Text, "W") {
				cell, onBoard := grid.CellAt(sheet, text.Anchor)
				move, _ := found.Find(cell)
				clicked = clicked || onBoard
				if onBoard && move.Outcome != analysis.Win {
					t.Errorf("under %q is %s, a %v", text.Text, games.MoveName(position, cell), move.Outcome)
				}
			}
		}
		if !clicked {
			t.Errorf("%s: no winning move is on show", games.Of(position).RulesInFull())
		}
	}
}

// BenchmarkSum solves and draws three small boards, and then as many moves as can be listed.
func BenchmarkSum(b *testing.B) {
	for name, text := range map[string]string{"typical": "3/4 6/8 3/5 5", "worst": "24/2999 2000" + strings.Repeat("/3000 3000", sum.MaxBoards-1)} {
		position, _ := sum.New(games.Parts(boardsOf("# piece rook/" + text)))
		solver := games.NewSolver(game.Limits{})
		var found analysis.Annotations
		b.Run(name+" solve", func(b *testing.B) {
			for b.Loop() {
				found, _ = analysis.Annotate(b.Context(), solver, position)
			}
		})
		b.Run(name+" draw", func(b *testing.B) {
			grid := games.Of(position).Diagram(game.View{Overlay: draw.Overlay{Moves: found.Moves}}).(draw.Grid)
			for b.Loop() {
				grid.Draw(draw.Sheet{Width: 1200, Height: 800, Scale: 1, TextSize: 14})
			}
		})
	}
}
