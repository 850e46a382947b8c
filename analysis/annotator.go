package analysis

import (
	"context"
	"sync"
	"time"

	"github.com/plyscope/plyscope/internal/background"
)

// Painting an update takes cores from the search, so a long one reports less and less often.
const (
	eagerTime                = time.Second // for which each proof is reported at once
	leastPause, longestPause = 250 * time.Millisecond, time.Second
)

// Progress is the state of a background annotation.
type Progress struct {
	Annotations
	Nodes   uint64
	Elapsed time.Duration
	// Done is set on the last update. Err then tells why moves are left unsettled, if any are.
	Done bool
	Err  error
}

// Annotator solves one position at a time in the background and streams the results
// to its owner's goroutine, typically a user interface's. Call its methods there.
type Annotator struct {
	slot *background.Slot
}

// NewAnnotator returns an idle annotator. dispatch must queue a function to run on
// the owner's goroutine; at most one is queued at a time for each position.
func NewAnnotator(dispatch func(func())) *Annotator {
	return &Annotator{slot: background.NewSlot(dispatch)}
}

// Start stops any earlier work and solves known.Position, keeping what known has
// already settled. onUpdate runs on the owner's goroutine as moves are proved.
func (a *Annotator) Start(solver Solver, known Annotations, onUpdate func(Progress)) {
	var mu sync.Mutex
	proved, started, nodesBefore := newLedger(known), time.Now(), solver.Nodes()
	// The moves are sorted on delivery, so only once for a burst of reports.
	update := func(progress Progress) func() {
		progress.Nodes, progress.Elapsed = solver.Nodes()-nodesBefore, time.Since(started)
		return func() {
			mu.Lock()
			progress.Annotations = proved.annotations()
			mu.Unlock()
			onUpdate(progress)
		}
	}
	a.slot.Start(func(ctx context.Context, post background.Post) func() {
		finished := make(chan error, 1)
		go func() {
			finished <- solver.Solve(ctx, known.Position, func(move Move) {
				mu.Lock()
				proved.record(move)
				mu.Unlock()
				if time.Since(started) < eagerTime {
					post(update(Progress{}))
				}
			})
		}()
		for {
			select {
			case <-time.After(min(max(leastPause, time.Since(started)/6), longestPause)):
				post(update(Progress{}))
			case err := <-finished:
				return update(Progress{Done: true, Err: err})
			}
		}
	})
}

// Stop cancels the current work. No update of it arrives afterwards.
func (a *Annotator) Stop() { a.slot.Stop() }
