package judge_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chesspiece"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/tictactoe"
	"github.com/plyscope/plyscope/internal/game/tictactoe/tttjudge"
	"github.com/plyscope/plyscope/internal/judge"
)

// validate returns the game of a valid input.
func validate(input []byte) (game.Game, error) {
	problem := games.ProblemOfInput(input)
	if _, err := judge.Validate(problem, input); err != nil {
		return nil, err
	}
	return problem.About().Game, nil
}

func TestValidate(t *testing.T) {
	for input, want := range map[string]string{
		example: "ttt",
		boards:  "piece",
		"20 1000000000\n" + strings.Repeat("1000000000 1000000000\n", 20): "piece",

		"":                               "line 1: expected t and k, but the file ends",
		"\n" + boards:                    "line 1: expected t and k, found an empty line",
		"\ufeff" + example:               "line 1: the line starts with a byte-order mark",
		"\xff\xfe1\x00":                  "line 1: the text is UTF-16",
		"1 2\n1 1\r\n":                   "line 2: found a carriage return",
		"1 2\n1 1":                       "line 2: the line does not end in a line feed",
		"1 2\n1 1\n\n":                   "line 3: expected the end of the file, found an empty line",
		"1 2\n1 1\n2 2\n":                `line 3: expected the end of the file, found "2 2"`,
		"2 2\n1 1\n":                     "line 3: expected n and m, but the file ends",
		"1 2\n1  1\n":                    "line 2: expected n and m with one space between them",
		"1 2\n1 1 \n":                    "line 2: expected n and m with one space between them",
		"1\t2\n1 1\n":                    "line 1: expected t and k with one space between them",
		"21 2\n1 1\n":                    "line 1: t is 21, but must be from 1 to 20",
		"1 0\n1 1\n":                     "line 1: k is 0, but must be from 1 to 1000000000",
		"1 1\n1 1000000001\n":            "line 2: m is 1000000001, but",
		"1 1\n-1 1\n":                    "line 2: n is -1, but",
		"1 1\n01 1\n":                    `line 2: n is "01", but must be a plain number`,
		"1 1\n1e9 1\n":                   `line 2: n is "1e9", but must be a plain number`,
		"2 3\nX..\n...\n":                "line 1: N is 2, but must be from 3 to 5",
		"3 6\nX.....\n":                  "line 1: M is 6, but must be from 3 to 5",
		"# window 3x3 line 3\n" + boards: "line 1: expected t and k with one space",
		"3 4\n.XX.\n...\n.O..\n":         "line 3: the row is 3 long, but M is 4",
		"3 4\n.XX.\n....\n.0..\n":        `line 4: column 2 has "0", but a cell must be ., X or O`,
		"3 4\n.\u0425X.\n....\n.O..\n":   `line 2: column 2 has "\u0425"`,
		"3 4\n.XX.\n....\n":              "line 4: expected a row of 4 cells, but the file ends",
		"3 4\nX...\n....\n...O\n":        "line 4: marks too far apart: the one on 3 4",
		"3 3\nX..\n...\n..X\n":           "line 2: wrong counts",
		"3 3\n...\n...\n...\n":           "line 2: the grid has no mark",
		"3 3\n...\n.X.\n...\n":           "line 2: the 3x3 grid must be exactly the valid area, which is 5x5",
		"3 5\n.XX..\n.....\n.O...\n":     "line 2: the 3x5 grid must be exactly the valid area, which is 3x4",
		"3 4\nXX..\n....\nO...\n":        "line 2: the 3x4 grid must be exactly the valid area, in which the marks start at row 1 and column 2",
		"3 3\nXXX\nO..\n..O\n":           "line 2: the game is over",
		"3 3\nXOX\nXOO\nOXX\n":           "line 2: the game is over",
		"3 3\nXXX\nOOO\n..X\n":           "line 2: both sides have a line",
	} {
		valid, err := validate([]byte(input))
		got := fmt.Sprint(valid)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q\ngot  %s\nwant %s", input, got, want)
		}
	}
}

// FuzzValidate holds the validator against the list of all tic-tac-toe inputs, and a pattern of the chess piece's.
func FuzzValidate(f *testing.F) {
	for _, seed := range []string{example, boards, "", "1 1000000000\n1 1\n", "3 3\nX.X\n.O.\nO.X\n", "3 3\r\n"} {
		f.Add(seed)
	}
	grids := map[string]bool{}
	for _, position := range tttjudge.JudgePositions() {
		input, err := judge.WriteInput([]analysis.Position{position})
		if err != nil {
			f.Fatal(err)
		}
		grids[string(input)] = true
	}
	pairs := regexp.MustCompile(strings.ReplaceAll("^(_ _\n){2,21}$", "_", "([1-9][0-9]{0,8}|1000000000)"))
	f.Fuzz(func(t *testing.T, input string) {
		lines := strings.Count(input, "\n")
		var want game.Game
		if grids[input] {
			want = tictactoe.Game
		} else if pairs.MatchString(input) && strings.HasPrefix(input, fmt.Sprint(lines-1, " ")) {
			want = chesspiece.Game
		}
		valid, err := validate([]byte(input))
		if valid != want || (err == nil) != (want != nil) {
			t.Fatalf("got %q, %v; want %q", valid, err, want)
		}
		line := 0
		_, _ = fmt.Sscanf(fmt.Sprint(err), "line %d: ", &line)
		if err != nil && (line < 1 || line > lines+1) {
			t.Errorf("the fault is on no line: %v", err)
		}
	})
}
