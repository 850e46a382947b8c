package proof

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/prover"
)

// Theorem is a proved formula. Only a proof makes one: the zero Theorem covers nothing.
// It is safe for several goroutines at once.
type Theorem struct {
	proof     *prover.Proof
	arguments int
	// covers holds for the positions in the scope.
	covers, value formula.Func
}

func (t *tester) theorem(claim *formula.Expr, proof *prover.Proof) *Theorem {
	covers := cmp.Or(t.game.Valid, formula.Num(1))
	for i, number := range t.fixedFor(claim) {
		covers = formula.Apply("&&", formula.Apply("==", formula.Var(t.game.Arguments[i], i), formula.Num(number)), covers)
	}
	if !t.options.Grundy {
		claim = formula.Apply("!=", claim, formula.Num(0))
	}
	return &Theorem{proof, len(t.game.Arguments), covers.Compile(), claim.Compile()}
}

// Value is 1 if the side to move wins and else 0, or the Grundy value. A position has all the game's arguments.
// It is not covered if it is outside the scope, or if the formula overflows there.
func (t *Theorem) Value(position []int64) (value int64, covered bool) {
	if t.proof == nil || len(position) != t.arguments || slices.ContainsFunc(position, func(n int64) bool { return n < 0 }) {
		return 0, false
	}
	inScope, err := t.covers(position)
	if inScope == 0 || err != nil {
		return 0, false
	}
	value, err = t.value(position)
	return value, err == nil
}

// MovesTo returns one option with a value for each of the game's Moves that has any, however many options there are.
// The value 0 asks for winning moves, and any other is a Grundy value. An option is the arguments of each position that it leaves.
func (t *Theorem) MovesTo(ctx context.Context, position []int64, value int64) ([][]int64, error) {
	if _, covered := t.Value(position); !covered {
		return nil, errors.New("the proved formula does not cover the position")
	}
	return t.proof.Options(ctx, position, value)
}

// Tip is a winning move for one case.
type Tip struct {
	When *formula.Expr // nil for all that the earlier tips leave
	To   guarded.Destination
}

// Advice says how to win: where the side to move has a winning move, the first tip that applies gives one. That is proved too.
// If the cases are too many, no tip has a When: one of their moves is then legal and leaves a lost position.
// It is nil if a few tips cannot say it, or if the context ends first.
func (t *Theorem) Advice(ctx context.Context) (tips []Tip) {
	if t.proof == nil {
		return nil
	}
	for _, tip := range t.proof.Advice(ctx) {
		tips = append(tips, Tip(tip))
	}
	return tips
}
