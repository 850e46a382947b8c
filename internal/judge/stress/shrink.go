package stress

import (
	"cmp"
	"context"
	"errors"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/judge"
)

// maxShrinkRuns bounds the search for a smaller board, so that a slow starter keeps nobody waiting.
const maxShrinkRuns = 120

// errTooSlow ends a search for a hint or a smaller board, each further run of which could cost the whole time limit.
var errTooSlow = errors.New("a trial timed out")

// retry runs a smaller test, and returns the failure that they give if it has the verdict of an earlier one.
func (r runner) retry(ctx context.Context, earlier Failure, smaller judge.Test) (failure Failure, same bool, err error) {
	smaller.Name = earlier.Test.Name
	t, err := r.try(ctx, smaller)
	switch {
	case err != nil:
		return earlier, false, err
	case t.ruling.Verdict == earlier.Verdict:
		failure = t.failure(r.problem)
		failure.Shrunk = true
		return failure, true, nil
	case t.ruling.Verdict == judge.TimeLimit:
		return earlier, false, errTooSlow
	}
	return earlier, false, nil
}

func unlessTooSlow(err error) error {
	if errors.Is(err, errTooSlow) {
		return nil
	}
	return err
}

// isolate looks for the smallest board of a failed file that gets the same verdict alone.
func (r runner) isolate(ctx context.Context, failure Failure) (Failure, error) {
	lister, ok := r.problem.(judge.Lister)
	if !ok {
		return failure, nil
	}
	suspects := failure.suspects
	failure.suspects, failure.bulk = nil, lister.Bulk(failure.Position)
	// A long file is halved first. A time-out is not, as it may come from the length alone.
	for len(suspects) > judge.UsualBoards && failure.Verdict != judge.TimeLimit {
		half := len(suspects) / 2
		_, same, err := r.retry(ctx, failure, judge.Test{Positions: suspects[:half]})
		switch {
		case err != nil:
			return failure, err
		case same:
			suspects = suspects[:half]
		default:
			suspects = suspects[half:]
		}
	}
	for _, suspect := range suspects[:min(len(suspects), judge.UsualBoards)] {
		alone, same, err := r.retry(ctx, failure, judge.Test{Positions: []analysis.Position{suspect}})
		if same || err != nil {
			return alone, err
		}
		failure.OnlyTogether = suspect == suspects[len(suspects)-1]
	}
	return failure, nil
}

// shrinkTest makes a failure as small as it can within its budget, with the same verdict.
func (r runner) shrinkTest(ctx context.Context, shrinker judge.Shrinker, failure Failure) (Failure, error) {
	search, stop := context.WithCancel(ctx)
	defer stop()
	var err error
	tried := map[string]bool{}
	shrinker.Shrink(search, r.solver, failure.Test, func(smaller judge.Test) (same bool) {
		text, _ := smaller.Text() // the run tells of an error
		if search.Err() != nil || tried[string(text)] {
			return false
		}
		tried[string(text)] = true
		failure, same, err = r.retry(ctx, failure, smaller)
		if err != nil || len(tried) == maxShrinkRuns {
			stop()
		}
		return same
	})
	return failure, cmp.Or(err, ctx.Err())
}
