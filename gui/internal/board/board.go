// Package board is the widgets in the middle of the window: a grid, a map and
// tiles. They draw what they are given, and pass the cells that are pointed at and clicked on to package app.
package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
)

// pointer is what a grid and a map share: it turns the mouse into actions.
type pointer struct {
	app    *app.App
	cellAt func(draw.Point) (analysis.Cell, bool)
	arrow  *draw.Arrow // being drawn
}

// MinSize is the smallest size at which a board can be used.
func (*pointer) MinSize() fyne.Size { return fyne.NewSize(240, 200) }

func (p *pointer) MouseIn(event *desktop.MouseEvent)    { p.point(event.Position) }
func (p *pointer) MouseMoved(event *desktop.MouseEvent) { p.point(event.Position) }

func (p *pointer) MouseOut() {
	p.sketch(nil)
	p.app.Cursor.Hide()
}

func (p *pointer) MouseDown(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonSecondary {
		p.report(event.Position, func(cell analysis.Cell) { p.sketch(&draw.Arrow{From: cell, To: cell}) })
	}
}

func (p *pointer) MouseUp(event *desktop.MouseEvent) {
	if begun := p.arrow; begun != nil {
		p.sketch(nil)
		p.report(event.Position, func(cell analysis.Cell) { p.app.Notes.Toggle(draw.Arrow{From: begun.From, To: cell}) })
	}
}

func (p *pointer) sketch(arrow *draw.Arrow) {
	if was := p.arrow; was != arrow && (was == nil || arrow == nil || *was != *arrow) {
		p.arrow = arrow
		p.app.Notes.Sketch(arrow)
	}
}

func (p *pointer) Tapped(event *fyne.PointEvent) { p.report(event.Position, p.app.Moves.Activate) }

func (p *pointer) TappedSecondary(event *fyne.PointEvent) {
	p.report(event.Position, func(cell analysis.Cell) { p.app.Modes.Stroke(game.RightClick, cell) })
}

func (p *pointer) point(position fyne.Position) {
	if p.arrow != nil {
		p.report(position, func(cell analysis.Cell) { p.sketch(&draw.Arrow{From: p.arrow.From, To: cell}) })
	} else if !p.report(position, p.app.Cursor.Point) {
		p.app.Cursor.Hide()
	}
}

func (p *pointer) report(position fyne.Position, to func(analysis.Cell)) bool {
	cell, onBoard := p.cellAt(controls.PointOf(position))
	if onBoard {
		to(cell)
	}
	return onBoard
}

// Grid is a board that is shown whole.
type Grid struct {
	controls.Picture
	pointer
	board draw.Grid
}

// NewGrid returns a grid with nothing on it.
func NewGrid(a *app.App) *Grid {
	g := &Grid{}
	g.pointer = pointer{app: a, cellAt: func(point draw.Point) (analysis.Cell, bool) { return g.board.CellAt(g.Sheet(), point) }}
	g.Extend(g, func(sheet draw.Sheet) draw.Scene {
		if g.board == nil {
			return draw.Scene{}
		}
		return g.board.Draw(sheet)
	})
	return g
}

// Set changes what is drawn.
func (g *Grid) Set(board draw.Grid) {
	g.board = board
	g.Refresh()
}

// withLines shrinks large text, as far as the normal size, until the sheet has room for so many lines.
func withLines(sheet draw.Sheet, lines float32) draw.Sheet {
	const normalText = 14
	sheet.TextSize = min(sheet.TextSize, max(normalText, float32(int(sheet.Height/lines))))
	return sheet
}
