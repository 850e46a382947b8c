package games

import (
	"context"
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/sum"
)

// NewSolver returns a solver that keeps within some limits in each game.
func NewSolver(limits game.Limits) Solver {
	all := Solver{}
	for _, g := range All() {
		all[g] = g.NewSolver(limits)
	}
	all[sum.Game] = sum.Solver(all)
	return all
}

// Solver is a game.Solver and a chart.Solver for positions of any game.
type Solver map[game.Game]game.Solver

// For gives one game's own solver.
func (s Solver) For(g game.Game) game.Solver { return s[g] }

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

// Outcome implements game.Solver.
func (s Solver) Outcome(ctx context.Context, position analysis.Position) (analysis.Outcome, error) {
	return s[Of(position).Game()].Outcome(ctx, position)
}
