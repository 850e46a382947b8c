package diagram

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
)

// Overlay is what either game's diagram shows on top of the position. A zero Cell means none.
type Overlay struct {
	Moves []analysis.Move // the annotated moves; without any, hints are hidden
	Best  []analysis.Move
	// Preview is a best line, drawn as numbered ghosts.
	Preview []analysis.Cell
	// LastMove is the move that led to the position.
	LastMove analysis.Cell
	// Suspect is the move that a tested program chose.
	Suspect analysis.Cell
	// Cursor is the cell under the pointer or chosen with the keys.
	Cursor    analysis.Cell
	HasCursor bool
}

// Annotated returns the overlay that shows what is proved about a position.
func Annotated(annotations analysis.Annotations) Overlay {
	return Overlay{Moves: annotations.Moves, Best: annotations.Best()}
}

func (o Overlay) isBest(move analysis.Move) bool {
	_, found := slices.BinarySearchFunc(o.Best, move, analysis.Move.Compare)
	return found
}
