package draw

import (
	"image/color"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/words"
)

// Key is one entry of a legend: a swatch, if it has a fill, and its meaning.
type Key struct {
	Fill, Ink color.NRGBA
	Symbol    string // written on the swatch; "*" is the star of a best move
	Meaning   string
}

// OutcomeKey is the key of an outcome's colour and letter.
func (s Sheet) OutcomeKey(outcome analysis.Outcome, meaning string) Key {
	fill, ink := s.Palette.Badge(outcome, false)
	return Key{Fill: fill, Ink: ink, Symbol: words.Letter(outcome), Meaning: meaning}
}

// DrawLegend centres the keys on a line, smaller if they would not fit.
func (s Sheet) DrawLegend(out *Scene, y float32, keys []Key) {
	const swatch, space, gap = 1.5, 0.45, 1.3 // in text sizes
	ems := func(k Key) float32 {
		if k.Fill.A == 0 {
			return TextWidth(k.Meaning, 1) + gap
		}
		return swatch + space + TextWidth(k.Meaning, 1) + gap
	}
	total := float32(-gap)
	for _, k := range keys {
		total += ems(k)
	}
	// Rather than become too small to read, the legend drops the star's key, and then the one with no swatch.
	for _, spare := range [...]func(Key) bool{func(k Key) bool { return k.Symbol == "*" }, func(k Key) bool { return k.Fill.A == 0 }} {
		if i := slices.IndexFunc(keys, spare); i >= 0 && 0.96*s.Width/total < 0.65*s.TextSize {
			total, keys = total-ems(keys[i]), slices.Delete(slices.Clone(keys), i, i+1)
		}
	}
	size := float32(int(min(0.9*s.TextSize, 0.96*s.Width/total)))
	x := (s.Width - total*size) / 2
	for _, k := range keys {
		text := Point{X: x, Y: y}
		if k.Fill.A != 0 {
			centre := text.Add(swatch*size/2, 0)
			out.Add(Box{Rect: centre.Square(swatch * size), Radius: size / 3, Fill: k.Fill, Border: Mix(k.Fill, s.Palette.Muted, 0.25), BorderWidth: 1})
			if k.Symbol == "*" {
				AddStar(out, centre, size/3, k.Ink)
			} else {
				out.Add(Text{Anchor: centre, Text: k.Symbol, Size: size - 1, Bold: true, Color: k.Ink})
			}
			text.X += (swatch + space) * size
		}
		out.Add(Text{Anchor: text, Align: Left, Text: k.Meaning, Size: size, Color: s.Palette.Muted})
		x += ems(k) * size
	}
}

// DrawNote centres a line of small text, smaller if it would not fit, and cut short rather than too small to read.
func (s Sheet) DrawNote(out *Scene, y float32, note string) {
	for runes := []rune(note); TextWidth(note, 0.7*s.TextSize) > 0.96*s.Width && len(runes) > 1; {
		runes = runes[:min(len(runes)-1, 200)]
		note = string(runes) + "…"
	}
	if note != "" {
		out.Add(Text{Anchor: Point{X: s.Width / 2, Y: y}, Text: note, Size: FitText(note, 0.9*s.TextSize, 0.96*s.Width), Color: s.Palette.Muted})
	}
}
