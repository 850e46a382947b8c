package proof

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"time"

	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/finder"
	"github.com/plyscope/plyscope/analysis/proof/internal/prover"
)

const (
	// longestFind ends a search without a deadline whose rules are so slow that its budget of work would not.
	longestFind = 15 * time.Second
	// largestSeen is the largest parameter whose pattern shows on small positions.
	largestSeen = 24
)

// Find looks for a short formula for "the side to move wins", or for the Grundy value, and proves it.
// If a fixed parameter is large, the formula is one for all its values. The status is never Refuted.
func Find(ctx context.Context, game *guarded.Game, options Options) Verdict {
	if _, ok := ctx.Deadline(); !ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, longestFind)
		defer cancel()
	}
	// The finder and the prover each get half.
	options.MemoryMB = max(1, options.bytes()>>21)
	t, err := newTester(game, options)
	if err != nil {
		return undecided(nil, err)
	}
	small := maps.Clone(t.fixed)
	maps.DeleteFunc(small, func(_ int, value int64) bool { return value > largestSeen })
	verdict := t.find(ctx, small)
	if verdict.Status != Proved && len(small) < len(t.fixed) {
		return t.find(ctx, t.fixed)
	}
	return verdict
}

// find learns from the positions in which some parameters have given values.
func (t *tester) find(ctx context.Context, fixed prover.Fixed) Verdict {
	guesser := finder.New(t.game, finder.Options{Grundy: t.options.Grundy, Fixed: fixed, Bytes: int64(t.options.bytes()), Progress: t.tell})
	for {
		guesses, err := guesser.Next(ctx)
		if err != nil {
			return undecided(nil, cmp.Or(ctx.Err(), err))
		}
		var verdicts []Verdict
		for _, guess := range guesses {
			t.tell(fmt.Sprintf("Proving a formula of %d characters", len(guess.String())))
			verdict := t.decide(ctx, guess)
			if verdict.Status == Proved {
				return verdict
			}
			verdicts = append(verdicts, verdict)
		}
		for _, verdict := range verdicts {
			if verdict.Status == None {
				verdict = t.observe(ctx, verdict)
			}
			if verdict.Status == Observed {
				return verdict
			}
			if wrong := verdict.Counterexample; wrong != nil {
				guesser.Learn(wrong.Position, wrong.Right)
			}
		}
	}
}
