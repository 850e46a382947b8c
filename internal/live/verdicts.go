package live

import (
	"context"
	"slices"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/background"
)

// A glance is all that a case gets for its letter in the list; a hard one stays unknown until it is opened.
const (
	glance     = 50 * time.Millisecond
	maxWaiting = 128
)

// Verdicts gives the outcomes for a list of cases, solving only those that are asked for.
type Verdicts struct {
	solver   analysis.Solver
	slot     *background.Slot
	onChange func()
	known    map[analysis.Position]analysis.Outcome
	waiting  []analysis.Position
}

// NewVerdicts returns verdicts that call onChange when one that was asked for has come in.
func NewVerdicts(solver analysis.Solver, dispatch background.Dispatch, onChange func()) *Verdicts {
	return &Verdicts{solver: solver, slot: background.NewSlot(dispatch), onChange: onChange, known: map[analysis.Position]analysis.Outcome{}}
}

// Outcome is a position's outcome for the side to move. If that is not known yet, it is looked into.
func (v *Verdicts) Outcome(position analysis.Position) analysis.Outcome {
	outcome, known := v.known[position]
	if known || position.Result() != analysis.Unknown {
		return max(outcome, position.Result())
	}
	if !slices.Contains(v.waiting, position) {
		// Rows that were scrolled past long ago no longer matter.
		v.waiting = append(v.waiting[max(0, len(v.waiting)-maxWaiting):], position)
	}
	v.work()
	return analysis.Unknown
}

// Learn takes over what has been proved elsewhere.
func (v *Verdicts) Learn(position analysis.Position, outcome analysis.Outcome) {
	if len(v.known) >= 16*maxRemembered {
		clear(v.known)
	}
	v.known[position] = max(v.known[position], outcome)
}

// Busy reports whether any verdict is awaited.
func (v *Verdicts) Busy() bool { return v.slot.Busy() }

// Stop drops the requests.
func (v *Verdicts) Stop() {
	v.slot.Stop()
	v.waiting = nil
}

func (v *Verdicts) work() {
	if v.slot.Busy() || len(v.waiting) == 0 {
		return
	}
	positions := v.waiting
	v.waiting = nil
	v.slot.Start(func(ctx context.Context, _ background.Post) func() {
		outcomes := make([]analysis.Outcome, len(positions))
		for i, position := range positions {
			brief, cancel := context.WithTimeout(ctx, glance)
			if best, err := v.solver.Best(brief, position); err == nil {
				outcomes[i] = best.Outcome
			}
			cancel()
		}
		return func() {
			for i, position := range positions {
				v.Learn(position, outcomes[i])
			}
			v.work()
			v.onChange()
		}
	})
}
