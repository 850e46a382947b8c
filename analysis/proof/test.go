package proof

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/prover"
)

// longestProof is how long the prover may take if the context has no deadline.
const longestProof = 30 * time.Second

// Test proves a formula, or refutes it at any size. One that the prover cannot decide is tried on small positions.
// The formula's variables are the game's arguments. Unless it is of Grundy values, any value but 0 says "the side to move wins".
func Test(ctx context.Context, game *guarded.Game, claim *formula.Expr, options Options) Verdict {
	if options.Progress != nil {
		options.Progress("Proving the formula")
	}
	return newTester(game, options).test(ctx, claim)
}

// tester judges formulas for one game, and keeps the work that they share.
type tester struct {
	game    *guarded.Game
	options Options
	prover  *prover.Prover
}

func newTester(game *guarded.Game, options Options) *tester {
	return &tester{game, options, prover.New(game, options.Grundy, options.bytes())}
}

func (o Options) bytes() int { return min(cmp.Or(max(o.MemoryMB, 0), 256), 2047) << 20 }

func (t *tester) test(ctx context.Context, claim *formula.Expr) Verdict {
	asked, judged, err := t.parameters(claim)
	if err != nil {
		return undecided(claim, err)
	}
	allowed := longestProof
	if deadline, ok := ctx.Deadline(); ok {
		allowed = time.Until(deadline) / 4 * 3 // the rest is for the small positions
	}
	proving, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	verdict := t.decide(proving, claim)
	switch {
	case verdict.Status == Refuted:
		verdict.Counterexample = t.smallest(ctx, claim, verdict.Counterexample)
	case verdict.Status == None && !t.options.OnlyProve:
		verdict = t.observe(ctx, verdict, asked, judged)
	}
	return verdict
}

// decide asks only the prover, so the status is never Observed.
func (t *tester) decide(ctx context.Context, claim *formula.Expr) Verdict {
	asked, judged, err := t.parameters(claim)
	if err != nil {
		return undecided(claim, err)
	}
	proof, mistake, err := t.prover.Decide(ctx, claim, judged)
	if proof != nil {
		theorem := newTheorem(t.game, claim, t.options, judged, proof)
		return Verdict{Formula: claim, Status: Proved, Scope: t.scope(judged, "for all %s"), Theorem: theorem}
	}
	if len(asked) > len(judged) {
		// A mistake at the values that were asked about says more than one at others, and may be within reach.
		_, nearer, _ := t.prover.Decide(ctx, claim, asked)
		mistake = cmp.Or(nearer, mistake)
	}
	if mistake == nil {
		return undecided(claim, err)
	}
	return Verdict{Formula: claim, Status: Refuted, Counterexample: t.counterexample(claim.Compile(), mistake.Position, mistake.Right)}
}

// parameters returns those that the options fix, and those of them that a formula does not name.
func (t *tester) parameters(claim *formula.Expr) (asked, judged prover.Fixed, err error) {
	asked, judged = prover.Fixed{}, prover.Fixed{}
	named := prover.Variables(claim)
	if len(named) > 0 && (named[0] < 0 || slices.Max(named) >= len(t.game.Arguments)) {
		return nil, nil, errors.New("the formula has a variable that is no argument of the game")
	}
	for _, name := range slices.Sorted(maps.Keys(t.options.Fixed)) {
		i := slices.Index(t.game.Arguments, name)
		if !slices.Contains(t.game.Parameters(), i) {
			return nil, nil, fmt.Errorf("%s cannot be fixed: it must be an argument that no move changes", name)
		}
		asked[i] = t.options.Fixed[name]
		if !slices.Contains(named, i) {
			judged[i] = asked[i]
		}
	}
	return asked, judged, nil
}

// counterexample returns nil if the formula is right at the position.
func (t *tester) counterexample(claim formula.Func, position []int64, right int64) *Counterexample {
	said, err := claim(position)
	switch {
	case err != nil:
		said = 0
	case !t.options.Grundy && said != 0:
		said = 1
	}
	if err == nil && said == right {
		return nil
	}
	return &Counterexample{Position: slices.Clone(position), Right: right, Said: said, Err: err}
}

func undecided(claim *formula.Expr, cause error) Verdict {
	switch {
	case errors.Is(cause, context.DeadlineExceeded):
		cause = errors.New("the time ran out")
	case errors.Is(cause, context.Canceled):
		cause = errors.New("it was stopped")
	}
	return Verdict{Formula: claim, Status: None, Reason: cause.Error()}
}

// scope puts the free arguments into a pattern such as "for all %s", and adds the fixed ones.
func (t *tester) scope(fixed prover.Fixed, pattern string) string {
	var free, values []string
	for i, name := range t.game.Arguments {
		if value, ok := fixed[i]; ok {
			values = append(values, fmt.Sprintf("%s = %d", name, value))
		} else {
			free = append(free, name)
		}
	}
	switch {
	case len(values) == 0:
		return fmt.Sprintf(pattern, listed(free))
	case len(free) == 0:
		return "for " + listed(values)
	default:
		return fmt.Sprintf(pattern, listed(free)) + ", with " + listed(values)
	}
}

// listed writes "n, m and k".
func listed(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}
