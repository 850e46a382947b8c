package proof

import (
	"context"
	"fmt"
	"time"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/smt"
)

// rankTime limits the search for the ranks that show a game to end. It mostly takes a millisecond.
const rankTime = 10 * time.Second

// Script states the induction behind a formula in SMT-LIB. Each (check-sat) answers unsat exactly if the formula is right
// at every size, and the game ends. It rests on nothing that this package proves. What SMT-LIB cannot say is an error.
func Script(game *guarded.Game, claim *formula.Expr, options Options) (string, error) {
	t, err := newTester(game, options)
	if err != nil {
		return "", err
	}
	fixed := t.fixedFor(claim)
	ctx, cancel := context.WithTimeout(context.Background(), rankTime)
	defer cancel()
	ranks, err := t.prover.Ranks(ctx, fixed)
	if err != nil {
		return "", fmt.Errorf("no induction can be stated, since %s", undecided(claim, err).Reason)
	}
	return smt.Script(smt.Claim{Game: t.game, Formula: claim, Grundy: options.Grundy, Fixed: fixed, Scope: t.scope(fixed, "for all %s"), Ranks: ranks})
}
