package rulefile

import (
	"context"
	"errors"

	"github.com/plyscope/plyscope/analysis/guarded"
)

// Guarded gives the game as guarded moves, or an error that says why the file is not plain.
func (r *Rules) Guarded() (*guarded.Game, error) {
	return nil, errors.New("the rules are not lowered to guarded moves")
}

// plainValue answers for a position of integers without the interpreter, if it can.
func (s *Solver) plainValue(ctx context.Context, rules *Rules, arguments []int64, quantity Quantity) (value int64, known bool, err error) {
	return 0, false, nil
}

// plainValues is plainValue for a slice.
func (s *Solver) plainValues(ctx context.Context, slice Slice, quantity Quantity) (values []int64, known bool, err error) {
	return nil, false, nil
}

// plainOption finds an option whose outcome or Grundy value is want, among too many to list. It is nil if there is none.
func (s *Solver) plainOption(ctx context.Context, rules *Rules, arguments []int64, quantity Quantity, want int64) (option [][]int64, known bool, err error) {
	return nil, false, nil
}
