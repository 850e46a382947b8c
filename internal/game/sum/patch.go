package sum

import (
	"image/color"
	"strconv"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/valuemap"
	"github.com/plyscope/plyscope/internal/words"
)

// patch is a piece's whole board or, if its cells would be too small to click, those around the piece. The zero one has none.
type patch struct {
	piece game.Mapped
	cells analysis.Rect
	room  draw.Rect
	side  float32 // of a cell, a whole number of pixels
	ruled bool
}

// leastSide has room for a letter.
const leastSide = 13

// newPatch also returns the room that it leaves for the moves beyond it.
func newPatch(sheet draw.Sheet, room draw.Rect, piece game.Mapped) (p patch, rest draw.Rect) {
	em := sheet.TextSize
	p = patch{piece: piece, cells: piece.Diagram(game.View{}).Cells(), ruled: min(room.Width, room.Height) > 9*em}
	rest = room
	if p.ruled {
		room = draw.Rect{X: room.X + 1.3*em, Y: room.Y + em, Width: room.Width - 1.3*em, Height: room.Height - em}
	}
	p.side = sheet.Snap(min(room.Width/float32(p.cells.Cols()), room.Height/float32(p.cells.Rows()), 5*em))
	if p.side < max(em, leastSide) {
		room.Height -= (tileHeight + 0.2) * em
		rest.Y, rest.Height = rest.Bottom()-tileHeight*em, tileHeight*em
		p.side = sheet.Snap(min(max(min(room.Width, room.Height)/8, 1.2*em, leastSide), 2.4*em))
		p.cells.Min.Row, p.cells.Max.Row = around(piece.At().Row, p.cells.Min.Row, p.cells.Max.Row, int64(room.Height/p.side))
		p.cells.Min.Col, p.cells.Max.Col = around(piece.At().Col, p.cells.Min.Col, p.cells.Max.Col, int64(room.Width/p.side))
	}
	width, height := p.side*float32(p.cells.Cols()), p.side*float32(p.cells.Rows())
	p.room = draw.Rect{X: sheet.Snap(room.Centre().X - width/2), Y: sheet.Snap(room.Centre().Y - height/2), Width: width, Height: height}
	return p, rest
}

// around picks some rows or columns, with more after the piece than before it. They turn by pages, so that cells seldom move.
func around(at, least, most, count int64) (first, last int64) {
	count = max(1, count)
	page, behind := max(1, count/3), min(1, count/4)
	first = least + max(0, at-least-behind)/page*page
	first = max(least, min(first, most-count+1))
	return first, min(most, first+count-1)
}

func (p patch) shows(cell analysis.Cell) bool { return p.piece != nil && p.cells.Contains(cell) }

// unlisted finds the moves on show of a rider that has too many to list.
func (p patch) unlisted(part Part) (moves []analysis.Cell) {
	if p.piece == nil || !part.hasMoreMoves() {
		return nil
	}
	for cell := range p.cells.Cells() {
		if _, err := part.Position.Play(cell); err == nil {
			moves = append(moves, cell)
		}
	}
	return moves
}

func (p patch) cell(cell analysis.Cell) draw.Rect {
	return draw.Rect{
		X: p.room.X + p.side*float32(cell.Col-p.cells.Min.Col), Y: p.room.Y + p.side*float32(cell.Row-p.cells.Min.Row),
		Width: p.side - 1, Height: p.side - 1,
	}
}

func (p patch) cellAt(point draw.Point) (analysis.Cell, bool) {
	if !p.room.Contains(point) {
		return analysis.Cell{}, false
	}
	return analysis.Cell{Row: p.cells.Min.Row + int64((point.Y-p.room.Y)/p.side), Col: p.cells.Min.Col + int64((point.X-p.room.X)/p.side)}, true
}

// draw takes the board's position before the last move, if that was made on it.
func (p patch) draw(out *draw.Scene, view game.View, c card, before analysis.Position) {
	if p.piece == nil {
		return
	}
	var grundies *chart.Chart
	if view.Hints {
		grundies = view.Look(chart.Topic(tag(c.index)), chart.Request{Slice: p.piece.Slice(), Layer: draw.GrundyLayer, Cells: p.cells})
	}
	palette := c.sheet.Palette
	out.Add(p.ground(c.sheet, grundies))
	p.drawRulers(out, c.sheet)
	goal := p.piece.Slice().Goal
	if p.shows(goal) {
		out.Add(draw.Ring(p.cell(goal).Centre(), 0.42*p.side, 1.5, palette.Muted))
	}
	for _, move := range c.moves {
		if p.shows(move.Cell) {
			p.drawMove(out, c.sheet, move, grundies)
		}
	}
	at := p.cell(p.piece.At())
	if was, moved := c.part.Game.Board(before).(game.Mapped); moved && p.shows(was.At()) {
		trail := draw.Translucent(palette.Ink, 0.3)
		draw.AddOutline(out, p.cell(was.At()), trail)
		if p.textSize(grundies) == 0 { // or it would strike out the numbers
			out.Add(draw.Line{From: p.cell(was.At()).Centre(), To: at.Centre(), Width: max(2, 0.08*p.side), Color: trail})
		}
	}
	valuemap.AddPawn(out, at, palette)
}

