package ttt

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/plyscope/plyscope/analysis"
)

// DefaultMemoryMB is the most memory that a solver takes unless told otherwise.
const DefaultMemoryMB = 256

// Options limits what a Solver may use. The zero value means all cores and DefaultMemoryMB.
type Options struct {
	Threads  int
	MemoryMB int
}

// Solver is the analysis.Solver for this game, under any rules.
type Solver struct {
	nodes atomic.Uint64
}

// NewSolver returns a solver. It takes memory only as its searches need it.
func NewSolver(Options) *Solver { return &Solver{} }

// Solve reports the value of each legal move as it is proved.
func (s *Solver) Solve(ctx context.Context, position analysis.Position, report func(analysis.Move)) error {
	if _, ok := position.(Position); !ok {
		return fmt.Errorf("the tic-tac-toe solver cannot solve a %T", position)
	}
	known := map[analysis.Position]analysis.Value{}
	for _, cell := range position.Moves() {
		move := s.minimax(ctx, position, cell, known)
		if err := ctx.Err(); err != nil {
			return err
		}
		report(move)
	}
	return nil
}

// Best returns the quickest win, else a draw, else the slowest loss.
func (s *Solver) Best(ctx context.Context, position analysis.Position) (analysis.Move, error) {
	annotations, err := analysis.Annotate(ctx, s, position)
	if err != nil {
		return analysis.Move{}, err
	}
	if len(annotations.Moves) == 0 {
		return analysis.Move{}, analysis.ErrGameOver
	}
	return annotations.Moves[0], nil
}

// Nodes counts the positions searched so far.
func (s *Solver) Nodes() uint64 { return s.nodes.Load() }

func (s *Solver) minimax(ctx context.Context, before analysis.Position, cell analysis.Cell, known map[analysis.Position]analysis.Value) analysis.Move {
	s.nodes.Add(1)
	after, _ := before.Play(cell)
	value, ok := known[after]
	if !ok && ctx.Err() == nil {
		best := analysis.Move{Value: analysis.Value{Outcome: after.Result()}}
		for i, reply := range after.Moves() {
			if move := s.minimax(ctx, after, reply, known); i == 0 || move.Compare(best) < 0 {
				best = move
			}
		}
		value = best.Value
		known[after] = value
	}
	if value.Outcome != analysis.Draw {
		value = analysis.Value{Outcome: value.Outcome.Opposite(), Plies: value.Plies + 1}
	}
	return analysis.Move{Cell: cell, Value: value}
}
