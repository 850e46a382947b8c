// Package engine joins the solvers of both games into one.
package engine

import (
	"context"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/ttt"
)

// Engine is an analysis.Solver for positions of either game.
type Engine struct {
	ttt *ttt.Solver
}

// New returns an engine whose searches keep within the options.
func New(options ttt.Options) Engine { return Engine{ttt: ttt.NewSolver(options)} }

// Solve reports the value of each legal move as it is proved.
func (e Engine) Solve(ctx context.Context, position analysis.Position, report func(analysis.Move)) error {
	return e.solverFor(position).Solve(ctx, position, report)
}

// Best returns the best move.
func (e Engine) Best(ctx context.Context, position analysis.Position) (analysis.Move, error) {
	return e.solverFor(position).Best(ctx, position)
}

// Nodes counts the positions searched so far.
func (e Engine) Nodes() uint64 { return e.ttt.Nodes() }

func (e Engine) solverFor(position analysis.Position) analysis.Solver {
	if _, ok := position.(piece.Position); ok {
		return piece.Solver{}
	}
	return e.ttt
}
