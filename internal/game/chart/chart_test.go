package chart_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game/chart"
)

// diagonal loses exactly where the row is the column.
type diagonal struct{}

func (diagonal) Values(_ context.Context, _ analysis.Position, _ draw.Layer, cells analysis.Rect) (wins []int64, _ error) {
	for cell := range cells.Cells() {
		wins = append(wins, min(1, max(cell.Row-cell.Col, cell.Col-cell.Row)))
	}
	return wins, nil
}

func TestBlocksHoldTheirShareOfLostCellsAlsoAtTheEdges(t *testing.T) {
	made := chart.Make(t.Context(), diagonal{}, chart.Request{Cells: analysis.Grid(5, 4), Block: analysis.Cell{Row: 3, Col: 3}})
	if want := []int64{334, 0, 0, 500}; !slices.Equal(made.Values, want) {
		t.Errorf("got %v, %v; want %v", made.Values, made.Err, want)
	}
}

func TestAHugeChartIsRefused(t *testing.T) {
	made := chart.Make(t.Context(), diagonal{}, chart.Request{Cells: analysis.Grid(1e12, 1e12), Block: analysis.Cell{Row: 1e10, Col: 1e10}})
	if _, known := made.At(analysis.Cell{Row: 1, Col: 1}); known || !errors.Is(made.Err, chart.ErrTooLarge) {
		t.Errorf("got %v", made.Err)
	}
}

func TestAGuessKnowsTheArgumentsOfItsSlice(t *testing.T) {
	names := []string{"k", "n", "m"}
	typed, err := formula.Parse("n != m || m == k", names...)
	if err != nil {
		t.Fatal(err)
	}
	slice := chart.Slice{Names: [2]string{"n", "m"}, First: analysis.Cell{Row: 1, Col: 1}, Goal: analysis.Cell{Row: 9, Col: 9}}
	guess := &chart.Guess{Value: typed.Compile(), Layer: draw.OutcomeLayer, Names: names, Position: []int64{20, 0, 0}}
	wrong, most, err := chart.Observe(t.Context(), diagonal{}, slice, guess)
	if err != nil || most != 8 || wrong == nil || !slices.Equal(wrong.Position, []int64{20, 20, 20}) || wrong.Said != 1 {
		t.Errorf("it holds up to %d, and then fails at %+v, %v", most, wrong, err)
	}
	guess.Layer = ""
	lit := chart.Make(t.Context(), diagonal{}, chart.Request{Slice: slice, Layer: draw.OutcomeLayer, Cells: analysis.Grid(2, 2), Formula: guess})
	if !slices.Equal(lit.Marked, []bool{false, true, true, false}) || lit.Smallest != nil {
		t.Errorf("as a clause, it marks %v", lit.Marked)
	}
}
