package piece

import (
	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

// Guarded is the game for every k, in the arguments n, m and k: the board that is left, and the leap.
func Guarded() *guarded.Game {
	n, m, k := formula.Var("n", 0), formula.Var("m", 1), formula.Var("k", 2)
	zero, one := formula.Num(0), formula.Num(1)
	step := func(down, right *formula.Expr) guarded.Move {
		return guarded.Move{To: []guarded.Destination{{formula.Apply("-", n, down), formula.Apply("-", m, right), k}}}
	}
	return &guarded.Game{
		Arguments: []string{"n", "m", "k"},
		Valid:     formula.Apply(">=", formula.Apply("min", n, m, k), one),
		Moves:     []guarded.Move{step(one, zero), step(zero, one), step(k, k)},
	}
}
