package panel

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/app"
)

func TestADrawIsOptimalOnceThePositionIsDrawn(t *testing.T) {
	test.NewTempApp(t)
	position, err := ttt.New(ttt.Setup{Rules: ttt.JudgeRules(), Rows: 3, Cols: 3})
	if err != nil {
		t.Fatal(err)
	}
	s := app.Snapshot{Position: position, Moves: analysis.Unsolved(position).Moves, Hints: true}
	s.Moves[0].Outcome = analysis.Draw
	moves := NewMoves(nil)
	for _, step := range []struct {
		outcome analysis.Outcome
		note    string
	}{{analysis.Unknown, ""}, {analysis.Draw, "optimal"}, {analysis.Win, ""}} {
		s.Outcome = step.outcome
		if moves.Set(s); moves.row(0).Note != step.note {
			t.Errorf("in a position with the outcome %v, a draw's note is %q, want %q", step.outcome, moves.row(0).Note, step.note)
		}
	}
	s.Outcome, s.Moves[0].Outcome = analysis.Loss, analysis.Loss
	if moves.Set(s); moves.row(0).Note != "" {
		t.Errorf("a loss has the note %q", moves.row(0).Note)
	}
}
