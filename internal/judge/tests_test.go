package judge_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chesspiece"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/tictactoe"
	"github.com/plyscope/plyscope/internal/game/tictactoe/tttjudge"
	"github.com/plyscope/plyscope/internal/judge"
)

// seeds is how many seeds each promise about the default tests is tried on.
const seeds = 3

func usualProblem(g game.Game) judge.Problem {
	return games.UsualProblems()[slices.Index(games.Judged(), g)]
}

func generate(t *testing.T, g game.Game, seed uint64) []judge.Test {
	t.Helper()
	tests, err := judge.MakeTests(t.Context(), games.NewSolver(game.Limits{}), usualProblem(g), judge.Strong, seed)
	if err != nil {
		t.Fatal(err)
	}
	return tests
}

func allTicTacToe(t *testing.T) []judge.Test {
	t.Helper()
	all, err := judge.MakeTests(t.Context(), nil, tttjudge.Usual(), judge.Rest, judge.DefaultSeed)
	if err != nil || len(all) != 4037 {
		t.Fatalf("%d tests, %v", len(all), err)
	}
	return all
}

// failures counts the tests on which a solution's output is not accepted.
func failures(t *testing.T, tests []judge.Test, solve func(judge.Test) string) int {
	t.Helper()
	solver, failed := games.NewSolver(game.Limits{}), 0
	for _, test := range tests {
		report, err := judge.Check(t.Context(), solver, games.AnyGame{}, test.Positions, []byte(solve(test)))
		if err != nil {
			t.Fatal(err)
		}
		if report.Decisive().Verdict != judge.Accepted {
			failed++
		}
	}
	return failed
}

func requireValid(t *testing.T, g game.Game, tests []judge.Test) {
	t.Helper()
	solver := games.NewSolver(game.Limits{})
	wrong := failures(t, tests, func(test judge.Test) string {
		input, err := judge.WriteInput(test.Positions)
		if got, fault := validate(input); err != nil || got != g {
			t.Fatalf("%s: %v, %v\n%s", test.Name, err, fault, input)
		}
		answer, err := usualProblem(g).Solve(t.Context(), solver, test)
		if err != nil {
			t.Fatal(err)
		}
		return string(answer)
	})
	if wrong > 0 {
		t.Errorf("%d answers are not accepted", wrong)
	}
}

func TestJudgePositions(t *testing.T) {
	var byMarks [9]int
	moves, distinct := 0, map[ttt.Position]bool{}
	for _, position := range tttjudge.JudgePositions() {
		byMarks[position.MarkCount()]++
		moves += len(position.Moves())
		distinct[position] = true
	}
	if want := [...]int{0, 1, 24, 144, 582, 1032, 1336, 696, 222}; byMarks != want || moves != 15078 || len(distinct) != 4037 {
		t.Errorf("%d positions with %d moves, by marks %v", len(distinct), moves, byMarks)
	}
	requireValid(t, tictactoe.Game, allTicTacToe(t))
}

func TestDefaultIsValidAndFollowsTheSeed(t *testing.T) {
	for _, g := range games.Judged() {
		first, other := generate(t, g, 1), generate(t, g, 2)
		requireValid(t, g, slices.Concat(first, other))
		if !reflect.DeepEqual(first, generate(t, g, 1)) || reflect.DeepEqual(first, other) {
			t.Errorf("%s: the tests do not follow the seed", g)
		}
		// Otherwise a second run into the same folder would leave stale files.
		if !slices.EqualFunc(first, other, func(a, b judge.Test) bool { return a.Name == b.Name }) {
			t.Errorf("%s: the names depend on the seed", g)
		}
	}
	for seed := range uint64(50) {
		requireValid(t, chesspiece.Game, generate(t, chesspiece.Game, seed))
	}
}

func TestPieceTestsReachTheEdges(t *testing.T) {
	var boards []analysis.Position
	for _, test := range generate(t, chesspiece.Game, judge.DefaultSeed) {
		boards = append(boards, test.Positions...)
	}
	const top = 1_000_000_000
	for name, fits := range map[string]func(n, m, k int64) bool{
		"k = 1, largest":     func(n, m, k int64) bool { return k == 1 && n == top && m == top },
		"all largest":        func(n, m, k int64) bool { return k == top && n == top && m == top },
		"longest row":        func(n, m, _ int64) bool { return n == 1 && m == top },
		"longest column":     func(n, m, _ int64) bool { return n == top && m == 1 },
		"k beyond the board": func(n, m, k int64) bool { return k > max(n, m) && min(n, m) > 1 },
		"before a stripe":    func(n, m, k int64) bool { return k > 1000 && n > 3*k && min(n, m)%(k+1) == k },
		"on a stripe":        func(n, m, k int64) bool { return k > 1000 && n > 3*k && min(n, m)%(k+1) == 0 },
		"after a stripe":     func(n, m, k int64) bool { return k > 1000 && n > 3*k && min(n, m)%(k+1) == 1 },
	} {
		if !slices.ContainsFunc(boards, func(p analysis.Position) bool {
			board := p.(piece.Position)
			return fits(board.N(), board.M(), board.K())
		}) {
			t.Errorf("no board is of the kind %q", name)
		}
	}
}
