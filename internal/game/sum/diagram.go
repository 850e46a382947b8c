package sum

import (
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
)

// diagram is a draw.Grid: a card for each board, and a blackboard with the XOR.
type diagram struct {
	game.View
	position Position
}

// Cells is only the shape that suits a page.
func (d diagram) Cells() analysis.Rect {
	return analysis.Grid(int64(10+3*d.position.count), 30)
}

func (diagram) Focus() analysis.Cell { return analysis.Cell{} }

func (d diagram) Picture(view draw.View, caption string) draw.Scene {
	sheet := draw.Sheet{Width: 960, Height: 600, Scale: draw.PictureScale, TextSize: 14, Palette: view.Sheet.Palette}
	if d.position.count > 6 {
		sheet.Width, sheet.Height = 1600, 1000
	}
	return d.Draw(sheet.Captioned(fmt.Sprintf("%s. %s", board{d.position}.RulesName(), caption)))
}

// layout depends on no value, so that nothing moves in a game, and a hidden blackboard gives nothing away.
func (d diagram) layout(sheet draw.Sheet) (cards []card, blackboard draw.Rect) {
	count, em := d.position.count, sheet.TextSize
	room := sheet.Body()
	blackboard = room
	lines := blackboardLines(count)
	if lines*1.1*em <= 0.36*room.Height {
		height := min(max(lines*1.7*em, 0.26*room.Height), 0.36*room.Height)
		room.Height -= height
		blackboard.Y, blackboard.Height = room.Bottom(), height
	} else {
		room.Width -= max(0.22*room.Width, min(11*em, 0.3*room.Width))
		blackboard.X, blackboard.Width = room.Right(), blackboard.Width-room.Width
	}
	var cols int
	var size draw.Rect
	for across := 1; across <= count; across++ {
		tried := draw.Rect{Width: room.Width / float32(across), Height: room.Height / float32((count+across-1)/across)}
		if min(tried.Width, tried.Height-2*em) >= min(size.Width, size.Height-2*em) {
			cols, size = across, tried
		}
	}
	moves := make([][]analysis.Move, count)
	for _, move := range d.Moves {
		index, own := split(move.Cell)
		moves[index] = append(moves[index], analysis.Move{Cell: own, Value: move.Value})
	}
	gap := min(0.3*em, 0.02*size.Width)
	for i, part := range d.position.parts() {
		size.X, size.Y = room.X+float32(i%cols)*size.Width, room.Y+float32(i/cols)*size.Height
		cards = append(cards, newCard(sheet, size.Inset(gap), i, part, moves[i]))
	}
	return cards, blackboard.Inset(gap)
}

func (d diagram) CellAt(sheet draw.Sheet, point draw.Point) (analysis.Cell, bool) {
	cards, _ := d.layout(sheet)
	for i, c := range cards {
		if cell, found := c.cellAt(point); found {
			return join(i, cell), true
		}
	}
	return analysis.Cell{}, false
}

func (d diagram) Draw(sheet draw.Sheet) draw.Scene {
	out, values := sheet.Blank(), d.position.grundies(d.View)
	sheet.DrawCaption(&out)
	cards, room := d.layout(sheet)
	for _, c := range cards {
		c.draw(&out, d.View, values)
	}
	drawBlackboard(&out, sheet, room, cards, values)
	if d.Hints {
		fill, ink := sheet.Palette.Badge(analysis.Win, true)
		sheet.DrawLegend(&out, sheet.Height-sheet.LegendHeight()/2, []draw.Key{
			{Meaning: "Numbers are Grundy values. Whoever moves there:"},
			{Fill: fill, Ink: ink, Symbol: "W", Meaning: "makes the XOR 0, and wins"},
			sheet.OutcomeKey(analysis.Loss, "loses"),
		})
	}
	return out
}
