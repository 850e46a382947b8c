package judge

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
)

// DefaultSeed is the seed when the user gives none.
const DefaultSeed = 1

// Test is one input file.
type Test struct {
	// Name is the file's name without its extension: "13-cut-beats-block".
	Name string
	// Positions are those that it asks about. They make a Lister's whole input, and any other problem has its text in Input.
	Positions []analysis.Position
	Input     string
	// Replies are the lines of its one right output, if the making of the test has found them.
	Replies []Reply
	// Swept is set in the last of a series of tests that hold every lost position up to that size.
	Swept int64
}

// Reply is a line of a right output, and the positions that were asked about since the line before.
type Reply struct {
	Text      string
	Positions []analysis.Position
}

// Text is what a program is given.
func (t Test) Text() ([]byte, error) {
	if t.Input != "" || len(t.Positions) == 0 {
		return []byte(t.Input), nil
	}
	return WriteInput(t.Positions)
}

// Set is one of a problem's sets of tests.
type Set uint64

const (
	// Strong is a few tests, each aimed at a usual mistake. The first is simple enough for a sample.
	Strong Set = iota
	// Rest is what is worth running after those, simplest first. It may be empty, and may repeat some of Strong.
	Rest
)

// MakeTests numbers a set's tests, so that a folder lists them in order. The same seed always gives the same tests.
func MakeTests(ctx context.Context, solver game.Solver, problem Problem, set Set, seed uint64) ([]Test, error) {
	// PCG's sequence for a seed is fixed for good.
	tests, err := problem.Tests(ctx, solver, set, rand.New(rand.NewPCG(seed, uint64(set))))
	width := len(fmt.Sprint(len(tests)))
	for i := range tests {
		tests[i].Name = fmt.Sprintf("%0*d-%s", width, i+1, tests[i].Name)
	}
	return tests, err
}

// RightOutput is Problem.Solve for a Lister.
func RightOutput(ctx context.Context, solver game.Solver, problem Lister, positions []analysis.Position) (output []byte, err error) {
	for _, position := range positions {
		line, err := problem.Answer(ctx, solver, position)
		if err != nil {
			return nil, err
		}
		output = fmt.Appendln(output, line)
	}
	return output, nil
}

// SaveTests writes a .in and a .ans file for each test into a folder, which it makes if need be.
func SaveTests(ctx context.Context, solver game.Solver, problem Problem, tests []Test, folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	writers, ctx := errgroup.WithContext(ctx)
	writers.SetLimit(16) // the files share their waits for the disk
	for _, test := range tests {
		writers.Go(func() error {
			input, badInput := test.Text()
			answer, unsolved := problem.Solve(ctx, solver, test)
			if err := cmp.Or(ctx.Err(), badInput, unsolved); err != nil {
				return err
			}
			path := filepath.Join(folder, test.Name)
			return cmp.Or(WriteFile(path+".in", input), WriteFile(path+".ans", answer))
		})
	}
	return writers.Wait()
}

// LoadTests reads the .in files of a folder, in the order of their names. Each must be an input of the problem.
// problemOf names what a stray one is a test of.
func LoadTests(ctx context.Context, problem Problem, folder string, problemOf func(analysis.Position) Problem) ([]Test, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var tests []Test
	for _, entry := range entries {
		name, isInput := strings.CutSuffix(entry.Name(), ".in")
		if !isInput || entry.IsDir() || strings.HasPrefix(name, ".") {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		test, _, err := ReadTest(ctx, problem, path)
		if err != nil {
			return nil, err
		}
		for _, position := range test.Positions {
			if !problem.Covers(position) {
				return nil, fmt.Errorf("%s is a test of %v, not of %v", path, problemOf(position), problem)
			}
		}
		test.Name = name
		tests = append(tests, test)
	}
	if len(tests) == 0 {
		return nil, fmt.Errorf("there is no .in file in %s", folder)
	}
	return tests, nil
}
