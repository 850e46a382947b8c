// Package valuemap draws any two-argument slice of a game of numbers, as a map on which each cell has its own value.
package valuemap

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/words"
)

// Map is a draw.Map of a slice, with a position on one of its cells.
type Map struct {
	game.View
	Slice chart.Slice
	// Targets lists the cells that a move leads to.
	Targets func() []analysis.Cell
	// At is the cell of the position, and Before that of the previous one, or else At again.
	At, Before analysis.Cell
	// Extent is all the cells, which may begin above or left of 1 1. Reach is those that play can still come to.
	Extent, Reach analysis.Rect
	// Home, if set, is the cells to show first, where the extent is arbitrary.
	Home analysis.Rect

	// StripeEvery, if set, promises that no cell is lost where the lesser of n and m is a multiple of it,
	// and that every second cell is lost elsewhere. The map then shows stripes from afar, with no solver.
	StripeEvery int64
	// DearPlies is set if the plies may take far longer than the outcomes. A mere pointer then does not ask for them.
	DearPlies bool
	// RideEnds, if any, get a line from At, which shows that moves go on beyond those that are listed.
	RideEnds []analysis.Cell
}

// Cells implements draw.Diagram.
func (m Map) Cells() analysis.Rect { return m.Extent }

// Focus implements draw.Diagram.
func (m Map) Focus() analysis.Cell { return m.At }

// ViewOn implements draw.Map.
func (m Map) ViewOn(sheet draw.Sheet) draw.View {
	view := draw.View{Sheet: sheet, Grid: m.Extent, Home: m.Home}
	if m.Slice.IsStrip() {
		view.Wrap = cmp.Or(m.Wrap, UsualWrap)
		view.Grid, view.Home = wholeRows(view, m.Extent), wholeRows(view, m.Home)
	}
	return view
}

// Describe gives as much as is proved about any cell.
func (m Map) Describe(cell analysis.Cell) (text string, proved bool) {
	look := func(layer draw.Layer) (value int64, known bool) {
		return m.Look(chart.Topic("cell "+layer), chart.Request{Slice: m.Slice, Layer: layer, Cells: analysis.Around(cell)}).At(cell)
	}
	place := words.Format("Row %d, column %d", cell.Row, cell.Col)
	if m.FromGoal || !m.Slice.Descends() {
		place = m.Slice.Name(cell)
	}
	wins, known := look(draw.OutcomeLayer)
	switch {
	case !known:
		return place + ": not proved.", false
	case wins == chart.NoPosition:
		return place + ": the rules have no such position.", false
	case wins == chart.Drawn:
		return place + ": a draw.", true
	}
	who := "the player to move here"
	plies, known := int64(0), false
	if !m.DearPlies || m.Layer == draw.PliesLayer {
		plies, known = look(draw.PliesLayer)
	}
	if !m.ForMover {
		who = "whoever lands here"
	}
	if !m.ForMover && known {
		plies++
	}
	lost, won := m.outcomes()
	text = fmt.Sprintf("%s: %s %s", place, who, words.Fate(analysis.Value{Outcome: [...]analysis.Outcome{lost, won}[wins], Plies: plies}))
	if grundy, known := look(draw.GrundyLayer); known {
		text += words.Format(" (Grundy %d)", grundy)
	}
	return text + ".", true
}

// Overview takes the whole board if it can show the pattern there, and else as much around the view as it can.
func (m Map) Overview(view draw.View) draw.Overview {
	const stripesShown, viewsShown, largestWhole = 16, 3, 2048
	if !m.Slice.Descends() {
		return draw.Overview{} // there is no whole to show
	}
	visible, all := view.Visible(), m.Extent
	side := max(stripesShown*m.StripeEvery, viewsShown*int64(1)<<bits.Len64(uint64(max(visible.Rows(), visible.Cols()))))
	if longer := max(all.Rows(), all.Cols()); m.StripeEvery == 0 && longer <= largestWhole {
		side = max(side, longer)
	}
	// It turns by half a page, so that it is not made anew at every step of the view.
	page := func(first, last, least, most int64) (from, to int64) {
		to = most - max(0, (most-(first+last)/2-side/4)/(side/2)*(side/2))
		from = max(least, to-side+1)
		return from, min(most, from+side-1)
	}
	var cells analysis.Rect
	cells.Min.Row, cells.Max.Row = page(visible.Min.Row, visible.Max.Row, all.Min.Row, all.Max.Row)
	cells.Min.Col, cells.Max.Col = page(visible.Min.Col, visible.Max.Col, all.Min.Col, all.Max.Col)
	return view.Overview(cells)
}

