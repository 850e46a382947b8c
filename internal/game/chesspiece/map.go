package chesspiece

import (
	"math"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/valuemap"
)

func (b board) Slice() chart.Slice {
	return chart.Slice{Board: b.Fresh(), Names: [...]string{"n", "m"}, First: b.Grid().Min, Goal: b.Grid().Max}
}

func (b board) Diagram(view game.View) draw.Diagram { return b.mapOf(view) }

func (b board) mapOf(view game.View) valuemap.Map {
	m := valuemap.Map{
		View: view, Slice: b.Slice(), Targets: b.Moves, At: b.At(), Before: b.At(),
		Extent: b.extent(), Reach: b.reachFrom(b.At()), StripeEvery: b.rules.stripeEvery(),
	}
	if before, moved := view.Previous.(walk); moved {
		m.Before = before.At()
	}
	for _, step := range b.rules.Piece.Steps() {
		if step.Times == custom.Endless && game.HasMoreMoves(b.walk) {
			m.RideEnds = append(m.RideEnds, b.rideEnd(step))
		}
	}
	return m
}

func (b board) rideEnd(step custom.Step) analysis.Cell {
	times := int64(math.MaxInt64)
	if step.Down > 0 {
		times = (b.N() - b.At().Row) / int64(step.Down)
	}
	if step.Right > 0 {
		times = min(times, (b.M()-b.At().Col)/int64(step.Right))
	}
	return analysis.Cell{Row: b.At().Row + times*int64(step.Down), Col: b.At().Col + times*int64(step.Right)}
}

// reachFrom holds every cell that the piece could come to. Steps with a negative part trade columns for rows, or rows for columns.
func (b board) reachFrom(cell analysis.Cell) analysis.Rect {
	reach := analysis.Rect{Min: cell, Max: b.Grid().Max}
	for _, step := range b.rules.Piece.Steps() {
		if step.Down < 0 {
			reach.Min.Row = min(reach.Min.Row, cell.Row+(b.M()-cell.Col)*int64(step.Down)/int64(step.Right))
		} else if step.Right < 0 {
			reach.Min.Col = min(reach.Min.Col, cell.Col+(b.N()-cell.Row)*int64(step.Right)/int64(step.Down))
		}
	}
	return reach
}

// extent is the same all through a game, so that no cell moves.
func (b board) extent() analysis.Rect { return b.reachFrom(b.Grid().Min) }
