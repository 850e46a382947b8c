package desk

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
)

// cursor is the cell under the pointer or chosen with the keys. Under edit, even 0 0 can be a cell.
type cursor struct {
	cell  analysis.Cell
	shown bool
}

// Cursor is the chosen cell, if there is one.
func (d *Desk) Cursor() (analysis.Cell, bool) { return d.cursor.cell, d.cursor.shown }

// Point chooses a cell.
func (d *Desk) Point(cell analysis.Cell) { d.setCursor(cursor{cell: cell, shown: true}) }

// Unpoint chooses none.
func (d *Desk) Unpoint() { d.setCursor(cursor{}) }

// MoveCursor moves the choice down and right. The first press chooses the piece, or the middle of the board.
func (d *Desk) MoveCursor(down, right int64) {
	var frame analysis.Rect
	cell := d.cursor.cell
	if board, ok := d.Position().(piece.Position); ok {
		if frame = board.Grid(); !d.cursor.shown {
			cell = board.At()
		}
	} else if frame = d.Board().Frame; !d.cursor.shown {
		cell, down, right = analysis.Cell{Row: (frame.Min.Row + frame.Max.Row) / 2, Col: (frame.Min.Col + frame.Max.Col) / 2}, 0, 0
	}
	d.Point(analysis.Cell{
		Row: min(max(cell.Row+down, frame.Min.Row), frame.Max.Row),
		Col: min(max(cell.Col+right, frame.Min.Col), frame.Max.Col),
	})
}

// StepSelection chooses the next (+1) or the previous (-1) move of the move list.
func (d *Desk) StepSelection(step int) {
	moves := d.Moves()
	if len(moves) == 0 {
		return
	}
	at := slices.IndexFunc(moves, func(move analysis.Move) bool { return d.cursor.shown && move.Cell == d.cursor.cell })
	if at < 0 {
		at = min(-step, 0)
	}
	d.Point(moves[(at+step+len(moves))%len(moves)].Cell)
}

func (d *Desk) setCursor(to cursor) {
	if to != d.cursor {
		d.cursor = to
		d.refresh()
	}
}

// selection is the move to explain, or the zero cell.
func (d *Desk) selection() analysis.Cell {
	_, legal := d.insight.annotations().Find(d.cursor.cell)
	switch {
	case d.mode == Practice && !d.HintsShown():
		return d.practice.lastTry()
	case d.mode == Edit || !d.HintsShown() || d.endless():
		return analysis.Cell{}
	case d.cursor.shown && legal:
		return d.cursor.cell
	default:
		return d.suspect()
	}
}
