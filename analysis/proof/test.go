package proof

import (
	"context"
	"time"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

// longestProof is how long the prover may take if the context has no deadline.
const longestProof = 30 * time.Second

// Test proves a formula, or refutes it at any size. One that the prover cannot decide is tried on small positions.
// The formula's variables must be the game's arguments. Unless it is of Grundy values, any value but 0 says "the side to move wins".
func Test(ctx context.Context, game *guarded.Game, claim *formula.Expr, options Options) Verdict {
	t, err := newTester(game, options)
	if err != nil {
		return undecided(claim, err)
	}
	allowed := longestProof
	if deadline, ok := ctx.Deadline(); ok {
		allowed = time.Until(deadline) / 4 * 3 // the rest is for the small positions
	}
	proving, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	t.tell("Proving the formula")
	verdict := t.decide(proving, claim)
	switch {
	case verdict.Status == Refuted:
		verdict.Counterexample = t.smallest(ctx, claim, verdict.Counterexample)
	case verdict.Status == None && !options.OnlyProve:
		verdict = t.observe(ctx, verdict)
	}
	return verdict
}
