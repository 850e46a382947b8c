package proof

import (
	"context"
	"errors"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/prover"
)

var errNotCovered = errors.New("the proved formula does not cover the position")

// Theorem is a proved formula. Only a proof makes one: the zero Theorem covers nothing.
// It is safe for several goroutines at once.
type Theorem struct {
	game    *guarded.Game
	claim   *formula.Expr
	options Options
	fixed   prover.Fixed
	proof   *prover.Proof
	// covers holds for the positions in the scope.
	covers, value formula.Func
}

func newTheorem(game *guarded.Game, claim *formula.Expr, options Options, fixed prover.Fixed, proof *prover.Proof) *Theorem {
	covers, value := formula.Num(1), claim
	for i, number := range fixed {
		covers = formula.Apply("&&", covers, formula.Apply("==", formula.Var(game.Arguments[i], i), formula.Num(number)))
	}
	if game.Valid != nil {
		covers = formula.Apply("&&", covers, game.Valid)
	}
	if !options.Grundy {
		value = formula.Apply("!=", claim, formula.Num(0))
	}
	return &Theorem{game: game, claim: claim, options: options, fixed: fixed, proof: proof, covers: covers.Compile(), value: value.Compile()}
}

// Value is 1 if the side to move wins and else 0, or the Grundy value. A position has all the game's arguments.
// It is not covered if it is outside the scope, or if the formula overflows there.
func (t *Theorem) Value(position []int64) (value int64, covered bool) {
	if t.proof == nil || len(position) != len(t.game.Arguments) || slices.ContainsFunc(position, func(n int64) bool { return n < 0 }) {
		return 0, false
	}
	inScope, err := t.covers(position)
	if inScope == 0 || err != nil {
		return 0, false
	}
	value, err = t.value(position)
	if err != nil {
		return 0, false
	}
	return value, true
}

// MovesTo returns one option with a value for each of the game's Moves that has any, however many options there are.
// The value 0 asks for winning moves. An option is the arguments of each position that it leaves.
func (t *Theorem) MovesTo(ctx context.Context, position []int64, value int64) ([][]int64, error) {
	if _, covered := t.Value(position); !covered {
		return nil, errNotCovered
	}
	var options [][]int64
	for move := range t.game.Moves {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		option, err := t.proof.Option(position, move, value)
		if err != nil {
			return nil, err
		}
		if option != nil {
			options = append(options, option)
		}
	}
	return options, nil
}

// MoveTo returns the first of MovesTo.
func (t *Theorem) MoveTo(ctx context.Context, position []int64, value int64) (option []int64, found bool, err error) {
	options, err := t.MovesTo(ctx, position, value)
	if len(options) == 0 {
		return nil, false, err
	}
	return options[0], true, nil
}

// Tip is a winning move for one case.
type Tip struct {
	When *formula.Expr // nil for all that the earlier tips leave
	To   guarded.Destination
}

// Advice says how to win: where the side to move has a winning move, the first tip that applies gives one. That is proved too.
// It is nil if a few tips cannot say it, or if the context ends first.
func (t *Theorem) Advice(ctx context.Context) []Tip {
	if t.proof == nil {
		return nil
	}
	var tips []Tip
	for _, tip := range prover.New(t.game, t.options.Grundy, t.options.bytes()).Advice(ctx, t.claim, t.fixed) {
		tips = append(tips, Tip(tip))
	}
	return tips
}
