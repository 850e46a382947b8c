package judge_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chesspiece"
	"github.com/plyscope/plyscope/internal/game/chesspiece/piecejudge"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/tictactoe"
	"github.com/plyscope/plyscope/internal/judge"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pieceProblem(moves string, longest int64) judge.Problem {
	problem := games.ProblemOf(must(custom.New(must(custom.ParsePiece(moves)), 1, 1)))
	return judge.With(problem, judge.Options{Max: longest})
}

func gridProblem(rows, cols int, walled bool) judge.Problem {
	return games.ProblemOf(must(tictactoe.NewGame(ttt.Rules{Rows: rows, Cols: cols, Line: 3}, walled)))
}

// The hashes are those of the files of release 1.0.0, joined in the order of their names.
func TestTheJudgesFilesNeverChange(t *testing.T) {
	for _, c := range []struct {
		game game.Game
		seed uint64
		want string
	}{
		{tictactoe.Game, 1, "9f238f15d175f1c7"},
		{tictactoe.Game, 7, "e386a1f036fd1689"},
		{chesspiece.Game, 1, "6faa938cbed884ca"},
		{chesspiece.Game, 7, "a800f8f32e6a9919"},
	} {
		folder, hash := t.TempDir(), sha256.New()
		if err := judge.SaveTests(t.Context(), games.NewSolver(game.Limits{}), usualProblem(c.game), generate(t, c.game, c.seed), folder); err != nil {
			t.Fatal(err)
		}
		for _, file := range must(os.ReadDir(folder)) {
			hash.Write(must(os.ReadFile(filepath.Join(folder, file.Name()))))
		}
		if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != c.want {
			t.Errorf("%v with seed %d gives %s, want %s", c.game, c.seed, got, c.want)
		}
	}
}

func TestAnyRulesAreValidAndFollowTheSeed(t *testing.T) {
	for name, problem := range map[string]judge.Problem{
		"tic-tac-toe in a floating 3x5 window with a line of 3": gridProblem(3, 5, false),
		"tic-tac-toe on a walled 3x3 board with a line of 3":    gridProblem(3, 3, true),
		"tic-tac-toe on a walled 12x3 board with a line of 3":   gridProblem(12, 3, true),
		"the queen on sides up to 200":                          pieceProblem("queen", 200),
		"the wide-knight in misère play on sides up to 7":       pieceProblem("wide-knight misere", 7),
		"the piece 0,1*3 2,0":                                   pieceProblem("2,0 0,1*3", 0),
		"the chess piece of Codeforces 36D on sides up to 9":    judge.With(piecejudge.Usual(), judge.Options{Max: 9, Answers: judge.Answers{Yes: "A wins", No: "B wins"}}),
	} {
		t.Run(name, func(t *testing.T) {
			if problem.String() != name {
				t.Errorf("the name is %q", problem)
			}
			ctx, solver := t.Context(), games.NewSolver(game.Limits{})
			strong := must(judge.MakeTests(ctx, solver, problem, judge.Strong, 1))
			again := must(judge.MakeTests(ctx, games.NewSolver(game.Limits{Threads: 1, MemoryMB: 64}), problem, judge.Strong, 1))
			if !reflect.DeepEqual(strong, again) || reflect.DeepEqual(strong, must(judge.MakeTests(ctx, solver, problem, judge.Strong, 2))) {
				t.Error("the tests do not follow the seed")
			}
			for _, test := range slices.Concat(strong, must(judge.MakeTests(ctx, solver, problem, judge.Rest, 1))) {
				input := must(test.Text())
				if _, err := judge.Validate(problem, input); err != nil {
					t.Fatalf("%s: %v\n%s", test.Name, err, input)
				}
				answer := must(problem.Solve(ctx, solver, test))
				if ruling := must(problem.Judge(ctx, solver, test, answer)).Decisive(); ruling.Verdict != judge.Accepted {
					t.Fatalf("%s: %s", test.Name, ruling.Message)
				}
			}
			folder := t.TempDir()
			if err := judge.SaveTests(ctx, solver, problem, strong, folder); err != nil {
				t.Fatal(err)
			}
			if !slices.EqualFunc(strong, must(judge.LoadTests(t.Context(), problem, folder, games.ProblemOf)), func(a, b judge.Test) bool {
				return a.Name == b.Name && slices.Equal(must(a.Text()), must(b.Text()))
			}) {
				t.Error("the tests that were loaded are not those that were saved")
			}
		})
	}
}

func TestAQueenGetsBothSignsOnLargeBoards(t *testing.T) {
	solver, problem := games.NewSolver(game.Limits{}), pieceProblem("queen", 0)
	if got := must(problem.(judge.YesOrNo).LongestSide(t.Context())); got != 1e9 {
		t.Errorf("the longest side is %d", got)
	}
	var all, lost, missedByRounding int
	for _, test := range must(judge.MakeTests(t.Context(), solver, problem, judge.Strong, judge.DefaultSeed)) {
		for _, position := range test.Positions {
			board, isLost := position.(custom.Position), must(solver.Outcome(t.Context(), position)) == analysis.Loss
			if all++; isLost {
				lost++
			}
			if gap := math.Abs(float64(board.N() - board.M())); isLost != (int64(1.62*gap) == min(board.N(), board.M())-1) {
				missedByRounding++
			}
		}
	}
	if 3*lost < all || missedByRounding < 10 {
		t.Errorf("of %d boards, %d are lost, and %d tell 1.62 from the golden ratio", all, lost, missedByRounding)
	}
}

func TestOtherWindowsGetWinsBlocksAndCuts(t *testing.T) {
	tests := must(judge.MakeTests(t.Context(), nil, gridProblem(4, 4, false), judge.Strong, judge.DefaultSeed))
	for _, kind := range []string{"win-across", "win-antidiagonal", "win-before-block", "cut-beats-block", "fork", "loose-o-to-move"} {
		if !slices.ContainsFunc(tests, func(test judge.Test) bool { return strings.HasSuffix(test.Name, kind) }) {
			t.Errorf("no test is of the kind %q", kind)
		}
	}
}

func TestLoadRefusesWhatIsNotTheProblems(t *testing.T) {
	for text, want := range map[string]string{
		"":                       "there is no .in file",
		"3 3\nX.X\n.O.\nO..\n":   "is a test of tic-tac-toe in a floating 3x3 window with a line of 3, not of the queen",
		"# piece rook\n1\n2 2\n": "is a test of the rook, not of the queen",
		"2\n2 2\n":               "a.in:",
	} {
		folder := t.TempDir()
		if text != "" {
			if err := judge.WriteFile(filepath.Join(folder, "a.in"), []byte(text)); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := judge.LoadTests(t.Context(), pieceProblem("queen", 0), folder, games.ProblemOf); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}
