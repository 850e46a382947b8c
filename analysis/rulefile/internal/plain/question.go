package plain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/pool"
)

// Budgets of induction, in moves tried. Thirty million take about a second.
const (
	// quickTries is what any position gets before a formula is thought of.
	quickTries = 30_000
	// patientTries is what all the positions of a game get, unless they are huge.
	patientTries = 30_000_000
	// hugeTries is for a huge position that no formula covers, since it may reach few others after all.
	hugeTries = 4_000_000
	// cellTries is what each position of a large question adds to its patience.
	cellTries = 64
	endless   = math.MaxInt64
)

// mostBytes keeps the number of positions in a table, and so every value, within an entry.
const mostBytes = 1 << 32

var errTries = fmt.Errorf("%w: it leads to too many positions", analysis.ErrOutOfReach)

// budget is the tries for each position of a question, and for all together.
type budget struct{ each, all int64 }

// question is some positions, which are answered in order.
type question struct {
	*game
	solver Solver
	at     func(int) []int64
	values []int64
	next   int // the first that has no value yet
}

// answer goes from the cheapest means to the dearest.
func (q *question) answer(ctx context.Context) error {
	if q.cyclic.Load() {
		return unusual(ctx, errCycle)
	}
	for {
		err := q.induce(ctx, budget{quickTries, patientTries + cellTries*int64(len(q.values))})
		if q.quantity == induction.Plies && errors.Is(err, errUndefined) && q.isStuckOnHuge() {
			return errTries
		}
		if !errors.Is(err, analysis.ErrOutOfReach) {
			return err
		}
		if q.quantity == induction.Plies {
			return q.persist(ctx, err)
		}
		patience := patientTries - q.tries.Load()
		if patience > 0 && !q.isStuckOnHuge() {
			err = q.induce(ctx, budget{endless, patience})
			if !errors.Is(err, analysis.ErrOutOfReach) {
				return err
			}
		}
		unproved := q.theorems.find(ctx, q.at(q.next), q.solver.Pool)
		if unproved == nil {
			continue
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		err = q.persist(ctx, err)
		if errors.Is(err, analysis.ErrOutOfReach) {
			return fmt.Errorf("%w, and %w", err, unproved)
		}
		return err
	}
}

func (q *question) isStuckOnHuge() bool { return q.isHuge(q.at(q.next), q.solver.Pool) }

// persist is the last attempt at induction, after one that ended in an error.
func (q *question) persist(ctx context.Context, failure error) error {
	switch {
	case errors.Is(failure, pool.ErrFull):
		return failure
	case !q.isStuckOnHuge():
		return q.induce(ctx, budget{endless, endless})
	case q.overrun.Load() >= q.solver.Pool.Limit():
		return failure
	}
	last := budget{hugeTries, endless}
	if q.quantity == induction.Plies {
		last.each /= 4 // the outcome is known already
	}
	err := q.induce(ctx, last)
	if errors.Is(err, analysis.ErrOutOfReach) {
		q.overrun.Store(q.solver.Pool.Limit())
	}
	return err
}

// induce answers the positions that are left.
func (q *question) induce(ctx context.Context, tries budget) error {
	err := pool.Use(q.solver.Pool, q.poolKey, func() *shelf { return &shelf{} }, func(idle *shelf, lease *pool.Lease) error {
		t := idle.take(q.game, q.solver.Pool)
		shape := t.known.shape
		err := q.induceIn(ctx, t, lease, tries)
		// A search that went astray would leave its table in a shape that slows all others.
		astray := errors.Is(err, errTries) && t.known.shape != shape
		if !astray && !errors.Is(err, pool.ErrFull) {
			idle.put(t)
			return err
		}
		_ = lease.Grow(-t.leased, 0)
		*t = table{}
		runtime.GC() // or else the next table would grow beside the dead one
		return err
	})
	if q.next == len(q.values) {
		return nil
	}
	if errors.Is(err, errCycle) {
		q.cyclic.Store(true)
	}
	return unusual(ctx, err)
}

func (q *question) induceIn(ctx context.Context, t *table, lease *pool.Lease, tries budget) error {
	start := t.rules.Tries()
	lastStart, counted := start, start
	report := func() error {
		q.solver.Nodes.Add(uint64(t.rules.Tries() - counted))
		q.tries.Add(t.rules.Tries() - counted)
		counted = t.rules.Tries()
		grown := t.bytes() - t.leased
		t.leased += grown
		return lease.Grow(grown, 0)
	}
	t.rules.Check = func() error {
		if t.rules.Tries()-lastStart > tries.each || t.rules.Tries()-start > tries.all || t.leased > mostBytes {
			return errTries
		}
		return cmp.Or(report(), ctx.Err())
	}
	var err error
	for err == nil && q.next < len(q.values) {
		lastStart = t.rules.Tries()
		err = q.answerNext(ctx, t)
	}
	t.rules.Check = nil
	return cmp.Or(err, report())
}

func (q *question) answerNext(ctx context.Context, t *table) error {
	if q.next%4096 == 0 && ctx.Err() != nil {
		return ctx.Err()
	}
	position := q.at(q.next)
	valid, err := t.rules.Valid(position)
	value, answered := int64(NoValue), !valid
	if valid && err == nil {
		value, answered = q.theorems.value(position)
	}
	if !answered && err == nil {
		value, err = t.solve(position)
	}
	if err == nil {
		q.values[q.next] = value
		q.next++
	}
	return err
}

// shelf has a game's idle tables. A question that finds none starts its own, so that it never waits for another.
type shelf struct {
	mu     sync.Mutex
	tables []*table
}

func (s *shelf) take(g *game, memory *pool.Pool) *table {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.tables) == 0 {
		return newTable(g, g.newStore(memory))
	}
	last := len(s.tables) - 1
	t := s.tables[last]
	s.tables = slices.Delete(s.tables, last, last+1)
	return t
}

func (s *shelf) put(t *table) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tables = append(s.tables, t)
}
