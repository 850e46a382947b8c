package rulefile

import (
	"context"
	"errors"

	"github.com/plyscope/plyscope/analysis"
)

// Value is the outcome with its plies, which are 0 if they are out of reach.
func (s *Solver) Value(ctx context.Context, position Position) (value analysis.Value, err error) {
	value.Outcome, err = s.Outcome(ctx, position)
	if err != nil || value.Outcome == analysis.Draw {
		return value, err
	}
	value.Plies, err = s.ask(ctx, position, Plies)
	if errors.Is(err, analysis.ErrOutOfReach) {
		return value, nil
	}
	return value, err
}
