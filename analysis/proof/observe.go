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

// effort limits a box: its positions, and the moves that are looked at to solve them.
type effort struct {
	positions float64
	moves     int64
}

var (
	glance   = effort{positions: 1 << 15, moves: 1 << 18}
	thorough = effort{positions: 2049 * 2049, moves: 1 << 25}
)

// observe tries a formula that the prover could not decide on boxes of positions.
func (t *tester) observe(ctx context.Context, verdict Verdict, asked, judged prover.Fixed) Verdict {
	if t.options.Progress != nil {
		t.options.Progress("Trying the formula on small positions")
	}
	var wrong *Counterexample
	if len(asked) > len(judged) {
		wrong, _, _ = t.scan(ctx, verdict.Formula, judged, glance, math.MaxInt64)
	}
	nearer, side, err := t.scan(ctx, verdict.Formula, asked, thorough, math.MaxInt64)
	switch {
	case nearer != nil || wrong != nil:
		return Verdict{Formula: verdict.Formula, Status: Refuted, Counterexample: cmp.Or(nearer, wrong)}
	case errors.Is(ctx.Err(), context.Canceled):
		return undecided(verdict.Formula, ctx.Err())
	case side > 0:
		verdict.Status, verdict.Scope = Observed, t.scope(asked, "for %s up to "+words.Number(side))
	case err != nil && ctx.Err() == nil:
		verdict.Reason += ", and " + err.Error()
	}
	return verdict
}

// smallest looks for a counterexample with the same parameters whose greatest other argument is less.
func (t *tester) smallest(ctx context.Context, claim *formula.Expr, known *Counterexample) *Counterexample {
	fixed, others := prover.Fixed{}, slices.Clone(known.Position)
	for _, i := range t.game.Parameters() {
		fixed[i], others[i] = others[i], 0
	}
	smaller, _, _ := t.scan(ctx, claim, fixed, glance, slices.Max(append(others, 0)))
	return cmp.Or(smaller, known)
}

// scan tries a formula on boxes whose side doubles, up to the longest. It returns the counterexample whose greatest free
// argument is least, or else the side of the largest box that it could solve, which is 0 if none had a position.
func (t *tester) scan(ctx context.Context, claim *formula.Expr, fixed prover.Fixed, limit effort, longest int64) (*Counterexample, int64, error) {
	options := samples.Options{Grundy: t.options.Grundy, Bytes: int64(t.options.bytes() / 2), Work: limit.moves}
	said := claim.Compile()
	var checked int64
	for side := int64(1); checked < longest && side <= int64(limit.positions); side *= 2 {
		box := t.box(fixed, min(side, longest))
		if box.Size() > limit.positions {
			break
		}
		table, err := samples.Solve(ctx, t.game, box, options)
		if err != nil {
			return nil, checked, err
		}
		wrong, tried := t.compare(ctx, said, table, fixed)
		if wrong != nil || ctx.Err() != nil {
			return wrong, checked, ctx.Err()
		}
		if tried {
			checked = min(side, longest)
		}
	}
	return nil, checked, nil
}

func (t *tester) box(fixed prover.Fixed, side int64) samples.Box {
	count := len(t.game.Arguments)
	box := samples.Box{Low: make([]int64, count), High: slices.Repeat([]int64{side}, count)}
	for i, value := range fixed {
		box.Low[i], box.High[i] = max(value, 0), value
	}
	return box
}

func (t *tester) compare(ctx context.Context, said formula.Func, table *samples.Table, fixed prover.Fixed) (wrong *Counterexample, tried bool) {
	var free []int
	for i := range t.game.Arguments {
		if _, ok := fixed[i]; !ok {
			free = append(free, i)
		}
	}
	least, count := int64(math.MaxInt64), 0
	for position, right := range table.All() {
		count++
		if count%4096 == 0 && ctx.Err() != nil {
			break
		}
		var size int64
		for _, i := range free {
			size = max(size, position[i])
		}
		if size >= least {
			continue
		}
		if found := t.counterexample(said, position, right); found != nil {
			wrong, least = found, size
		}
	}
	return wrong, count > 0
}
