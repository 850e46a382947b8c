package custom

import (
	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

// Guarded is the piece's game in the arguments n and m: the board that is left.
func (p Piece) Guarded() *guarded.Game {
	n, m, one := formula.Var("n", 0), formula.Var("m", 1), formula.Num(1)
	game := &guarded.Game{
		Arguments: []string{"n", "m"},
		Valid:     formula.Apply(">=", formula.Apply("min", n, m), one),
		Misere:    p.Misere(),
	}
	for _, step := range p.Steps() {
		var move guarded.Move
		times := one
		if step.Times != 1 {
			times = formula.Var("times", 2)
			move.Choices = []guarded.Choice{{Name: times.Name, From: one, Before: step.tooMany(n, m), Step: 1}}
		}
		less := func(side *formula.Expr, part int) *formula.Expr {
			return formula.Apply("-", side, formula.Apply("*", formula.Num(int64(part)), times))
		}
		move.To = []guarded.Destination{{less(n, step.Down), less(m, step.Right)}}
		game.Moves = append(game.Moves, move)
	}
	return game
}

// tooMany is a number of times that the step cannot be taken.
func (s Step) tooMany(n, m *formula.Expr) *formula.Expr {
	switch {
	case s.Times != Endless:
		return formula.Num(int64(s.Times) + 1)
	case s.Down > 0:
		return n
	default:
		return m
	}
}
