package game

import (
	"context"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
)

// Scripted is a Board whose rules are a text that the user can edit. Its Record is its Notation as a JSON string,
// which only its Rulebook can read.
type Scripted interface {
	Board
	Rulebook() Rulebook
	// Notation is the position in full, as it is typed. MoveTo finds the move that leads to one.
	Notation() string
	MoveTo(notation string) (move analysis.Cell, legal bool)
	// Arguments is the parts of the notation, and WithArgument starts the game anew with one of them changed.
	Arguments() []Argument
	WithArgument(index int, text string) (analysis.Position, error)
	// Fault says why the position's moves cannot be listed, if they cannot.
	Fault() error
	// Runaway says so if play seems to have no lower bound, which is the usual reason that nothing gets solved.
	Runaway() error
}

// Argument is a part of a Scripted position.
type Argument struct{ Name, Text string }

// Rulebook is a text of rules that has loaded.
type Rulebook interface {
	Text() string
	Parse(notation string) (analysis.Position, error)
	// StatedStart is the notation of the start that the text gives, if any. Start is that position, or else a sensible one.
	StatedStart() string
	Start(context.Context) (analysis.Position, error)
	// Adopt returns what a start under other rules is under these, if it is anything.
	Adopt(start analysis.Position) (adopted analysis.Position, ok bool)
}

// Placer is a Board whose moves are tokens, and not the cells of its diagram.
type Placer interface {
	// CellOf is where a move lands on the map, and MoveOnto the move that lands on a cell, or the zero cell.
	CellOf(move analysis.Cell) (cell analysis.Cell, onMap bool)
	MoveOnto(cell analysis.Cell) analysis.Cell
	// Tiles shows the moves that no map does, or is nil. Its cells are moves.
	Tiles(View) draw.Paged
}
