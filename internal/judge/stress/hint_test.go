package stress_test

import (
	"strings"
	"testing"

	"github.com/plyscope/plyscope/internal/game/chesspiece/piecejudge"
	"github.com/plyscope/plyscope/internal/game/tictactoe/tttjudge"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/judgetest"
	"github.com/plyscope/plyscope/internal/judge/stress"
)

func TestHints(t *testing.T) {
	atRoot(t)
	piece, grid := piecejudge.Usual(), tttjudge.Usual()
	for _, test := range []struct {
		problem         judge.Problem
		program, starts string
	}{
		{piece, "right YES NO", "The program answers YES or NO"},
		{piece, "say 1 1", "The program seems to be for tic-tac-toe"},
		{grid, "right", "The program seems to be for the chess piece"},
		// These are merely wrong.
		{piece, "remainder", ""},
		{piece, "crash", ""},
		{grid, "say 1 1", ""},
	} {
		t.Run(test.program, func(t *testing.T) {
			config, program := pieceConfig(""), strings.Fields(test.program)
			config.Problem, config.Command, config.FailFast = test.problem, judgetest.Command(program[0], program[1:]...), true
			config.FileIO = stress.Streams
			// One test that each of them fails, so that the hint is sought whichever run ends first.
			config.Tests = oneTest(t, "one", map[judge.Problem]string{piece: "1 1\n2 2\n", grid: "3 3\nXX.\nO..\n..O\n"}[test.problem])
			result := run(t, config)
			if text := result.Hint.Text; result.Passed() || !strings.HasPrefix(text, test.starts) || test.starts == "" && text != "" {
				t.Errorf("%d failures, and the hint is %q", len(result.Failures), text)
			}
		})
	}
}

func TestSavedFailuresDoNotLookLikeSwappedAnswers(t *testing.T) {
	atRoot(t)
	config := pieceConfig("remainder")
	config.Tests = append(oneTest(t, "won", "1 1\n2 2\n"), oneTest(t, "lost", "1 2\n4 5\n")...)
	if result := run(t, config); len(result.Failures) != result.Total || result.Hint.Text != "" {
		t.Errorf("%d of %d fail, with the hint %q", len(result.Failures), result.Total, result.Hint.Text)
	}
}
