package search

// The limits of a Position.
const (
	// MaxWindow is the longest side of a window that floats.
	MaxWindow = 7
	// MaxSide is that of a valid area, such as the one around a lone mark in the largest window.
	MaxSide = 2*MaxWindow - 1
	// MaxCells is the size of a window that holds its whole area.
	MaxCells = frameCells
	// maxLine is the longest that the shorter side of such a window can be.
	maxLine = frame
)

// Rules gives the window's size, and a line no longer than its shorter side.
type Rules struct {
	Rows, Cols, Line int
}

// Position is a game that is not over, cropped to its valid area. The area alone
// tells how it can shrink, so walls need no mention. It is at most twice the
// window, less one, each way.
type Position struct {
	Rules        Rules
	Rows, Cols   int
	Mover, Other Grid
}

// play returns the position after a mark on an empty cell.
func (p *Position) play(c Cell) Position {
	corner := p.corner(c)
	next := p.cropped(corner, min(p.Rows, c.Row+p.Rules.Rows)-corner.Row, min(p.Cols, c.Col+p.Rules.Cols)-corner.Col)
	next.Mover, next.Other = next.Other, next.Mover
	next.Other.Add(Cell{c.Row - corner.Row, c.Col - corner.Col})
	return next
}

// cropped returns the position in a part of its area, which must hold all the marks.
func (p *Position) cropped(corner Cell, rows, cols int) Position {
	part := Position{Rules: p.Rules, Rows: rows, Cols: cols}
	for row := range rows {
		part.Mover[row], part.Other[row] = p.Mover[corner.Row+row]>>corner.Col, p.Other[corner.Row+row]>>corner.Col
	}
	return part
}

// corner is the first cell that stays valid after a mark on c.
func (p *Position) corner(c Cell) Cell {
	return Cell{max(0, c.Row-p.Rules.Rows+1), max(0, c.Col-p.Rules.Cols+1)}
}

// directions holds the steps along a line: across, down, and down both diagonals.
var directions = [...]Cell{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

func (p *Position) contains(c Cell) bool {
	return uint(c.Row) < uint(p.Rows) && uint(c.Col) < uint(p.Cols)
}

// winsAt reports whether a mark on the empty cell gives the mover a line.
func (p *Position) winsAt(c Cell) bool {
	for _, step := range directions {
		if 1+p.runFrom(c, step)+p.runFrom(c, Cell{-step.Row, -step.Col}) >= p.Rules.Line {
			return true
		}
	}
	return false
}

// runFrom counts the mover's marks that follow a cell without a gap.
func (p *Position) runFrom(c, step Cell) int {
	for length := 0; ; length++ {
		c = Cell{c.Row + step.Row, c.Col + step.Col}
		if !p.contains(c) || !p.Mover.has(c) {
			return length
		}
	}
}

// pliesLeft is the most moves that the game can still last.
func (p *Position) pliesLeft() int {
	return min(p.Rows, p.Rules.Rows)*min(p.Cols, p.Rules.Cols) - p.Mover.count() - p.Other.count()
}

// symmetry is a rotation or a reflection, made of up to three steps in this order.
type symmetry uint8

const (
	flipRows symmetry = 1 << iota
	flipCols
	transpose
	symmetries // how many there are
)

func (p *Position) image(c Cell, s symmetry) Cell {
	if s&flipRows != 0 {
		c.Row = p.Rows - 1 - c.Row
	}
	if s&flipCols != 0 {
		c.Col = p.Cols - 1 - c.Col
	}
	if s&transpose != 0 {
		c.Row, c.Col = c.Col, c.Row
	}
	return c
}

// keeps reports whether the symmetry maps the position and its rules onto themselves.
func (p *Position) keeps(s symmetry) bool {
	if s&transpose != 0 && (p.Rows != p.Cols || min(p.Rules.Rows, p.Rows) != min(p.Rules.Cols, p.Cols)) {
		return false
	}
	for _, marks := range [...]*Grid{&p.Other, &p.Mover} {
		for mark := range marks.cells() {
			if !marks.has(p.image(mark, s)) {
				return false
			}
		}
	}
	return true
}

// classes numbers the moves so that those which the position's own symmetries
// map onto each other share a number. Numbers rise from 0 in order of first use.
func (p *Position) classes(moves []Cell) (class []int, count int) {
	kept := make([]symmetry, 1, symmetries)
	for s := symmetry(1); s < symmetries; s++ {
		if p.keeps(s) {
			kept = append(kept, s)
		}
	}
	var numbered [MaxSide][MaxSide]uint8 // class + 1
	class = make([]int, len(moves))
	for i, move := range moves {
		if numbered[move.Row][move.Col] == 0 {
			count++
			for _, s := range kept {
				twin := p.image(move, s)
				numbered[twin.Row][twin.Col] = uint8(count)
			}
		}
		class[i] = int(numbered[move.Row][move.Col]) - 1
	}
	return class, count
}
