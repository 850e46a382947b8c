package tictactoe

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/words"
)

// Draw returns the board as a scene.
func (b Diagram) Draw(sheet draw.Sheet) draw.Scene {
	d := boardDrawing{Diagram: b, sheet: sheet, grid: b.layout(sheet), out: new(sheet.Blank()), left: b.Area}
	if len(b.Preview) > 0 {
		d.left = played(b.Position, b.Preview[0]).Area()
	}
	sheet.DrawCaption(d.out)
	d.drawCells()
	d.drawAxes()
	d.drawMarks()
	d.drawPreview()
	if b.Suspect != (analysis.Cell{}) && b.Frame.Contains(b.Suspect) {
		d.drawSuspect()
	}
	for _, arrow := range b.Arrows {
		if to := d.grid.cell(arrow.To); b.Frame.Contains(arrow.From) && b.Frame.Contains(arrow.To) {
			draw.AddArrow(d.out, d.grid.cell(arrow.From).Centre(), to.Centre(), to, sheet.Palette.Pen)
		}
	}
	if b.HasCursor && b.Frame.Contains(b.Cursor) {
		draw.AddOutline(d.out, d.grid.cell(b.Cursor), sheet.Palette.Accent)
	}
	if len(b.Moves) > 0 {
		sheet.DrawLegend(d.out, d.grid.span(b.Frame).Bottom()+0.65*sheet.LegendHeight(), d.legend())
	}
	return *d.out
}

type boardDrawing struct {
	Diagram
	sheet draw.Sheet
	grid  boardLayout
	out   *draw.Scene
	left  analysis.Rect // the valid area after the previewed move
}

func (d boardDrawing) drawCells() {
	palette := d.sheet.Palette
	found := analysis.Annotations{Moves: d.Moves}
	endless := d.Position.Endless() && len(d.Moves) == 1
	for cell := range d.Frame.Cells() {
		room := d.grid.cell(cell)
		move, annotated := found.Find(cell)
		if endless {
			move, annotated = d.Moves[0], true
		}
		switch {
		case !d.Area.Contains(cell):
			d.drawDropped(room)
		case d.isRightAnswer(move):
			d.sheet.DrawMove(d.out, room, move, true)
		case !d.left.Contains(cell):
			d.drawCutOff(room)
			d.drawSmallValue(room, move)
		case len(d.Preview) > 0 && cell == d.Preview[0]:
			d.out.Add(draw.Box{Rect: room, Radius: draw.CornerRadius(room), Fill: palette.Tint(move.Outcome)})
			d.drawSmallValue(room, move)
		case annotated && !slices.Contains(d.Preview, cell): // by the time that a ghost is played, its cell has another value
			d.sheet.DrawMove(d.out, room, move, !endless && d.IsBest(move))
		default:
			d.out.Add(draw.Box{Rect: room, Radius: draw.CornerRadius(room), Fill: d.plainFill(cell), Border: palette.Rule, BorderWidth: 1})
		}
	}
	if d.Walled {
		d.drawOutline(d.Numbered.Intersect(d.Frame), palette.Muted)
	}
}

// isRightAnswer reports whether a move is what a wrong answer should have been. Its refutation must not hide that.
func (d boardDrawing) isRightAnswer(move analysis.Move) bool {
	return len(d.Preview) > 0 && d.Preview[0] == d.Suspect && move.Cell != d.Suspect && d.IsBest(move)
}

func (d boardDrawing) plainFill(cell analysis.Cell) color.NRGBA {
	if cell == d.LastMove && cell != (analysis.Cell{}) {
		return draw.Mix(d.sheet.Palette.Surface, d.sheet.Palette.Accent, 0.12)
	}
	return d.sheet.Palette.Surface
}

