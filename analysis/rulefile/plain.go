package rulefile

import (
	"context"
	"errors"

	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/lower"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/plain"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/script"
)

// Guarded gives the game as guarded moves, which must not be changed. If the file is not plain, the error says at which
// line and why. The game holds for positions of integers, and its formulas fail wherever the file would.
func (r *Rules) Guarded() (*guarded.Game, error) {
	lowered, err := r.lowered()
	if err != nil {
		return nil, err
	}
	return lowered.Game, nil
}

func lowerScript(file *script.Script) (*plain.Rules, error) {
	game, err := lower.Game(file)
	if err != nil {
		return nil, err
	}
	return plain.NewRules(game, file.Text), nil
}

// plainly puts a question to the plain solver. Where it is not answered, the interpreter is to take it.
func (s *Solver) plainly(rules *Rules, ask func(plain.Solver, *plain.Rules) error) (answered bool, err error) {
	lowered, _ := rules.lowered()
	if lowered == nil {
		return false, nil
	}
	err = ask(plain.Solver{Pool: s.pool, Nodes: &s.nodes}, lowered)
	if errors.Is(err, plain.ErrUnusual) {
		return false, nil
	}
	return err == nil, err
}

// plainValue answers for a position of integers without the interpreter, if it can.
func (s *Solver) plainValue(ctx context.Context, rules *Rules, arguments []int64, quantity Quantity) (value int64, known bool, err error) {
	values, known, err := s.plainSeries(ctx, rules, quantity, 1, func(int) []int64 { return arguments })
	if !known {
		return 0, false, err
	}
	return values[0], true, nil
}

// plainValues is plainValue for a slice.
func (s *Solver) plainValues(ctx context.Context, slice Slice, quantity Quantity) (values []int64, known bool, err error) {
	position := make([]int64, len(slice.Arguments))
	for i, argument := range slice.Arguments {
		n, isInt := argument.Int()
		if !isInt && i != slice.Row && i != slice.Col {
			return nil, false, nil
		}
		position[i] = n
	}
	cols := slice.Cells.Cols()
	return s.plainSeries(ctx, slice.Rules, quantity, int(slice.Cells.Rows()*cols), func(i int) []int64 {
		if slice.Row >= 0 {
			position[slice.Row] = slice.Cells.Min.Row + int64(i)/cols
		}
		if slice.Col >= 0 {
			position[slice.Col] = slice.Cells.Min.Col + int64(i)%cols
		}
		return position
	})
}

func (s *Solver) plainSeries(ctx context.Context, rules *Rules, quantity Quantity, count int, at func(int) []int64) (values []int64, known bool, err error) {
	known, err = s.plainly(rules, func(solver plain.Solver, lowered *plain.Rules) error {
		values, err = solver.Values(ctx, lowered, induction.Quantity(quantity), count, at)
		return err
	})
	if !known {
		return nil, false, err
	}
	return values, true, nil
}

// plainOption finds an option whose outcome or Grundy value is want, among too many to list. It is nil if there is none.
func (s *Solver) plainOption(ctx context.Context, rules *Rules, arguments []int64, quantity Quantity, want int64) (option [][]int64, known bool, err error) {
	known, err = s.plainly(rules, func(solver plain.Solver, lowered *plain.Rules) error {
		option, err = solver.Option(ctx, lowered, induction.Quantity(quantity), arguments, want)
		return err
	})
	return option, known, err
}
