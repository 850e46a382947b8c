package piece

import (
	"math"

	"github.com/plyscope/plyscope/analysis"
)

// Value is the position's value for the side to move.
func (p Position) Value() analysis.Value { return p.valueAt(p.at) }

// Grundy is the position's Grundy value, from 0 to 3. The side to move loses exactly when it is 0.
func (p Position) Grundy() int { return p.GrundyAt(p.at) }

// valueAt is the value for the side to move if the piece stood on a cell, which must be on the board.
func (p Position) valueAt(cell analysis.Cell) analysis.Value {
	length := plies(p.rows-cell.Row, p.cols-cell.Col, p.leap)
	// The last mover wins, so the parity of the game's length tells who that is.
	return analysis.Value{Outcome: [...]analysis.Outcome{analysis.Loss, analysis.Win}[length&1], Plies: length}
}

// GrundyAt is the Grundy value if the piece stood on a cell, which must be on the board.
func (p Position) GrundyAt(cell analysis.Cell) int {
	return grundy(p.rows-cell.Row, p.cols-cell.Col, p.leap)
}

// grundy takes the steps left to the bottom and right edges. "plyjudge formula --grundy" proves the formula.
func grundy(down, right, k int64) int {
	near, steps := min(down, right), down+right
	switch {
	case k == 1:
		return int(2*(near&1) + steps&1)
	case near%(k+1) == k:
		return int(2 + steps&1)
	default:
		return int((steps + near/(k+1)) & 1)
	}
}

func plies(down, right, k int64) int64 {
	near, steps := min(down, right), down+right
	switch {
	case k == 1:
		return steps - down&right&1
	case near%(k+1) != k:
		return steps - near/(k+1)*(2*k-1)
	}
	// On a stripe the mover always wins. Lost positions are never on one, so this recurses once.
	quickest := int64(math.MaxInt64)
	for _, step := range [...][2]int64{{0, 1}, {1, 0}, {k, k}} {
		if d, r := down-step[0], right-step[1]; grundy(d, r, k) == 0 {
			quickest = min(quickest, plies(d, r, k))
		}
	}
	return quickest + 1
}
