// Package piece is the game of Codeforces 36D: a piece steps one cell right, one
// cell down, or k cells both ways, and whoever cannot move loses.
//
// Every value comes from a closed formula, in constant time on any board.
package piece

import (
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/words"
)

// MaxSize is the largest n, m or k.
const MaxSize int64 = 1_000_000_000_000

// Position is a board with the piece on it. Make one with New.
type Position struct {
	rows, cols, leap int64
	at               analysis.Cell
	turn             analysis.Side
}

// New returns the start of the game on n rows and m columns, with a diagonal move of k cells.
func New(n, m, k int64) (Position, error) {
	for i, size := range [...]int64{n, m, k} {
		if size < 1 || size > MaxSize {
			return Position{}, fmt.Errorf("%c is %d, but must be from 1 to 10^12", "nmk"[i], size)
		}
	}
	return Position{rows: n, cols: m, leap: k, at: analysis.Cell{Row: 1, Col: 1}}, nil
}

// N is the number of rows.
func (p Position) N() int64 { return p.rows }

// M is the number of columns.
func (p Position) M() int64 { return p.cols }

// K is the length of the diagonal move.
func (p Position) K() int64 { return p.leap }

// Grid is the whole board. Its last cell is where every game ends.
func (p Position) Grid() analysis.Rect { return analysis.Grid(p.rows, p.cols) }

// At is the cell that the piece stands on.
func (p Position) At() analysis.Cell { return p.at }

// Place returns the position with the piece put on any cell and the first player to move.
func (p Position) Place(cell analysis.Cell) (Position, error) {
	if !p.Grid().Contains(cell) {
		return Position{}, fmt.Errorf("%v is off the board of %d rows and %d columns", cell, p.rows, p.cols)
	}
	p.at, p.turn = cell, analysis.First
	return p, nil
}

// WithTurn returns the position with that side to move.
func (p Position) WithTurn(side analysis.Side) Position {
	p.turn = side
	return p
}

// Cropped returns the same game as a judge would pose it: the part of the board that
// the piece can still reach, with the piece on 1 1 and the first player to move.
func (p Position) Cropped() Position {
	return Position{rows: p.rows - p.at.Row + 1, cols: p.cols - p.at.Col + 1, leap: p.leap, at: analysis.Cell{Row: 1, Col: 1}}
}

// Turn is the side to move.
func (p Position) Turn() analysis.Side { return p.turn }

// Player gives "First player" or "Second player".
func (Position) Player(side analysis.Side) string { return words.Player(side) }

// Moves lists the cells that the piece can move to: right, down, diagonally.
func (p Position) Moves() []analysis.Cell {
	row, col := p.at.Row, p.at.Col
	moves := []analysis.Cell{{Row: row, Col: col + 1}, {Row: row + 1, Col: col}, {Row: row + p.leap, Col: col + p.leap}}
	return slices.DeleteFunc(moves, func(cell analysis.Cell) bool { return !p.Grid().Contains(cell) })
}

// Play moves the piece to a cell.
func (p Position) Play(move analysis.Cell) (analysis.Position, error) {
	if !slices.Contains(p.Moves(), move) {
		return nil, fmt.Errorf("%v is %w", move, analysis.ErrIllegalMove)
	}
	p.at, p.turn = move, p.turn.Other()
	return p, nil
}

// Result is Loss once the piece stands on the last cell.
func (p Position) Result() analysis.Outcome {
	if p.at == p.Grid().Max {
		return analysis.Loss
	}
	return analysis.Unknown
}
