package proof

import (
	"context"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

// Decide is Test without the small positions, so that a test sees the prover's own answer.
func Decide(ctx context.Context, game *guarded.Game, claim *formula.Expr, options Options) Verdict {
	t, err := newTester(game, options)
	if err != nil {
		return undecided(claim, err)
	}
	return t.decide(ctx, claim)
}
