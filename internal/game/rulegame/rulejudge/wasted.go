package rulejudge

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
)

const (
	// patience is the time that may go on failed questions before the others are hurried, and hurried is what each then gets.
	patience = 10 * time.Second
	hurried  = 100 * time.Millisecond
	// mostWasted ends a run, so that thousands of hard cases do not take hours.
	mostWasted = time.Minute
)

// wastedTime limits what a run with no deadline spends on values that are out of reach.
type wastedTime struct{ total time.Duration }

func (w *wastedTime) ask(ctx context.Context, _ rulefile.Position, answer func(context.Context) error) error {
	if w.total > mostWasted {
		return errors.New("gave up after a minute on values that are out of reach; --timeout allows longer")
	}
	limited := ctx
	if w.total > patience {
		var stop context.CancelFunc
		limited, stop = context.WithTimeout(ctx, hurried)
		defer stop()
	}
	start := time.Now()
	err := answer(limited)
	if err != nil && limited.Err() != nil && ctx.Err() == nil {
		err = fmt.Errorf("%w in the time that was left", analysis.ErrOutOfReach)
	}
	if err != nil {
		w.total += time.Since(start)
	}
	return err
}
