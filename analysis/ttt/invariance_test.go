package ttt_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
)

// middleGames are too deep for the plain minimax, so they are checked against themselves.
func middleGames() []board {
	return slices.Concat(randomPositions(100, 20, 5, 17), randomPositions(101, 20, 7, 20))
}

// moved returns the moves with each cell mapped.
func moved(moves []analysis.Move, to func(analysis.Cell) analysis.Cell) []analysis.Move {
	moves = slices.Clone(moves)
	for i := range moves {
		moves[i].Cell = to(moves[i].Cell)
	}
	return moves
}

// fresh is a solver whose table cannot give an answer away.
func fresh() *ttt.Solver { return ttt.NewSolver(ttt.Options{}) }

func TestRotationAndReflection(t *testing.T) {
	for _, b := range middleGames() {
		moves, rows, cols := annotate(t, fresh(), b).Moves, int64(b.rows), int64(b.cols)
		check(t, fresh(), b.mirrored(), moved(moves, func(c analysis.Cell) analysis.Cell { return cell(c.Row, cols+1-c.Col) }))
		check(t, fresh(), b.turned(), moved(moves, func(c analysis.Cell) analysis.Cell { return cell(c.Col, rows+1-c.Row) }))
	}
}

func TestTranslationInAnOversizeGrid(t *testing.T) {
	const down, across = 50, 37
	for _, b := range middleGames() {
		if b.position(t).Walled() {
			continue
		}
		large := emptyBoard(b.rules, ttt.MaxGrid, ttt.MaxGrid)
		cells := []byte(large.cells)
		for row := range b.rows {
			copy(cells[(down+row)*large.cols+across:], b.cells[row*b.cols:][:b.cols])
		}
		large.cells = string(cells)
		moves := annotate(t, fresh(), b).Moves
		check(t, fresh(), large, moved(moves, func(c analysis.Cell) analysis.Cell { return cell(c.Row+down, c.Col+across) }))
	}
}

func TestThreadsAndMemoryDoNotChangeAnswers(t *testing.T) {
	// This opening overflows a table of one megabyte many times.
	o := fixed(5, 6, 4)
	for _, options := range []ttt.Options{{Threads: 1, MemoryMB: 1}, {Threads: 2, MemoryMB: 1}, {Threads: 3}, {Threads: 16}} {
		check(t, ttt.NewSolver(options), o.board(), o.answers(t))
	}
}

func TestOneSolverServesManyCallers(t *testing.T) {
	solver, alone := ttt.NewSolver(ttt.Options{Threads: 4, MemoryMB: 2}), ttt.NewSolver(ttt.Options{Threads: 1})
	var callers sync.WaitGroup
	defer callers.Wait()
	for _, b := range append(middleGames(), classic(5, 5, 4), classic(5, 5, 4)) {
		p, want := b.position(t), annotate(t, alone, b).Moves
		callers.Go(func() {
			if got, err := analysis.Annotate(t.Context(), solver, p); err != nil || !slices.Equal(got.Moves, want) {
				t.Errorf("%vAnnotate = %v, %v; want %v", b, got.Moves, err, want)
			}
		})
		callers.Go(func() {
			if got, err := solver.Best(t.Context(), p); err != nil || got != want[0] {
				t.Errorf("%vBest = %v, %v; want %v", b, got, err, want[0])
			}
		})
	}
}

func TestEmptyGridsOfAnySize(t *testing.T) {
	solver, plain := fresh(), minimax{}
	for _, size := range [][2]int{{1, 1}, {1, 7}, {2, 2}, {2, 9}, {3, 3}, {4, 4}, {5, 6}, {7, 3}, {64, 64}} {
		b := emptyBoard(ttt.JudgeRules(), size[0], size[1])
		check(t, solver, b, plain.moves(b))
	}
}

// Long, thin grids keep an area too large for one bitboard within reach of the plain minimax.
func TestWideAreasAgainstPlainMinimax(t *testing.T) {
	solver := fresh()
	for _, b := range []board{
		emptyBoard(window(7, 7, 3), 1, 15),
		emptyBoard(window(7, 7, 4), 14, 1),
		drawn(window(3, 5, 3), "....X.... ........."),
		drawn(window(4, 6, 4), "....XO.... ....OX...."),
		drawn(window(3, 6, 3), "....XO.... ....OX.... ....OX...."),
	} {
		check(t, solver, b, minimax{}.moves(b))
	}
}
