// Package ttt is bounded tic-tac-toe, the game of Baekjoon 11554: the board is
// infinite, but all marks must fit together in one window, so the area in which
// play can go on shrinks as they spread.
//
// The window and the winning line are parameters, and a board may have walls.
// A board with walls around exactly one window is the classic m,n,k game.
package ttt

import (
	"fmt"

	"github.com/plyscope/plyscope/analysis"
)

// The limits of Rules and of a Setup's grid.
const (
	MinWindow = 3
	MaxWindow = 7 // of a window that floats
	MinLine   = 3
	MaxGrid   = 64
)

// A window that is its whole grid does not float, and may be larger.
const (
	MaxWalledSide  = 12
	MaxWalledCells = 64
)

// Rules gives the window's size and how many marks in a row win.
type Rules struct {
	Rows, Cols int
	Line       int
}

// JudgeRules returns the contest problem's rules: a 3x3 window and a line of 3.
func JudgeRules() Rules { return Rules{Rows: 3, Cols: 3, Line: 3} }

// Validate says what is wrong with the rules for a floating window, if anything.
func (r Rules) Validate() error { return r.validate(MaxWindow) }

// ValidateWalled is Validate for a window that is its whole grid.
func (r Rules) ValidateWalled() error { return r.validate(MaxWalledSide) }

func (r Rules) floats() bool { return max(r.Rows, r.Cols) <= MaxWindow }

func (r Rules) validate(maxSide int) error {
	shorter, longer := min(r.Rows, r.Cols), max(r.Rows, r.Cols)
	switch {
	case shorter < MinWindow || longer > maxSide:
		return fmt.Errorf("the window is %dx%d, but each side must be from %d to %d", r.Rows, r.Cols, MinWindow, maxSide)
	case r.Rows*r.Cols > MaxWalledCells:
		return fmt.Errorf("the window is %dx%d, which is %d cells, but may have at most %d", r.Rows, r.Cols, r.Rows*r.Cols, MaxWalledCells)
	case r.Line < MinLine || r.Line > shorter:
		return fmt.Errorf("the line is %d, but must be from %d to the window's shorter side, %d", r.Line, MinLine, shorter)
	}
	return nil
}

// String gives the rules as a file's first line does: "window 5x5 line 4".
func (r Rules) String() string { return fmt.Sprintf("window %dx%d line %d", r.Rows, r.Cols, r.Line) }

// Reach returns the cells that share a window with every cell of span.
func (r Rules) Reach(span analysis.Rect) analysis.Rect {
	down, across := int64(r.Rows-1), int64(r.Cols-1)
	return analysis.Rect{
		Min: analysis.Cell{Row: span.Max.Row - down, Col: span.Max.Col - across},
		Max: analysis.Cell{Row: span.Min.Row + down, Col: span.Min.Col + across},
	}
}
