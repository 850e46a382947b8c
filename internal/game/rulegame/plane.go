package rulegame

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
)

// farthest is the largest number that a map can place.
const farthest = 1_000_000_000_000

// plane is the positions that differ from one only in its first two integer arguments, or in its only one.
type plane struct {
	rules     *rulefile.Rules
	arguments []rulefile.Argument
	// row and col are the places of those arguments. A strip's col is -1.
	row, col int
	at       analysis.Cell
}

func planeOf(position rulefile.Position) (p plane, found bool) {
	parts := position.Parts()
	if len(parts) != 1 {
		return plane{}, false
	}
	places := Axes(parts[0])
	if len(places) == 0 {
		return plane{}, false
	}
	p = plane{rules: position.Rules(), arguments: parts[0], row: places[0], col: -1}
	p.at.Row, _ = p.arguments[p.row].Int()
	if len(places) > 1 {
		p.col = places[1]
		p.at.Col, _ = p.arguments[p.col].Int()
	}
	return p, min(p.at.Row, p.at.Col) >= -farthest && max(p.at.Row, p.at.Col) <= farthest
}

// Axes gives the places of the first two integers among some arguments, as far as there are any.
func Axes(arguments []rulefile.Argument) []int {
	places := integerPlaces(arguments)
	return places[:min(len(places), 2)]
}

func integerPlaces(arguments []rulefile.Argument) (places []int) {
	for i, argument := range arguments {
		if _, isInteger := argument.Int(); isInteger {
			places = append(places, i)
		}
	}
	return places
}

func (p plane) argumentsAt(cell analysis.Cell) []rulefile.Argument {
	arguments := slices.Clone(p.arguments)
	arguments[p.row] = rulefile.Int(cell.Row)
	if p.col >= 0 {
		arguments[p.col] = rulefile.Int(cell.Col)
	}
	return arguments
}

// cellOf is where a position lies on the plane, if it does.
func (p plane) cellOf(position analysis.Position) (cell analysis.Cell, found bool) {
	own, ok := position.(rulefile.Position)
	if !ok {
		return analysis.Cell{}, false
	}
	other, found := planeOf(own)
	return other.at, found && slices.Equal(other.arguments, p.argumentsAt(other.at))
}
