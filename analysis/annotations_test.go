package analysis_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/plyscope/plyscope/analysis"
)

func move(col int64, outcome analysis.Outcome, plies int64) analysis.Move {
	return analysis.Move{Cell: analysis.Cell{Row: 1, Col: col}, Value: analysis.Value{Outcome: outcome, Plies: plies}}
}

func TestMovesSortBestFirst(t *testing.T) {
	want := []analysis.Move{
		move(9, analysis.Win, 1), move(1, analysis.Win, 3), move(2, analysis.Win, 3), move(3, analysis.Win, 0), move(4, analysis.Draw, 0),
		move(5, analysis.Unknown, 0), move(6, analysis.Loss, 0), move(8, analysis.Loss, 6), move(7, analysis.Loss, 2),
	}
	got := slices.Clone(want)
	slices.Reverse(got)
	slices.SortFunc(got, analysis.Move.Compare)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestValueClaimsOnlyWhatIsProved(t *testing.T) {
	unknown := move(9, analysis.Unknown, 0)
	for name, test := range map[string]struct {
		moves []analysis.Move
		value analysis.Value
		best  int
	}{
		"a win, but an unknown move may be quicker": {[]analysis.Move{move(1, analysis.Win, 5), unknown}, analysis.Value{Outcome: analysis.Win}, 0},
		"a win at once, whatever is unknown":        {[]analysis.Move{move(1, analysis.Win, 1), unknown}, analysis.Value{Outcome: analysis.Win, Plies: 1}, 1},
		"a win, but another has no plies yet":       {[]analysis.Move{move(1, analysis.Win, 5), move(2, analysis.Win, 0)}, analysis.Value{Outcome: analysis.Win}, 0},
		"a win, whatever a loss's length":           {[]analysis.Move{move(1, analysis.Win, 5), move(2, analysis.Loss, 0)}, analysis.Value{Outcome: analysis.Win, Plies: 5}, 1},
		"a draw, but an unknown move may win":       {[]analysis.Move{move(1, analysis.Draw, 0), unknown}, analysis.Value{}, 0},
		"two draws":                                 {[]analysis.Move{move(1, analysis.Draw, 0), move(2, analysis.Draw, 0), move(3, analysis.Loss, 0)}, analysis.Value{Outcome: analysis.Draw}, 2},
		"lost, but one move may resist longer":      {[]analysis.Move{move(1, analysis.Loss, 0), move(2, analysis.Loss, 4)}, analysis.Value{Outcome: analysis.Loss}, 0},
		"lost":                                      {[]analysis.Move{move(1, analysis.Loss, 4), move(2, analysis.Loss, 2)}, analysis.Value{Outcome: analysis.Loss, Plies: 4}, 1},
	} {
		annotations := analysis.Annotations{Moves: test.moves}
		if value, best := annotations.Value(), len(annotations.Best()); value != test.value || best != test.best {
			t.Errorf("%s: got %v with %d best moves, want %v with %d", name, value, best, test.value, test.best)
		}
	}
}
