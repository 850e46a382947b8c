package stress_test

import (
	"strings"
	"testing"

	"github.com/plyscope/plyscope/internal/game/chesspiece/piecejudge"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/tictactoe/tttjudge"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/judgetest"
	"github.com/plyscope/plyscope/internal/judge/stress"
)

func TestHints(t *testing.T) {
	atRoot(t)
	king := games.ProblemOf(judgetest.Positions(t, "# piece king\n1\n1 1\n")[0])
	piece, grid := piecejudge.Usual(), tttjudge.Usual()
	for _, test := range []struct {
		problem         judge.Problem
		program, starts string
		// own is the answers that the hint offers.
		own string
	}{
		{king, "king plain First Second", "The program answers First or Second, not + or -. Tried that way, it got 202 of 202", "First or Second"},
		{king, "king faulty First Second", "The program answers First or Second, not + or -.", "First or Second"},
		{king, "king plain - +", `The program's answers are swapped: it prints "-" when the first player wins.`, "- or +"},
		{king, "king from-0 + -", "The program counts from 0", ""},
		{king, "king until-end + -", "The program expects no count line: it reads boards to the end", ""},
		{king, "king until-zeros + -", "The program expects no count line: it reads boards up to a line 0 0", ""},
		{king, "king one-board + -", "The program expects no count line: it reads one board", ""},
		{king, "king until-end,from-0 A B", "The program expects no count line: it reads boards to the end of its input. The program counts from 0", "A or B"},
		{piece, "right YES NO", "The program answers YES or NO", "YES or NO"},
		{piece, "moves plain", "The program seems to be for tic-tac-toe", ""},
		{grid, "right", "The program seems to be for the chess piece", ""},
		{grid, "moves from-0", "The program counts rows and columns from 0", ""},
		{grid, "moves column-first", "The program prints the column before the row.", ""},
		// These are merely wrong.
		{king, "king faulty + -", "", ""},
		{king, "king faulty,from-0 + -", "", ""},
		{king, "king plain + +", "", ""},
		{piece, "remainder", "", ""},
		{piece, "crash", "", ""},
		{grid, "say 1 1", "", ""},
	} {
		t.Run(test.program, func(t *testing.T) {
			config, program := pieceConfig(""), strings.Fields(test.program)
			config.Problem, config.Command, config.FailFast = test.problem, judgetest.Command(program[0], program[1:]...), true
			config.FileIO = stress.Streams
			// One test that each of them fails, so that the hint is sought whichever run ends first.
			config.Tests = oneTest(t, "one", map[judge.Problem]string{
				king: "# piece king\n4\n1 1\n1 2\n6 2\n2 2\n", piece: "1 1\n2 2\n", grid: "3 3\nXX.\nO..\n..O\n",
			}[test.problem])
			result, own := run(t, config), ""
			if result.Hint.Answers != nil {
				own = result.Hint.Answers.Either()
			}
			if text := result.Hint.Text; result.Passed() || !strings.HasPrefix(text, test.starts) || test.starts == "" && text != "" || own != test.own {
				t.Errorf("%d failures, and the hint is %q with the answers %q", len(result.Failures), text, own)
			}
			readsOtherwise := test.problem == king && test.starts != "" && !strings.Contains(test.starts, "answers")
			if strings.HasSuffix(result.Hint.Text, "in a rule file, and test it as it is with --rules.") != readsOtherwise {
				t.Errorf("only a program that reads another format should be pointed to rule files: %q", result.Hint.Text)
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
