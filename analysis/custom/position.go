package custom

import (
	"fmt"
	"math"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/internal/words"
)

// A ride can have 10^12 moves. If any has more than longestListed, Moves lists only the nearest of each.
const (
	longestListed = 3000
	nearestListed = 8
)

// Position is a board with the piece on it. Make one with New.
//
// The board is open behind the piece: a step with a negative part may go above row 1 or
// left of column 1. So a value depends only on the rows and columns that are left.
type Position struct {
	piece    Piece
	goal, at analysis.Cell
	turn     analysis.Side
}

// New returns the start of the game on n rows and m columns, each from 1 to piece.MaxSize.
func New(mover Piece, n, m int64) (Position, error) {
	if mover.IsZero() {
		return Position{}, errNoPiece
	}
	board, err := piece.New(n, m, 1)
	return Position{piece: mover, goal: board.Grid().Max, at: board.At()}, err
}

// Piece is what moves.
func (p Position) Piece() Piece { return p.piece }

// N is the number of rows.
func (p Position) N() int64 { return p.goal.Row }

// M is the number of columns.
func (p Position) M() int64 { return p.goal.Col }

// Grid is the board that the game began on. Its last cell is the goal.
func (p Position) Grid() analysis.Rect { return analysis.Grid(p.N(), p.M()) }

// At is the cell that the piece stands on, which may be above or left of the grid.
func (p Position) At() analysis.Cell { return p.at }

// Place returns the position with the piece put on any cell of the grid, and the first player to move.
func (p Position) Place(cell analysis.Cell) (Position, error) {
	if !p.Grid().Contains(cell) {
		return Position{}, fmt.Errorf("%v is off the board of %d rows and %d columns", cell, p.N(), p.M())
	}
	p.at, p.turn = cell, analysis.First
	return p, nil
}

// PlaceBehind is Place for a cell above or left of the grid too, as far out as play could take the piece.
func (p Position) PlaceBehind(cell analysis.Cell) (Position, error) {
	// No step leads past the goal, or back across the diagonal through 1 1.
	if cell.Row > p.N() || cell.Col > p.M() || cell.Row < 2-p.M() || cell.Col < 2-cell.Row {
		return p.Place(cell)
	}
	p.at, p.turn = cell, analysis.First
	return p, nil
}

// WithTurn returns the position with that side to move.
func (p Position) WithTurn(side analysis.Side) Position {
	p.turn = side
	return p
}

// Cropped returns the same game as a judge would pose it, with the piece on 1 1 and the first player to move.
// After a step with a negative part, a side may be longer than New allows.
func (p Position) Cropped() Position {
	down, right := p.left(p.at)
	return Position{piece: p.piece, goal: analysis.Cell{Row: down + 1, Col: right + 1}, at: analysis.Cell{Row: 1, Col: 1}}
}

// Turn is the side to move.
func (p Position) Turn() analysis.Side { return p.turn }

// Player gives "First player" or "Second player".
func (Position) Player(side analysis.Side) string { return words.Player(side) }

// Moves lists the cells that the piece can move to, or only the nearest if HasMoreMoves.
// A Solver then also reports every winning move among the others.
func (p Position) Moves() []analysis.Cell {
	if p.HasMoreMoves() {
		return p.movesWithin(nearestListed)
	}
	return p.movesWithin(longestListed)
}

// movesWithin takes an endless ride at most so many times.
func (p Position) movesWithin(most int64) []analysis.Cell {
	var moves []analysis.Cell
	for _, step := range p.piece.Steps() {
		for times := range min(p.reach(step), max(most, int64(step.Times))) {
			moves = append(moves, p.after(step, times+1))
		}
	}
	slices.SortFunc(moves, analysis.Cell.Compare)
	return slices.Compact(moves)
}

// HasMoreMoves reports whether a ride is too long for Moves to list it.
func (p Position) HasMoreMoves() bool {
	return slices.ContainsFunc(p.piece.Steps(), func(step Step) bool { return p.reach(step) > longestListed })
}

// Play moves the piece to a cell, whether Moves lists it or not.
func (p Position) Play(move analysis.Cell) (analysis.Position, error) {
	for _, step := range p.piece.Steps() {
		times := (move.Row - p.at.Row + move.Col - p.at.Col) / int64(step.Down+step.Right)
		if 1 <= times && times <= p.reach(step) && p.after(step, times) == move {
			p.at, p.turn = move, p.turn.Other()
			return p, nil
		}
	}
	return nil, fmt.Errorf("%v is %w", move, analysis.ErrIllegalMove)
}

// Result is Loss once the piece cannot move, on whatever cell, or Win in misère play.
func (p Position) Result() analysis.Outcome {
	switch {
	case p.piece.packed.CanMove(p.left(p.at)):
		return analysis.Unknown
	case p.piece.Misere():
		return analysis.Win
	default:
		return analysis.Loss
	}
}

// left is the rows below a cell and the columns right of it.
func (p Position) left(cell analysis.Cell) (down, right int64) {
	return p.goal.Row - cell.Row, p.goal.Col - cell.Col
}

// reach is how many times over the piece can take a step.
func (p Position) reach(step Step) int64 {
	down, right := p.left(p.at)
	most := int64(step.Times)
	if step.Times == Endless {
		most = math.MaxInt64
	}
	if step.Down > 0 {
		most = min(most, down/int64(step.Down))
	}
	if step.Right > 0 {
		most = min(most, right/int64(step.Right))
	}
	return most
}

func (p Position) after(step Step, times int64) analysis.Cell {
	return analysis.Cell{Row: p.at.Row + times*int64(step.Down), Col: p.at.Col + times*int64(step.Right)}
}
