package proof

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof/internal/prover"
	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
	"github.com/plyscope/plyscope/internal/words"
)

// The most positions in a box. Solving one may look at movesPerPosition times as many moves.
const glance, thorough, movesPerPosition = 1 << 15, 2049 * 2049, 8

// observe tries a formula that the prover could not decide on boxes of positions.
func (t *tester) observe(ctx context.Context, verdict Verdict) Verdict {
	t.tell("Trying the formula on small positions")
	claim := verdict.Formula
	elsewhere, _, _ := t.scan(ctx, claim, t.fixedFor(claim), glance)
	nearer, side, err := t.scan(ctx, claim, t.fixed, thorough)
	switch {
	case nearer != nil || elsewhere != nil:
		return Verdict{Formula: claim, Status: Refuted, Counterexample: cmp.Or(nearer, elsewhere)}
	case errors.Is(ctx.Err(), context.Canceled):
		return undecided(claim, ctx.Err())
	case err != nil && ctx.Err() == nil && (side == 0 || !errors.Is(err, samples.ErrBudget)):
		verdict.Reason += ", and " + err.Error() // the boxes before a cycle or a fault may be tiny, and show nothing
	case side > 0:
		verdict.Status, verdict.Scope = Observed, t.scope(t.fixed, "for %s up to "+words.Number(side))
	}
	return verdict
}

// smallest looks for a counterexample with the same parameters whose greatest other argument is least.
func (t *tester) smallest(ctx context.Context, claim *formula.Expr, known *Counterexample) *Counterexample {
	fixed := prover.Fixed{}
	for _, i := range t.game.Parameters() {
		fixed[i] = known.Position[i]
	}
	smaller, _, _ := t.scan(ctx, claim, fixed, glance)
	return cmp.Or(smaller, known)
}

// scan tries a formula on boxes whose side doubles. It returns the counterexample whose greatest free argument is least,
// or else the side of the largest box that it could solve, which is 0 if none had a position.
func (t *tester) scan(ctx context.Context, claim *formula.Expr, fixed prover.Fixed, positions int64) (wrong *Counterexample, checked int64, _ error) {
	options := samples.Options{Grundy: t.options.Grundy, Bytes: int64(t.options.bytes() / 2), Work: positions * movesPerPosition}
	count := len(t.game.Arguments)
	for side := int64(1); wrong == nil && side <= positions; side *= 2 {
		box := samples.Box{Low: make([]int64, count), High: slices.Repeat([]int64{side}, count)}
		for i, value := range fixed {
			box.Low[i], box.High[i] = max(value, 0), value
		}
		if box.Size() > float64(positions) {
			break
		}
		table, err := samples.Solve(ctx, t.game, box, options)
		if err != nil {
			return nil, checked, err
		}
		var tried int
		wrong, tried = t.compare(ctx, claim.Compile(), table)
		if tried > 0 && ctx.Err() == nil {
			checked = side
		}
	}
	return wrong, checked, nil
}

func (t *tester) compare(ctx context.Context, claim formula.Func, table *samples.Table) (wrong *Counterexample, tried int) {
	least := int64(math.MaxInt64)
	for position, right := range table.All() {
		tried++
		if tried%4096 == 0 && ctx.Err() != nil {
			break
		}
		var size int64
		for i, low := range table.Box.Low {
			size = max(size, position[i]-low)
		}
		mistake := prover.MistakeAt(position, right, claim, t.options.Grundy)
		if mistake != nil && size < least {
			wrong, least = (*Counterexample)(mistake), size
		}
	}
	return wrong, tried
}
