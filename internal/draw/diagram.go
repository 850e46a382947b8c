package draw

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
)

// Diagram is a board to draw: a Grid or a Map. It also tells which cell lies under a point, so that widgets hold no geometry.
type Diagram interface {
	Cells() analysis.Rect
	// Focus is the cell that the keys and the camera start from.
	Focus() analysis.Cell
	// Picture draws it for export, in the view's palette.
	Picture(view View, caption string) Scene
}

// Grid is a diagram that is always shown whole.
type Grid interface {
	Diagram
	Draw(Sheet) Scene
	CellAt(Sheet, Point) (analysis.Cell, bool)
}

// Paged is a Grid that may have more cells than fit, and then has a button that turns the page.
type Paged interface {
	Grid
	// Turned has been turned so many times, round and round.
	Turned(times int) Paged
	TurnsAt(Sheet, Point) bool
}

// Map is a diagram that is panned and zoomed. Its cost depends on the pixels, not on the board.
type Map interface {
	Diagram
	// ViewOn has no camera yet.
	ViewOn(Sheet) View
	DrawView(View) Scene
	Overview(View) Overview
}

// PictureScale is the pixels per point of an exported picture: sharp on any screen or slide.
const PictureScale = 2

// Layer is what the colours of a map's cells show, by its name in the settings.
type Layer string

// The layers.
const (
	OutcomeLayer Layer = "outcome"
	PliesLayer   Layer = "plies"
	GrundyLayer  Layer = "grundy"
)

// Layers lists them in the order that they are offered.
func Layers() []Layer { return []Layer{OutcomeLayer, PliesLayer, GrundyLayer} }

// Overlay is what any game's diagram shows on top of the position. A zero Cell means none.
type Overlay struct {
	Moves []analysis.Move // the annotated moves; without any, hints are hidden
	Best  []analysis.Move
	// Preview is a best line, drawn as numbered ghosts.
	Preview []analysis.Cell
	// LastMove is the move that led to the position.
	LastMove analysis.Cell
	// Suspect is the move that a tested program chose.
	Suspect analysis.Cell
	// Wrong is the cells from which a tested program gave the wrong answer, among the blocks in Probed.
	Wrong  []analysis.Cell
	Probed []analysis.Rect
	Arrows []Arrow
	// Cursor is the cell under the pointer or chosen with the keys.
	Cursor    analysis.Cell
	HasCursor bool
}

// IsBest reports whether a move is among the best.
func (o Overlay) IsBest(move analysis.Move) bool {
	_, found := slices.BinarySearchFunc(o.Best, move, analysis.Move.Compare)
	return found
}

// Placed returns the overlay with each move on another cell, or left out if it has none.
func (o Overlay) Placed(cellOf func(move analysis.Cell) (analysis.Cell, bool)) Overlay {
	placed := func(moves []analysis.Move) (all []analysis.Move) {
		for _, move := range moves {
			if cell, ok := cellOf(move.Cell); ok {
				all = append(all, analysis.Move{Cell: cell, Value: move.Value})
			}
		}
		slices.SortFunc(all, analysis.Move.Compare)
		return all
	}
	o.Moves, o.Best = placed(o.Moves), placed(o.Best)
	return o
}
