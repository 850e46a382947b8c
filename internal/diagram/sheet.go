// Package diagram draws both games as scenes: the tic-tac-toe board and the piece's map.
// It also tells which cell lies under a point, so that widgets hold no geometry.
package diagram

import (
	"image/color"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/explain"
	"github.com/plyscope/plyscope/internal/scene"
)

// Sheet is what a diagram is drawn on. Lengths are in points.
type Sheet struct {
	Width, Height float32
	Scale         float32 // pixels per point
	TextSize      float32
	Palette       Palette
	Caption       string // above the diagram; the window has its own place for it
}

// Captioned returns a sheet that is taller by a caption, so that the diagram keeps its size.
func (s Sheet) Captioned(caption string) Sheet {
	s.Caption = caption
	s.Height += s.captionHeight()
	return s
}

func (s Sheet) captionHeight() float32 {
	if s.Caption == "" {
		return 0
	}
	return s.snap(3.2 * s.TextSize)
}

func (s Sheet) legendHeight() float32 { return s.snap(2.4 * s.TextSize) }

// body is the room between the caption and the legend.
func (s Sheet) body() scene.Rect {
	return scene.Rect{Y: s.captionHeight(), Width: s.Width, Height: s.Height - s.captionHeight() - s.legendHeight()}
}

// snap rounds a length down to whole pixels, which keeps edges sharp.
func (s Sheet) snap(points float32) float32 { return float32(int(points*s.Scale)) / s.Scale }

func (s Sheet) blank() scene.Scene {
	return scene.Scene{Width: s.Width, Height: s.Height, Scale: s.Scale, Background: s.Palette.Background}
}

func (s Sheet) drawCaption(out *scene.Scene) {
	if s.Caption != "" {
		out.Add(scene.Text{
			Anchor: scene.Point{X: s.Width / 2, Y: s.captionHeight() * 0.55}, Text: s.Caption,
			Size: fitText(s.Caption, 1.25*s.TextSize, 0.88*s.Width), Bold: true, Color: s.Palette.Ink,
		})
	}
}

// fitText shrinks a text size until the text is no wider than width.
func fitText(text string, size, width float32) float32 {
	return float32(int(min(size, width/scene.TextWidth(text, 1))))
}

// minTextSize is the smallest text worth drawing.
const minTextSize = 7

// drawValue writes a move's value into its cell: with its plies if they fit, else the letter alone.
func drawValue(out *scene.Scene, cell scene.Rect, value analysis.Value, ink color.NRGBA) {
	size := min(max(0.27*cell.Width, 12), 0.6*cell.Width, 64)
	for _, text := range [...]string{explain.Badge(value), explain.Letter(value.Outcome)} {
		if fitted := fitText(text, size, 0.84*cell.Width); fitted >= max(minTextSize, min(size/2, 11)) {
			out.Add(scene.Text{Anchor: cell.Centre(), Text: text, Size: fitted, Bold: value.Outcome != analysis.Unknown, Color: ink})
			return
		}
	}
}

// drawStar draws the asterisk that marks a best move.
func drawStar(out *scene.Scene, centre scene.Point, radius float32, ink color.NRGBA) {
	for _, arm := range [...]scene.Point{{Y: 1}, {X: 0.87, Y: 0.5}, {X: 0.87, Y: -0.5}} {
		out.Add(scene.Line{
			From: centre.Add(-arm.X*radius, -arm.Y*radius), To: centre.Add(arm.X*radius, arm.Y*radius),
			Width: max(1.2, 0.42*radius), Color: ink,
		})
	}
}

// drawMove draws an annotated cell.
func (s Sheet) drawMove(out *scene.Scene, cell scene.Rect, move analysis.Move, best bool) {
	fill, ink := s.Palette.Badge(move.Outcome, best)
	out.Add(scene.Box{Rect: cell, Radius: cornerRadius(cell), Fill: fill})
	drawValue(out, cell, move.Value, ink)
	if best && cell.Width >= 36 {
		drawStar(out, cell.At(0.83, 0.17), min(0.065*cell.Width, 14), ink)
	}
}

// drawRing outlines a cell.
func drawRing(out *scene.Scene, cell scene.Rect, ink color.NRGBA) {
	out.Add(scene.Box{Rect: cell, Radius: cornerRadius(cell), Border: ink, BorderWidth: min(max(2, 0.03*cell.Width), 4)})
}

func cornerRadius(cell scene.Rect) float32 { return min(0.1*cell.Width, 12) }

func ring(centre scene.Point, radius, width float32, ink color.NRGBA) scene.Box {
	return scene.Box{Rect: centre.Square(2 * radius), Radius: radius, Border: ink, BorderWidth: width}
}

func disc(centre scene.Point, radius float32, fill color.NRGBA) scene.Box {
	return scene.Box{Rect: centre.Square(2 * radius), Radius: radius, Fill: fill}
}
