package stress

import (
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/plyscope/plyscope/internal/judge"
)

const (
	// hintAfter is how many tests show whether most of them fail.
	hintAfter = 10
	// maxIsolated is how many failed files are cut down to one board.
	maxIsolated = 40
)

// Run tests the program on all cores, once. It fails only if the program cannot be
// started, a test cannot be judged or ctx ends, and even then returns what it has found.
func (t *Tester) Run(ctx context.Context) (Result, error) {
	err := t.test(ctx)
	if err == nil {
		err = t.isolateSmallest(ctx)
	}
	if err == nil {
		err = t.shrinkSimplest(ctx)
	}
	result := t.result
	result.Failures = slices.SortedFunc(slices.Values(result.Failures), simplerFirst)
	return result, err
}

// test runs the tests. Shrinking the first failure and the search for a hint go on beside them, so nothing found has to wait.
func (t *Tester) test(ctx context.Context) error {
	work, ctx := errgroup.WithContext(ctx)
	work.Go(func() error {
		return tryAll(ctx, failedFirst(t.result.Tests, t.config), t.runner.try, func(tried trial) bool {
			now := t.update(func(result *Result) { result.record(tried) })
			isFirst := len(now.Failures) == 1 && tried.ruling.Verdict != judge.Accepted
			if isFirst {
				work.Go(func() error { return t.shrink(ctx, now.Failures[0]) })
			}
			stops := isFirst && t.config.FailFast
			if 2*len(now.Failures) >= now.Done && (now.Done == min(hintAfter, now.Total) || stops && now.Done < hintAfter) {
				work.Go(func() error { return t.seekHint(ctx, tried) })
			}
			return !stops
		})
	})
	return work.Wait()
}

// replace puts a failure in the place of the one that it was made from, in a new list, as OnChange may have kept the old.
func (t *Tester) replace(failure Failure) {
	t.update(func(result *Result) {
		i := slices.IndexFunc(result.Failures, func(f Failure) bool { return f.Test.Name == failure.Test.Name })
		result.Failures = slices.Clone(result.Failures)
		result.Failures[i] = failure
	})
}

// shrink keeps what it has gained even if ctx ends.
func (t *Tester) shrink(ctx context.Context, failure Failure) error {
	shrinker, ok := t.config.Problem.(judge.Shrinker)
	if !ok {
		return nil
	}
	failure, err := t.runner.isolate(ctx, failure)
	_, isList := shrinker.(judge.Lister)
	isIsolated := !isList || len(failure.Test.Positions) == 1
	if err == nil && isIsolated && failure.Verdict != judge.TimeLimit {
		failure.Shrinking = true
		t.replace(failure)
		failure, err = t.runner.shrinkTest(ctx, shrinker, failure)
	}
	failure.Shrinking = false
	t.replace(failure)
	return unlessTooSlow(err)
}

// isolateSmallest cuts the failures with the smallest boards down to one board each.
// It leaves out time-outs, as each of their runs would cost the whole limit again.
func (t *Tester) isolateSmallest(ctx context.Context) error {
	whole := slices.DeleteFunc(slices.Clone(t.result.Failures), func(f Failure) bool { return len(f.suspects) == 0 || f.Verdict == judge.TimeLimit })
	slices.SortFunc(whole, smallerFirst)
	work, ctx := errgroup.WithContext(ctx)
	work.SetLimit(runtime.GOMAXPROCS(0))
	for _, failure := range whole[:min(len(whole), maxIsolated)] {
		work.Go(func() error {
			alone, err := t.runner.isolate(ctx, failure)
			t.replace(alone)
			return unlessTooSlow(err)
		})
	}
	return work.Wait()
}

// shrinkSimplest shrinks only the simplest failure of each verdict, since that takes many runs.
func (t *Tester) shrinkSimplest(ctx context.Context) error {
	shrunk := map[judge.Verdict]bool{judge.TimeLimit: true}
	for _, failure := range slices.SortedFunc(slices.Values(t.result.Failures), simplerFirst) {
		isFirst := failure.Test.Name == t.result.Failures[0].Test.Name
		if !shrunk[failure.Verdict] && !isFirst {
			if err := t.shrink(ctx, failure); err != nil {
				return err
			}
		}
		shrunk[failure.Verdict] = true
	}
	return nil
}

// seekHint also tries other games, unless the last answer had this one's form.
func (t *Tester) seekHint(ctx context.Context, last trial) error {
	hint, err := t.runner.explain(ctx, t.config.Seed)
	if err == nil && hint.Text == "" && !last.report.WellFormed() {
		hint = t.runner.tryOtherGames(ctx)
	}
	if hint.Text != "" {
		t.update(func(result *Result) { result.Hint = hint })
	}
	return ctx.Err() // a trial that cannot be made costs only the hint
}
