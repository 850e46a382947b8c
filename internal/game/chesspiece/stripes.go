package chesspiece

import (
	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/words"
)

// In Codeforces 36D, the cells where the lesser of n and m is a multiple of k+1 form stripes without a lost cell.
// They are numbered from the goal. Between them, the lost cells make a checkerboard. docs/games.md shows why.

func (b board) NextStripe(from analysis.Cell) analysis.Cell {
	every := b.rules.stripeEvery()
	if every == 0 || min(b.N(), b.M()) < every {
		return analysis.Cell{}
	}
	near := min(b.Slice().Arguments(from))
	steps := (near-1)%every + 1
	if near <= every { // no stripe is left, so go round to the first
		from, steps = b.Grid().Min, min(b.N(), b.M())%every
	}
	return analysis.Cell{Row: from.Row + steps, Col: from.Col + steps}
}

// whyThere says how a cell's stripe and parity decide it, from the side of its letter. It is empty without stripes.
func (b board) whyThere(cell analysis.Cell, forMover bool) string {
	every := b.rules.stripeEvery()
	if every == 0 {
		return ""
	}
	n, m := b.Slice().Arguments(cell)
	stripes := min(n, m) / every
	onStripe, onLostCell := "landing always loses", "landing wins"
	if forMover {
		onStripe, onLostCell = "the player to move always wins", "the player to move loses"
	}
	if min(n, m)%every == 0 {
		return words.Format(" It is on stripe %d, where %s.", stripes, onStripe)
	}
	own, lost := [...]string{"even", "odd"}[(n+m)%2], [...]string{"even", "odd"}[stripes%2]
	if b.rules.K == 1 {
		lost = "even"
	}
	if stripes == 0 {
		return words.Format(" Before stripe 1, %s only if n + m is %s; there it is %s.", onLostCell, lost, own)
	}
	return words.Format(" After stripe %d, %s only if n + m is %s; there it is %s.", stripes, onLostCell, lost, own)
}
