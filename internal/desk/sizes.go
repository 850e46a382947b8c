package desk

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/internal/study"
)

// Size is one of the three numbers of the piece's game.
type Size uint8

// The sizes.
const (
	N Size = iota
	M
	K
)

// Sizes holds n, m and k.
type Sizes [K + 1]int64

// SizesOf returns a board's n, m and k.
func SizesOf(board piece.Position) Sizes { return Sizes{board.N(), board.M(), board.K()} }

func startOf(c study.Case) piece.Position { return c.Tree.Start().(piece.Position) }

// SetSize changes the piece's board, which starts its game anew: from the same cell, if the board still has it.
// A judge's file has one k, so the boards that came with this one get a new k too.
// It returns how many boards lost their moves.
func (d *Desk) SetSize(size Size, value int64) (cleared int, err error) {
	cases, first := d.Cases()
	current, last := cases[first], first
	if SizesOf(startOf(current))[size] == value {
		return 0, nil
	}
	together := func(i int) bool {
		return size == K && 0 <= i && i < len(cases) && cases[i].Source == current.Source && startOf(cases[i]).K() == startOf(current).K()
	}
	for together(first - 1) {
		first--
	}
	for together(last + 1) {
		last++
	}
	run := slices.Clone(cases[first : last+1])
	for i, c := range run {
		sizes := SizesOf(startOf(c))
		sizes[size] = value
		board, err := piece.New(sizes[N], sizes[M], sizes[K])
		if err != nil {
			return 0, err
		}
		if placed, err := board.Place(startOf(c).At()); err == nil {
			board = placed
		}
		if run[i] = c.Restarted(board); c.Tree.HasMoves() {
			cleared++
		}
	}
	d.study().ReplaceRun(first, run)
	d.turned()
	d.resized = d.revision
	return cleared, nil
}

// RetractSize takes back SetSize if that was the last change. While the user types "40", the "4" must leave no trace.
func (d *Desk) RetractSize() {
	if d.resized == d.revision && d.resized > 0 {
		d.study().Retract()
		d.turned()
	}
}
