package stress

import (
	"context"
	"runtime"
	"slices"
	"testing"

	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chesspiece/piecejudge"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/tictactoe/tttjudge"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/judgetest"
)

func TestLikelyFailuresGoFirst(t *testing.T) {
	solver := games.NewSolver(game.Limits{})
	earlier := []judge.Test{
		{Name: "08-first-stripes", Positions: judgetest.Positions(t, "1 7\n5 5\n")},
		{Name: "3687-3x4", Positions: judgetest.Positions(t, "3 3\nXX.\nO..\n..O\n")},
	}
	for _, test := range []struct {
		problem judge.Problem
		first   string
		total   int
	}{{piecejudge.Usual(), "08-first-stripes", 33}, {tttjudge.Usual(), "3687-3x4", 4037}} {
		config := Config{Problem: test.problem, Seed: judge.DefaultSeed, Earlier: earlier}
		tests, err := chooseTests(t.Context(), solver, config)
		tests = failedFirst(tests, config)
		if err != nil || len(tests) != test.total || tests[0].Name != test.first {
			t.Fatalf("%v: %d tests, %v", test.problem, len(tests), err)
		}
		strong, err := judge.MakeTests(t.Context(), solver, config.Problem, judge.Strong, config.Seed)
		strong = slices.DeleteFunc(strong, func(one judge.Test) bool { return one.Name == test.first })
		if err != nil || !slices.EqualFunc(strong, tests[1:len(strong)+1], func(a, b judge.Test) bool { return a.Name == b.Name }) {
			t.Errorf("%v: the strong set is not next: %v", test.problem, err)
		}
	}
}

func TestTrialsAreRecordedInOrder(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	lastHasRun, order := make(chan struct{}), ""
	err := tryAll(t.Context(), []judge.Test{{Name: "a"}, {Name: "b"}, {Name: "c"}}, func(_ context.Context, test judge.Test) (trial, error) {
		switch test.Name {
		case "a":
			<-lastHasRun
		case "c":
			close(lastHasRun)
		}
		return trial{test: test}, nil
	}, func(tried trial) bool {
		order += tried.test.Name
		return true
	})
	if err != nil || order != "abc" {
		t.Error(order, err)
	}
}
