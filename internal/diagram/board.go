package diagram

import (
	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/scene"
)

// Board is a tic-tac-toe board to draw. It need not show a legal position.
type Board struct {
	Frame    analysis.Rect // the cells drawn
	Numbered analysis.Rect // the cells whose rows and columns are labelled
	Area     analysis.Rect // the cells not dimmed
	Walled   bool
	X, O     []analysis.Cell
	// Position is nil while the marks are illegal.
	Position analysis.Position
	Overlay
}

// frameMargin is how much of an oversize grid is drawn around the valid area.
const frameMargin = 2

// NewBoard returns the board of a position. start is where its game began: that
// fixes the frame, so that no cell moves while the valid area shrinks.
func NewBoard(start, position ttt.Position) Board {
	frame, setup := start.Area(), position.Setup()
	frame.Min.Row, frame.Min.Col = frame.Min.Row-frameMargin, frame.Min.Col-frameMargin
	frame.Max.Row, frame.Max.Col = frame.Max.Row+frameMargin, frame.Max.Col+frameMargin
	return Board{
		Frame: frame.Intersect(start.Grid()), Numbered: start.Grid(), Area: position.Area(),
		Walled: position.Walled(), X: setup.X, O: setup.O, Position: position,
	}
}

// CellAt returns the cell under a point of the sheet.
func (b Board) CellAt(sheet Sheet, point scene.Point) (analysis.Cell, bool) {
	grid := b.layout(sheet)
	if !grid.span(b.Frame).Contains(point) {
		return analysis.Cell{}, false
	}
	cell := analysis.Cell{
		Row: b.Frame.Min.Row + int64((point.Y-grid.corner.Y)/grid.pitch),
		Col: b.Frame.Min.Col + int64((point.X-grid.corner.X)/grid.pitch),
	}
	return cell, b.Frame.Contains(cell)
}

// Centre returns the middle of a cell on the sheet.
func (b Board) Centre(sheet Sheet, cell analysis.Cell) scene.Point {
	return b.layout(sheet).cell(cell).Centre()
}

// boardLayout places the cells of a frame on a sheet.
type boardLayout struct {
	first      analysis.Cell
	corner     scene.Point
	pitch, gap float32
}

func (b Board) layout(sheet Sheet) boardLayout {
	body, labels := sheet.body(), 2.2*sheet.TextSize
	rows, cols := float32(b.Frame.Rows()), float32(b.Frame.Cols())
	// The same margin on the right as the labels take on the left keeps the board centred.
	pitch := max(1, sheet.snap(min((body.Width-2*labels)/cols, (body.Height-labels-sheet.TextSize/2)/rows, 360)))
	return boardLayout{
		first: b.Frame.Min, pitch: pitch, gap: 2 * sheet.snap(min(0.03*pitch+0.4, 4)),
		corner: scene.Point{
			X: sheet.snap((body.Width - cols*pitch) / 2),
			Y: sheet.snap(body.Y + (body.Height+labels-sheet.TextSize/2-rows*pitch)/2),
		},
	}
}

// span is the room of some cells, with the gaps around them.
func (l boardLayout) span(cells analysis.Rect) scene.Rect {
	return scene.Rect{
		X: l.corner.X + float32(cells.Min.Col-l.first.Col)*l.pitch, Y: l.corner.Y + float32(cells.Min.Row-l.first.Row)*l.pitch,
		Width: float32(cells.Cols()) * l.pitch, Height: float32(cells.Rows()) * l.pitch,
	}
}

func (l boardLayout) cell(cell analysis.Cell) scene.Rect {
	return l.span(analysis.Rect{Min: cell, Max: cell}).Inset(max(l.gap/2, 0.5))
}
