package piece_test

import (
	"slices"
	"testing"

	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/internal/runner"
)

func TestGuardedMovesAreThePieces(t *testing.T) {
	game := runner.New(piece.Guarded())
	for i := range int64(6 * 6 * 4) {
		n, m, k := i%6+1, i/6%6+1, i/36+1
		board, err := piece.New(n, m, k)
		if err != nil {
			t.Fatal(err)
		}
		var want, got [][3]int64
		for _, cell := range board.Moves() {
			want = append(want, [3]int64{n - cell.Row + 1, m - cell.Col + 1, k})
		}
		err = game.Options([]int64{n, m, k}, func(option []int64) bool {
			got = append(got, [3]int64(option))
			return true
		})
		slices.SortFunc(got, func(a, b [3]int64) int { return slices.Compare(b[:], a[:]) })
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("n = %d, m = %d, k = %d: got %v, %v; want %v", n, m, k, got, err, want)
		}
	}
}
