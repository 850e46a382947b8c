// Package wythoff gives the queen's outcomes by Wythoff's theorem, in exact integers.
//
// Her lost cells are (a, a + d) and (a + d, a), where a is d times the golden ratio, rounded down. So each row, column
// and diagonal has just one. In misère play, (0, 1), (1, 0) and (2, 2) take the place of (0, 0), (1, 2) and (2, 1).
package wythoff

import (
	"math/bits"

	"github.com/plyscope/plyscope/analysis/custom/internal/rules"
)

// IsQueen reports whether a piece has the queen's three rides, and no move that they do not make.
func IsQueen(piece rules.Piece) bool {
	rides := 0
	for step := range piece.Steps() {
		if step.Down != 0 && step.Right != 0 && step.Down != step.Right {
			return false
		}
		if step.Times == rules.Endless && max(step.Down, step.Right) == 1 {
			rides++
		}
	}
	return rides == 3
}

// Read fills in a window with a quantity whose source is rules.Wins.
func Read(queen rules.Piece, quantity rules.Quantity, w rules.Window) {
	misere := queen.Misere()
	for row := range w.Rows {
		x, values := w.X-row, w.Values[row*w.Stride:][:w.Cols]
		lost := partner(x, misere)
		for col := range values {
			y := w.Y - int64(col)
			holds := y != lost
			if quantity != rules.Wins {
				holds = lostAhead(x, y, queen.Rides()[quantity-rules.Ahead], misere)
			}
			values[col] = 0
			if holds {
				values[col] = 1
			}
		}
	}
}

// lostAhead reports whether the lost cell of a ride's line is on a cell, or a whole number of steps beyond it.
func lostAhead(x, y int64, ride rules.Step, misere bool) bool {
	var distance int64
	switch {
	case ride.Down == 0:
		distance = y - partner(x, misere)
	case ride.Right == 0:
		distance = x - partner(y, misere)
	default:
		distance = min(x, y) - lesser(max(x-y, y-x), misere)
	}
	return distance >= 0 && distance%int64(max(ride.Down, ride.Right)) == 0
}

// partner is the y for which x, y is lost.
func partner(x int64, misere bool) int64 {
	if misere && x <= 2 {
		return [...]int64{1, 0, 2}[x]
	}
	overPhi := timesPhi(x) - x
	if d := overPhi + 1; timesPhi(d) == x {
		return x + d
	}
	return overPhi
}

// lesser is the lesser part of the lost cells whose parts differ by d.
func lesser(d int64, misere bool) int64 {
	if misere && d <= 1 {
		return [...]int64{2, 0}[d]
	}
	return timesPhi(d)
}

// timesPhi is d times the golden ratio, rounded down, for d from 0 to 2^61.
func timesPhi(d int64) int64 {
	const phiLessOne = 0x9E3779B97F4A7C15 // in units of 2^-64, rounded down
	excess, _ := bits.Mul64(uint64(d), phiLessOne)
	// d + excess may be 1 too low. As phi² = phi + 1, a number a is at most d phi exactly when a² <= d (a + d).
	next := uint64(d) + excess + 1
	squareHigh, squareLow := bits.Mul64(next, next)
	boundHigh, boundLow := bits.Mul64(uint64(d), next+uint64(d))
	if squareHigh < boundHigh || squareHigh == boundHigh && squareLow <= boundLow {
		return int64(next)
	}
	return int64(next) - 1
}
