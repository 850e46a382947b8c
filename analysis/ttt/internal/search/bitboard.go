package search

import "math/bits"

// bitboard is a set of cells in a frame of 8 by 8.
//
//	 0  1  2  3  4  5  6  7
//	 8  9 10 11 12 13 14 15
//	...
//	56 57 58 59 60 61 62 63
type bitboard uint64

const (
	frame      = 8
	frameCells = frame * frame

	firstRow bitboard = 0xff
	firstCol bitboard = 0x0101010101010101
	allCells bitboard = 1<<frameCells - 1
)

// The masks in these two let the compiler drop its checks on shifts and indices.
func only(cell int) bitboard  { return 1 << (cell & (frameCells - 1)) }
func (b bitboard) first() int { return bits.TrailingZeros64(uint64(b)) & (frameCells - 1) }

func (b bitboard) last() int      { return (bits.Len64(uint64(b)) - 1) & (frameCells - 1) }
func (b bitboard) count() int     { return bits.OnesCount64(uint64(b)) }
func (b bitboard) rest() bitboard { return b & (b - 1) }

// when returns b if the condition holds, else nothing. It compiles without a branch.
func (b bitboard) when(condition bool) bitboard { return b & -bitboard(oneIf(condition)) }

func oneIf(condition bool) uint {
	if condition {
		return 1
	}
	return 0
}

// rowsBetween and colsBetween include both ends, and clip them to the frame.
func rowsBetween(top, bottom int) bitboard {
	return allCells << (frame * max(top, 0)) & (allCells >> (frame * max(frame-1-bottom, 0)))
}

func colsBetween(left, right int) bitboard {
	return firstCol * (firstRow << max(left, 0) & (firstRow >> max(frame-1-right, 0)))
}

// columns folds all rows onto the first.
func (b bitboard) columns() bitboard {
	b |= b >> 32
	b |= b >> 16
	return (b | b>>8) & firstRow
}

// corner is the top left cell of the box around a set that is not empty.
func (b bitboard) corner() int { return b.first()&^(frame-1) | b.columns().first() }

func (b bitboard) flipRows() bitboard { return bitboard(bits.ReverseBytes64(uint64(b))) }

func (b bitboard) flipCols() bitboard {
	b = b.swap(0x55*firstCol, 1)
	b = b.swap(0x33*firstCol, 2)
	return b.swap(0x0f*firstCol, 4)
}

// transpose exchanges the off-diagonal quarters of each block of 2, 4 and then 8 cells a side.
func (b bitboard) transpose() bitboard {
	b = b.swap(0x00aa00aa00aa00aa, 1*(frame-1))
	b = b.swap(0x0000cccc0000cccc, 2*(frame-1))
	return b.swap(0x00000000f0f0f0f0, 4*(frame-1))
}

// swap exchanges the cells of mask with those that lie distance bits higher.
func (b bitboard) swap(mask bitboard, distance uint) bitboard {
	differ := (b ^ b>>distance) & mask
	return b ^ differ ^ differ<<distance
}

// bitboard returns the cells of a grid that start at a corner, in rows of the given width.
func (g *Grid) bitboard(corner Cell, width int) bitboard {
	var b bitboard
	for row, cells := range g[corner.Row:] {
		b |= bitboard(cells>>corner.Col) & (1<<width - 1) << (width * row)
	}
	return b
}

// geometry is what the rules mean in the frame.
type geometry struct {
	Rules
	// width is that of a row. It is the frame's, unless the window is too long for the frame.
	// Such a window never floats, so its cells need only be numbered.
	width int
	// reach holds, for each cell, the cells that stay valid after a mark on it.
	reach [frameCells]bitboard
}

func (g *geometry) set(rules Rules) {
	if g.Rules == rules {
		return
	}
	g.Rules, g.width = rules, frame
	if g.long() {
		g.width = rules.Cols
		for cell := range g.reach {
			g.reach[cell] = allCells
		}
		return
	}
	for cell := range g.reach {
		row, col := cell/frame, cell%frame
		g.reach[cell] = rowsBetween(row-rules.Rows+1, row+rules.Rows-1) & colsBetween(col-rules.Cols+1, col+rules.Cols-1)
	}
}

func (r Rules) long() bool { return max(r.Rows, r.Cols) > frame }

// box returns the cells of the first rows, from one column to another.
func (g *geometry) box(rows, left, right int) (box bitboard) {
	for row := range rows {
		box |= (2<<right - 1) >> left << left << (row * g.width)
	}
	return box
}

// core returns the cells of an area that lie in every window it still allows.
// No mark can cut them off, and a mark on them cuts nothing off.
func (g *geometry) core(area bitboard) bitboard {
	return area & g.reach[area.first()] & g.reach[area.last()]
}

// spoilt returns the cells that a mark takes or cuts off. A mark on any of them does the same to its cell.
func (g *geometry) spoilt(cell int) bitboard { return only(cell) | ^g.reach[cell] }

// keeping returns the cells on which a mark cuts none of the given ones off.
func (g *geometry) keeping(cells bitboard) bitboard {
	keeping := allCells
	for ; cells != 0; cells = cells.rest() {
		keeping &= g.reach[cells.first()]
	}
	return keeping
}
