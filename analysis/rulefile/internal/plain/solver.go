// Package plain answers questions about guarded moves: by an induction that is many times faster than the interpreter's,
// and beyond its reach by a proved formula. It leaves to the interpreter all that is unusual: play that can repeat,
// the plies of splits, faults in the rules, and overflow.
package plain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/pool"
)

// NoValue is the value of a position that is not valid.
const NoValue = -1

// ErrUnusual is wrapped by the error for a question that the interpreter should take.
var ErrUnusual = errors.New("only the interpreter can tell")

// Rules is a game, and what has been learnt of it that takes little memory. It is safe for several goroutines.
type Rules struct {
	*guarded.Game
	quantities [induction.Grundy + 1]*game
}

// NewRules takes a game, and the text by which a pool knows its tables.
func NewRules(lowered *guarded.Game, text string) *Rules {
	rules := &Rules{Game: lowered}
	for quantity := range induction.Grundy + 1 {
		rules.quantities[quantity] = newGame(lowered, text, quantity)
	}
	return rules
}

func (r *Rules) hasSplits() bool {
	return slices.ContainsFunc(r.Moves, func(move guarded.Move) bool { return len(move.To) != 1 })
}

// Solver says where tables are kept. A value is an analysis.Outcome, plies or a Grundy value.
type Solver struct {
	Pool *pool.Pool
	// Nodes counts the moves tried.
	Nodes *atomic.Uint64
}

// Values gives the value of each of so many positions. at may overwrite its last result.
func (s Solver) Values(ctx context.Context, rules *Rules, quantity induction.Quantity, count int, at func(int) []int64) ([]int64, error) {
	if quantity != induction.Outcome || !rules.hasSplits() {
		q := &question{game: rules.quantities[quantity], solver: s, at: at, values: make([]int64, count)}
		return q.values, q.answer(ctx)
	}
	values, err := s.Values(ctx, rules, induction.Grundy, count, at)
	for i, grundy := range values {
		if grundy != NoValue {
			values[i] = outcomeOf(grundy)
		}
	}
	return values, err
}

// outcomeOf takes a Grundy value, or whether the side to move wins.
func outcomeOf(wins int64) int64 {
	if wins == 0 {
		return int64(analysis.Loss)
	}
	return int64(analysis.Win)
}

// Option gives the parts of an option that has an outcome or a Grundy value, or nil if there is none.
func (s Solver) Option(ctx context.Context, rules *Rules, quantity induction.Quantity, position []int64, want int64) ([][]int64, error) {
	if quantity == induction.Outcome && rules.hasSplits() && want == int64(analysis.Loss) {
		return s.Option(ctx, rules, induction.Grundy, position, 0)
	}
	g := rules.quantities[quantity]
	if g.isHuge(position, s.Pool) && g.theorems.find(ctx, position, s.Pool) == nil {
		return g.theorems.option(ctx, position, want)
	}
	compiled := rules.Compile()
	compiled.Check = func() error {
		if compiled.Tries() > hugeTries {
			return fmt.Errorf("%w: the position has too many moves", analysis.ErrOutOfReach)
		}
		return ctx.Err()
	}
	var found [][]int64
	var failure error
	err := compiled.Options(position, func(option []int64) bool {
		parts := partsOf(option, len(position))
		var value int64
		value, failure = s.sum(ctx, rules, quantity, parts)
		if failure == nil && value == want {
			found = parts
		}
		return failure == nil && found == nil
	})
	if err != nil {
		return nil, unusual(ctx, err)
	}
	return found, failure
}

// partsOf is never nil, even for split().
func partsOf(option []int64, arguments int) [][]int64 {
	return slices.AppendSeq([][]int64{}, slices.Chunk(option, arguments))
}

// sum is the value of positions that are played at once.
func (s Solver) sum(ctx context.Context, rules *Rules, quantity induction.Quantity, parts [][]int64) (int64, error) {
	if len(parts) != 1 && quantity == induction.Outcome {
		grundy, err := s.sum(ctx, rules, induction.Grundy, parts)
		return outcomeOf(grundy), err
	}
	values, err := s.Values(ctx, rules, quantity, len(parts), func(i int) []int64 { return parts[i] })
	var total int64
	for _, value := range values {
		total ^= value
	}
	return total, err
}

// unusual marks an error that is not about a limit.
func unusual(ctx context.Context, err error) error {
	if err == nil || errors.Is(err, analysis.ErrOutOfReach) || errors.Is(err, ctx.Err()) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrUnusual, err)
}
