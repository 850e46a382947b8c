package games

import (
	"context"
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
)

// NewSolver returns a solver that keeps within some limits in each game.
func NewSolver(limits game.Limits) Solver {
	all := Solver{}
	for _, g := range All() {
		all[g] = g.NewSolver(limits)
	}
	return all
}

// Solver is an analysis.Solver and a chart.Solver for positions of any game.
type Solver map[game.Game]analysis.Solver

// Solve implements analysis.Solver.
func (s Solver) Solve(ctx context.Context, position analysis.Position, report func(analysis.Move)) error {
	return s[Of(position).Game()].Solve(ctx, position, report)
}

// Best implements analysis.Solver.
func (s Solver) Best(ctx context.Context, position analysis.Position) (analysis.Move, error) {
	return s[Of(position).Game()].Best(ctx, position)
}

// Nodes implements analysis.Solver.
func (s Solver) Nodes() (nodes uint64) {
	for _, solver := range s {
		nodes += solver.Nodes()
	}
	return nodes
}

// Values implements chart.Solver.
func (s Solver) Values(ctx context.Context, position analysis.Position, layer draw.Layer, cells analysis.Rect) ([]int64, error) {
	g := Of(position).Game()
	if charter, ok := s[g].(chart.Solver); ok {
		return charter.Values(ctx, position, layer, cells)
	}
	return nil, fmt.Errorf("a %s board has no value for each cell", g.About().Adjective)
}

// outcomeSolver is a solver that can prove a position's outcome without finding a best move.
type outcomeSolver interface {
	Outcome(ctx context.Context, position analysis.Position) (analysis.Outcome, error)
}

// Outcome is a position's outcome for the side to move, which mostly takes less than a best move.
func (s Solver) Outcome(ctx context.Context, position analysis.Position) (analysis.Outcome, error) {
	board, charted := Of(position).(game.Charted)
	if !charted {
		if solver, ok := s[Of(position).Game()].(outcomeSolver); ok {
			return solver.Outcome(ctx, position)
		}
		best, err := s.Best(ctx, position)
		return best.Outcome, err
	}
	wins, err := s.Values(ctx, position, draw.OutcomeLayer, analysis.Around(board.At()))
	if err != nil {
		return analysis.Unknown, err
	}
	return [...]analysis.Outcome{analysis.Loss, analysis.Win}[wins[0]], nil
}