// drawDropped draws a cell outside the valid area.
func (d boardDrawing) drawDropped(room draw.Rect) {
	palette := d.sheet.Palette
	d.out.Add(draw.Box{
		Rect: room, Radius: draw.CornerRadius(room), Fill: draw.Mix(palette.Background, palette.Rule, 0.1),
		Border: draw.Mix(palette.Background, palette.Rule, 0.5), BorderWidth: 1,
	})
}

// cornerText is the size of the text in a cell's corners. It is 0 in a cell too small for any.
func cornerText(room draw.Rect) float32 {
	if room.Width < 24 {
		return 0
	}
	return float32(int(min(max(0.16*room.Width, 9), 22)))
}

// drawSmallValue keeps a move's value in sight while a preview takes the middle of its cell.
func (d boardDrawing) drawSmallValue(room draw.Rect, move analysis.Move) {
	if size := cornerText(room); size > 0 {
		_, ink := d.sheet.Palette.Badge(move.Outcome, false)
		d.out.Add(draw.Text{Anchor: room.At(1, 1).Add(-0.45*size, -0.8*size), Align: draw.Right, Text: words.Badge(move.Value), Size: size, Bold: true, Color: ink})
		if d.IsBest(move) {
			draw.AddStar(d.out, room.At(1, 0).Add(-0.85*size, 0.85*size), 0.36*size, ink)
		}
	}
}

// drawCutOff hatches a cell that the previewed move would take out of the valid area.
func (d boardDrawing) drawCutOff(room draw.Rect) {
	palette := d.sheet.Palette
	d.drawDropped(room)
	if room.Width < 20 {
		return
	}
	inner, ink := room.Inset(0.1*room.Width), draw.Mix(palette.Rule, palette.Accent, 0.3)
	for _, stroke := range [...][4]float32{{0, 0.5, 0.5, 0}, {0, 1, 1, 0}, {0.5, 1, 1, 0.5}} {
		d.out.Add(draw.Line{From: inner.At(stroke[0], stroke[1]), To: inner.At(stroke[2], stroke[3]), Width: 1.5, Color: ink})
	}
}

func (d boardDrawing) drawOutline(cells analysis.Rect, ink color.NRGBA) {
	width := min(max(1.5, d.grid.gap/2), 3)
	d.out.Add(draw.Box{
		Rect: d.grid.span(cells).Inset(-width / 2), Radius: draw.CornerRadius(d.grid.cell(cells.Min)) + d.grid.gap/2,
		Border: ink, BorderWidth: width,
	})
}

func (d boardDrawing) drawAxes() {
	size, whole := d.sheet.TextSize, d.grid.span(d.Frame)
	every := draw.LabelStep(1.5 * size / d.grid.pitch)
	label := func(number int64, at draw.Point, chosen bool) {
		text := draw.Text{Anchor: at, Text: strconv.FormatInt(number, 10), Size: size, Color: d.sheet.Palette.Muted}
		if chosen && d.HasCursor {
			text.Bold, text.Color = true, d.sheet.Palette.Accent
		}
		if number%every == 0 {
			d.out.Add(text)
		}
	}
	numbered := d.Numbered.Intersect(d.Frame)
	for row := numbered.Min.Row; row <= numbered.Max.Row; row++ {
		label(row, draw.Point{X: whole.X - size, Y: d.grid.cell(analysis.Cell{Row: row}).Centre().Y}, row == d.Cursor.Row)
	}
	for col := numbered.Min.Col; col <= numbered.Max.Col; col++ {
		label(col, draw.Point{X: d.grid.cell(analysis.Cell{Col: col}).Centre().X, Y: whole.Y - size}, col == d.Cursor.Col)
	}
}

