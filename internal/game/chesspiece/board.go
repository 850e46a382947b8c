package chesspiece

import (
	"cmp"
	"math/rand/v2"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
)

// walk is what the positions of Codeforces 36D and of any piece have in common.
type walk interface {
	analysis.Position
	N() int64
	M() int64
	Grid() analysis.Rect
	At() analysis.Cell
}

type board struct {
	walk
	rules Rules
}

func (board) Game() game.Game { return Game }

func (board) Endless() bool { return false }

// legalStart is Start for arguments that come from legal positions.
func (r Rules) legalStart(n, m int64, at analysis.Cell) analysis.Position {
	start, _ := r.Start(n, m, at)
	return start
}

func (b board) Fresh() analysis.Position { return b.rules.legalStart(b.N(), b.M(), b.Grid().Min) }

func (b board) Random(random *rand.Rand, _ int) analysis.Position {
	longest := 1
	for _, step := range b.rules.Piece.Steps() {
		longest = max(longest, step.Down, step.Right)
	}
	size := func() int64 { return int64(max(5, 2*longest) + random.IntN(max(10, longest))) }
	return Rules{K: 1 + random.Int64N(4), Piece: b.rules.Piece}.legalStart(size(), size(), b.Grid().Min)
}

func (b board) Edit(_ game.Draft, stroke game.Stroke, cell analysis.Cell) (analysis.Position, game.Draft, bool) {
	placed, err := b.rules.Start(b.N(), b.M(), cell)
	return placed, nil, stroke == game.Click && err == nil && placed != b.walk
}

func (b board) Sizes() []game.Size {
	return append([]game.Size{{Name: "n", Meaning: "rows", Value: b.N()}, {Name: "m", Meaning: "columns", Value: b.M()}}, b.rules.profile().parameters...)
}

// Resized leaves the piece on its cell, if the board still has it.
func (b board) Resized(index int, value int64) (analysis.Position, error) {
	sizes, at := [...]int64{b.N(), b.M(), b.rules.K}, b.At()
	sizes[index] = value
	if !analysis.Grid(sizes[0], sizes[1]).Contains(at) {
		at = b.Grid().Min
	}
	return Rules{K: sizes[2], Piece: b.rules.Piece}.Start(sizes[0], sizes[1], at)
}

func (b board) SameRules(other analysis.Position) bool { return RulesOf(other) == b.rules }

func (b board) UnderRules(other analysis.Position) analysis.Position {
	at := b.At()
	if !b.Grid().Contains(at) {
		at = b.Grid().Min
	}
	return cmp.Or(RulesOf(other), b.rules).legalStart(b.N(), b.M(), at)
}
