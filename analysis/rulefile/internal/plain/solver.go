// Package plain answers questions about guarded moves: by an induction that is many times faster than the interpreter's,
// and beyond its reach by a proved formula. It leaves to the interpreter the plies of splits, overflow, and errors to explain.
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
	"github.com/plyscope/plyscope/analysis/rulefile/internal/lower"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/pool"
)

// ErrUnusual is wrapped by the error for a question that the interpreter should take.
var ErrUnusual = errors.New("only the interpreter can tell")

// Rules is a game, and what has been learnt of it apart from its tables. It is safe for several goroutines.
type Rules struct {
	*guarded.Game
	text               string
	parameters         []int
	canFail, hasSplits bool
	learnt             [induction.Grundy + 1]learnt
}

// learnt is about one quantity.
type learnt struct {
	theorems *theorems
	tries    atomic.Int64 // by all questions
	overrun  atomic.Bool  // once a huge position was too much for induction
}

// NewRules takes a game, and the text by which a pool knows its tables.
func NewRules(game *guarded.Game, text string) *Rules {
	r := &Rules{Game: game, text: text, parameters: game.Parameters(), canFail: lower.CanFail(game)}
	r.hasSplits = slices.ContainsFunc(game.Moves, func(move guarded.Move) bool { return len(move.To) != 1 })
	for quantity := range induction.Grundy + 1 {
		r.learnt[quantity].theorems = &theorems{game: game, grundy: quantity == induction.Grundy, turn: make(chan struct{}, 1)}
	}
	return r
}

// Solver says where the tables of some rules are kept. A value is an analysis.Outcome, plies or a Grundy value.
type Solver struct {
	Rules *Rules
	Pool  *pool.Pool
	// Nodes counts the moves tried.
	Nodes *atomic.Uint64
}

// Fill gives each of values that of a position. at may overwrite its last result.
func (s Solver) Fill(ctx context.Context, quantity induction.Quantity, values []int64, at func(int) []int64) error {
	if quantity == induction.Outcome && s.Rules.hasSplits {
		defer induction.AsOutcomes(values)
		quantity = induction.Grundy
	}
	q := &question{Solver: s, learnt: &s.Rules.learnt[quantity], quantity: quantity, at: at, values: values}
	return unusual(ctx, q.answer(ctx))
}

// Option gives the parts of an option of a huge position that has a Grundy value, or that is lost. It is nil if there is none.
func (s Solver) Option(ctx context.Context, quantity induction.Quantity, position []int64, want int64) ([][]int64, error) {
	if quantity == induction.Outcome {
		if want != int64(analysis.Loss) {
			return nil, ErrUnusual
		}
		want = 0
	}
	if s.Rules.hasSplits {
		quantity = induction.Grundy
	}
	known := s.Rules.learnt[quantity].theorems
	if !s.isHuge(position, hopelessTries) || known.find(ctx, position, s.Pool) != nil {
		return nil, ErrUnusual
	}
	theorem, _ := known.covering(position)
	options, err := theorem.MovesTo(ctx, position, want)
	if len(options) == 0 {
		return nil, unusual(ctx, err)
	}
	return slices.AppendSeq([][]int64{}, slices.Chunk(options[0], len(position))), nil
}

// unusual marks an error that is not about a limit.
func unusual(ctx context.Context, err error) error {
	if err == nil || errors.Is(err, analysis.ErrOutOfReach) || errors.Is(err, ctx.Err()) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrUnusual, err)
}