// Picture implements draw.Diagram.
func (m Map) Picture(view draw.View, caption string) draw.Scene {
	if c := &view.Camera; view.Sheet.Scale < draw.PictureScale {
		view.Sheet.Scale *= draw.PictureScale
		c.X, c.Y, c.Side = c.X*draw.PictureScale, c.Y*draw.PictureScale, c.Side*draw.PictureScale
	}
	view.Sheet = view.Sheet.Captioned(caption)
	return m.DrawView(view)
}

// corner names the axes, if the rulers show arguments.
func (m Map) corner() string {
	switch {
	case m.Slice.IsStrip():
		return m.Slice.Names[0] + " +"
	case m.FromGoal || !m.Slice.Descends():
		return m.Slice.Names[0] + `\` + m.Slice.Names[1]
	default:
		return ""
	}
}

type drawing struct {
	Map
	view     draw.View
	visible  analysis.Rect
	overview draw.Overview
	out      *draw.Scene
}

// DrawView implements draw.Map.
func (m Map) DrawView(view draw.View) draw.Scene {
	const previewPlies = 24
	m.Preview = m.Preview[:min(len(m.Preview), previewPlies)]
	if view.Wrap > 0 {
		m = m.wrapped(view)
	}
	sheet := view.Sheet
	d := drawing{Map: m, view: view, visible: view.Visible(), overview: m.Overview(view), out: new(sheet.Blank())}
	var ground ground
	switch {
	case !m.Hints:
		ground = d.chessboard()
	case view.Camera.Block > 1:
		ground = d.farGround()
	default:
		ground = d.nearGround()
	}
	d.out.Add(ground.tiles)
	d.drawOutOfReach()
	d.drawTrails()
	d.drawMoves()
	d.drawFaults()
	d.drawPreview()
	if d.visible.Contains(m.At) {
		AddPawn(d.out, d.marker(m.At), sheet.Palette)
	}
	for _, arrow := range m.Arrows {
		if from, to, seen := view.Stroke(arrow.From, arrow.To); seen {
			draw.AddArrow(d.out, from, to, d.marker(arrow.To), sheet.Palette.Pen)
		}
	}
	if m.HasCursor && d.visible.Contains(m.Cursor) {
		draw.AddOutline(d.out, d.marker(m.Cursor), sheet.Palette.Accent)
	}
	legible := view.Legibility(d.overview)
	d.out.Shapes = slices.DeleteFunc(d.out.Shapes, func(shape draw.Shape) bool {
		text, isText := shape.(draw.Text)
		return isText && !legible(text.Anchor, text.Text, text.Size)
	})
	view.DrawRulers(d.out, m.Overlay, m.FromGoal && m.Slice.Descends(), m.corner())
	if d.overview != (draw.Overview{}) {
		d.overview.Draw(d.out, view, d.overviewTiles(), m.At)
	}
	sheet.DrawCaption(d.out)
	if len(m.Probed) > 0 {
		ground.legend = append(ground.legend, draw.Key{Fill: sheet.Palette.Alarm, Ink: sheet.Palette.Surface, Symbol: "!", Meaning: "program is wrong"})
	}
	if below := view.Shown().Bottom() + 0.55*sheet.LegendHeight(); m.Hints {
		sheet.DrawLegend(d.out, below, ground.legend)
		sheet.DrawNote(d.out, below+1.45*sheet.TextSize, ground.note)
	}
	return *d.out
}
