package custom_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/piece"
)

func TestAgreesWith36D(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, k := range []int64{1, 2, 3, 4, 7, 15, 32} {
		mover, solver := parse(t, fmt.Sprintf("0,1 1,0 %d,%d", k, k)), fresh()
		for _, m := range []int64{trillion, 1 + random.Int64N(trillion), 40} {
			known, _ := piece.New(trillion, m, k)
			view := analysis.Grid(40, 40)
			for _, quantity := range quantities(mover) {
				got := values(t, solver, board(t, mover, trillion, m), quantity, view)
				for at := range view.Cells() {
					there, _ := known.Place(at)
					want := facts{custom.Wins: int64(min(1, there.Grundy())), custom.Plies: there.Value().Plies, custom.Grundy: int64(there.Grundy())}
					if got[0] != want[quantity] {
						t.Fatalf("k = %d, m = %d: quantity %d on %v is %d, want %d", k, m, quantity, at, got[0], want[quantity])
					}
					got = got[1:]
				}
			}
		}
	}
}
