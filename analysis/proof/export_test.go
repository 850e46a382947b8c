package proof

import (
	"context"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

// Decide is Test without the small positions, so that a test sees the prover's own answer.
func Decide(ctx context.Context, game *guarded.Game, claim *formula.Expr, options Options) Verdict {
	return newTester(game, options).decide(ctx, claim)
}
