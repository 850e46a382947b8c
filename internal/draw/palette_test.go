package draw

import (
	"image/color"
	"math"
	"testing"

	"github.com/plyscope/plyscope/analysis"
)

// contrast is APCA's Lc of one colour on another. WCAG 2's ratio flatters dark pairs.
func contrast(front, back color.NRGBA) float64 {
	luminance := func(c color.NRGBA) float64 {
		linear := func(part uint8) float64 { return math.Pow(float64(part)/255, 2.4) }
		y := 0.2126729*linear(c.R) + 0.7151522*linear(c.G) + 0.0721750*linear(c.B)
		return y + math.Pow(max(0, 0.022-y), 1.414)
	}
	f, b := luminance(front), luminance(back)
	if f < b {
		return 114*(math.Pow(b, 0.56)-math.Pow(f, 0.57)) - 2.7
	}
	return 114*(math.Pow(f, 0.62)-math.Pow(b, 0.65)) - 2.7
}

func TestTheDarkMapIsAsClearAsTheLightOne(t *testing.T) {
	for _, stressed := range []analysis.Outcome{analysis.Win, analysis.Loss} {
		var steps []float64
		for _, palette := range []Palette{Light(), Dark()} {
			strong, faint, ink := palette.Ground(stressed, stressed.Opposite())
			steps = append(steps, contrast(strong, faint))
			if letters := min(contrast(ink, strong), contrast(ink, faint)); letters < 55 {
				t.Errorf("with each %v stressed, letters in %v have a contrast of %.0f", stressed, ink, letters)
			}
		}
		t.Logf("with each %v stressed, the contrast is %.1f in light and %.1f in dark", stressed, steps[0], steps[1])
		if steps[0] < 20 || steps[1] < steps[0] {
			t.Fail()
		}
	}
}
