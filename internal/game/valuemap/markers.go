package valuemap

import (
	"image/color"
	"slices"
	"strconv"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/words"
)

// minMarker is the least size of the piece and other markers, which stay visible when cells are tiny.
const minMarker = 14

func (d drawing) marker(cell analysis.Cell) draw.Rect {
	room := d.view.Cell(cell)
	return room.Centre().Square(max(room.Width, minMarker))
}

// drawOutOfReach fades the rows above the piece and the columns left of it, unless it can go that way.
func (d drawing) drawOutOfReach() {
	reach, all := d.Reach, d.visible
	for _, behind := range [...]analysis.Rect{
		{Min: all.Min, Max: analysis.Cell{Row: reach.Min.Row - 1, Col: all.Max.Col}},
		{Min: analysis.Cell{Row: reach.Min.Row, Col: all.Min.Col}, Max: analysis.Cell{Row: all.Max.Row, Col: reach.Min.Col - 1}},
	} {
		if cells := behind.Intersect(all); cells.Rows() > 0 && cells.Cols() > 0 {
			d.out.Add(draw.Box{Rect: d.view.Span(cells), Fill: draw.Translucent(d.view.Sheet.Palette.Background, 0.55)})
		}
	}
	// Where the piece can leave the board, two lines show where that began.
	if grid := analysis.Grid(d.Slice.Goal.Row, d.Slice.Goal.Col); d.Slice.Descends() && d.Extent != grid && all.Intersect(grid).Rows() > 0 && all.Intersect(grid).Cols() > 0 {
		room, ink := d.view.Span(all.Intersect(grid)), d.view.Sheet.Palette.Muted
		if all.Min.Row < 1 {
			d.out.Add(draw.Box{Rect: draw.Rect{X: room.X, Y: room.Y - 1.5, Width: room.Width, Height: 2}, Fill: ink})
		}
		if all.Min.Col < 1 {
			d.out.Add(draw.Box{Rect: draw.Rect{X: room.X - 1.5, Y: room.Y, Width: 2, Height: room.Height}, Fill: ink})
		}
	}
}

// drawTrails draws the last move, and the rides.
func (d drawing) drawTrails() {
	ink := draw.Translucent(d.view.Sheet.Palette.Ink, 0.3)
	if d.Before != d.At {
		d.drawLine(d.Before, d.At, max(2, 0.08*d.marker(d.Before).Width), ink)
	}
	for _, end := range d.RideEnds {
		d.drawLine(d.At, end, 2, ink)
	}
}

func (d drawing) drawLine(from, to analysis.Cell, width float32, ink color.NRGBA) {
	if start, end, seen := d.view.Stroke(from, to); seen {
		d.out.Add(draw.Line{From: start, To: end, Width: width, Color: ink})
	}
}

func (d drawing) drawMoves() {
	sheet := d.view.Sheet
	if goal := d.Slice.Goal; d.Slice.Descends() && d.visible.Contains(goal) {
		room := d.marker(goal)
		d.out.Add(draw.Ring(room.Centre(), 0.4*room.Width, max(1.5, 0.03*room.Width), sheet.Palette.Ink))
	}
	if d.view.Gap() == 0 {
		// Tiny cells have no room for a value, and a rider has thousands of moves.
		for _, move := range d.Moves {
			if move.Outcome == analysis.Win && d.visible.Contains(move.Cell) {
				draw.AddOutline(d.out, d.marker(move.Cell), sheet.Palette.Ink)
			}
		}
		return
	}
	for _, cell := range d.Targets() {
		if d.visible.Contains(cell) && !slices.Contains(d.Preview, cell) {
			room := d.view.Cell(cell)
			d.out.Add(draw.Disc(room.Centre(), max(2, 0.13*room.Width), sheet.Palette.Muted))
		}
	}
	for _, move := range d.Moves {
		if !d.visible.Contains(move.Cell) || slices.Contains(d.Preview, move.Cell) {
			continue
		}
		room, best := d.view.Cell(move.Cell), d.IsBest(move)
		if d.ForMover {
			move.Value = words.Left(move.Value)
		}
		outline := draw.Box{Rect: room, Radius: draw.CornerRadius(room), Border: sheet.Palette.Strong(move.Outcome), BorderWidth: 2}
		if room.Width < 30 {
			move.Plies, outline.BorderWidth = 0, 1 // or a rider's moves would drown the pattern
		}
		if best && room.Width < 28 { // too small for its star
			outline.Border, outline.BorderWidth = sheet.Palette.Ink, 2
		}
		d.out.Add(draw.Box{Rect: room, Fill: sheet.Palette.Background})
		sheet.DrawMove(d.out, room, move, best)
		d.out.Add(outline)
	}
}

