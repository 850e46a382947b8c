package analysis

import (
	"context"
	"sync"
	"time"
)

// progressInterval is how often a long search reports while no move is proved.
const progressInterval = 250 * time.Millisecond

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
	dispatch func(func())
	cancel   context.CancelFunc
}

// NewAnnotator returns an idle annotator. dispatch must queue a function to run on
// the owner's goroutine; at most one is queued at a time for each position.
func NewAnnotator(dispatch func(func())) *Annotator {
	return &Annotator{dispatch: dispatch, cancel: func() {}}
}

// Start stops any earlier work and solves known.Position, keeping what known has
// already settled. onUpdate runs on the owner's goroutine as moves are proved.
func (a *Annotator) Start(solver Solver, known Annotations, onUpdate func(Progress)) {
	a.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	a.cancel = cancel
	work := &annotation{
		solver: solver, dispatch: a.dispatch, onUpdate: onUpdate,
		started: time.Now(), nodesBefore: solver.Nodes(), proved: newLedger(known),
	}
	go work.run(ctx)
}

// Stop cancels the current work. No update of it arrives afterwards.
func (a *Annotator) Stop() { a.cancel() }

// annotation is the work on one position.
type annotation struct {
	solver      Solver
	dispatch    func(func())
	onUpdate    func(Progress)
	started     time.Time
	nodesBefore uint64

	mu       sync.Mutex
	proved   *ledger
	progress Progress
	queued   bool
}

func (a *annotation) run(ctx context.Context) {
	finished := make(chan error, 1)
	go func() {
		finished <- a.solver.Solve(ctx, a.proved.position, func(move Move) {
			a.publish(ctx, func() { a.proved.record(move) })
		})
	}()
	ticker := time.NewTicker(progressInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			a.publish(ctx, func() {})
		case err := <-finished:
			a.publish(ctx, func() { a.progress.Done, a.progress.Err = true, err })
			return
		}
	}
}

// publish applies a change and makes sure that one delivery is on its way.
func (a *annotation) publish(ctx context.Context, change func()) {
	a.mu.Lock()
	change()
	a.progress.Nodes, a.progress.Elapsed = a.solver.Nodes()-a.nodesBefore, time.Since(a.started)
	alreadyQueued := a.queued
	a.queued = true
	a.mu.Unlock()
	if !alreadyQueued {
		a.dispatch(func() { a.deliver(ctx) })
	}
}

// deliver runs on the owner's goroutine, as Stop does, so no stale result can slip past the check.
func (a *annotation) deliver(ctx context.Context) {
	if ctx.Err() != nil {
		return
	}
	a.mu.Lock()
	a.queued = false
	progress := a.progress
	progress.Annotations = a.proved.annotations()
	a.mu.Unlock()
	a.onUpdate(progress)
}
