package stress

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/judge"
)

const (
	// MaxTimeouts is the number of tests that may reach the time limit before the rest are left out.
	MaxTimeouts = 5
	// keptOutput bounds the memory that thousands of failures take.
	keptOutput = 4 << 10
)

// Result is what a stress run has found.
type Result struct {
	Problem judge.Problem
	// Note is a sentence on the compiling, and later on what the trial run found.
	Note string
	// Tests are those chosen. As Config.Tests, they spare the next run of the problem the choosing, which can take seconds.
	Tests       []judge.Test
	Done, Total int
	Counts      judge.Counts
	// TimeLimit and MemoryLimitMB are those that applied. The second includes a virtual machine's own share.
	TimeLimit     time.Duration
	MemoryLimitMB int
	// PeakMB and CPU are the most memory and the most processor time that one test took.
	PeakMB int
	CPU    time.Duration
	// Slowest is the longest run's time, and SlowestTest its test's name.
	Slowest     time.Duration
	SlowestTest string
	// Failures has one for each failed test: in the order found while the run goes on, and simplest first after it.
	Failures []Failure
	// Hint is set if most tests fail, and a trial finds a cause.
	Hint judge.Hint
}

// Passed reports whether every test was run and accepted.
func (r Result) Passed() bool { return r.Total > 0 && r.Counts[judge.Accepted] == r.Total }

// GaveUp reports whether tests were left out because of MaxTimeouts.
func (r Result) GaveUp() bool { return r.Done < r.Total && r.Counts[judge.TimeLimit] >= MaxTimeouts }

// FailedTests returns what the next run's Config.Earlier should be.
func (r Result) FailedTests() []judge.Test {
	tests := make([]judge.Test, len(r.Failures))
	for i, failure := range r.Failures {
		tests[i] = failure.Test
	}
	return tests
}

// Save writes each failure into a folder as NAME.in, with a right answer in NAME.ans and the program's in NAME.out.
func (r Result) Save(ctx context.Context, solver game.Solver, folder string) error {
	err := judge.SaveTests(ctx, solver, r.Problem, r.FailedTests(), folder)
	for i := 0; err == nil && i < len(r.Failures); i++ {
		err = judge.WriteFile(filepath.Join(folder, r.Failures[i].Test.Name+".out"), []byte(r.Failures[i].Output))
	}
	return err
}

func (r *Result) record(t trial) {
	r.Done++
	r.Counts[t.ruling.Verdict]++
	r.PeakMB, r.CPU = max(r.PeakMB, megabytes(t.run.PeakBytes)), max(r.CPU, t.run.CPU)
	if t.run.Elapsed > r.Slowest {
		r.Slowest, r.SlowestTest = t.run.Elapsed, t.test.Name
	}
	if t.ruling.Verdict != judge.Accepted {
		failure := t.failure(r.Problem)
		_, canShrink := r.Problem.(judge.Shrinker)
		failure.Shrinking = canShrink && len(r.Failures) == 0
		r.Failures = append(r.Failures, failure)
	}
}

// Failure is a test that the program failed.
type Failure struct {
	// Ruling has the verdict, its message, the position at fault and the program's answer to it. When
	// Test has several boards and the program did not finish, the position is merely the first of them.
	judge.Ruling
	// Test is what the program was given. It keeps its name when it is shrunk.
	Test judge.Test
	// Shrunk is set when Test is smaller than the test that it is named after, and Shrinking while a smaller one is sought.
	Shrunk, Shrinking bool
	// OnlyTogether is set when the boards at fault were run alone, and none failed in the same way.
	OnlyTogether bool
	// Output is the start of what the program answered, and Log both ends of all else that it printed.
	Output, Log string
	// suspects are the boards that are still to be run alone, smallest first.
	suspects []analysis.Position
	// bulk is that of the smallest board that the failure may come down to, or else the length of its input.
	bulk int64
}

func (t trial) failure(problem judge.Problem) Failure {
	f := Failure{Ruling: t.ruling, Test: t.test, Output: string(t.run.Output[:min(len(t.run.Output), keptOutput)]), Log: string(t.run.Log)}
	lister, ok := problem.(judge.Lister)
	if !ok {
		f.bulk = int64(len(t.test.Input))
		return f
	}
	for i, suspect := range t.test.Positions {
		if f.Verdict != judge.WrongAnswer || t.report[i].Verdict == judge.WrongAnswer {
			f.suspects = append(f.suspects, suspect)
		}
	}
	slices.SortStableFunc(f.suspects, func(a, b analysis.Position) int { return cmp.Compare(lister.Bulk(a), lister.Bulk(b)) })
	f.bulk = lister.Bulk(f.suspects[0])
	if len(t.test.Positions) == 1 {
		f.suspects = nil
	}
	return f
}

func simplerFirst(a, b Failure) int {
	return cmp.Or(cmp.Compare(len(a.Test.Positions), len(b.Test.Positions)), smallerFirst(a, b))
}

// smallerFirst falls back on the names, so that the order does not depend on which run ended first.
func smallerFirst(a, b Failure) int {
	return cmp.Or(cmp.Compare(a.bulk, b.bulk), cmp.Compare(a.Test.Name, b.Test.Name))
}
