package diagram

import (
	"image/color"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/explain"
	"github.com/plyscope/plyscope/internal/scene"
)

// key is one entry of a legend: a swatch, if it has a fill, and its meaning.
type key struct {
	fill, ink color.NRGBA
	symbol    string // written on the swatch; "*" is the star of a best move
	meaning   string
}

func (s Sheet) outcomeKey(outcome analysis.Outcome, meaning string) key {
	fill, ink := s.Palette.Badge(outcome, false)
	return key{fill: fill, ink: ink, symbol: explain.Letter(outcome), meaning: meaning}
}

// drawLegend centres the keys on a line, smaller if they would not fit.
func (s Sheet) drawLegend(out *scene.Scene, y float32, keys []key) {
	const swatch, space, gap = 1.5, 0.45, 1.3 // in text sizes
	ems := func(k key) float32 {
		if k.fill.A == 0 {
			return scene.TextWidth(k.meaning, 1) + gap
		}
		return swatch + space + scene.TextWidth(k.meaning, 1) + gap
	}
	total := float32(-gap)
	for _, k := range keys {
		total += ems(k)
	}
	size := float32(int(min(0.9*s.TextSize, 0.96*s.Width/total)))
	x := (s.Width - total*size) / 2
	for _, k := range keys {
		text := scene.Point{X: x, Y: y}
		if k.fill.A != 0 {
			centre := text.Add(swatch*size/2, 0)
			out.Add(scene.Box{Rect: centre.Square(swatch * size), Radius: size / 3, Fill: k.fill, Border: scene.Mix(k.fill, s.Palette.Muted, 0.25), BorderWidth: 1})
			if k.symbol == "*" {
				drawStar(out, centre, size/3, k.ink)
			} else {
				out.Add(scene.Text{Anchor: centre, Text: k.symbol, Size: size - 1, Bold: true, Color: k.ink})
			}
			text.X += (swatch + space) * size
		}
		out.Add(scene.Text{Anchor: text, Align: scene.Left, Text: k.meaning, Size: size, Color: s.Palette.Muted})
		x += ems(k) * size
	}
}
