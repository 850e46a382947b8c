package piecejudge

import (
	"context"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chesspiece"
	"github.com/plyscope/plyscope/internal/judge"
)

// size is a board's n and m.
type size [2]int64

func (s size) compare(t size) int { return slices.Compare(s[:], t[:]) }

func (s size) within(top int64) size { return size{min(max(s[0], 1), top), min(max(s[1], 1), top)} }

// board is a position by its numbers, with the piece on 1 1.
type board struct {
	n, m int64
	chesspiece.Rules
}

func boardOf(position analysis.Position) board {
	grid := position.(interface{ Grid() analysis.Rect }).Grid()
	return board{grid.Rows(), grid.Cols(), chesspiece.RulesOf(position)}
}

func (b board) position() (analysis.Position, error) {
	return b.Start(b.n, b.m, analysis.Cell{Row: 1, Col: 1})
}

func (b board) bulk() int64 { return b.n + b.m + b.K }

func (problem) Bulk(position analysis.Position) int64 { return boardOf(position).bulk() }

// Shrink takes long steps that keep a side's place in the pattern, which for 36D repeats every 2(k+1) cells.
func (problem) Shrink(_ context.Context, _ game.Solver, failed judge.Test, stillFails func(judge.Test) bool) {
	b := boardOf(failed.Positions[0])
	offer := func(n, m, k int64) bool {
		smaller := board{n, m, chesspiece.Rules{K: k, Piece: b.Piece}}
		position, illegal := smaller.position()
		if illegal != nil || smaller.bulk() >= b.bulk() || !stillFails(judge.Test{Positions: []analysis.Position{position}}) {
			return false
		}
		b = smaller
		return true
	}
	offer(1, 1, min(b.K, 1)) // a program that fails on every board then takes one run
	for before := int64(0); before != b.bulk(); {
		before = b.bulk()
		for _, k := range [...]int64{1, 2, 3, b.K / 2} {
			if k >= 1 && k < b.K && !offer(rescale(b.n, b.K, k), rescale(b.m, b.K, k), k) {
				offer(b.n, b.m, k)
			}
		}
		for _, cut := range [...]size{{1, 1}, {1, 0}, {0, 1}} {
			for _, unit := range [...]int64{2 * (b.K + 1), 2, 1} {
				for step := longestStep(unit, max(b.n, b.m)); step >= unit; step /= 2 {
					offer(b.n-step*cut[0], b.m-step*cut[1], b.K)
				}
			}
		}
	}
}

// longestStep doubles unit for as long as it stays below side.
func longestStep(unit, side int64) int64 {
	for 2*unit < side {
		unit *= 2
	}
	return unit
}

// rescale gives the side that lies between the stripes of newK as side does between those of k.
func rescale(side, k, newK int64) int64 {
	stripes, past := side/(k+1), side%(k+1)
	switch {
	case past == k:
		past = newK
	case past > newK:
		past = min(newK, 2-past%2)
	}
	return stripes*(newK+1) + past
}
