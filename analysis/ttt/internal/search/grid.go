package search

import (
	"iter"
	"math/bits"
)

// Cell is a place in a position's valid area, counted from 0.
type Cell struct {
	Row, Col int
}

// Grid is a set of cells: bit c of element r stands for row r, column c.
type Grid [MaxSide]uint16

// This does not compile once a row has too few bits.
const _ uint16 = 1<<MaxSide - 1

// Add puts a cell into the set.
func (g *Grid) Add(c Cell) { g[c.Row] |= 1 << c.Col }

func (g *Grid) has(c Cell) bool { return g[c.Row]>>c.Col&1 != 0 }

func (g *Grid) count() int {
	count := 0
	for _, row := range g {
		count += bits.OnesCount16(row)
	}
	return count
}

func (g Grid) intersect(other Grid) Grid {
	for row := range g {
		g[row] &= other[row]
	}
	return g
}

func (g Grid) without(other Grid) Grid {
	for row := range g {
		g[row] &^= other[row]
	}
	return g
}

func (g Grid) union(other Grid) Grid {
	for row := range g {
		g[row] |= other[row]
	}
	return g
}

// cells yields the set in reading order.
func (g *Grid) cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row, rest := range g {
			for ; rest != 0; rest &= rest - 1 {
				if !yield(Cell{row, bits.TrailingZeros16(rest)}) {
					return
				}
			}
		}
	}
}
