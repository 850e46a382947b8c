package proof

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/finder"
	"github.com/plyscope/plyscope/analysis/proof/internal/prover"
	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
	"github.com/plyscope/plyscope/internal/words"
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
	if options.Progress == nil {
		options.Progress = func(string) {}
	}
	// The finder and the prover each get half.
	options.MemoryMB = max(1, options.bytes()>>21)
	t := newTester(game, options)
	asked, _, err := t.parameters(formula.Num(0))
	if err != nil {
		return undecided(nil, err)
	}
	small := maps.Clone(asked)
	maps.DeleteFunc(small, func(_ int, value int64) bool { return value > largestSeen })
	verdict := t.find(ctx, small)
	if verdict.Status != Proved && len(small) < len(asked) {
		return t.find(ctx, asked)
	}
	return verdict
}

// find learns from the positions in which some parameters have given values.
func (t *tester) find(ctx context.Context, fixed prover.Fixed) Verdict {
	guesser := finder.New(t.game, finder.Options{
		Grundy: t.options.Grundy, Parameters: t.game.Parameters(), Fixed: fixed, Bytes: int64(t.options.bytes()),
		Progress: func(positions int) {
			t.options.Progress("Looking for a pattern in " + words.Number(int64(positions)) + " positions")
		},
	})
	for guesses := range guesser.Guesses(ctx) {
		var open []Verdict
		for _, guess := range guesses {
			t.options.Progress(fmt.Sprintf("Proving a formula of %d characters", len(guess.String())))
			verdict := t.decide(ctx, guess)
			switch verdict.Status {
			case Proved:
				return verdict
			case Refuted:
				guesser.Learn(verdict.Counterexample.Position, verdict.Counterexample.Right)
			default:
				open = append(open, verdict)
			}
		}
		for _, verdict := range open {
			t.options.Progress("Trying a formula on larger positions")
			if box, ok := guesser.Confirm(ctx, verdict.Formula); ok {
				verdict.Status, verdict.Scope = Observed, t.scopeOf(box, fixed)
				return verdict
			}
		}
	}
	return undecided(nil, cmp.Or(ctx.Err(), guesser.Err()))
}

// scopeOf writes "for n and m up to 100, k up to 20".
func (t *tester) scopeOf(box samples.Box, fixed prover.Fixed) string {
	var ranges, names, values []string
	for i, name := range t.game.Arguments {
		if value, ok := fixed[i]; ok {
			values = append(values, fmt.Sprintf("%s = %d", name, value))
			continue
		}
		names = append(names, name)
		_, isNextFixed := fixed[i+1]
		if isNextFixed || i+1 == len(box.High) || box.High[i+1] != box.High[i] {
			ranges, names = append(ranges, listed(names)+" up to "+words.Number(box.High[i])), nil
		}
	}
	if len(values) > 0 {
		ranges = append(ranges, "with "+listed(values))
	}
	return "for " + strings.Join(ranges, ", ")
}
