package judge_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chesspiece"
	"github.com/plyscope/plyscope/internal/game/chesspiece/piecejudge"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/tictactoe/tttjudge"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/judgetest"
)

func sizesOf(tests []judge.Test) map[[2]int64]bool {
	sizes := map[[2]int64]bool{}
	for _, test := range tests {
		for _, position := range test.Positions {
			board := position.(custom.Position)
			sizes[[2]int64{board.N(), board.M()}] = true
		}
	}
	return sizes
}

func TestEveryRareLossIsTestedWithItsNeighbours(t *testing.T) {
	const top = 130
	for _, moves := range []string{"queen", "queen misere", "rook", "0,1* 1,0* 1,2", "0,1*20 1,0*20"} {
		solver, problem := games.NewSolver(game.Limits{}), pieceProblem(moves, top)
		tested := sizesOf(must(judge.MakeTests(t.Context(), solver, problem, judge.Rest, 1)))
		piece := must(custom.ParsePiece(moves))
		for cell := range analysis.Grid(top, top).Cells() {
			if must(solver.Outcome(t.Context(), must(custom.New(piece, cell.Row, cell.Col)))) == analysis.Win {
				continue
			}
			around := analysis.Around(analysis.Cell{Row: cell.Row - 1, Col: cell.Col - 1}, analysis.Cell{Row: cell.Row + 1, Col: cell.Col + 1})
			for near := range around.Intersect(analysis.Grid(top, top)).Cells() {
				if !tested[[2]int64{near.Row, near.Col}] {
					t.Fatalf("%s: %v is lost, but %v is in no test", moves, cell, near)
				}
			}
		}
	}
}

// A ratio must fail exactly if it misplaces a lost board within the sides.
func TestAQueenWithANearRatioFails(t *testing.T) {
	for _, top := range []int64{1000, 30_000} {
		tested := sizesOf(must(judge.MakeTests(t.Context(), games.NewSolver(game.Limits{}), pieceProblem("queen", top), judge.Rest, 1)))
		for _, ratio := range []float64{1.618, 1.61803, 1.61804, 1.618033, 1.618034, 1.6180339, 1.6180341, 987.0 / 610, 6765.0 / 4181} {
			wrong, caught := false, false
			for gap := range top {
				low := int64(float64(gap) * math.Phi)
				if low+gap < top && int64(float64(gap)*ratio) != low {
					wrong = true
					caught = caught || tested[[2]int64{low + 1, low + gap + 1}] && tested[[2]int64{low + gap + 1, low + 1}]
				}
			}
			if wrong && !caught || ratio == 1.618 && !wrong {
				t.Errorf("%v with sides up to %d: wrong is %t, and caught is %t", ratio, top, wrong, caught)
			}
		}
	}
}

func TestAQueenInFloatingPointFails(t *testing.T) {
	queen := must(custom.ParsePiece("queen"))
	for _, top := range []int64{1e9, 1e12} {
		solver, caught := games.NewSolver(game.Limits{}), false
		for size := range sizesOf(must(judge.MakeTests(t.Context(), solver, pieceProblem("queen", top), judge.Strong, 1))) {
			outcome := must(solver.Outcome(t.Context(), must(custom.New(queen, size[0], size[1]))))
			low, high := min(size[0], size[1])-1, max(size[0], size[1])-1
			caught = caught || (low == int64(float64(high-low)*math.Phi)) != (outcome == analysis.Loss)
		}
		if !caught {
			t.Errorf("it passes the tests with sides up to %d", top)
		}
	}
}

func TestExtent(t *testing.T) {
	rest := func(problem judge.Problem) string {
		return problem.Extent(must(judge.MakeTests(t.Context(), games.NewSolver(game.Limits{}), problem, judge.Rest, 1)))
	}
	grids := []judge.Test{{Positions: judgetest.Positions(t, judgetest.Example)}}
	for _, test := range [][2]string{
		{rest(tttjudge.Usual()), "every position that the judge can give."},
		{tttjudge.Usual().Extent(slices.Repeat(grids, 4037)), "a sample of the positions with at least 3 marks."},
		{piecejudge.Usual().Extent(generate(t, chesspiece.Game, 1)), "631 boards with sides up to 1,000,000,000."},
		{rest(pieceProblem("king", 50)), "boards with sides up to 50."},
		{rest(pieceProblem("queen", 50)), "up to 50, among them every lost board and its neighbours."},
		{rest(pieceProblem("rook", 0)), "among them every lost board up to 1,000 and its neighbours."},
	} {
		if !strings.HasSuffix(test[0], test[1]) {
			t.Errorf("got %q, want it to end in %q", test[0], test[1])
		}
	}
}
