package analysis_test

import (
	"context"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/internal/background/queue"
)

// puppet is a solver that reports whatever the test hands it.
type puppet struct {
	piece.Solver
	moves    chan analysis.Move
	reported chan struct{}
	ended    chan error
}

func newPuppet() puppet {
	return puppet{moves: make(chan analysis.Move), reported: make(chan struct{}), ended: make(chan error, 1)}
}

func (p puppet) Solve(ctx context.Context, _ analysis.Position, report func(analysis.Move)) error {
	defer func() { p.ended <- ctx.Err() }()
	for {
		select {
		case move, more := <-p.moves:
			if !more {
				return nil
			}
			report(move)
			p.reported <- struct{}{}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (p puppet) prove(move analysis.Move) {
	p.moves <- move
	<-p.reported
}

func board(t *testing.T, n, m int64) analysis.Annotations {
	t.Helper()
	position, err := piece.New(n, m, 2)
	if err != nil {
		t.Fatal(err)
	}
	return analysis.Unsolved(position)
}

func TestAnnotatorStreamsAndCoalesces(t *testing.T) {
	events, solver := queue.New(), newPuppet()
	var latest analysis.Progress
	analysis.NewAnnotator(events.Dispatch).Start(solver, board(t, 3, 3), func(progress analysis.Progress) { latest = progress })

	solver.prove(move(2, analysis.Win, 0))
	solver.prove(move(2, analysis.Win, 3))
	solver.prove(move(2, analysis.Win, 0))
	if len(events) != 1 {
		t.Errorf("%d updates are queued, want 1", len(events))
	}
	events.RunUntil(t, func() bool { return latest.Position != nil })
	if latest.Done || latest.Solved() != 1 || latest.Moves[0] != move(2, analysis.Win, 3) {
		t.Errorf("after one move, got %+v", latest)
	}
	close(solver.moves)
	events.RunUntil(t, func() bool { return latest.Done })
}

func TestAnnotatorDropsStaleResults(t *testing.T) {
	events, slow := queue.New(), newPuppet()
	annotator := analysis.NewAnnotator(events.Dispatch)
	annotator.Start(slow, board(t, 3, 3), func(analysis.Progress) { t.Error("a result for the old position arrived") })
	slow.prove(move(2, analysis.Win, 3)) // queued, but not yet delivered

	var latest analysis.Progress
	annotator.Start(piece.Solver{}, board(t, 1, 2), func(progress analysis.Progress) { latest = progress })
	if err := <-slow.ended; err == nil {
		t.Error("the old work was not cancelled")
	}
	events.RunUntil(t, func() bool { return latest.Done })
	if want := move(2, analysis.Win, 1); len(latest.Moves) != 1 || latest.Moves[0] != want {
		t.Errorf("got %v, want only %v", latest.Moves, want)
	}
}
