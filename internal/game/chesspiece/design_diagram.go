package chesspiece

import (
	"math"

	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game/valuemap"
)

// The design's diagram has the steps whose parts are in this range. Longer ones can only be typed.
const firstDrawn, lastDrawn = -2, 6

func designPitch(sheet draw.Sheet) (corner draw.Point, pitch float32) {
	const side = lastDrawn - firstDrawn + 1
	pitch = sheet.Snap(min(sheet.Width, sheet.Height, 26*sheet.TextSize) / side)
	return draw.Point{X: sheet.Snap((sheet.Width - side*pitch) / 2)}.Add(-firstDrawn*pitch, -firstDrawn*pitch), pitch
}

// StepAt returns the step under a point of the design's diagram.
func (Design) StepAt(sheet draw.Sheet, point draw.Point) (down, right int, found bool) {
	corner, pitch := designPitch(sheet)
	down, right = int(math.Floor(float64((point.Y-corner.Y)/pitch))), int(math.Floor(float64((point.X-corner.X)/pitch)))
	return down, right, min(down, right) >= firstDrawn && max(down, right) <= lastDrawn && down+right >= 1
}

// Draw shows the piece among the cells around it: a dot for a leap, and a line through the cells of a ride.
func (d Design) Draw(sheet draw.Sheet) (out draw.Scene) {
	corner, pitch := designPitch(sheet)
	palette := sheet.Palette
	room := func(down, right int) draw.Rect {
		return draw.Rect{X: corner.X + float32(right)*pitch, Y: corner.Y + float32(down)*pitch, Width: pitch, Height: pitch}.Inset(1)
	}
	for down := firstDrawn; down <= lastDrawn; down++ {
		for right := firstDrawn; right <= lastDrawn; right++ {
			if down+right >= 1 { // no other step approaches the goal
				out.Add(draw.Box{Rect: room(down, right), Radius: 3, Fill: palette.Background, Border: draw.Mix(palette.Rule, palette.Muted, 0.35), BorderWidth: 1})
			}
		}
	}
	for _, step := range d.Steps {
		for times := 1; times <= step.Times || step.Times == custom.Endless; times++ {
			down, right := times*step.Down, times*step.Right
			if min(down, right) < firstDrawn || max(down, right) > lastDrawn {
				break
			}
			centre, radius := room(down, right).Centre(), 0.14*pitch
			if times == 1 {
				radius *= 2
			}
			if step.Times != 1 {
				out.Add(draw.Line{From: room(down-step.Down, right-step.Right).Centre(), To: centre, Width: 0.1 * pitch, Color: palette.Accent})
			}
			out.Add(draw.Disc(centre, radius, palette.Accent))
		}
	}
	valuemap.AddPawn(&out, room(0, 0), palette)
	return out
}
