package ttt

import "math/bits"

// marks is one player's marks, relative to the top left corner of the box around
// both players' marks. That box is at most 7x7, so the eighth column stays clear
// and no run of bits wraps from one row into the next.
//
//	 0  1  2  3  4  5  6  .
//	 8  9 10 11 12 13 14  .
//	...
//	48 49 50 51 52 53 54  .
type marks uint64

const stride = 8

func markAt(row, col int64) marks { return 1 << (row*stride + col) }

func (m marks) count() int { return bits.OnesCount64(uint64(m)) }

// extent is the last row and column that hold a mark. m must not be empty.
func (m marks) extent() (row, col int64) {
	columns := m | m>>32
	columns |= columns >> 16
	columns |= columns >> 8
	return int64(bits.Len64(uint64(m))-1) / stride, int64(bits.Len64(uint64(columns&0xff)) - 1)
}

// run finds a straight run of at least length marks. It returns the bit of its first
// mark and the distance to the next, or a step of 0 when there is no such run.
func (m marks) run(length int) (first, step int) {
	for _, step := range [...]int{1, stride, stride + 1, stride - 1} {
		starts := m
		for i := 1; i < length; i++ {
			starts &= m >> (i * step)
		}
		if starts != 0 {
			return bits.TrailingZeros64(uint64(starts)), step
		}
	}
	return 0, 0
}

func (m marks) hasLine(length int) bool {
	_, step := m.run(length)
	return step != 0
}

// wonInOneMove reports whether a single mark, the last one played, lies on all of m's lines.
func (m marks) wonInOneMove(length int) bool {
	for rest := m; rest != 0; rest &= rest - 1 {
		if !(m &^ (rest & -rest)).hasLine(length) {
			return true
		}
	}
	return false
}
