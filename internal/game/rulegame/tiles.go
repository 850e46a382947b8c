package rulegame

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/words"
)

// tiles is a draw.Paged with a tile for each of some moves. Its cells are the moves.
type tiles struct {
	game.View
	board board
	moves []analysis.Cell
	// slots is how many the game began with. Room is kept for as many, so that tiles keep their size.
	slots int
	// whole is set if the tiles are the whole diagram, and so stand under the position itself.
	whole bool
	turns int
}

// Cells is only the shape that suits a page, counted in cells of half a tile's height.
func (t tiles) Cells() analysis.Rect { return analysis.Grid(int64(3+3*((len(t.moves)+3)/4)), 12) }

func (tiles) Focus() analysis.Cell { return analysis.Cell{Row: 1, Col: 1} }

func (t tiles) Turned(times int) draw.Paged {
	t.turns = times
	return t
}

func (t tiles) TurnsAt(sheet draw.Sheet, point draw.Point) bool {
	r := t.rackOn(sheet)
	return r.pages > 0 && r.turner.Contains(point)
}

func (t tiles) CellAt(sheet draw.Sheet, point draw.Point) (analysis.Cell, bool) {
	r := t.rackOn(sheet)
	for i, move := range r.shown {
		if r.tile(i).Contains(point) {
			return move, true
		}
	}
	return analysis.Cell{}, false
}

func (t tiles) Picture(view draw.View, caption string) draw.Scene {
	sheet := draw.Sheet{Width: 720, Height: float32(min(max(560, 6*len(t.moves)), 1600)), Scale: draw.PictureScale, TextSize: 14, Palette: view.Sheet.Palette}
	return t.Draw(sheet.Captioned(caption))
}

func (t tiles) Draw(sheet draw.Sheet) draw.Scene {
	out, r, em := sheet.Blank(), t.rackOn(sheet), sheet.TextSize
	sheet.DrawCaption(&out)
	if t.board.Rules().Text() == NoRules {
		return out
	}
	stock := stockOf(t.board.Position, t.Start)
	for _, move := range r.shown {
		stock.include(t.board.after(move))
	}
	t.drawHead(&out, sheet, r.head, stock)
	for i, move := range r.shown {
		t.drawTile(&out, sheet, r.tile(i).Inset(sheet.Snap(tileGap*em/2)), move, stock)
	}
	if r.pages > 0 {
		t.drawTurner(&out, sheet, r)
	}
	if t.whole && t.Hints && len(t.moves) > 0 {
		keys := []draw.Key{{Meaning: "Whoever moves there:"}, sheet.OutcomeKey(analysis.Win, "wins"), sheet.OutcomeKey(analysis.Loss, "loses")}
		if slices.ContainsFunc(t.Moves, func(move analysis.Move) bool { return move.Outcome == analysis.Draw }) {
			keys = append(keys, sheet.OutcomeKey(analysis.Draw, "draws"))
		}
		keys = append(keys, draw.Key{Fill: sheet.Palette.Muted, Ink: sheet.Palette.Surface, Symbol: "*", Meaning: "best"})
		sheet.DrawLegend(&out, sheet.Height-sheet.LegendHeight()/2, keys)
	}
	return out
}

func (t tiles) drawTurner(out *draw.Scene, sheet draw.Sheet, r rack) {
	em, palette := sheet.TextSize, sheet.Palette
	room := r.turner.Inset(sheet.Snap(tileGap * em / 2))
	more, page := words.Format("%d more", len(t.moves)-len(r.shown)), words.Format("page %d of %d", r.page+1, r.pages)
	out.Add(draw.Box{Rect: room, Radius: 8, Fill: palette.Surface, Border: palette.Accent, BorderWidth: 1})
	out.Add(draw.Text{Anchor: room.Centre().Add(0, -0.55*em), Text: more, Size: draw.FitText(more, em, 0.92*room.Width), Bold: true, Color: palette.Accent})
	out.Add(draw.Text{Anchor: room.Centre().Add(0, 0.55*em), Text: page, Size: draw.FitText(page, 0.8*em, 0.92*room.Width), Color: palette.Muted})
}

// drawHead shows the position or, under a map, says what the tiles are.
func (t tiles) drawHead(out *draw.Scene, sheet draw.Sheet, room draw.Rect, stock stock) {
	em, name := sheet.TextSize, nameOf(t.board.Position)
	if !t.whole {
		sheet.DrawNote(out, room.Centre().Y, words.Plural(len(t.moves), "%d move leaves the map:", "%d moves leave the map:"))
		return
	}
	label := draw.Text{Anchor: room.Centre(), Text: name, Size: draw.FitText(name, 2*em, 0.92*room.Width), Bold: true, Color: sheet.Palette.Ink}
	picture := draw.Rect{X: room.X, Y: room.Y + 0.4*em, Width: room.Width, Height: room.Height - 2.8*em}
	if stock.draw(out, picture, t.board.Position, sheet.Palette.Ink) {
		label.Anchor.Y, label.Size = room.Bottom()-1.4*em, min(label.Size, sheet.Snap(1.15*em))
	}
	out.Add(label)
}

func (t tiles) drawTile(out *draw.Scene, sheet draw.Sheet, room draw.Rect, cell analysis.Cell, stock stock) {
	em, next := sheet.TextSize, t.board.after(cell)
	move := analysis.Move{Cell: cell}
	at := slices.IndexFunc(t.Moves, func(known analysis.Move) bool { return known.Cell == cell })
	if at >= 0 {
		move = t.Moves[at]
	}
	best := t.IsBest(move)
	if t.ForMover {
		move.Value = words.Left(move.Value)
	}
	fill, ink := sheet.Palette.Badge(move.Outcome, false)
	strong := sheet.Palette.Strong(move.Outcome)
	box := draw.Box{Rect: room, Radius: 8, Fill: fill, Border: draw.Mix(fill, strong, 0.35), BorderWidth: 1}
	if best { // a tile is too large to be solid, as a best cell is
		box.Fill, box.Border, box.BorderWidth = draw.Mix(fill, strong, 0.12), strong, 2.5
	}
	if cell == t.Chosen {
		box.Border, box.BorderWidth = sheet.Palette.Accent, 3
	}
	out.Add(box)
	if best {
		draw.AddStar(out, draw.Point{X: room.Right() - 0.75*em, Y: room.Bottom() - 0.75*em}, 0.28*em, ink)
	}
	// The name and the value take the bottom of a tile that has a picture, and else its middle.
	line := min(1.25*em, 0.42*room.Height)
	middle := room.Centre()
	picture := draw.Rect{X: room.X + em/2, Y: room.Y + em/2, Width: room.Width - em, Height: room.Height - 2*line - em}
	if stock.draw(out, picture, next, ink) {
		middle.Y = room.Bottom() - line - 0.3*em
	}
	name := draw.Text{Anchor: middle, Text: nameOf(next), Color: sheet.Palette.Ink}
	name.Size = draw.FitText(name.Text, em, 0.92*room.Width)
	if at >= 0 {
		name.Anchor.Y -= line / 2
		badge := words.Badge(move.Value)
		out.Add(draw.Text{Anchor: middle.Add(0, line/2), Text: badge, Size: draw.FitText(badge, em, 0.9*room.Width), Bold: true, Color: ink})
	}
	out.Add(name)
}
