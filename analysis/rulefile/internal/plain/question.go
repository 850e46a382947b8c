package plain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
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
	hugeTries = 30_000_000
	// cellTries is what each position of a large question adds to its patience.
	cellTries = 64
	endless   = math.MaxInt64
)

// mostBytes keeps the number of positions in a table, and so every value, within an entry.
const mostBytes = 1 << 32

var errTries = fmt.Errorf("%w: it leads to too many positions", analysis.ErrOutOfReach)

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
		err := q.induce(ctx, quickTries, patientTries+cellTries*int64(len(q.values)))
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
			err = q.induce(ctx, endless, patience)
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
	if !q.isStuckOnHuge() {
		return q.induce(ctx, endless, endless)
	}
	if q.overrun.Load() >= q.solver.Pool.Limit() {
		return failure
	}
	err := q.induce(ctx, hugeTries, endless)
	if errors.Is(err, analysis.ErrOutOfReach) {
		q.overrun.Store(q.solver.Pool.Limit())
	}
	return err
}

// shelf has a game's idle tables. A question that finds none starts its own, so that it never waits for another.
type shelf struct {
	mu     sync.Mutex
	tables []*table
}

func (s *shelf) take(g *game, memory *pool.Pool) (t *table, bytesCounted int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.tables) == 0 {
		return newTable(g, g.newStore(memory)), 0
	}
	t, s.tables = s.tables[len(s.tables)-1], s.tables[:len(s.tables)-1]
	return t, t.bytes()
}

func (s *shelf) put(t *table) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tables = append(s.tables, t)
}

// induce answers the positions that are left, with so many tries for each and for all.
func (q *question) induce(ctx context.Context, each, all int64) error {
	err := pool.Use(q.solver.Pool, q.poolKey, func() *shelf { return &shelf{} }, func(idle *shelf, lease *pool.Lease) error {
		t, bytes := idle.take(q.game, q.solver.Pool)
		defer idle.put(t)
		start := t.rules.Tries()
		lastStart, counted := start, start
		report := func() error {
			grown := t.bytes() - bytes
			bytes += grown
			q.solver.Nodes.Add(uint64(t.rules.Tries() - counted))
			counted = t.rules.Tries()
			return lease.Grow(grown, 0)
		}
		t.rules.Check = func() error {
			if t.rules.Tries()-lastStart > each || t.rules.Tries()-start > all || bytes > mostBytes {
				return errTries
			}
			return cmp.Or(report(), ctx.Err())
		}
		var err error
		for err == nil && q.next < len(q.values) {
			lastStart = t.rules.Tries()
			err = q.answerNext(ctx, t)
		}
		q.tries.Add(t.rules.Tries() - start)
		return cmp.Or(err, report())
	})
	if q.next == len(q.values) {
		return nil
	}
	if errors.Is(err, errCycle) {
		q.cyclic.Store(true)
	}
	return unusual(ctx, err)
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
