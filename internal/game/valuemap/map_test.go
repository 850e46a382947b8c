package valuemap

import (
	"context"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
)

// nim is three heaps, of which the last is fixed. No piece plays it.
type nim struct {
	analysis.Position
	slice chart.Slice
	third int64
}

func (nim) Moves() []analysis.Cell { return nil }

func (g nim) Values(_ context.Context, _ analysis.Position, layer draw.Layer, cells analysis.Rect) (values []int64, _ error) {
	if layer == draw.PliesLayer {
		return nil, analysis.ErrOutOfReach
	}
	for cell := range cells.Cells() {
		n, m := g.slice.Arguments(cell)
		value := n ^ m ^ g.third
		if layer == draw.OutcomeLayer {
			value = min(value, 1)
		}
		values = append(values, value)
	}
	return values, nil
}

func TestASliceOfAnyGameIsDrawn(t *testing.T) {
	cells := analysis.Grid(7, 9)
	heaps := nim{slice: chart.Slice{Names: [...]string{"n", "m"}, Goal: cells.Max}, third: 3}
	m := Map{
		View:  game.View{Hints: true, ForMover: true, FromGoal: true, Look: chart.Waiting(t.Context(), heaps)},
		Slice: heaps.slice, Targets: heaps.Moves, At: cells.Min, Before: cells.Min, Extent: cells, Reach: cells,
	}
	view := draw.View{Sheet: draw.Sheet{Width: 600, Height: 500, Scale: 1, TextSize: 14, Palette: draw.Light()}, Grid: cells}
	view.Camera = view.Fit()
	tiles := m.DrawView(view).Shapes[0].(draw.Tiles)
	for cell := range cells.Cells() {
		want := "W"
		if (8-cell.Row)^(10-cell.Col) == heaps.third {
			want = "L"
		}
		if got := string(tiles.Label(nil, int(cell.Row-1), int(cell.Col-1))); got != want {
			t.Errorf("%v is labelled %q, want %s", cell, got, want)
		}
	}
	if text, _ := m.Describe(analysis.Cell{Row: 7, Col: 8}); text != "n = 1, m = 2: the player to move here loses (Grundy 0)." {
		t.Errorf("a lost cell is described as %q", text)
	}
}
