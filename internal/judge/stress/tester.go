// Package stress runs a contestant's program on many tests, and finds the simplest that it fails.
package stress

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/command"
	"github.com/plyscope/plyscope/internal/judge/process"
)

// Tester is a program that is ready for its tests. Its Run and Probe share one compilation.
type Tester struct {
	config Config
	folder string
	runner runner
	// lock guards the result, and makes the calls of OnChange take turns.
	lock   sync.Mutex
	result Result
}

// Run is Tester.Run for a program that is needed only once.
func Run(ctx context.Context, config Config) (Result, error) {
	tester, err := NewTester(ctx, config)
	if err != nil {
		return Result{}, err
	}
	defer tester.Close()
	return tester.Run(ctx)
}

// NewTester compiles the program if need be, chooses its tests, and finds out whether it uses files. Close it after use.
func NewTester(ctx context.Context, config Config) (*Tester, error) {
	if config.MemoryLimitMB < 0 || config.MemoryLimitMB > MaxMemoryLimitMB {
		return nil, fmt.Errorf("the memory limit is %d MB, but must be from 1 to %d", config.MemoryLimitMB, MaxMemoryLimitMB)
	}
	folder, err := os.MkdirTemp("", "plyscope-")
	if err != nil {
		return nil, err
	}
	t := &Tester{config: config, folder: folder, result: Result{Problem: config.Problem}}
	if err := t.prepare(ctx); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// Close removes the compiled program and all that its runs wrote. No Run or Probe may be under way.
func (t *Tester) Close() {
	_ = os.RemoveAll(t.folder) // a leftover in the temporary folder harms no result
}

// update changes the result, and passes it on.
func (t *Tester) update(change func(*Result)) Result {
	t.lock.Lock()
	defer t.lock.Unlock()
	change(&t.result)
	if t.config.OnChange != nil {
		t.config.OnChange(t.result)
	}
	return t.result
}

func (t *Tester) prepare(ctx context.Context) (err error) {
	t.folder, err = filepath.Abs(t.folder)
	if err != nil {
		return err
	}
	// The cores belong to the program under test.
	solver := games.NewSolver(game.Limits{Threads: 1, MemoryMB: t.config.SolverMemoryMB})
	var words []string
	var tests []judge.Test
	both, bothCtx := errgroup.WithContext(ctx)
	both.Go(func() (err error) {
		words, err = t.build(bothCtx)
		return err
	})
	both.Go(func() (err error) {
		tests, err = chooseTests(bothCtx, solver, t.config)
		return err
	})
	if err := both.Wait(); err != nil {
		return err
	}
	runs, err := os.MkdirTemp(t.folder, "runs-")
	if err != nil {
		return err
	}
	about := t.config.Problem.About().Game.About()
	// A source file, and a program that is held to the files, get an empty folder, as on a judge.
	mirror := t.config.FileIO != Files && !command.NeedsCompiler(t.config.Command[0])
	program, err := process.New(words, process.Limits{
		Time: cmp.Or(t.config.TimeLimit, about.TimeLimit), MemoryMB: cmp.Or(t.config.MemoryLimitMB, about.MemoryLimitMB),
	}, runs, mirror)
	if err != nil {
		return err
	}
	t.update(func(result *Result) { // before the trial, which can take as long as a test
		result.Note, result.Tests, result.Total = "", tests, len(tests)
		result.TimeLimit, result.MemoryLimitMB = program.Limits.Time, program.Limits.MemoryMB
	})
	t.runner = runner{program: program, solver: solver, problem: t.config.Problem, cores: new(sync.RWMutex)}
	t.runner.program.Channels, err = t.chooseChannels(ctx)
	return err
}

// build returns the command to run, after compiling it if it starts with a source file.
func (t *Tester) build(ctx context.Context) ([]string, error) {
	words, err := command.Resolve(t.config.Command)
	if err != nil || !command.NeedsCompiler(words[0]) {
		return words, err
	}
	recipe, err := command.NewRecipe(words[0], t.config.CompilerFlags, t.folder)
	if err != nil {
		return nil, err
	}
	note := fmt.Sprintf("Compiling %s with %s.", filepath.Base(recipe.Source), recipe.Build[0])
	t.update(func(result *Result) { result.Note = note })
	return slices.Concat(recipe.Run, words[1:]), process.Compile(ctx, recipe)
}
