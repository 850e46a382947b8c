package stress_test

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/internal/game/chesspiece/piecejudge"
	"github.com/plyscope/plyscope/internal/game/tictactoe/tttjudge"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/judgetest"
	"github.com/plyscope/plyscope/internal/judge/judgetest/roles"
	"github.com/plyscope/plyscope/internal/judge/stress"
)

func TestMain(m *testing.M) { os.Exit(judgetest.Main(m)) }

func pieceConfig(role string) stress.Config {
	return stress.Config{
		Problem: piecejudge.Usual(), Command: judgetest.Command(role),
		TimeLimit: 30 * time.Second, MemoryLimitMB: 256, Seed: judge.DefaultSeed,
	}
}

// atRoot saves time, as a tester links all that its working folder and those above it hold.
func atRoot(t *testing.T) {
	t.Helper()
	t.Chdir(string(os.PathSeparator))
}

// fewTests spares a run the usual 33. Most of its tests are passed, so no hint is sought.
func fewTests(t *testing.T, role string) stress.Config {
	t.Helper()
	atRoot(t)
	config := pieceConfig(role)
	config.Tests = slices.Concat(
		oneTest(t, "a", "1 1\n1 1\n"), oneTest(t, "b", "1 1\n1 2\n"), oneTest(t, "c", "1 1\n2 1\n"),
		oneTest(t, "d", "3 1\n1 1\n4 3\n5000 8\n"), oneTest(t, "e", "3 2\n4 3\n1 1\n1200 3\n"))
	return config
}

