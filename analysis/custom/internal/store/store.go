// Package store answers questions about any number of pieces, for several goroutines, within one limit on memory.
//
// Callers take turns of about a millisecond. A turn leaves nothing half done but what the blocks and tables remember,
// so between turns a caller can be cancelled, a cheap question can slip in, and anything can be evicted.
package store

import (
	"context"
	"errors"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"github.com/plyscope/plyscope/analysis/custom/internal/rules"
)

// turnWork is the most that a turn may do.
const turnWork = 1 << 20

// ErrTooFar says that neither blocks nor a table reach the cells within the memory.
var ErrTooFar = errors.New("too far")

// Store keeps what has been worked out. Make one with New.
type Store struct {
	// turn guards shelf and notes. Unlike a mutex, a semaphore serves its waiters in order, and they can stop waiting.
	turn *semaphore.Weighted
	// Callers that keep evicting each other's work queue for the pin. Its holder's work is not evicted, so each ends.
	pin *semaphore.Weighted
	// loan is held by the one borrower of the spare memory.
	loan  *semaphore.Weighted
	shelf shelf
	notes map[subject]note
	nodes atomic.Uint64
}

// subject is a piece and a quantity that is its own source.
type subject struct {
	piece    rules.Piece
	quantity rules.Quantity
}

// tablePlace is that of a table which answers for the subject. The plies also give the outcomes.
func (s subject) tablePlace(extent rules.Extent) place {
	if s.quantity == rules.Wins {
		s.quantity = rules.Plies
	}
	return place{subject: s, table: true, extent: extent}
}

// job is one call of Read.
type job struct {
	subject
	asked   rules.Quantity
	windows []rules.Window // that are still to fill in
	extent  rules.Extent
	budget  rules.Budget
	using   *entry
	load    int64 // that this job has added
	setBack bool  // by losing much of that
	pinned  bool
}

// New returns an empty store that may take some bytes.
func New(memory int64) *Store {
	return &Store{
		turn:  semaphore.NewWeighted(1),
		pin:   semaphore.NewWeighted(1),
		loan:  semaphore.NewWeighted(1),
		shelf: shelf{limit: memory},
		notes: map[subject]note{},
	}
}

// Nodes counts the cells and blocks worked out so far.
func (s *Store) Nodes() uint64 { return s.nodes.Load() }

// Spare is the bytes that no one engine may take, and so can be lent without holding up a question.
func (s *Store) Spare() int64 { return s.shelf.limit - s.shelf.share() - s.shelf.slack() }

// Lend keeps the spare memory free during some work. Borrowers wait for each other, but questions do not wait for them.
func (s *Store) Lend(ctx context.Context, work func()) error {
	if err := s.loan.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.loan.Release(1)
	s.setAside(s.Spare())
	defer s.setAside(-s.Spare())
	work()
	return nil
}

func (s *Store) setAside(bytes int64) {
	_ = s.turn.Acquire(context.Background(), 1) // a turn is short, and this context never ends
	defer s.turn.Release(1)
	s.shelf.bytes += bytes
	s.shelf.trim()
}

// Read fills in some windows, each small enough to copy in a turn. The error is ErrTooFar or ctx's.
func (s *Store) Read(ctx context.Context, piece rules.Piece, quantity rules.Quantity, windows ...rules.Window) error {
	j := job{subject: subject{piece, quantity.Source()}, asked: quantity, windows: windows}
	for _, window := range windows {
		j.extent = j.extent.Union(window.Extent())
	}
	for len(j.windows) > 0 {
		if j.setBack && !j.pinned {
			if err := s.pin.Acquire(ctx, 1); err != nil {
				return err
			}
			j.pinned = true
			defer s.pin.Release(1)
			defer s.shelf.pinned.Store(nil)
		}
		if err := s.takeTurn(ctx, &j); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) takeTurn(ctx context.Context, j *job) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := s.turn.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.turn.Release(1)
	if j.using != nil && j.using.engine == nil {
		j.using, j.setBack = nil, j.load > s.shelf.slack()
		return nil
	}
	j.budget = rules.Budget{Work: min(turnWork, s.shelf.slack()), Cancelled: ctx.Err}
	err := s.work(j)
	s.nodes.Add(j.budget.Nodes)
	return err
}

// read fills in windows until the budget is spent.
func (j *job) read(from engine) error {
	const windowCost, cellCost = 2000, 2
	for len(j.windows) > 0 && !j.budget.Spent() {
		window := j.windows[0]
		if err := from.Read(j.asked, window, &j.budget); err != nil {
			return err
		}
		j.windows = j.windows[1:]
		j.budget.Spend(windowCost+cellCost*window.Rows*window.Cols, 0)
	}
	return nil
}
