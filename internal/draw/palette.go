package draw

import (
	"image/color"

	"github.com/plyscope/plyscope/analysis"
)

// Palette is the colours of the boards and of the window around them. Blue, grey
// and orange stay apart under every common kind of colour blindness.
type Palette struct {
	Background color.NRGBA // behind the board
	Surface    color.NRGBA // cells and panels
	Rule       color.NRGBA // hairlines
	Ink        color.NRGBA
	Muted      color.NRGBA // secondary text
	Accent     color.NRGBA // selection; never an outcome
	Alarm      color.NRGBA // errors, and a tested program's wrong answers
	Pen        color.NRGBA // the user's arrows and rings

	win, draw, loss color.NRGBA
	dark            bool
}

// Light is the palette of the light theme.
func Light() Palette {
	return Palette{
		Background: rgb(0xf1f0ec), Surface: rgb(0xffffff), Rule: rgb(0xdbd9d3), Ink: rgb(0x23262d), Muted: rgb(0x686c75),
		Accent: rgb(0x6b4fc8), Alarm: rgb(0xc0204f), Pen: rgb(0x12805c), win: rgb(0x1a6fc0), draw: rgb(0x5c6674), loss: rgb(0xc25a0c),
	}
}

// Dark is the palette of the dark theme.
func Dark() Palette {
	return Palette{
		Background: rgb(0x16181d), Surface: rgb(0x24272e), Rule: rgb(0x383c46), Ink: rgb(0xeceef2), Muted: rgb(0x9a9fab),
		Accent: rgb(0xae9bf5), Alarm: rgb(0xff7096), Pen: rgb(0x4fd6a3), win: rgb(0x62b0f5), draw: rgb(0xb0b8c6), loss: rgb(0xf29a4e),
		dark: true,
	}
}

// Strong is the full colour of an outcome, for the player who moves onto a cell.
func (p Palette) Strong(outcome analysis.Outcome) color.NRGBA {
	return [...]color.NRGBA{analysis.Unknown: p.Muted, analysis.Loss: p.loss, analysis.Draw: p.draw, analysis.Win: p.win}[outcome]
}

// Tint is the pale colour of an outcome, on which Strong is readable.
func (p Palette) Tint(outcome analysis.Outcome) color.NRGBA {
	if outcome == analysis.Unknown {
		return p.Surface
	}
	return Mix(p.Surface, p.Strong(outcome), 0.17)
}

// Ground gives the colours of a map's cells, the first of which stand out, and of their letters.
func (p Palette) Ground(stressed, other analysis.Outcome) (strong, faint, ink color.NRGBA) {
	if p.dark { // the eye needs a longer step between dark colours
		return Mix(p.Surface, p.Strong(stressed), 0.65), Mix(p.Background, p.Strong(other), 0.18), p.Ink
	}
	return Mix(p.Surface, p.Strong(stressed), 0.45), Mix(p.Surface, p.Strong(other), 0.15), Mix(p.Muted, p.Ink, 0.8)
}

// Badge returns the fill and the ink for an annotated move. The best moves are solid.
func (p Palette) Badge(outcome analysis.Outcome, best bool) (fill, ink color.NRGBA) {
	if best {
		return p.Strong(outcome), p.Surface
	}
	return p.Tint(outcome), Mix(p.Strong(outcome), p.Ink, 0.15)
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Print is the palette for paper. It is all greys, so that a monochrome printer loses nothing.
func Print() Palette {
	return Palette{
		Background: rgb(0xffffff), Surface: rgb(0xffffff), Rule: rgb(0x808080), Ink: rgb(0x000000), Muted: rgb(0x404040),
		Accent: rgb(0x404040), Alarm: rgb(0x000000), Pen: rgb(0x101010), win: rgb(0x303030), draw: rgb(0x484848), loss: rgb(0x686868),
	}
}

// EdgePen lays an edge of the surface's colour under the user's arrows and rings, which on paper have no colour to set them off.
func (p Palette) EdgePen(scene Scene) Scene {
	const edge = 1.2
	shapes, ink := scene.Shapes, []Shape(nil)
	scene.Shapes = nil
	for _, shape := range shapes {
		if line, ok := shape.(Line); ok && line.Color == p.Pen {
			ink = append(ink, line)
			scene.Add(Line{From: line.From, To: line.To, Width: line.Width + 2*edge, Color: p.Surface})
		} else if ring, ok := shape.(Box); ok && ring.Border == p.Pen {
			ink = append(ink, ring)
			scene.Add(Ring(ring.Centre(), ring.Radius+edge, ring.BorderWidth+2*edge, p.Surface))
		} else {
			scene.Add(append(ink, shape)...)
			ink = nil
		}
	}
	scene.Add(ink...)
	return scene
}
