package diagram

import (
	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/explain"
	"github.com/plyscope/plyscope/internal/scene"
)

// rulerText is the size of the rulers' numbers, as a share of the text size.
const rulerText = 0.86

// shown is the room that the board takes in the window.
func (v View) shown() scene.Rect {
	cells, window := v.span(v.Visible()), v.window()
	left, top := max(cells.X, window.X), max(cells.Y, window.Y)
	return scene.Rect{X: left, Y: top, Width: min(cells.Right(), window.Right()) - left, Height: min(cells.Bottom(), window.Bottom()) - top}
}

// drawRulers covers whatever reaches out of the window, and numbers the rows and columns.
func (v View) drawRulers(out *scene.Scene, overlay Overlay) {
	sheet, window, shown, visible := v.Sheet, v.window(), v.shown(), v.Visible()
	for _, margin := range [...]scene.Rect{
		{Width: sheet.Width, Height: window.Y},
		{Width: window.X, Height: sheet.Height},
		{X: window.Right(), Width: sheet.Width - window.Right(), Height: sheet.Height},
		{Y: window.Bottom(), Width: sheet.Width, Height: sheet.Height - window.Bottom()},
	} {
		out.Add(scene.Box{Rect: margin, Fill: sheet.Palette.Background})
	}
	size, side := float32(int(rulerText*sheet.TextSize)), float32(v.Camera.Side)/sheet.Scale
	label := func(number int64, at scene.Point, align scene.Align, chosen bool) {
		text := scene.Text{Anchor: at, Align: align, Text: explain.Number(number), Size: size, Color: sheet.Palette.Muted}
		if chosen && overlay.HasCursor {
			text.Color = sheet.Palette.Accent
		}
		out.Add(text)
	}
	tick := func(at scene.Point, right, down float32) {
		out.Add(scene.Box{Rect: scene.Rect{X: at.X - right, Y: at.Y - down, Width: max(1, right), Height: max(1, down)}, Fill: sheet.Palette.Muted})
	}

	step := labelStep(1.7 * size / side)
	for row := roundUp(visible.Min.Row, step); row <= visible.Max.Row; row += step {
		if y := v.Centre(analysis.Cell{Row: row, Col: visible.Min.Col}).Y; window.Y <= y && y <= window.Bottom() {
			label(row, scene.Point{X: shown.X - 0.7*size, Y: y}, scene.Right, row == overlay.Cursor.Row)
			if step > 1 {
				tick(scene.Point{X: shown.X - 1, Y: y}, 4, 0)
			}
		}
	}
	width := scene.TextWidth(explain.Number(visible.Max.Col), size)
	step = labelStep((width + size) / side)
	// From the right, as the last label may have to move left to stay on the sheet, and then crowds out its neighbour.
	free := sheet.Width - 2
	for col := visible.Max.Col / step * step; col >= visible.Min.Col; col -= step {
		if x := v.Centre(analysis.Cell{Row: visible.Min.Row, Col: col}).X; window.X <= x && x <= window.Right() {
			if at := min(x, sheet.Width-2-width/2); at+width/2 <= free+0.5 {
				label(col, scene.Point{X: at, Y: shown.Y - 1.1*size}, scene.Centre, col == overlay.Cursor.Col)
				free = at - width/2 - size/2
			}
			if step > 1 {
				tick(scene.Point{X: x, Y: shown.Y - 1}, 0, 4)
			}
		}
	}
}

func roundUp(n, step int64) int64 { return (n + step - 1) / step * step }
