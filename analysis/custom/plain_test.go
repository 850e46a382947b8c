package custom_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
)

const trillion = 1_000_000_000_000

// irregular is Wythoff's game on every second column. Its outcomes never repeat, and no theorem gives them.
const irregular = "0,2* 1,0* 1,2*"

// facts holds a cell's values by quantity.
type facts [3]int64

// plain is induction straight from the rules, for every cell with up to sum rows and columns left in all.
func plain(piece custom.Piece, sum int) [][]facts {
	known, steps := make([][]facts, sum+1), piece.Steps()
	var next []facts
	for total := range sum + 1 {
		for x := range total + 1 {
			next = next[:0]
			for _, step := range steps {
				for times := 1; times <= step.Times || step.Times == custom.Endless; times++ {
					down, right := x-times*step.Down, total-x-times*step.Right
					if down < 0 || right < 0 {
						break
					}
					next = append(next, known[down][right])
				}
			}
			known[x] = append(known[x], judge(next, piece.Misere()))
		}
	}
	return known
}

func judge(next []facts, misere bool) (f facts) {
	if len(next) == 0 && misere {
		f[custom.Wins] = 1
	}
	taken := make([]bool, len(next)+1)
	for _, after := range next {
		switch plies := after[custom.Plies] + 1; {
		case after[custom.Wins] == 0 && (f[custom.Wins] == 0 || plies < f[custom.Plies]):
			f[custom.Wins], f[custom.Plies] = 1, plies
		case f[custom.Wins] == 0:
			f[custom.Plies] = max(f[custom.Plies], plies)
		}
		if after[custom.Grundy] < int64(len(taken)) {
			taken[after[custom.Grundy]] = true
		}
	}
	f[custom.Grundy] = int64(slices.Index(taken, false))
	return f
}

// randomPiece has 2 to 6 steps with parts from least to greatest, each taken some of the given times.
func randomPiece(random *rand.Rand, least, greatest int, times ...int) custom.Piece {
	var steps []custom.Step
	for count := 2 + random.IntN(5); len(steps) < count; {
		down, right := least+random.IntN(greatest-least+1), least+random.IntN(greatest-least+1)
		if down+right > 0 {
			steps = append(steps, custom.Step{Down: down, Right: right, Times: times[random.IntN(len(times))]})
		}
	}
	piece, _ := custom.NewPiece(steps, random.IntN(3) == 0)
	return piece
}

func quantities(piece custom.Piece) []custom.Quantity {
	if piece.Misere() {
		return []custom.Quantity{custom.Wins, custom.Plies}
	}
	return []custom.Quantity{custom.Wins, custom.Plies, custom.Grundy}
}

func fresh() *custom.Solver { return custom.NewSolver(custom.Options{}) }

func parse(tb testing.TB, text string) custom.Piece {
	tb.Helper()
	piece, err := custom.ParsePiece(text)
	if err != nil {
		tb.Fatal(err)
	}
	return piece
}

func board(tb testing.TB, piece custom.Piece, n, m int64) custom.Position {
	tb.Helper()
	position, err := custom.New(piece, n, m)
	if err != nil {
		tb.Fatal(err)
	}
	return position
}

func values(tb testing.TB, solver *custom.Solver, position custom.Position, quantity custom.Quantity, cells analysis.Rect) []int64 {
	tb.Helper()
	found, err := solver.Values(tb.Context(), position, quantity, cells)
	if err != nil {
		tb.Fatalf("%v on %d by %d: %v", position.Piece(), position.N(), position.M(), err)
	}
	return found
}

func value(tb testing.TB, solver *custom.Solver, position custom.Position, quantity custom.Quantity) int64 {
	tb.Helper()
	return values(tb, solver, position, quantity, analysis.Around(position.At()))[0]
}
