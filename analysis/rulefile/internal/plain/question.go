package plain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/pool"
	"github.com/plyscope/plyscope/internal/runner"
)

// Budgets of induction, in moves tried. Thirty million take about a second.
const (
	// quickTries is what any question gets before a formula is thought of.
	quickTries = 30_000
	// patientTries is what all the questions about a game get, and cellTries what each of their positions adds.
	patientTries, cellTries = 30_000_000, 64
	// hugeTries is for a huge position that no formula covers, since it may reach few others after all.
	hugeTries = 4_000_000
	// hopelessTries would take minutes. Rides tend to spare most of them, so such a game gets ridesSpare times as many in the end.
	hopelessTries, ridesSpare = 1e10, 10
)

// positionBytes is the least that a table takes of the pool for a position.
const positionBytes = 10

var (
	errTries  = fmt.Errorf("%w: it leads to too many positions", analysis.ErrOutOfReach)
	errSparse = errors.New("the table's pages are nearly empty")
)

// budget is the tries for each huge position of a question, and for all its positions together.
type budget struct {
	huge, all int64
	// hopeless is the expected tries from which a position is huge.
	hopeless float64
}

// question is some positions, which are answered in order.
type question struct {
	Solver
	*learnt
	quantity induction.Quantity
	at       func(int) []int64
	values   []int64
	next     int // the first that has no value yet
}

// answer goes from the cheapest means to the dearest.
func (q *question) answer(ctx context.Context) error {
	if q.quantity == induction.Plies {
		err := q.persist(ctx, hugeTries/4) // no formula gives plies, and the outcome is known already
		if errors.Is(err, induction.ErrSplit) && q.isHuge(q.at(q.next), hopelessTries) {
			return errTries
		}
		return err
	}
	for {
		patience := max(quickTries, patientTries-q.tries.Load()) + cellTries*int64(len(q.values))
		err := q.induce(ctx, budget{quickTries, patience, hopelessTries})
		if !errors.Is(err, analysis.ErrOutOfReach) {
			return err
		}
		unproved := q.theorems.find(ctx, q.at(q.next), q.Pool)
		if unproved == nil {
			continue
		}
		if !errors.Is(err, pool.ErrFull) {
			err = q.persist(ctx, hugeTries)
		}
		if errors.Is(err, analysis.ErrOutOfReach) {
			return fmt.Errorf("%w, and %w", err, unproved)
		}
		return err
	}
}

// persist is the last attempt at induction.
func (q *question) persist(ctx context.Context, huge int64) error {
	if q.overrun.Load() {
		huge = quickTries
	}
	tries := budget{huge, math.MaxInt64, hopelessTries}
	if len(q.Rules.rides(q.quantity)) > 0 {
		tries.hopeless *= ridesSpare
	}
	err := q.induce(ctx, tries)
	if errors.Is(err, errTries) {
		q.overrun.Store(true)
	}
	return err
}

// induce answers the positions that are left.
func (q *question) induce(ctx context.Context, tries budget) error {
	type tableKey struct {
		text     string
		quantity induction.Quantity
	}
	create := func() *table { return newTable(q.Rules, q.quantity) }
	return pool.Use(q.Pool, tableKey{q.Rules.text, q.quantity}, create, func(t *table, lease *pool.Lease) error {
		start := t.compiled.Tries()
		counted := start
		report := func() error {
			fresh := t.compiled.Tries() - counted
			counted += fresh
			q.Nodes.Add(uint64(fresh))
			q.tries.Add(fresh)
			return cmp.Or(ctx.Err(), lease.Hold(t.bytes()))
		}
		var hugeLimit int64 // for the position at hand
		t.compiled.Check = func() error {
			if counted > hugeLimit && !q.isHuge(q.at(q.next), tries.hopeless) {
				hugeLimit = math.MaxInt64
			}
			if counted > hugeLimit || counted-start > tries.all {
				return errTries
			}
			if !t.isSparse && t.solved.IsWasteful(min(4<<20, q.Pool.Limit()/16)) {
				return errSparse
			}
			return report()
		}
		defer func() { t.compiled.Check = nil }()
		for ; q.next < len(q.values); q.next++ {
			hugeLimit = t.compiled.Tries() + tries.huge
			value, err := q.valueOf(t, q.at(q.next))
			if err != nil || q.next%1024 == 0 || q.next == len(q.values)-1 {
				err = cmp.Or(err, report())
			}
			if err != nil {
				return err
			}
			q.values[q.next] = value
		}
		return nil
	})
}

func (q *question) valueOf(t *table, position []int64) (int64, error) {
	valid, err := t.compiled.Valid(position)
	if !valid || err != nil {
		return induction.NoValue, err
	}
	theorem, value := q.theorems.covering(position)
	switch {
	case theorem == nil:
		return t.solve(position)
	case q.quantity == induction.Outcome:
		return int64(induction.OutcomeOf(value)), nil
	default:
		return value, nil
	}
}

// isHuge guesses whether induction is hopeless, as it is if play goes through every smaller position.
func (s Solver) isHuge(position []int64, hopeless float64) bool {
	positions := 1.0
	for i, argument := range position {
		if !slices.Contains(s.Rules.parameters, i) {
			positions *= math.Abs(float64(argument)) + 1
		}
	}
	if positions*positionBytes > float64(s.Pool.Limit()) {
		return true
	}
	rules := runner.New(s.Rules.Game)
	rules.Check = func() error {
		if rules.Tries() > hugeTries || positions*float64(rules.Tries()) > hopeless {
			return errTries
		}
		return nil
	}
	return errors.Is(rules.Options(position, func([]int64) bool { return true }), errTries)
}