// textSize is that of the cells' Grundy values, or 0 if they do not fit.
func (p patch) textSize(grundies *chart.Chart) float32 {
	if grundies == nil {
		return 0
	}
	size := draw.FitText(strconv.FormatInt(grundies.Most, 10), min(max(0.36*p.side, 9), 20), 0.8*p.side)
	if size >= 9 && p.side >= leastSide {
		return size
	}
	return 0
}

func (p patch) ground(sheet draw.Sheet, grundies *chart.Chart) draw.Tiles {
	palette := sheet.Palette
	tiles := draw.Tiles{
		Rect: p.room, Side: int(p.side*sheet.Scale + 0.5), Gap: max(1, int(sheet.Scale)), Rows: int(p.cells.Rows()), Cols: int(p.cells.Cols()),
		Background: palette.Surface, Colors: []color.NRGBA{draw.Mix(palette.Surface, palette.Muted, 0.08), draw.Mix(palette.Surface, palette.Muted, 0.16)},
		Ink: palette.Muted, LabelSize: int(p.textSize(grundies) * sheet.Scale),
	}
	tiles.Row = func(row int, colors []uint8) {
		for col := range colors {
			colors[col] = uint8((p.cells.Min.Row + p.cells.Min.Col + int64(row+col)) & 1)
		}
	}
	if tiles.LabelSize > 0 {
		tiles.Label = func(text []byte, row, col int) []byte {
			if value, known := grundies.At(analysis.Cell{Row: p.cells.Min.Row + int64(row), Col: p.cells.Min.Col + int64(col)}); known {
				return strconv.AppendInt(text, value, 10)
			}
			return text
		}
	}
	return tiles
}

// drawRulers numbers the rows and columns, as far as the numbers fit.
func (p patch) drawRulers(out *draw.Scene, sheet draw.Sheet) {
	size := float32(int(0.72 * sheet.TextSize))
	number := func(value int64, anchor draw.Point, align draw.Align, room float32) {
		text := strconv.FormatInt(value, 10)
		if p.ruled && draw.TextWidth(text, size) <= room {
			out.Add(draw.Text{Anchor: anchor, Align: align, Text: text, Size: size, Color: sheet.Palette.Muted})
		}
	}
	for cell := p.cells.Min; cell.Row <= p.cells.Max.Row; cell.Row++ {
		number(cell.Row, p.cell(cell).At(0, 0.5).Add(-0.3*size, 0), draw.Right, 1.8*size)
	}
	for cell := p.cells.Min; cell.Col <= p.cells.Max.Col; cell.Col++ {
		number(cell.Col, p.cell(cell).At(0.5, 0).Add(0, -0.8*size), draw.Centre, 0.9*p.side)
	}
}

// drawMove keeps the cell's Grundy value in sight, if there is room for that beside the letter.
func (p patch) drawMove(out *draw.Scene, sheet draw.Sheet, move analysis.Move, grundies *chart.Chart) {
	room := p.cell(move.Cell)
	value, known := grundies.At(move.Cell)
	switch {
	case move.Outcome == analysis.Unknown && p.textSize(grundies) == 0:
		out.Add(draw.Disc(room.Centre(), max(2, 0.13*p.side), sheet.Palette.Muted))
	case !known || p.side < 24 || p.textSize(grundies) == 0:
		sheet.DrawMove(out, room, analysis.Move{Value: analysis.Value{Outcome: move.Outcome}}, wins(move))
	default:
		fill, ink := sheet.Palette.Badge(move.Outcome, wins(move))
		letter := float32(int(min(max(0.2*p.side, 8), 13)))
		out.Add(
			draw.Box{Rect: room, Radius: draw.CornerRadius(room), Fill: fill},
			draw.Text{Anchor: room.Centre().Add(0, 0.06*p.side), Text: strconv.FormatInt(value, 10), Size: p.textSize(grundies), Bold: true, Color: ink},
			draw.Text{Anchor: room.At(0, 0).Add(0.7*letter, 0.7*letter), Text: words.Letter(move.Outcome), Size: letter, Bold: true, Color: ink},
		)
	}
}
