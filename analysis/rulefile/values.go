package rulefile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/plain"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/pool"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/script"
)

// NoValue stands in Values for a position that is not valid.
const NoValue = induction.NoValue

const (
	// screenful is how many values may be asked for at once, however little memory is allowed.
	screenful = 1 << 22
	// After longSearch nodes, a search allocates some bytes that it never uses, so that the collector runs less often.
	longSearch, mostBallast = 50_000, 16 << 20
)

// Slice is the positions that differ in one or two integer arguments, as a map or a table shows them.
type Slice struct {
	Rules *Rules
	// Arguments has one for each of the rules' own. Those at Row and Col do not count.
	Arguments []Argument
	// The argument at Row, from 0, is each Cell.Row in turn, and that at Col each Cell.Col. Either may be -1 for none.
	Row, Col int
	Cells    analysis.Rect
}

// place sets the arguments that vary to those of the i-th cell.
func (s *Slice) place(i int, set func(argument int, n int64)) {
	cols := s.Cells.Cols()
	if s.Row >= 0 {
		set(s.Row, s.Cells.Min.Row+int64(i)/cols)
	}
	if s.Col >= 0 {
		set(s.Col, s.Cells.Min.Col+int64(i)%cols)
	}
}

// Values gives a quantity for each cell of a slice, in reading order.
func (s *Solver) Values(ctx context.Context, slice Slice, quantity Quantity) ([]int64, error) {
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
	values := make([]int64, cells.Rows()*cells.Cols())
	err := patiently(ctx, func(ctx context.Context) error { return s.fill(ctx, slice, quantity, values) })
	if err != nil {
		return nil, err
	}
	return values, nil
}

// fill tries the plain solver, and then the interpreter.
func (s *Solver) fill(ctx context.Context, slice Slice, quantity Quantity, values []int64) error {
	err := s.fillPlainly(ctx, slice, quantity, values)
	if !errors.Is(err, plain.ErrUnusual) {
		return err
	}
	arguments := slices.Clone(slice.Arguments)
	err = s.interpret(ctx, slice.Rules, quantity, values, func(i int) string {
		slice.place(i, func(argument int, n int64) { arguments[argument] = Int(n) })
		return Tuple(arguments...).key
	})
	if errors.Is(err, induction.ErrSplit) {
		err = s.fill(ctx, slice, Grundy, values)
		induction.AsOutcomes(values)
	}
	return err
}

func (s *Solver) fillPlainly(ctx context.Context, slice Slice, quantity Quantity, values []int64) error {
	solver, isPlain := s.plainSolver(slice.Rules)
	position := make([]int64, len(slice.Arguments))
	for i, argument := range slice.Arguments {
		n, isInt := argument.Int()
		position[i] = n
		isPlain = isPlain && (isInt || i == slice.Row || i == slice.Col)
	}
	if !isPlain {
		return plain.ErrUnusual
	}
	return solver.Fill(ctx, quantity, values, func(i int) []int64 {
		slice.place(i, func(argument int, n int64) { position[argument] = n })
		return position
	})
}

func (s *Solver) plainSolver(rules *Rules) (solver plain.Solver, isPlain bool) {
	lowered, err := rules.lowered()
	return plain.Solver{Rules: lowered, Pool: s.pool, Nodes: &s.nodes}, err == nil
}

// interpret gives each of values that of the position with a key.
func (s *Solver) interpret(ctx context.Context, rules *Rules, quantity Quantity, values []int64, at func(int) string) error {
	type tableKey struct {
		text     string
		quantity Quantity
	}
	create := func() *script.Table { return script.NewTable(quantity) }
	return pool.Use(s.pool, tableKey{rules.Text(), quantity}, create, func(table *script.Table, lease *pool.Lease) (err error) {
		// Starlark makes so much garbage that a small heap would be collected all the time.
		var ballast []byte
		work := 0
		check := func(nodes int) error {
			s.nodes.Add(uint64(nodes))
			work += nodes
			if work > longSearch && ballast == nil {
				ballast = make([]byte, min(mostBallast, s.pool.Limit()/16))
			}
			return cmp.Or(ctx.Err(), lease.Hold(table.Bytes()))
		}
		table.Start(rules.referee(ctx, s.pool.Limit()), check)
		defer table.Start(nil, nil)
		for i := 0; i < len(values) && err == nil; i++ {
			values[i], err = table.Solve([]byte(at(i)))
			err = cmp.Or(err, check(0))
		}
		return err
	})
}
