package app

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
)

// Cursor is the cell under the pointer or chosen with the keys. Under edit, even 0 0 can be a cell.
type Cursor struct {
	app   *App
	cell  analysis.Cell
	shown bool
	// token is set while a move is chosen that is on no cell.
	token analysis.Cell
}

// Point chooses a cell.
func (c *Cursor) Point(cell analysis.Cell) {
	c.choose(cell, analysis.Cell{})
}

// PointAtMove chooses a move, and its cell if it has one.
func (c *Cursor) PointAtMove(move analysis.Cell) {
	board, places := c.app.board().(game.Placer)
	if !places {
		c.Point(move)
	} else if cell, onMap := board.CellOf(move); onMap {
		c.Point(cell)
	} else {
		c.choose(c.cell, move)
	}
}

func (c *Cursor) choose(cell, token analysis.Cell) {
	if !c.shown || cell != c.cell || token != c.token {
		c.cell, c.token, c.shown = cell, token, true
		c.app.refresh()
	}
}

// onCell reports whether a cell of the diagram is chosen.
func (c *Cursor) onCell() bool { return c.shown && c.token == analysis.Cell{} }

// move is the one that is chosen, if it is legal, or the zero cell.
func (c *Cursor) move() analysis.Cell {
	if !c.shown {
		return analysis.Cell{}
	}
	if c.onCell() {
		return c.app.moveOnto(c.cell)
	}
	return c.token
}

// Hide chooses none.
func (c *Cursor) Hide() {
	if c.shown {
		c.shown = false
		c.app.refresh()
	}
}

// Move moves the choice down and right. The first press starts from the piece on a map, and chooses the middle of a grid.
func (c *Cursor) Move(down, right int64) {
	diagram, cell := c.diagram(), c.cell
	_, places := c.app.board().(game.Placer)
	if mapped, isMap := diagram.(draw.Map); isMap {
		step := mapped.ViewOn(draw.Sheet{}).Unwrapped(analysis.Cell{Row: down, Col: right})
		down, right = step.Row, step.Col
	} else if places {
		c.stepAmong(c.app.position().Moves(), int(down+right))
		return
	}
	if _, isGrid := diagram.(draw.Grid); !c.onCell() {
		cell = diagram.Focus()
		if isGrid {
			down, right = 0, 0
		}
	}
	frame := diagram.Cells()
	c.Point(analysis.Cell{
		Row: min(max(cell.Row+down, frame.Min.Row), frame.Max.Row),
		Col: min(max(cell.Col+right, frame.Min.Col), frame.Max.Col),
	})
}

// Step chooses the next (+1) or the previous (-1) move of the move list.
func (c *Cursor) Step(step int) {
	var moves []analysis.Cell
	for _, move := range c.app.moves() {
		moves = append(moves, move.Cell)
	}
	c.stepAmong(moves, step)
}

func (c *Cursor) stepAmong(moves []analysis.Cell, step int) {
	if len(moves) == 0 {
		return
	}
	at := slices.Index(moves, c.move())
	if at < 0 {
		at = min(-step, 0)
	}
	c.PointAtMove(moves[(at+step+len(moves))%len(moves)])
}

// keep makes a change that may renumber the cells, and leaves the cursor on its spot of the screen.
func (c *Cursor) keep(change func()) {
	before := c.diagram().Cells().Min
	change()
	if _, isGrid := c.diagram().(draw.Grid); !isGrid {
		return
	}
	after := c.diagram().Cells().Min
	c.cell = analysis.Cell{Row: c.cell.Row + after.Row - before.Row, Col: c.cell.Col + after.Col - before.Col}
}

func (c *Cursor) diagram() draw.Diagram { return c.app.board().Diagram(c.app.bareView()) }
