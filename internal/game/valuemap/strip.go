package valuemap

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/words"
)

// A strip is one long column of cells. Only its drawing is cut into rows, so no stored cell depends on their width.

// The widths of a strip.
const (
	UsualWrap = 10
	MaxWrap   = 200
)

func wholeRows(view draw.View, cells analysis.Rect) analysis.Rect {
	return analysis.Rect{
		Min: analysis.Cell{Row: view.Wrapped(cells.Min).Row},
		Max: analysis.Cell{Row: view.Wrapped(cells.Max).Row, Col: view.Wrap - 1},
	}
}

// wrapped has every cell at its place on the view's grid.
func (m Map) wrapped(view draw.View) Map {
	m.Overlay = m.Placed(func(cell analysis.Cell) (analysis.Cell, bool) { return view.Wrapped(cell), true })
	m.At, m.Cursor, m.Reach = view.Wrapped(m.At), view.Wrapped(m.Cursor), view.Grid
	m.Before = m.At // a line across the rows would mean nothing
	m.Preview = wrappedCells(view, m.Preview)
	m.Arrows = slices.Clone(m.Arrows)
	for i, arrow := range m.Arrows {
		m.Arrows[i] = draw.Arrow{From: view.Wrapped(arrow.From), To: view.Wrapped(arrow.To)}
	}
	targets := wrappedCells(view, m.Targets())
	m.Targets = func() []analysis.Cell { return targets }
	return m
}

func wrappedCells(view draw.View, cells []analysis.Cell) []analysis.Cell {
	places := make([]analysis.Cell, len(cells))
	for i, cell := range cells {
		places[i] = view.Wrapped(cell)
	}
	return places
}

// onGrid returns a chart with its cells as the view has them. A strip's values are in reading order either way.
func onGrid(view draw.View, found chart.Chart) *chart.Chart {
	if view.Wrap == 0 {
		return &found
	}
	cells := wholeRows(view, found.Cells)
	if cells.Rows()*cells.Cols() != int64(len(found.Values)) || view.Unwrapped(cells.Min) != found.Cells.Min {
		return noChart() // it was made for another width
	}
	found.Cells = cells
	return &found
}

// stripNote says how the values in view repeat.
func stripNote(found *chart.Chart) string {
	period, from := chart.StripPeriod(found.Values)
	last := found.Cells.Max.Row
	first := found.Cells.Min.Row + int64(from)
	switch period {
	case 0:
		return words.Format("No repeat is seen from %d to %d.", first, last)
	case 1:
		return words.Format("All are alike from %d to %d.", first, last)
	default:
		return words.Format("Repeats every %d from %d to %d.", period, first, last)
	}
}
