package chesspiece

import (
	"context"
	"errors"
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
)

// solver takes Codeforces 36D by its formula, and any other piece by induction.
type solver struct{ *custom.Solver }

func (definition) NewSolver(limits game.Limits) game.Solver {
	return solver{custom.NewSolver(custom.Options{MemoryMB: limits.MemoryMB})}
}

func (b board) Quick() bool { return b.rules.Piece.IsZero() }

func (s solver) of(position analysis.Position) analysis.Solver {
	if _, ok := position.(piece.Position); ok {
		return piece.Solver{}
	}
	return s.Solver
}

func (s solver) Solve(ctx context.Context, position analysis.Position, report func(analysis.Move)) error {
	return s.of(position).Solve(ctx, position, report)
}

func (s solver) Best(ctx context.Context, position analysis.Position) (analysis.Move, error) {
	return s.of(position).Best(ctx, position)
}

func (s solver) Outcome(ctx context.Context, position analysis.Position) (analysis.Outcome, error) {
	result := position.Result()
	if result != analysis.Unknown { // however large the board
		return result, ctx.Err()
	}
	wins, err := s.Values(ctx, position, draw.OutcomeLayer, analysis.Around(position.(walk).At()))
	if err != nil {
		return analysis.Unknown, err
	}
	return [...]analysis.Outcome{analysis.Loss, analysis.Win}[wins[0]], nil
}

func (s solver) Values(ctx context.Context, position analysis.Position, layer draw.Layer, cells analysis.Rect) ([]int64, error) {
	if own, ok := position.(piece.Position); ok {
		return valuesByFormula(own, layer, cells), ctx.Err()
	}
	own, _ := position.(custom.Position) // the solver refuses the zero one
	if layer == draw.GrundyLayer && own.Piece().Misere() {
		return nil, chart.ErrNoGrundy
	}
	quantity := map[draw.Layer]custom.Quantity{draw.OutcomeLayer: custom.Wins, draw.PliesLayer: custom.Plies, draw.GrundyLayer: custom.Grundy}[layer]
	return s.Solver.Values(ctx, own, quantity, cells)
}

func valueByFormula(position piece.Position, layer draw.Layer, cell analysis.Cell) int64 {
	switch layer {
	case draw.PliesLayer:
		return position.MoveOnto(cell).Plies - 1
	case draw.GrundyLayer:
		return int64(position.GrundyAt(cell))
	default:
		return int64(min(position.GrundyAt(cell), 1))
	}
}

// valuesByFormula works out only the first two rows and columns and the diagonal through the goal, as a full screen can
// have half a million cells. Elsewhere, two steps along the longer side change nothing but to take 2 off the plies.
func valuesByFormula(position piece.Position, layer draw.Layer, cells analysis.Rect) []int64 {
	const nearDiagonal = 2
	cols, less := cells.Cols(), int64(0)
	if layer == draw.PliesLayer {
		less = 2
	}
	values := make([]int64, cells.Rows()*cols)
	for row := range cells.Rows() {
		diagonal := position.M() - position.N() + cells.Min.Row + row - cells.Min.Col
		for col := range cols {
			i := row*cols + col
			switch {
			case col > diagonal+nearDiagonal && row >= 2:
				values[i] = values[i-2*cols] - less
			case col < diagonal-nearDiagonal && col >= 2:
				values[i] = values[i-2] - less
			default:
				values[i] = valueByFormula(position, layer, analysis.Cell{Row: cells.Min.Row + row, Col: cells.Min.Col + col})
			}
		}
	}
	return values
}

func (b board) Grundy(ctx context.Context, solver chart.Solver) (int64, error) {
	return b.grundyAt(ctx, solver, b.At())
}

func (b board) grundyAt(ctx context.Context, solver chart.Solver, cell analysis.Cell) (int64, error) {
	values, err := solver.Values(ctx, b.walk, draw.GrundyLayer, analysis.Around(cell))
	if errors.Is(err, analysis.ErrOutOfReach) {
		err = fmt.Errorf("its Grundy value is unknown: %w", err)
	}
	if err != nil {
		return 0, err
	}
	return values[0], nil
}

// MoveToGrundy leaves a ride that is listed only in part to the solver.
func (b board) MoveToGrundy(ctx context.Context, charter chart.Solver, wanted int64) (analysis.Cell, error) {
	if own, ok := charter.(solver); ok && game.HasMoreMoves(b.walk) {
		return own.MoveToGrundy(ctx, b.walk.(custom.Position), wanted)
	}
	for _, move := range b.Moves() {
		if value, err := b.grundyAt(ctx, charter, move); err != nil || value == wanted {
			return move, err
		}
	}
	return analysis.Cell{}, errors.New("no winning move was found")
}
