package rulefile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/key"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/pool"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/script"
)

const (
	defaultMemoryMB = 256
	// More would outrun the 32 bits of a table's places.
	mostMemoryMB = 8000
	// patience is for a question whose context has no deadline.
	patience = 30 * time.Second
)

var errPatience = fmt.Errorf("%w: no answer came in %v", analysis.ErrOutOfReach, patience)

// Quantity is one of the things that can be known about a position, for the side to move.
type Quantity = induction.Quantity

// The quantities.
const (
	Outcomes = induction.Outcome // an analysis.Outcome
	Plies    = induction.Plies   // 0 for a draw and for a finished game
	Grundy   = induction.Grundy
)

// Options limits what a Solver may use. The zero value means 256 MB.
type Options struct {
	MemoryMB int
}

func memoryBytes(megabytes int) int64 {
	return int64(min(cmp.Or(max(0, megabytes), defaultMemoryMB), mostMemoryMB)) << 20
}

// Solver is the analysis.Solver for any rule file. It keeps what it has proved, within one limit for all the rules that it meets.
//
// A question lasts until its context ends, or 30 seconds if that has no deadline. An error for a limit wraps
// analysis.ErrOutOfReach, and one for a fault in the file is an *Error.
type Solver struct {
	pool  *pool.Pool
	nodes atomic.Uint64
}

// NewSolver returns a solver. It takes memory only as it needs it.
func NewSolver(options Options) *Solver {
	return &Solver{pool: pool.New(memoryBytes(options.MemoryMB))}
}

// Nodes counts the positions and options that have been gone through.
func (s *Solver) Nodes() uint64 { return s.nodes.Load() }

// Outcome is the position's for the side to move. It often takes far less than the plies do.
func (s *Solver) Outcome(ctx context.Context, position Position) (analysis.Outcome, error) {
	outcome, err := s.ask(ctx, position, Outcomes)
	return analysis.Outcome(outcome), err
}

// Grundy gives the position's Grundy value. If it has none, the error wraps ErrNoGrundy.
func (s *Solver) Grundy(ctx context.Context, position Position) (int64, error) {
	return s.ask(ctx, position, Grundy)
}

// patiently runs a question within the solver's own limit of time, if the context has none.
func patiently(ctx context.Context, question func(context.Context) error) error {
	if _, limited := ctx.Deadline(); !limited {
		var cancel func()
		ctx, cancel = context.WithTimeoutCause(ctx, patience, errPatience)
		defer cancel()
	}
	err := question(ctx)
	if ctx.Err() == nil || !errors.Is(err, ctx.Err()) {
		return err
	}
	if errors.Is(context.Cause(ctx), errPatience) {
		return errPatience
	}
	return ctx.Err()
}

func (s *Solver) ask(ctx context.Context, position Position, quantity Quantity) (value int64, err error) {
	if err := checkQuantity(position.rules, quantity); err != nil {
		return 0, err
	}
	err = patiently(ctx, func(ctx context.Context) error {
		value, err = s.sumValue(ctx, position.rules, position.parts, quantity)
		return err
	})
	return value, err
}

func checkQuantity(rules *Rules, quantity Quantity) error {
	switch {
	case rules == nil:
		return errNoRules
	case quantity > Grundy:
		return fmt.Errorf("there is no quantity %d", quantity)
	case quantity == Grundy && rules.Misere():
		return script.ErrMisere
	default:
		return nil
	}
}

// sumValue gives a quantity of any number of parts.
func (s *Solver) sumValue(ctx context.Context, rules *Rules, sum string, quantity Quantity) (int64, error) {
	parts := key.Split(sum)
	if len(parts) == 1 {
		return s.partValue(ctx, rules, sum, quantity)
	}
	if quantity == Plies {
		plies := make([]int64, 1)
		err := s.interpret(ctx, rules, quantity, plies, func(int) string { return sum })
		return plies[0], err
	}
	var total int64
	for _, part := range parts {
		grundy, err := s.partValue(ctx, rules, part, Grundy)
		if err != nil {
			return 0, err
		}
		total ^= grundy
	}
	if quantity == Outcomes {
		return int64(induction.OutcomeOf(total)), nil
	}
	return total, nil
}

func (s *Solver) partValue(ctx context.Context, rules *Rules, part string, quantity Quantity) (int64, error) {
	arguments, _ := Argument{part}.Items()
	values := make([]int64, 1)
	err := s.fill(ctx, Slice{Rules: rules, Arguments: arguments, Row: -1, Col: -1}, quantity, values)
	return values[0], err
}