func (d drawing) drawFaults() {
	palette := d.view.Sheet.Palette
	for _, block := range d.Probed {
		if cells := block.Intersect(d.visible); cells.Rows() > 0 && cells.Cols() > 0 {
			d.out.Add(draw.Box{Rect: d.view.Span(cells), Border: palette.Alarm, BorderWidth: 1})
		}
	}
	for _, cell := range d.Wrong {
		if !d.visible.Contains(cell) {
			continue
		}
		room := d.view.Cell(cell)
		if room.Width < 28 {
			// A frame leaves the cell's own letter and colour in sight.
			d.out.Add(draw.Box{Rect: room, Border: palette.Alarm, BorderWidth: 2})
			continue
		}
		radius := min(max(6, 0.13*room.Width), 11)
		centre := room.At(0, 0).Add(1.3*radius, 1.3*radius)
		d.out.Add(draw.Disc(centre, radius, palette.Alarm), draw.Text{Anchor: centre, Text: "!", Size: float32(int(1.5 * radius)), Bold: true, Color: palette.Surface})
	}
}

func (d drawing) drawPreview() {
	palette, from := d.view.Sheet.Palette, d.At
	for _, cell := range d.Preview {
		if d.view.Wrap == 0 {
			d.drawLine(from, cell, max(1.5, min(0.05*d.marker(cell).Width, 4)), palette.Accent)
		}
		from = cell
	}
	for i, cell := range d.Preview {
		room := d.view.Cell(cell)
		if !d.visible.Contains(cell) || room.Width < minMarker {
			continue
		}
		// The mover's ghosts are solid and the opponent's hollow.
		ghost, ink := draw.Disc(room.Centre(), min(max(0.3*room.Width, 9), room.Width/2), palette.Accent), palette.Surface
		if i%2 == 1 {
			ghost.Fill, ghost.Border, ghost.BorderWidth, ink = palette.Surface, palette.Accent, 2, palette.Accent
		}
		d.out.Add(ghost, draw.Text{Anchor: room.Centre(), Text: strconv.Itoa(i + 1), Size: float32(int(0.52 * ghost.Width)), Bold: true, Color: ink})
	}
}

// AddPawn draws a pawn on a disc.
func AddPawn(out *draw.Scene, room draw.Rect, palette draw.Palette) {
	side, ink := room.Width, palette.Surface
	out.Add(draw.Disc(room.Centre(), 0.42*side, palette.Ink))
	if side < 22 {
		out.Add(draw.Disc(room.Centre(), 0.14*side, ink))
		return
	}
	out.Add(
		draw.Disc(room.At(0.5, 0.33), 0.1*side, ink),
		draw.Line{From: room.At(0.41, 0.45), To: room.At(0.59, 0.45), Width: 0.05 * side, Color: ink},
		draw.Line{From: room.At(0.49, 0.45), To: room.At(0.44, 0.66), Width: 0.1 * side, Color: ink},
		draw.Line{From: room.At(0.51, 0.45), To: room.At(0.56, 0.66), Width: 0.1 * side, Color: ink},
		draw.Line{From: room.At(0.5, 0.5), To: room.At(0.5, 0.68), Width: 0.1 * side, Color: ink},
		draw.Line{From: room.At(0.37, 0.69), To: room.At(0.63, 0.69), Width: 0.09 * side, Color: ink},
	)
}