func run(t *testing.T, config stress.Config) stress.Result {
	t.Helper()
	result, err := stress.Run(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func input(t *testing.T, failure stress.Failure) string {
	t.Helper()
	text, err := judge.WriteInput(failure.Test.Positions)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestRightSolutionPasses(t *testing.T) {
	config, calls := fewTests(t, "right"), 0
	config.FileIO = stress.Streams // a trial run would add a call, for its note
	config.OnChange = func(progress stress.Result) {
		counted := 0
		for _, count := range progress.Counts {
			counted += count
		}
		if progress.Done != calls || counted != calls {
			t.Errorf("call %d has %+v", calls, progress)
		}
		calls++
	}
	result := run(t, config)
	if !result.Passed() || result.GaveUp() || len(result.Failures) > 0 || result.Slowest <= 0 || calls != result.Total+1 {
		t.Errorf("after %d calls: %+v", calls, result)
	}
}

func TestFailuresAreShrunk(t *testing.T) {
	for _, test := range []struct {
		role, input, log string
		verdict          judge.Verdict
	}{
		{"remainder", "1 1\n2 2\n", "", judge.WrongAnswer},
		{"wrong-when-large", "1 1\n1001 1\n", "", judge.WrongAnswer},
		{"crash-on-4x3", "1 1\n4 3\n", "index out of range\n", judge.RuntimeError},
		{"sanitized-on-4x3", "1 1\n4 3\n", "/home/ann/a.cpp:6:55: runtime error: signed integer overflow\n", judge.RuntimeError},
	} {
		t.Run(test.role, func(t *testing.T) {
			result := run(t, fewTests(t, test.role))
			if len(result.Failures) != 2 || result.Counts[test.verdict] != 2 {
				t.Fatalf("%d failures for the counts %v", len(result.Failures), result.Counts)
			}
			first := result.Failures[0]
			if got := input(t, first); got != test.input || first.Verdict != test.verdict || first.Log != test.log || !first.Shrunk {
				t.Errorf("input %q, failure %+v", got, first)
			}
			for _, failure := range result.Failures {
				if !slices.Equal(failure.Test.Positions, []analysis.Position{failure.Position}) {
					t.Errorf("%s is not cut down to the board at fault", failure.Test.Name)
				}
			}
		})
	}
}

func TestFileStaysWholeWhenNoBoardFailsAlone(t *testing.T) {
	atRoot(t)
	config := pieceConfig("wrong-after-first")
	config.Tests = oneTest(t, "ten", "10 2\n1 1\n1 2\n1 3\n2 1\n2 2\n2 3\n3 1\n3 2\n3 3\n4 4\n")
	first := run(t, config).Failures[0]
	if first.Shrunk || !first.OnlyTogether || len(first.Test.Positions) != 10 || first.Position != first.Test.Positions[1] ||
		!strings.HasPrefix(first.Message, "board 2 of 10: ") {
		t.Errorf("%+v", first)
	}
}

func TestTimeOutsEndTheRunEarly(t *testing.T) {
	atRoot(t)
	result := run(t, stress.Config{Problem: tttjudge.Usual(), Command: judgetest.Command("hang"), TimeLimit: 20 * time.Millisecond})
	if !result.GaveUp() || result.Passed() || result.Total != 4037 || result.Done != stress.MaxTimeouts ||
		result.Counts[judge.TimeLimit] != result.Done || result.Failures[0].Message != "still running after 20ms" {
		t.Errorf("%+v", result)
	}
}

func TestTimeOutIsCutDownToOneBoard(t *testing.T) {
	atRoot(t)
	config := pieceConfig("hang-unless-1x1")
	config.TimeLimit, config.Tests = 100*time.Millisecond, oneTest(t, "three", "3 1\n1 1\n5 5\n2 2\n")
	if first := run(t, config).Failures[0]; first.Verdict != judge.TimeLimit || len(first.Test.Positions) != 1 {
		t.Errorf("%+v", first)
	}
}

func TestCancelKeepsWhatWasFound(t *testing.T) {
	atRoot(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := stress.Run(ctx, stress.Config{
		Problem: tttjudge.Usual(), Command: judgetest.Command("say", "2", "2"), TimeLimit: 30 * time.Second,
		Tests: slices.Repeat(oneTest(t, "one", judgetest.Example), 9),
		OnChange: func(progress stress.Result) {
			if progress.Done == 3 {
				cancel()
			}
		},
	})
	if !errors.Is(err, context.Canceled) || result.GaveUp() || result.Passed() || result.Done != 3 {
		t.Fatalf("%v, %+v", err, result.Counts)
	}
	if first := result.Failures[0]; first.Move != (analysis.Cell{Row: 2, Col: 2}) || first.Output != "2\n2\n" {
		t.Errorf("%+v", first)
	}
}

func TestProbe(t *testing.T) {
	atRoot(t)
	for _, test := range []struct {
		role, board string
		blocks      []analysis.Rect
		wrong       func(n, m int64) bool
	}{
		{
			"remainder", "1 2\n100 3\n",
			[]analysis.Rect{
				{Min: analysis.Cell{Row: 71, Col: 1}, Max: analysis.Cell{Row: 100, Col: 3}},
				analysis.Grid(30, 3),
			},
			func(n, m int64) bool {
				return (n <= 30 || n > 70) && (n%3 != m%3) != roles.FirstPlayerWins(n, m, 2)
			},
		},
		{"crash-on-4x3", "1 2\n6 5\n", []analysis.Rect{analysis.Grid(6, 5)}, func(n, m int64) bool { return n == 4 && m == 3 }},
	} {
		board := judgetest.Positions(t, test.board)[0].(piece.Position)
		survey, err := stress.Probe(t.Context(), pieceConfig(test.role), board)
		probed, wrong := survey.On(board)
		if err != nil || survey.Partial || !slices.Equal(probed, test.blocks) {
			t.Fatalf("%s: %+v, %v", test.role, survey, err)
		}
		for cell := range board.Grid().Cells() {
			if want := test.wrong(board.N()-cell.Row+1, board.M()-cell.Col+1); slices.Contains(wrong, cell) != want {
				t.Errorf("%s: wrong at %v should be %t", test.role, cell, want)
			}
		}
	}
}

func TestProbeSaysWhenItIsPartial(t *testing.T) {
	atRoot(t)
	config := pieceConfig("hang")
	config.TimeLimit = 20 * time.Millisecond
	board := judgetest.Positions(t, "1 2\n1000000000 1000000000\n")[0]
	survey, err := stress.Probe(t.Context(), config, board)
	if _, wrong := survey.On(board); err != nil || !survey.Partial || len(wrong) > 0 {
		t.Errorf("%+v, %v", survey, err)
	}
}
