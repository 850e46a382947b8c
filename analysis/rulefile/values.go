package rulefile

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
)

// NoValue stands in Values for a position that is not valid.
const NoValue = -1

// screenful is how many values may be asked for at once, however little memory is allowed.
const screenful = 1 << 22

// Slice is the positions that differ in one or two integer arguments, as a map or a table shows them.
type Slice struct {
	Rules *Rules
	// Arguments has one for each of the rules' own. Those at Row and Col do not count.
	Arguments []Argument
	// The argument at Row, from 0, is each Cell.Row in turn, and that at Col each Cell.Col. Either may be -1 for none.
	Row, Col int
	Cells    analysis.Rect
}

// Values gives a quantity for each cell of a slice, in reading order.
func (s *Solver) Values(ctx context.Context, slice Slice, quantity Quantity) (values []int64, err error) {
	if err := checkQuantity(slice.Rules, quantity); err != nil {
		return nil, err
	}
	count, cells := len(slice.Arguments), slice.Cells
	switch {
	case count != len(slice.Rules.script.Arguments):
		return nil, slice.Rules.script.CountError(count)
	case max(slice.Row, slice.Col) >= count || slice.Row >= 0 && slice.Row == slice.Col:
		return nil, errors.New("the rows and columns of a slice must be two of its arguments")
	case cells.Max.Row < cells.Min.Row || cells.Max.Col < cells.Min.Col:
		return nil, ctx.Err()
	case min(cells.Rows(), cells.Cols()) == 0 || cells.Rows() > max(screenful, s.pool.Limit()/8)/cells.Cols():
		return nil, fmt.Errorf("so many values at once are %w with %d MB", analysis.ErrOutOfReach, s.pool.Limit()>>20)
	}
	err = patiently(ctx, func(ctx context.Context) error {
		var known bool
		values, known, err = s.plainValues(ctx, slice, quantity)
		if !known && err == nil {
			values, err = s.induceValues(ctx, slice, quantity)
		}
		return err
	})
	return values, err
}

func (s *Solver) induceValues(ctx context.Context, slice Slice, quantity Quantity) ([]int64, error) {
	cols := slice.Cells.Cols()
	values := make([]int64, slice.Cells.Rows()*cols)
	arguments := slices.Clone(slice.Arguments)
	err := s.withQuestion(ctx, slice.Rules, func(question *induction.Question) (err error) {
		for i := 0; i < len(values) && err == nil; i++ {
			if slice.Row >= 0 {
				arguments[slice.Row] = Int(slice.Cells.Min.Row + int64(i)/cols)
			}
			if slice.Col >= 0 {
				arguments[slice.Col] = Int(slice.Cells.Min.Col + int64(i)%cols)
			}
			values[i], err = answer(question, Tuple(arguments...).key, quantity)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return values, nil
}
