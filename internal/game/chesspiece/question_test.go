package chesspiece

import (
	"testing"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

func TestMoveInWords(t *testing.T) {
	for want, left := range map[string][2]string{
		"go 1 down": {"n - 1", "m"}, "go k along the diagonal": {"n - k", "m - k"}, "go 1 up and 2 right": {"n + 1", "m - 2"},
		"go 2 down and 2 left": {"n - 2", "m + 2"}, "go m - (n + 1) right": {"n", "n + 1"},
	} {
		var to guarded.Destination
		for _, text := range left {
			side, err := formula.Parse(text, "n", "m", "k")
			if err != nil {
				t.Fatal(err)
			}
			to = append(to, side)
		}
		if got := moveInWords(to); got != want {
			t.Errorf("%v: %s; want %s", left, got, want)
		}
	}
}
