package rulegame

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
)

// patience is the time for work that is only a convenience, on rules that may never end.
const patience = time.Second

// mostOneByOne is more cells than could be solved singly in that time.
const mostOneByOne = 1 << 20

// Solver is the game's game.Solver and chart.Solver.
type Solver struct{ *rulefile.Solver }

func (definition) NewSolver(limits game.Limits) game.Solver {
	return Solver{rulefile.NewSolver(rulefile.Options{MemoryMB: limits.MemoryMB})}
}

// Outcome implements game.Solver.
func (s Solver) Outcome(ctx context.Context, position analysis.Position) (analysis.Outcome, error) {
	return s.Solver.Outcome(ctx, position.(rulefile.Position))
}

// Values implements chart.Solver. Rules often fail or run away at an edge that play never comes to, which must not blank the rest of the map.
func (s Solver) Values(ctx context.Context, position analysis.Position, layer draw.Layer, cells analysis.Rect) ([]int64, error) {
	plane, found := planeOf(position.(rulefile.Position))
	if !found {
		return nil, errors.New("only a position with a number among its arguments has a map")
	}
	values, err := s.values(ctx, plane, layer, cells)
	switch {
	case err == nil:
		return values, nil
	case ctx.Err() != nil, errors.Is(err, rulefile.ErrNoGrundy), cells.Rows() > mostOneByOne/cells.Cols():
		return nil, mapError{err}
	}
	values = s.oneByOne(ctx, plane, layer, cells)
	return values, cmp.Or[error](ctx.Err(), mapError{err})
}

// oneByOne gives each cell a short turn, and those that are left ever longer ones, so that no hard cell uses up the time of the rest.
func (s Solver) oneByOne(ctx context.Context, plane plane, layer draw.Layer, cells analysis.Rect) []int64 {
	end := time.Now().Add(3 * patience)
	all := slices.Collect(cells.Cells())
	values := slices.Repeat([]int64{chart.Unproved}, len(all))
	for turn := time.Millisecond; turn <= patience; turn *= 10 {
		for i, cell := range all {
			if values[i] == chart.Unproved && ctx.Err() == nil && time.Now().Before(end) {
				values[i] = s.valueWithin(ctx, turn, plane, layer, cell)
			}
		}
	}
	return values
}

// valueWithin sets no deadline, as the solver would remember a search for a formula that ran into one as a failure.
func (s Solver) valueWithin(ctx context.Context, turn time.Duration, plane plane, layer draw.Layer, cell analysis.Cell) int64 {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer time.AfterFunc(turn, cancel).Stop()
	values, err := s.values(ctx, plane, layer, analysis.Around(cell))
	if err != nil {
		return chart.Unproved
	}
	return values[0]
}

func (s Solver) values(ctx context.Context, plane plane, layer draw.Layer, cells analysis.Rect) ([]int64, error) {
	slice := rulefile.Slice{Rules: plane.rules, Arguments: plane.arguments, Row: plane.row, Col: plane.col, Cells: cells}
	if layer == draw.GrundyLayer {
		return s.Solver.Values(ctx, slice, rulefile.Grundy) // rulefile.NoValue is chart.NoPosition
	}
	values, err := s.Solver.Values(ctx, slice, rulefile.Outcomes)
	if err != nil {
		return nil, err
	}
	for i, outcome := range values {
		if outcome != rulefile.NoValue {
			values[i] = [...]int64{analysis.Unknown: chart.Unproved, analysis.Loss: 0, analysis.Draw: chart.Drawn, analysis.Win: 1}[outcome]
		}
	}
	if layer != draw.PliesLayer || slices.Max(values) < 0 {
		return values, nil
	}
	plies, err := s.Solver.Values(ctx, slice, rulefile.Plies)
	if err != nil {
		return nil, err
	}
	for i, value := range values {
		if value >= 0 {
			values[i] = plies[i]
		}
	}
	return values, nil
}

// mapError is an error as the map words and knows it.
type mapError struct{ cause error }

func (e mapError) Error() string {
	_, text := Locate(e.cause)
	return text
}

func (e mapError) Unwrap() error { return e.cause }

func (e mapError) Is(target error) bool {
	return target == chart.ErrNoGrundy && errors.Is(e.cause, rulefile.ErrNoGrundy)
}
