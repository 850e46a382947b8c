package tracker

import (
	"context"
	"slices"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/background"
)

// A glance is a short search for a case's letter in the list. Each case gets a few, ever longer, since
// on a busy machine even an easy one can run out of time. A hard case stays unknown until it is opened.
const (
	firstGlance = 50 * time.Millisecond
	maxGlances  = 3
	maxWaiting  = 128
)

// Outcomes gives the outcomes for a list of cases, solving only those that are asked for.
type Outcomes struct {
	worker
	known   map[analysis.Position]analysis.Outcome
	glances map[analysis.Position]int // that found nothing
	waiting []analysis.Position
}

// Of is a position's outcome for the side to move. If that is not known yet, it is looked into.
func (o *Outcomes) Of(position analysis.Position) analysis.Outcome {
	// Even whether the game is over is left to the solver, since a rule file may take long to say.
	if outcome := o.known[position]; outcome != analysis.Unknown || o.glances[position] >= maxGlances {
		return outcome
	}
	if !slices.Contains(o.waiting, position) {
		// Rows that were scrolled past long ago no longer matter.
		o.waiting = append(o.waiting[max(0, len(o.waiting)-maxWaiting):], position)
	}
	o.work()
	return analysis.Unknown
}

// Learn takes over what has been proved elsewhere.
func (o *Outcomes) Learn(position analysis.Position, outcome analysis.Outcome) {
	if len(o.known)+len(o.glances) >= 16*maxRemembered {
		clear(o.known)
		clear(o.glances)
	}
	o.known[position] = max(o.known[position], outcome)
}

// work takes the waiting positions that have had the fewest glances, so that hard ones hold no easy one up.
func (o *Outcomes) work() {
	o.waiting = slices.DeleteFunc(o.waiting, func(p analysis.Position) bool {
		return o.known[p] != analysis.Unknown || o.glances[p] >= maxGlances
	})
	if o.slot.Busy() || len(o.waiting) == 0 {
		return
	}
	slices.SortStableFunc(o.waiting, func(a, b analysis.Position) int { return o.glances[a] - o.glances[b] })
	positions, glance := slices.Clone(o.waiting), firstGlance<<(2*o.glances[o.waiting[0]])
	o.slot.Start(func(ctx context.Context, _ background.Post) func() {
		brief, cancel := context.WithTimeout(ctx, glance)
		defer cancel()
		var outcomes []analysis.Outcome
		for _, position := range positions {
			outcome, err := o.solver.Outcome(brief, position)
			if err != nil {
				break
			}
			outcomes = append(outcomes, outcome)
		}
		return func() {
			if len(outcomes) == 0 {
				o.glances[positions[0]]++
			}
			for i, outcome := range outcomes {
				o.Learn(positions[i], outcome)
			}
			o.work()
			o.onChange()
		}
	})
}
