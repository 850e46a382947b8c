package batch

import (
	"context"
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/games"
)

// Sum is the result of boards that are played at once: in each turn, a player moves on one of them.
type Sum struct {
	// Xor is that of their Grundy values. The player to move loses exactly when it is 0.
	Xor int64
	// Board, an index into the positions, and Move are a winning move when Xor is not 0.
	Board int
	Move  analysis.Cell
}

// PlayAtOnce sums game.Summable boards as they stand. onProgress may be nil.
func PlayAtOnce(ctx context.Context, solver games.Solver, positions []analysis.Position, onProgress func(done int)) (Sum, error) {
	fail := func(i int, err error) (Sum, error) {
		return Sum{}, fmt.Errorf("board %d (%s) cannot be played at once with others: %w", i+1, games.Of(positions[i]).RulesName(), Cause(ctx, err))
	}
	var sum Sum
	var err error
	values := make([]int64, len(positions))
	for i, position := range positions {
		board, summable := games.Of(position).(game.Summable)
		if !summable {
			return fail(i, fmt.Errorf("a %s board has no Grundy value", games.Of(position).Game().About().Adjective))
		}
		values[i], err = board.Grundy(ctx, solver)
		if err != nil {
			return fail(i, err)
		}
		sum.Xor ^= values[i]
		if onProgress != nil {
			onProgress(i + 1)
		}
	}
	if sum.Xor == 0 {
		return sum, nil
	}
	sum.Board = slices.IndexFunc(values, func(value int64) bool { return value^sum.Xor < value })
	board := games.Of(positions[sum.Board])
	sum.Move, err = board.(game.Summable).MoveToGrundy(ctx, solver[board.Game()].(chart.Solver), values[sum.Board]^sum.Xor)
	if err != nil {
		return fail(sum.Board, err)
	}
	return sum, nil
}
