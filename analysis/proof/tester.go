package proof

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/prover"
	"github.com/plyscope/plyscope/internal/words"
)

// tester judges formulas for one game.
type tester struct {
	game    *guarded.Game // in which only the positions within its Turns are valid
	options Options
	fixed   prover.Fixed
	prover  prover.Prover
}

func newTester(game *guarded.Game, options Options) (*tester, error) {
	fixed := prover.Fixed{}
	for _, name := range slices.Sorted(maps.Keys(options.Fixed)) {
		i := slices.Index(game.Arguments, name)
		if !slices.Contains(game.Parameters(), i) {
			return nil, fmt.Errorf("%s cannot be fixed: it must be an argument that no move changes", name)
		}
		fixed[i] = options.Fixed[name]
	}
	bounded := *game
	for _, turn := range game.Turns() {
		bounded.Valid = formula.Apply("&&", turn, cmp.Or(bounded.Valid, formula.Num(1)))
	}
	return &tester{&bounded, options, fixed, prover.Prover{Game: &bounded, Grundy: options.Grundy, Bytes: options.bytes()}}, nil
}

func (t *tester) tell(step string) {
	if t.options.Progress != nil {
		t.options.Progress(step)
	}
}

// fixedFor leaves out the parameters that a formula names, since it is judged for all their values.
func (t *tester) fixedFor(claim *formula.Expr) prover.Fixed {
	fixed := maps.Clone(t.fixed)
	for _, i := range claim.Variables() {
		delete(fixed, i)
	}
	return fixed
}

// decide asks only the prover, so the status is never Observed.
func (t *tester) decide(ctx context.Context, claim *formula.Expr) Verdict {
	fixed := t.fixedFor(claim)
	proof, mistake, err := t.prover.Decide(ctx, claim, fixed)
	if proof != nil {
		return Verdict{Formula: claim, Status: Proved, Scope: t.scope(fixed, "for all %s"), Theorem: t.theorem(claim, proof)}
	}
	if len(fixed) < len(t.fixed) {
		// A mistake at the values that were asked about says more than one at others, and may be within reach.
		_, nearer, _ := t.prover.Decide(ctx, claim, t.fixed)
		mistake = cmp.Or(nearer, mistake)
	}
	if mistake == nil {
		return undecided(claim, err)
	}
	return Verdict{Formula: claim, Status: Refuted, Counterexample: (*Counterexample)(mistake)}
}

// scope puts the free arguments into a pattern such as "for all %s", and adds what is assumed.
func (t *tester) scope(fixed prover.Fixed, pattern string) string {
	var free, assumed []string
	for i, name := range t.game.Arguments {
		if value, ok := fixed[i]; ok {
			assumed = append(assumed, fmt.Sprintf("%s = %d", name, value))
		} else {
			free = append(free, name)
		}
	}
	for _, turn := range t.game.Turns() {
		assumed = append(assumed, turn.String())
	}
	return words.Scope(pattern, free, assumed)
}
