package draw

import (
	"image/color"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/words"
)

// Arrow is drawn by the user from one cell to another. From a cell to itself, it is a ring.
type Arrow struct{ From, To analysis.Cell }

// AddArrow draws a ring in a cell if the line has no length, and else an arrow along the line, with a head if the cell is at its end.
func AddArrow(out *Scene, from, to Point, cell Rect, ink color.NRGBA) {
	width, distance := max(2.5, 0.075*cell.Width), length(to.X-from.X, to.Y-from.Y)
	if distance < 1 {
		out.Add(Ring(cell.Centre(), 0.39*cell.Width, 0.8*width, ink)) // between a mark and the star
		return
	}
	along := func(at Point, ahead, aside float32) Point {
		x, y := (to.X-from.X)/distance, (to.Y-from.Y)/distance
		return at.Add(ahead*x-aside*y, ahead*y+aside*x)
	}
	// It stops short at both ends, to leave what is in those cells in sight.
	short := min(0.25*cell.Width, distance/4)
	tip := along(to, -short, 0)
	out.Add(Line{From: along(from, short, 0), To: tip, Width: width, Color: ink})
	if cell.Contains(to) {
		out.Add(Line{From: along(tip, -2.4*width, 2*width), To: tip, Width: width, Color: ink}, Line{From: along(tip, -2.4*width, -2*width), To: tip, Width: width, Color: ink})
	}
}

// minTextSize is the smallest text worth drawing.
const minTextSize = 7

// drawValue writes a move's value into its cell: with its plies if they fit, else the letter alone.
func drawValue(out *Scene, cell Rect, value analysis.Value, ink color.NRGBA) {
	size := min(max(0.27*cell.Width, 12), 0.6*cell.Width, 64)
	for _, text := range [...]string{words.Badge(value), words.Letter(value.Outcome)} {
		if fitted := FitText(text, size, 0.84*cell.Width); fitted >= max(minTextSize, min(size/2, 11)) {
			out.Add(Text{Anchor: cell.Centre(), Text: text, Size: fitted, Bold: value.Outcome != analysis.Unknown, Color: ink})
			return
		}
	}
}

// AddStar draws the asterisk that marks a best move.
func AddStar(out *Scene, centre Point, radius float32, ink color.NRGBA) {
	for _, arm := range [...]Point{{Y: 1}, {X: 0.87, Y: 0.5}, {X: 0.87, Y: -0.5}} {
		out.Add(Line{
			From: centre.Add(-arm.X*radius, -arm.Y*radius), To: centre.Add(arm.X*radius, arm.Y*radius),
			Width: max(1.2, 0.42*radius), Color: ink,
		})
	}
}

// DrawMove draws an annotated cell.
func (s Sheet) DrawMove(out *Scene, cell Rect, move analysis.Move, best bool) {
	fill, ink := s.Palette.Badge(move.Outcome, best)
	out.Add(Box{Rect: cell, Radius: CornerRadius(cell), Fill: fill})
	drawValue(out, cell, move.Value, ink)
	if best && cell.Width >= 28 {
		AddStar(out, cell.At(0.83, 0.17), min(max(3, 0.065*cell.Width), 14), ink)
	}
}

// AddOutline outlines a cell.
func AddOutline(out *Scene, cell Rect, ink color.NRGBA) {
	out.Add(Box{Rect: cell, Radius: CornerRadius(cell), Border: ink, BorderWidth: min(max(2, 0.03*cell.Width), 4)})
}

// CornerRadius rounds a cell.
func CornerRadius(cell Rect) float32 { return min(0.1*cell.Width, 12) }

// Ring is a circle's outline.
func Ring(centre Point, radius, width float32, ink color.NRGBA) Box {
	return Box{Rect: centre.Square(2 * radius), Radius: radius, Border: ink, BorderWidth: width}
}

// Disc is a filled circle.
func Disc(centre Point, radius float32, fill color.NRGBA) Box {
	return Box{Rect: centre.Square(2 * radius), Radius: radius, Fill: fill}
}