func (d boardDrawing) drawMarks() {
	palette := d.sheet.Palette
	line := d.Position.WinningLine()
	for _, cell := range line {
		room := d.grid.cell(cell)
		d.out.Add(draw.Box{Rect: room, Radius: draw.CornerRadius(room), Fill: palette.Tint(analysis.Win)})
	}
	for side, cells := range [...][]analysis.Cell{ttt.X: d.X, ttt.O: d.O} {
		for _, cell := range cells {
			drawMark(d.out, d.grid.cell(cell), analysis.Side(side), palette.Ink)
		}
	}
	if len(line) > 0 {
		d.out.Add(draw.Line{
			From: d.grid.cell(line[0]).Centre(), To: d.grid.cell(line[len(line)-1]).Centre(),
			Width: max(2, 0.06*d.grid.pitch), Color: palette.Strong(analysis.Win),
		})
	}
}

func drawMark(out *draw.Scene, room draw.Rect, side analysis.Side, ink color.NRGBA) {
	width := max(1.5, 0.085*room.Width)
	if side == ttt.O {
		out.Add(draw.Ring(room.Centre(), 0.29*room.Width, width, ink))
		return
	}
	const near, far = 0.29, 0.71
	out.Add(
		draw.Line{From: room.At(near, near), To: room.At(far, far), Width: width, Color: ink},
		draw.Line{From: room.At(far, near), To: room.At(near, far), Width: width, Color: ink},
	)
}

func (d boardDrawing) drawPreview() {
	palette, side := d.sheet.Palette, d.Position.Turn()
	if d.left != d.Area {
		d.drawOutline(d.left, palette.Accent)
	}
	for i, cell := range d.Preview {
		room := d.grid.cell(cell)
		ghost := room.Inset(0.09 * room.Width)
		if slices.ContainsFunc(d.Best, func(move analysis.Move) bool { return move.Cell == cell && d.isRightAnswer(move) }) {
			ghost = d.drawGhostTag(room)
		}
		drawMark(d.out, ghost, side, draw.Mix(palette.Surface, palette.Accent, 0.7))
		if size := cornerText(room); size > 0 {
			at := room.At(0, 0).Add(0.45*size, 0.85*size)
			d.out.Add(draw.Text{Anchor: at, Align: draw.Left, Text: strconv.Itoa(i + 1), Size: size, Bold: true, Color: palette.Accent})
		}
		side = side.Other()
	}
}

// drawGhostTag clears a corner of a cell for a ghost's number, and returns the room beside that for its mark.
func (d boardDrawing) drawGhostTag(room draw.Rect) draw.Rect {
	size := cornerText(room)
	tag := draw.Rect{X: room.X + 0.15*size, Y: room.Y + 0.15*size, Width: 2.8 * size, Height: 1.4 * size}
	d.out.Add(draw.Box{Rect: tag, Radius: 0.4 * size, Fill: d.sheet.Palette.Surface})
	return tag.At(0.76, 0.5).Square(1.3 * size)
}

func (d boardDrawing) drawSuspect() {
	room, alarm := d.grid.cell(d.Suspect), d.sheet.Palette.Alarm
	draw.AddOutline(d.out, room, alarm)
	radius := max(7, 0.1*room.Width)
	centre := room.At(1, 0).Add(-1.5*radius, 1.5*radius)
	d.out.Add(draw.Disc(centre, radius, alarm), draw.Text{Anchor: centre, Text: "!", Size: float32(int(1.4 * radius)), Bold: true, Color: d.sheet.Palette.Surface})
}

func (d boardDrawing) legend() []draw.Key {
	palette := d.sheet.Palette
	keys := []draw.Key{
		{Meaning: fmt.Sprintf("For %s:", d.Position.Player(d.Position.Turn()))},
		d.sheet.OutcomeKey(analysis.Win, "win"), d.sheet.OutcomeKey(analysis.Draw, "draw"), d.sheet.OutcomeKey(analysis.Loss, "loss"),
		{Fill: palette.Muted, Ink: palette.Surface, Symbol: "*", Meaning: "best"},
	}
	if d.Suspect != (analysis.Cell{}) {
		return append(keys, draw.Key{Fill: palette.Alarm, Ink: palette.Surface, Symbol: "!", Meaning: "answered"})
	}
	return append(keys, draw.Key{Meaning: "Numbers count plies"})
}
