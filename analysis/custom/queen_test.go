package custom_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/custom/internal/blocks"
	"github.com/plyscope/plyscope/analysis/custom/internal/rules"
	"github.com/plyscope/plyscope/analysis/custom/internal/wythoff"
)

func TestWythoffsTheoremAgreesWithBlocks(t *testing.T) {
	for _, text := range []string{"queen", "queen misere", "queen 0,2* 3,3* 4,0"} {
		queen := packed(parse(t, text))
		induction, asked := blocks.New(queen, rules.Wins, roomy), []rules.Quantity{rules.Wins}
		for i := range queen.Rides() {
			asked = append(asked, rules.Ahead+rules.Quantity(i))
		}
		for _, corner := range [][2]int64{{39, 39}, {1640, 2630}, {2630, 1640}} {
			for _, quantity := range asked {
				w := rules.Window{X: corner[0], Y: corner[1], Rows: 40, Cols: 40, Stride: 40, Values: make([]int64, 40*40)}
				wythoff.Read(queen, quantity, w)
				if !slices.Equal(w.Values, read(induction, custom.Quantity(quantity), w)) {
					t.Errorf("%s: quantity %d differs around %v", text, quantity, corner)
				}
			}
		}
	}
}

func TestTheQueenIsKnownByHerMoves(t *testing.T) {
	for text, want := range map[string]bool{
		"1,1* 1,0* 0,1*": true, "rook 1,1* misere": true, "queen king 2,2*": true,
		"rook": false, "queen 1,2": false, "rook 1,1*32": false, "rook 2,2*": false, "queen -1,2": false, irregular: false,
	} {
		if wythoff.IsQueen(packed(parse(t, text))) != want {
			t.Errorf("%s is the queen: want %t", text, want)
		}
	}
}

// goldenPair is the lost cell whose parts differ by d, from (d + sqrt(5 d²)) / 2.
func goldenPair(d int64) (x, y int64) {
	root := new(big.Int).Mul(big.NewInt(d), big.NewInt(5*d))
	x = (d + root.Sqrt(root).Int64()) / 2
	return x, x + d
}

// At the Fibonacci numbers, d times the golden ratio comes nearest to a whole number.
func TestTheQueenIsExactAsFarAsTheSolverGoes(t *testing.T) {
	solver, position := fresh(), board(t, parse(t, "queen"), 1, 1)
	for d, next := int64(3), int64(5); d < 1<<46; d, next = next, d+next {
		x, y := goldenPair(d)
		for _, lost := range []analysis.Cell{cell(1-x, 1-y), cell(1-y, 1-x)} {
			around := analysis.Around(cell(lost.Row-1, lost.Col), cell(lost.Row+1, lost.Col))
			if got := values(t, solver, position, custom.Wins, around); !slices.Equal(got, []int64{1, 0, 1}) {
				t.Fatalf("around %d, %d the outcomes are %v", x, y, got)
			}
		}
	}
}

func TestTheQueenFindsEachWinningMove(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for i := range 60 {
		x, y := goldenPair(2 + random.Int64N(trillion/6))
		far := 1 + random.Int64N(trillion/2)
		way := [...]analysis.Cell{cell(far, 0), cell(0, far), cell(far, far)}[i%3]
		position := board(t, parse(t, [...]string{"queen", "queen misere"}[i%2]), x+way.Row+1, y+way.Col+1)
		got, _ := reports(t, fresh(), position)
		if !slices.Contains(got, analysis.Move{Cell: cell(way.Row+1, way.Col+1), Value: analysis.Value{Outcome: analysis.Win}}) {
			t.Fatalf("on %d by %d, the move by %v is not among %v", position.N(), position.M(), way, got)
		}
	}
}
