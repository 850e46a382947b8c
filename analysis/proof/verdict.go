// Package proof finds a formula for who wins a game of numbers, and proves or refutes one for every size.
// A formula speaks of the valid positions that have no negative argument.
package proof

import (
	"cmp"
	"context"
	"errors"

	"github.com/plyscope/plyscope/analysis/formula"
)

// Status is what may be said of a formula.
type Status string

// The statuses.
const (
	Proved   Status = "proved"   // for all sizes, within the scope
	Observed Status = "observed" // on the range that the scope states, and the prover could not decide
	Refuted  Status = "refuted"
	None     Status = "none" // no formula was found, or nothing is known of the one that was given
)

// Options is what is asked, and what may be spent on it. The time is the context's.
type Options struct {
	// Grundy asks for the Grundy value in place of "the side to move wins".
	Grundy bool
	// Fixed gives values to arguments that no move changes. A formula that names one is still judged for all its values.
	Fixed map[string]int64
	// OnlyProve has Test say None of what it cannot decide, for a caller that has a faster way to try small positions.
	OnlyProve bool
	// MemoryMB is 256 if 0.
	MemoryMB int
	// Progress, if set, is told in a few words what is being done: "Proving a formula of 3 cases".
	Progress func(step string)
}

// Verdict is a formula in the game's arguments, and what is known of it.
type Verdict struct {
	Formula *formula.Expr // nil if none was found
	Status  Status
	// Scope follows the status in a sentence: "for all n, m and k", "for all n and m, with k = 5", "for n and m up to 200".
	Scope string
	// Reason says why there is no proof, if the status is Observed or None.
	Reason         string
	Counterexample *Counterexample // if Refuted
	Theorem        *Theorem        // if Proved
}

// Counterexample is a position on which a formula is wrong.
type Counterexample struct {
	Position []int64
	// Right is 1 if the side to move wins and else 0, or the Grundy value. Said is the formula's, unless Err says why it has none.
	Right, Said int64
	Err         error
}

func (o Options) bytes() int { return min(cmp.Or(max(o.MemoryMB, 0), 256), 2047) << 20 }

func undecided(claim *formula.Expr, cause error) Verdict {
	switch {
	case errors.Is(cause, context.DeadlineExceeded):
		cause = errors.New("the time ran out")
	case errors.Is(cause, context.Canceled):
		cause = errors.New("it was stopped")
	}
	return Verdict{Formula: claim, Status: None, Reason: cause.Error()}
}
