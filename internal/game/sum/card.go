package sum

import (
	"cmp"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/words"
)

// card is one board: its name and Grundy value, a piece's cells, and a tile for each move that is on none of those.
type card struct {
	sheet      draw.Sheet // with the card's own size of text
	room, head draw.Rect
	index      int
	part       Part
	// moves has the values that are on show, and nothing of the others.
	moves []analysis.Move
	patch patch
	tiles []tile
}

// tile is a move or, with the zero cell, the count of those that found no room.
type tile struct {
	draw.Rect
	move analysis.Move
	text string
}

func newCard(sheet draw.Sheet, room draw.Rect, index int, part Part, valued []analysis.Move) card {
	sheet.TextSize = min(sheet.TextSize, max(9, float32(int(min(room.Width, room.Height)/9))))
	em := sheet.TextSize
	c := card{sheet: sheet, room: room, head: room.Inset(0.4 * em), index: index, part: part}
	body := c.head
	c.head.Height = 1.5 * em
	body.Y, body.Height = body.Y+1.8*em, body.Height-1.8*em
	if piece, ok := part.piece(); ok {
		c.patch, body = newPatch(sheet, body, piece)
	}
	c.moves = withUnvalued(valued, append(c.patch.unlisted(part), part.Position.Moves()...))
	c.layTiles(body, slices.DeleteFunc(slices.Clone(c.moves), func(move analysis.Move) bool { return c.patch.shows(move.Cell) }))
	return c
}

func wins(move analysis.Move) bool { return move.Outcome == analysis.Win }

// withUnvalued gives all of a board's moves, in reading order.
func withUnvalued(valued []analysis.Move, listed []analysis.Cell) []analysis.Move {
	moves := slices.Clone(valued)
	for _, cell := range listed {
		moves = append(moves, analysis.Move{Cell: cell})
	}
	slices.SortFunc(moves, func(a, b analysis.Move) int { return cmp.Or(a.Cell.Compare(b.Cell), cmp.Compare(b.Outcome, a.Outcome)) })
	return slices.CompactFunc(moves, func(a, b analysis.Move) bool { return a.Cell == b.Cell })
}

// layTiles makes the tiles as large as lets all fit. If even small ones do not, those that are shown to win come first.
func (c *card) layTiles(room draw.Rect, moves []analysis.Move) {
	const measured = 50
	if len(moves) == 0 {
		return
	}
	board, em := c.part.board(), c.sheet.TextSize
	width := 3 * em
	for _, move := range slices.Concat(moves[:min(len(moves), measured)], moves[len(moves)-1:]) {
		width = max(width, draw.TextWidth("W  "+board.MoveName(move.Cell), 0.85*em)+em)
	}
	var size draw.Rect
	cols, slots := 1, 0
	for scale := float32(1.75); scale >= 1 && slots < len(moves); scale -= 0.25 {
		cols = max(1, int(room.Width/(scale*width)))
		size = draw.Rect{Width: room.Width / float32(cols), Height: min(scale*tileHeight*em, room.Height)}
		slots = cols * int(room.Height/(scale*tileHeight*em)+0.01)
	}
	count := len(moves)
	slots = max(slots, cols)
	if slots < count {
		winning := slices.DeleteFunc(slices.Clone(moves), func(move analysis.Move) bool { return !wins(move) })
		moves = append(winning, slices.DeleteFunc(moves, wins)...)[:max(1, slots-1)]
	}
	for i := range min(count, slots) {
		size.X, size.Y = room.X+float32(i%cols)*size.Width, room.Y+float32(i/cols)*size.Height
		next := tile{Rect: size.Inset(0.1 * em), text: "more"}
		if i < len(moves) {
			next.move, next.text = moves[i], board.MoveName(moves[i].Cell)
		} else if !c.part.hasMoreMoves() {
			next.text = words.Format("%d more", count-len(moves))
		}
		c.tiles = append(c.tiles, next)
	}
}

