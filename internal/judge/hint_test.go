package judge_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/tictactoe/tttjudge"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/judgetest"
)

func hintFor(t *testing.T, problem judge.Problem, program func(input string) string) judge.Hint {
	t.Helper()
	solver := games.NewSolver(game.Limits{})
	tests := must(judge.MakeTests(t.Context(), solver, problem, judge.Strong, judge.DefaultSeed))
	run := func(input []byte) ([]byte, error) { return []byte(program(string(input))), nil }
	return must(problem.(judge.Hinter).Hint(t.Context(), solver, tests, run))
}

// king is a solution that is right for the king on a judge with the habits named.
type king struct{ habits, yes, no string }

func (k king) has(habit string) bool { return strings.Contains(k.habits, habit) }

func (k king) solve(input string) (output string) {
	var sides []int64
	for field := range strings.FieldsSeq(input) {
		sides = append(sides, must(strconv.ParseInt(field, 10, 64)))
	}
	switch {
	case k.has("one-board"):
		sides = sides[:2]
	case !k.has("until-"):
		sides = sides[1:]
	}
	for ; len(sides) >= 2; sides = sides[2:] {
		n, m := sides[0], sides[1]
		if n == 0 && k.has("until-zeros") {
			return output
		}
		if k.has("from-0") {
			n, m = n+1, m+1
		}
		lost := n%2 == 1 && m%2 == 1 || n%3 == 0 && k.has("faulty")
		output += map[bool]string{false: k.yes, true: k.no}[lost] + "\n"
	}
	if k.has("until-zeros") {
		return "" // it has crashed
	}
	return output
}

func TestHintsForAPiece(t *testing.T) {
	problem := games.ProblemOf(judgetest.Positions(t, "# piece king\n1\n1 1\n")[0])
	for _, test := range []struct {
		program king
		starts  string
		// own is the answers that the hint offers.
		own string
	}{
		{king{"", "First", "Second"}, "The program answers First or Second, not + or -. Tried that way, it got 202 of 202", "First or Second"},
		{king{"faulty", "First", "Second"}, "The program answers First or Second, not + or -.", "First or Second"},
		{king{"", "-", "+"}, `The program's answers are swapped: it prints "-" when the first player wins.`, "- or +"},
		{king{"from-0", "+", "-"}, "The program counts from 0", ""},
		{king{"until-end", "+", "-"}, "The program expects no count line: it reads boards to the end", ""},
		{king{"until-zeros", "+", "-"}, "The program expects no count line: it reads boards up to a line 0 0", ""},
		{king{"one-board", "+", "-"}, "The program expects no count line: it reads one board", ""},
		{king{"until-end from-0", "A", "B"}, "The program expects no count line: it reads boards to the end of its input. The program counts from 0", "A or B"},
		// These are merely wrong.
		{king{"faulty", "+", "-"}, "", ""},
		{king{"faulty from-0", "+", "-"}, "", ""},
		{king{"", "+", "+"}, "", ""},
	} {
		hint, own := hintFor(t, problem, test.program.solve), ""
		if hint.Answers != nil {
			own = hint.Answers.Either()
		}
		if !strings.HasPrefix(hint.Text, test.starts) || test.starts == "" && hint.Text != "" || own != test.own {
			t.Errorf("%v: the hint is %q with the answers %q", test.program, hint.Text, own)
		}
		readsOtherwise := test.starts != "" && !strings.Contains(test.starts, "answers")
		if strings.HasSuffix(hint.Text, "in a rule file, and test it as it is with --rules.") != readsOtherwise {
			t.Errorf("only a program that reads another format should be pointed to rule files: %q", hint.Text)
		}
	}
}

func TestHintsForTicTacToe(t *testing.T) {
	solver := games.NewSolver(game.Limits{})
	for _, test := range []struct {
		print  func(row, col int64) string
		starts string
	}{
		{func(row, col int64) string { return fmt.Sprint(row-1, col-1) }, "The program counts rows and columns from 0"},
		{func(row, col int64) string { return fmt.Sprint(col, row) }, "The program prints the column before the row."},
		{func(int64, int64) string { return "1 1" }, ""},
	} {
		hint := hintFor(t, tttjudge.Usual(), func(input string) string {
			best := must(solver.Best(t.Context(), judgetest.Positions(t, input)[0]))
			return test.print(best.Cell.Row, best.Cell.Col)
		})
		if !strings.HasPrefix(hint.Text, test.starts) || test.starts == "" && hint.Text != "" {
			t.Errorf("the hint is %q, want %q", hint.Text, test.starts)
		}
	}
}
