package draw

import (
	"iter"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/words"
)

// rulerText is the size of the rulers' numbers, as a share of the text size.
const rulerText = 0.86

// Shown is the room that the board takes in the window.
func (v View) Shown() Rect {
	cells, window := v.Span(v.Visible()), v.Window()
	left, top := max(cells.X, window.X), max(cells.Y, window.Y)
	return Rect{X: left, Y: top, Width: min(cells.Right(), window.Right()) - left, Height: min(cells.Bottom(), window.Bottom()) - top}
}

// DrawRulers covers whatever reaches out of the window, and numbers the rows and columns: as the
// board does or, from the goal, by the n and m of the board that is left. corner names the axes.
func (v View) DrawRulers(out *Scene, overlay Overlay, fromGoal bool, corner string) {
	sheet, window, shown, visible := v.Sheet, v.Window(), v.Shown(), v.Visible()
	for _, margin := range [...]Rect{
		{Width: sheet.Width, Height: window.Y},
		{Width: window.X, Height: sheet.Height},
		{X: window.Right(), Width: sheet.Width - window.Right(), Height: sheet.Height},
		{Y: window.Bottom(), Width: sheet.Width, Height: sheet.Height - window.Bottom()},
	} {
		out.Add(Box{Rect: margin, Fill: sheet.Palette.Background})
	}
	size, side := float32(int(rulerText*sheet.TextSize)), float32(v.Camera.scale())/sheet.Scale
	label := func(number string, at Point, align Align, chosen bool) {
		text := Text{Anchor: at, Align: align, Text: number, Size: size, Color: sheet.Palette.Muted}
		if chosen && overlay.HasCursor {
			text.Color = sheet.Palette.Accent
		}
		out.Add(text)
	}
	step := LabelStep(2.1 * size / side)
	tick := func(at Point, right, down float32) {
		if step > 1 {
			out.Add(Box{Rect: Rect{X: at.X - right, Y: at.Y - down, Width: max(1, right), Height: max(1, down)}, Fill: sheet.Palette.Muted})
		}
	}

	for row, number := range marked(visible.Min.Row, visible.Max.Row, v.Grid.Max.Row, step, fromGoal) {
		if y := v.Centre(analysis.Cell{Row: row, Col: visible.Min.Col}).Y; window.Y <= y && y <= window.Bottom() {
			label(words.Number(number*max(1, v.Wrap)), Point{X: shown.X - 0.7*size, Y: y}, Right, row == overlay.Cursor.Row)
			tick(Point{X: shown.X - 1, Y: y}, 4, 0)
		}
	}
	var clearFrom float32
	width := TextWidth(words.Number(max(visible.Max.Col, 10*-visible.Min.Col)), size)
	if fromGoal {
		width = TextWidth(words.Number(v.Grid.Max.Col-visible.Min.Col+1), size)
	}
	if corner != "" {
		// A long name pushes the first numbers aside.
		left := max(2, shown.X-0.3*size-TextWidth(corner, size-1))
		out.Add(Text{Anchor: Point{X: left, Y: shown.Y - 1.1*size}, Align: Left, Text: corner, Size: size - 1, Color: sheet.Palette.Muted})
		clearFrom = max(shown.X-size/4, left+TextWidth(corner, size-1))
	}
	step = LabelStep((width + size) / side)
	// The last label may have to move left to stay on the sheet, and then crowds out its neighbour.
	free := sheet.Width - 2
	for col, number := range marked(visible.Min.Col, visible.Max.Col, v.Grid.Max.Col, step, fromGoal) {
		if x := v.Centre(analysis.Cell{Row: visible.Min.Row, Col: col}).X; window.X <= x && x <= window.Right() {
			text, at := words.Number(number), min(x, sheet.Width-2-width/2)
			if at+width/2 <= free+0.5 && at-TextWidth(text, size)/2 >= clearFrom {
				label(text, Point{X: at, Y: shown.Y - 1.1*size}, Centre, col == overlay.Cursor.Col)
				free = at - width/2 - size/2
			}
			tick(Point{X: x, Y: shown.Y - 1}, 0, 4)
		}
	}
}

// marked yields the rows or columns whose numbers are multiples of a step, from the last in view to the first.
func marked(first, last, goal, step int64, fromGoal bool) iter.Seq2[int64, int64] {
	return func(yield func(cell, number int64) bool) {
		cell, number, change := floorDiv(last, step)*step, floorDiv(last, step)*step, -step
		if fromGoal {
			number, change = (goal-last+step)/step*step, step
			cell = goal - number + 1
		}
		for cell >= first && yield(cell, number) {
			cell, number = cell-step, number+change
		}
	}
}

// LabelStep is the least of 1, 2, 5, 10, 20, ... cells that leaves room for a label of the given width in cells.
func LabelStep(width float32) int64 {
	for power := int64(1); ; power *= 10 {
		for _, step := range [...]int64{power, 2 * power, 5 * power} {
			if float32(step) >= width {
				return step
			}
		}
	}
}
