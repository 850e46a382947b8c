package rulegame

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/valuemap"
)

// mappedBoard is a position with an integer argument, shown on a map or a strip.
type mappedBoard struct {
	board
	plane plane
}

func (b mappedBoard) At() analysis.Cell { return b.plane.at }

func (b mappedBoard) Slice() chart.Slice {
	names := b.Rules().Arguments()
	slice := chart.Slice{Board: b.Fresh(), Names: [2]string{names[b.plane.row]}}
	if c, isPlain := b.plane.corner(); isPlain {
		slice.First = c.first()
	}
	if b.plane.col >= 0 {
		slice.Names[1] = names[b.plane.col]
	}
	return slice
}

func (b mappedBoard) Sizes() (sizes []game.Size) {
	for _, place := range integerPlaces(b.plane.arguments) {
		value, _ := b.plane.arguments[place].Int()
		sizes = append(sizes, game.Size{Name: b.Rules().Arguments()[place], Value: value})
	}
	return sizes
}

func (b mappedBoard) Resized(index int, value int64) (analysis.Position, error) {
	arguments := slices.Clone(b.plane.arguments)
	arguments[integerPlaces(arguments)[index]] = rulefile.Int(value)
	return b.at(arguments)
}

func (b mappedBoard) Edit(_ game.Draft, stroke game.Stroke, cell analysis.Cell) (analysis.Position, game.Draft, bool) {
	if stroke != game.Click {
		return b.Position, nil, false
	}
	placed, err := b.at(b.plane.argumentsAt(cell))
	return placed, nil, err == nil && placed != b.Position
}

// Random takes any small cell, unless the rules leave it out.
func (b mappedBoard) Random(random *rand.Rand, ease int) analysis.Position {
	side := int64(max(6, 24-ease))
	cell := analysis.Cell{Row: random.Int64N(side), Col: random.Int64N(side)}
	position, err := b.at(b.plane.argumentsAt(cell))
	if err != nil {
		return b.Fresh()
	}
	return position
}

func (b mappedBoard) Runaway() error {
	if c, isPlain := b.plane.corner(); isPlain && c.runsAway(inside, inside) {
		return errors.New("play goes on below 0, and may never end: leave such positions out, in moves or with valid")
	}
	return nil
}

func (b mappedBoard) CellOf(move analysis.Cell) (analysis.Cell, bool) {
	next, err := b.After(move)
	if err != nil {
		return analysis.Cell{}, false
	}
	return b.plane.cellOf(next)
}

// MoveOnto runs the rules for the cell only if it must, as the pointer crosses cells that they were never meant for.
func (b mappedBoard) MoveOnto(cell analysis.Cell) analysis.Cell {
	for _, move := range b.Moves() {
		if landing, onMap := b.CellOf(move); onMap && landing == cell {
			return move
		}
	}
	if !b.HasMoreMoves() {
		return analysis.Cell{}
	}
	next, err := b.Rules().At(b.plane.argumentsAt(cell)...)
	if err != nil {
		return analysis.Cell{}
	}
	move, _ := b.Position.MoveTo(next)
	return move
}

// sortMoves gives the cells that moves land on, and the moves that leave the map.
func (b mappedBoard) sortMoves() (cells, leaving []analysis.Cell) {
	for _, move := range b.Moves() {
		if cell, onMap := b.CellOf(move); onMap {
			cells = append(cells, cell)
		} else {
			leaving = append(leaving, move)
		}
	}
	return cells, leaving
}

// started is the board at which the game began, if that has a map.
func (b mappedBoard) started(view game.View) mappedBoard {
	if start, ok := Game.Board(view.Start).(mappedBoard); ok {
		return start
	}
	return b
}

// Tiles stay all through a game that began with some, so that the map keeps its room.
func (b mappedBoard) Tiles(view game.View) draw.Paged {
	_, leaving := b.sortMoves()
	_, atStart := b.started(view).sortMoves()
	if len(leaving)+len(atStart) == 0 {
		return nil
	}
	return tiles{View: view, board: b.board, moves: leaving, slots: len(atStart)}
}

func (b mappedBoard) Diagram(view game.View) draw.Diagram { return b.mapOf(view) }

func (b mappedBoard) mapOf(view game.View) valuemap.Map {
	start := b.started(view)
	m := valuemap.Map{View: view, Slice: b.Slice(), At: b.At(), Before: b.At(), DearPlies: b.Rules().HasSplits()}
	if _, found := b.plane.cellOf(start.Position); found {
		m.Slice.Board = start.Position // the same all through the game, and so are its charts
	}
	if before, found := b.plane.cellOf(view.Previous); found {
		m.Before = before
	}
	m.Overlay, m.Preview = view.Placed(b.CellOf), b.cellsAlong(view.Preview)
	m.Targets = func() []analysis.Cell {
		cells, _ := b.sortMoves()
		return cells
	}
	m.Home, m.Extent = start.home(), start.home().Union(analysis.Around(b.At()))
	// The map has no end of its own. It reaches well beyond the game, as far as the rulers' digits allow.
	last := int64(999)
	for last < 2*max(m.Extent.Max.Row, m.Extent.Max.Col) {
		last = 10*last + 9
	}
	m.Extent = m.Extent.Union(m.Slice.Cells(0, 0, last, last).Intersect(analysis.Rect{Min: m.Slice.First, Max: analysis.Cell{Row: last, Col: last}}))
	m.Reach = m.Extent
	return m
}

// home is the corner of the map, as far as the position and its moves.
func (b mappedBoard) home() analysis.Rect {
	const leastSide = 10
	slice := b.Slice()
	cells, _ := b.sortMoves()
	home := analysis.Around(append(cells, b.At())...)
	home.Max = slice.Cell(home.Max.Row+1, home.Max.Col+1)
	return home.Union(slice.Cells(slice.First.Row, slice.First.Col, slice.First.Row+leastSide, slice.First.Col+leastSide))
}

// cellsAlong follows a line of play for as long as it stays on the map.
func (b mappedBoard) cellsAlong(line []analysis.Cell) (cells []analysis.Cell) {
	at := b.board
	for _, move := range line {
		at = board{at.after(move)}
		cell, onMap := b.plane.cellOf(at.Position)
		if !onMap || slices.Contains(cells, cell) {
			break
		}
		cells = append(cells, cell)
	}
	return cells
}

func (b mappedBoard) Remark(view game.View) (text string, describes bool) {
	switch {
	case view.HasCursor && view.Hints:
		text, _ = b.mapOf(view).Describe(view.Cursor)
		return text, true
	case view.HasCursor:
		return b.Slice().Name(view.Cursor), true
	case view.Editing:
		return "Click any cell to start there, or type the start above.", false
	case view.Hints:
		return "Point at a move to see why, and click to play it. Drag to pan; the wheel zooms.", false
	default:
		return "Click a move to play it.", false
	}
}
