package runner_test

import (
	"math"
	"slices"
	"testing"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/internal/runner"
)

func TestALoopEndsAtTheEdgeOf64Bits(t *testing.T) {
	for _, test := range []struct {
		from, before, step int64
		want               []int64
	}{
		{math.MaxInt64 - 3, math.MaxInt64, 2, []int64{math.MaxInt64 - 3, math.MaxInt64 - 1}},
		{math.MinInt64 + 1, math.MinInt64, -5, []int64{math.MinInt64 + 1}},
		{math.MinInt64, math.MaxInt64, math.MaxInt64, []int64{math.MinInt64, -1, math.MaxInt64 - 1}},
		{3, 3, 1, nil},
	} {
		game := guarded.Game{Arguments: []string{"n"}, Moves: []guarded.Move{{
			Choices: []guarded.Choice{{Name: "i", From: formula.Num(test.from), Before: formula.Num(test.before), Step: test.step}},
			To:      []guarded.Destination{{formula.Var("i", 1)}},
		}}}
		var got []int64
		err := runner.New(&game).Options([]int64{0}, func(option []int64) bool {
			got = append(got, option...)
			return len(got) < 9
		})
		if !slices.Equal(got, test.want) || err != nil {
			t.Errorf("%+v: got %v, %v", test, got, err)
		}
	}
}
