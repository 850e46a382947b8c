package board

import (
	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/diagram"
	"github.com/plyscope/plyscope/internal/scene"
)

// Grid is the tic-tac-toe board.
type Grid struct {
	controls.Picture
	pointer
	board diagram.Board
}

// NewGrid returns a grid with nothing on it.
func NewGrid(events Events) *Grid {
	g := &Grid{}
	g.pointer = pointer{events: events, cellAt: func(point scene.Point) (analysis.Cell, bool) { return g.board.CellAt(g.Sheet(), point) }}
	g.Extend(g, func(sheet diagram.Sheet) scene.Scene { return g.board.Draw(sheet) })
	return g
}

// MinSize implements fyne.Widget.
func (*Grid) MinSize() fyne.Size { return minSize() }

// Set changes what is drawn.
func (g *Grid) Set(board diagram.Board) {
	g.board = board
	g.Refresh()
}

// Board returns what is drawn.
func (g *Grid) Board() diagram.Board { return g.board }

// Export draws the board for a file, without the cursor.
func (g *Grid) Export(caption string) scene.Scene {
	board := g.board
	board.HasCursor = false
	return board.Picture(g.Sheet().Palette, caption)
}
