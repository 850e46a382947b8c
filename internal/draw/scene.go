// Package draw is a small display list, and the parts that every game's diagram is made of. The window,
// PNG and SVG all draw the same scene, which is why an exported picture looks like the window.
package draw

import "image/color"

// Scene is shapes on a background, drawn in order. Lengths are in points.
type Scene struct {
	Width, Height float32
	Scale         float32 // pixels per point
	Background    color.NRGBA
	Shapes        []Shape
}

// Add draws shapes over those already there.
func (s *Scene) Add(shapes ...Shape) { s.Shapes = append(s.Shapes, shapes...) }

// Shape is a Box, a Line, a Text or Tiles.
type Shape interface{ isShape() }

// Box is a rectangle with round corners; a square with a Radius of half its side is a circle.
// The border lies inside the rectangle.
type Box struct {
	Rect
	Radius      float32
	Fill        color.NRGBA
	Border      color.NRGBA
	BorderWidth float32
}

// Line is a stroke with round ends.
type Line struct {
	From, To Point
	Width    float32
	Color    color.NRGBA
}

// Align tells which point of a Text is its anchor.
type Align uint8

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// Text is one line of text, centred vertically on its anchor.
type Text struct {
	Anchor Point
	Align  Align
	Text   string
	Size   float32
	Bold   bool
	Color  color.NRGBA
}

func (Box) isShape()   {}
func (Line) isShape()  {}
func (Text) isShape()  {}
func (Tiles) isShape() {}

// TextWidth estimates the width of a text well enough for layout in any of the fonts used.
func TextWidth(text string, size float32) float32 {
	var ems float32
	for _, r := range text {
		switch {
		case r == 'W' || r == 'M' || r == 'w' || r == 'm':
			ems += 0.9
		case r == ' ' || r == ',' || r == '.' || r == ':' || r == 'i' || r == 'l':
			ems += 0.28
		case 'A' <= r && r <= 'Z':
			ems += 0.7
		case r >= '⺀': // Chinese, Japanese and Korean are square
			ems++
		default:
			ems += 0.57
		}
	}
	return ems * size
}

// Mix returns the opaque colour that lies the given share of the way from one colour to another.
func Mix(from, to color.NRGBA, share float32) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share + 0.5) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 0xff}
}

// Translucent returns a colour with the given opacity, from 0 to 1.
func Translucent(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(opacity * 0xff)
	return c
}
