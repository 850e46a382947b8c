package suite_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/engine"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/suite"
)

// seeds is how many seeds each promise about the default tests is tried on.
const seeds = 3

func generate(t *testing.T, game judge.Game, seed uint64) []suite.Test {
	t.Helper()
	tests, err := suite.Default(t.Context(), engine.New(ttt.Options{}), game, seed)
	if err != nil {
		t.Fatal(err)
	}
	return tests
}

// failures counts the tests on which a solution's output is not accepted.
func failures(t *testing.T, tests []suite.Test, solve func(suite.Test) string) int {
	t.Helper()
	solver, failed := engine.New(ttt.Options{}), 0
	for _, test := range tests {
		report, err := judge.Check(t.Context(), solver, test.Positions, []byte(solve(test)))
		if err != nil {
			t.Fatal(err)
		}
		if report.Decisive().Verdict != judge.Accepted {
			failed++
		}
	}
	return failed
}

func requireValid(t *testing.T, game judge.Game, tests []suite.Test) {
	t.Helper()
	solver := engine.New(ttt.Options{})
	wrong := failures(t, tests, func(test suite.Test) string {
		input, err := test.Input()
		if got, fault := judge.Validate(input); err != nil || got != game {
			t.Fatalf("%s: %v, %v\n%s", test.Name, err, fault, input)
		}
		answer, err := test.Answer(t.Context(), solver)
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
	for _, position := range suite.JudgePositions() {
		byMarks[position.MarkCount()]++
		moves += len(position.Moves())
		distinct[position] = true
	}
	if want := [...]int{0, 1, 24, 144, 582, 1032, 1336, 696, 222}; byMarks != want || moves != 15078 || len(distinct) != 4037 {
		t.Errorf("%d positions with %d moves, by marks %v", len(distinct), moves, byMarks)
	}
	requireValid(t, judge.TicTacToe, suite.AllTicTacToe())
}

func TestDefaultIsValidAndFollowsTheSeed(t *testing.T) {
	for _, game := range []judge.Game{judge.TicTacToe, judge.ChessPiece} {
		first, other := generate(t, game, 1), generate(t, game, 2)
		requireValid(t, game, slices.Concat(first, other))
		if !reflect.DeepEqual(first, generate(t, game, 1)) || reflect.DeepEqual(first, other) {
			t.Errorf("%s: the tests do not follow the seed", game)
		}
		// Otherwise a second run into the same folder would leave stale files.
		if !slices.EqualFunc(first, other, func(a, b suite.Test) bool { return a.Name == b.Name }) {
			t.Errorf("%s: the names depend on the seed", game)
		}
	}
	for seed := range uint64(50) {
		requireValid(t, judge.ChessPiece, generate(t, judge.ChessPiece, seed))
	}
}

func TestPieceTestsReachTheEdges(t *testing.T) {
	var boards []analysis.Position
	for _, test := range generate(t, judge.ChessPiece, suite.DefaultSeed) {
		boards = append(boards, test.Positions...)
	}
	const top = judge.MaxSize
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
