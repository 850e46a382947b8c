package chart

import (
	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/words"
)

// Slice is the positions of a game of numbers that differ in two arguments, n and m. Each is a cell of a map. It is comparable.
// A strip has only n, and its cells are the column 0.
type Slice struct {
	// Board gives the rules and the other arguments.
	Board analysis.Position
	// Names is what the game calls n and m, and First the least of them that are worth showing.
	Names [2]string
	First analysis.Cell
	// Goal, if set, is the cell where n and m are 1. From there, n grows upwards and m to the left.
	// Without one, a cell's row and column are its n and m.
	Goal analysis.Cell
}

// Descends reports whether the slice has a goal.
func (s Slice) Descends() bool { return s.Goal != analysis.Cell{} }

// IsStrip reports whether only n varies.
func (s Slice) IsStrip() bool { return !s.Descends() && s.Names[1] == "" }

// Arguments gives the n and m of a cell.
func (s Slice) Arguments(cell analysis.Cell) (n, m int64) {
	if s.Descends() {
		return s.Goal.Row - cell.Row + 1, s.Goal.Col - cell.Col + 1
	}
	return cell.Row, cell.Col
}

// Name gives a cell by its arguments: "n = 3, m = 5".
func (s Slice) Name(cell analysis.Cell) string {
	n, m := s.Arguments(cell)
	if s.IsStrip() {
		return words.Format("%s = %d", s.Names[0], n)
	}
	return words.Format("%s = %d, %s = %d", s.Names[0], n, s.Names[1], m)
}

// Cell is the inverse of Arguments.
func (s Slice) Cell(n, m int64) analysis.Cell {
	row, col := s.Arguments(analysis.Cell{Row: n, Col: m})
	if s.IsStrip() {
		col = 0
	}
	return analysis.Cell{Row: row, Col: col}
}

// Cells is those from one n and m to another.
func (s Slice) Cells(firstN, firstM, lastN, lastM int64) analysis.Rect {
	return analysis.Around(s.Cell(firstN, firstM), s.Cell(lastN, lastM))
}