// tileHeight is the least, in ems.
const tileHeight = 1.8

func (c card) cellAt(point draw.Point) (analysis.Cell, bool) {
	for _, t := range c.tiles {
		if t.Contains(point) {
			return t.move.Cell, t.move.Cell != analysis.Cell{}
		}
	}
	return c.patch.cellAt(point)
}

func (c card) draw(out *draw.Scene, view game.View, values []int64) {
	palette := c.sheet.Palette
	frame := draw.Box{Rect: c.room, Radius: 8, Fill: palette.Surface, Border: palette.Rule, BorderWidth: 1}
	var before analysis.Position
	if previous, moved := view.Previous.(Position); moved && previous.slots[c.index] != c.part {
		before, frame.Border, frame.BorderWidth = previous.slots[c.index].Position, palette.Muted, 2
	}
	out.Add(frame)
	c.drawHead(out, values)
	c.patch.draw(out, view, c, before)
	pointedAt, cursor := split(view.Cursor)
	pointed := view.HasCursor && pointedAt == c.index
	if pointed && c.patch.shows(cursor) {
		draw.AddOutline(out, c.patch.cell(cursor), palette.Accent)
	}
	for _, t := range c.tiles {
		c.drawTile(out, t)
		if pointed && t.move.Cell == cursor {
			draw.AddOutline(out, t.Rect, palette.Accent)
		}
	}
	if len(c.moves) == 0 && c.patch.piece == nil {
		out.Add(draw.Text{Anchor: c.room.At(0.5, 0.55), Text: "No move", Size: c.sheet.TextSize, Color: palette.Muted})
	}
}

// drawHead leaves out what it has no room for: first the rules, and last the value.
func (c card) drawHead(out *draw.Scene, values []int64) {
	em, palette := c.sheet.TextSize, c.sheet.Palette
	name, note := c.part.board().Label()
	value := ""
	if values != nil {
		value = words.Number(values[c.index])
	}
	left := c.head.At(0, 0.5).Add(0.2*em, 0)
	out.Add(draw.Text{Anchor: left, Align: draw.Left, Text: tag(c.index), Size: em, Bold: true, Color: palette.Ink})
	left.X += draw.TextWidth(tag(c.index), em) + 0.6*em
	for _, texts := range [...][2]string{{name + ", " + note, "Grundy " + value}, {name, "Grundy " + value}, {name, value}, {note, value}, {"", value}} {
		if value == "" {
			texts[1] = ""
		}
		if left.X+draw.TextWidth(texts[0], 0.9*em)+draw.TextWidth(texts[1], em)+em > c.head.Right() || note == "" && texts[0] == name+", " {
			continue
		}
		out.Add(
			draw.Text{Anchor: left, Align: draw.Left, Text: texts[0], Size: float32(int(0.9 * em)), Color: palette.Muted},
			draw.Text{Anchor: c.head.At(1, 0.5).Add(-0.2*em, 0), Align: draw.Right, Text: texts[1], Size: em, Bold: true, Color: palette.Ink},
		)
		return
	}
}

func (c card) drawTile(out *draw.Scene, t tile) {
	palette := c.sheet.Palette
	fill, ink := palette.Badge(t.move.Outcome, wins(t.move))
	switch {
	case t.move.Cell == analysis.Cell{}:
		fill, ink = palette.Surface, palette.Muted
	case t.move.Outcome == analysis.Unknown:
		fill, ink = draw.Mix(palette.Surface, palette.Muted, 0.16), palette.Ink
	default:
		t.text = words.Letter(t.move.Outcome) + "  " + t.text
	}
	size := draw.FitText(t.text, max(0.85*c.sheet.TextSize, 0.4*t.Height), 0.94*t.Width)
	out.Add(draw.Box{Rect: t.Rect, Radius: 5, Fill: fill}, draw.Text{Anchor: t.Centre(), Text: t.text, Size: size, Color: ink})
}
