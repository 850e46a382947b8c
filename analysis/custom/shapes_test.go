package custom_test

import (
	"math/rand/v2"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
)

// mixedBoards gives random boards, every other one a thin strip, as in a judge's tests.
func mixedBoards(tb testing.TB, piece custom.Piece, count int, side int64) []custom.Position {
	tb.Helper()
	random, boards := rand.New(rand.NewPCG(1, 2)), make([]custom.Position, count)
	for i := range boards {
		most := [...][2]int64{{side, side}, {side, 4}, {side, side}, {4, side}}[i%4]
		boards[i] = board(tb, piece, 1+random.Int64N(most[0]), 1+random.Int64N(most[1]))
	}
	return boards
}

func nodesFor(tb testing.TB, solver *custom.Solver, quantity custom.Quantity, boards []custom.Position) uint64 {
	tb.Helper()
	before := solver.Nodes()
	for _, position := range boards {
		value(tb, solver, position, quantity)
	}
	return solver.Nodes() - before
}

// afterALongRead returns a solver whose blocks are large, and which has taken several turns to read a small board.
func afterALongRead(tb testing.TB, piece custom.Piece) *custom.Solver {
	tb.Helper()
	solver := fresh()
	value(tb, solver, board(tb, piece, 20_000, 20_000), custom.Wins)
	values(tb, solver, board(tb, piece, 1100, 1100), custom.Wins, analysis.Grid(1100, 1100))
	return solver
}

// A small board that takes many turns to read says nothing against blocks, however large they have grown.
func TestBlocksThatRepeatAreNotGivenUp(t *testing.T) {
	const side = 10_000
	rider := parse(t, irregular)
	solver := afterALongRead(t, rider)
	for _, position := range mixedBoards(t, rider, 300, side) {
		if value(t, solver, position, custom.Wins); solver.Nodes() > side*side/4 {
			t.Fatalf("%d nodes by the board of %d by %d", solver.Nodes(), position.N(), position.M())
		}
	}
}

// Both tables fit at once, but none that covers both boards does.
func TestTallAndWideTablesAreFilledOnce(t *testing.T) {
	queen := parse(t, "queen")
	boards := []custom.Position{board(t, queen, 2000, 200), board(t, queen, 200, 2000), board(t, queen, 1, 1)}
	for _, quantity := range []custom.Quantity{custom.Plies, custom.Grundy} {
		solver := custom.NewSolver(custom.Options{MemoryMB: 8})
		nodesFor(t, solver, quantity, boards)
		if again := nodesFor(t, solver, quantity, boards); again != 0 {
			t.Errorf("quantity %d took %d nodes the second time", quantity, again)
		}
	}
}

func TestStripsDoNotFillTheBoardBetweenThem(t *testing.T) {
	const side = 2000
	queen := parse(t, "queen")
	boards := []custom.Position{board(t, queen, side, 2), board(t, queen, 2, side)}
	if nodes := nodesFor(t, fresh(), custom.Plies, boards); nodes > side*side/10 {
		t.Errorf("two strips took %d nodes", nodes)
	}
}
