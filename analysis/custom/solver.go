package custom

import (
	"cmp"
	"context"
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom/internal/rules"
	"github.com/plyscope/plyscope/analysis/custom/internal/store"
	"github.com/plyscope/plyscope/analysis/custom/internal/wythoff"
	"github.com/plyscope/plyscope/analysis/proof"
)

// Quantity is one of the things that can be known about a cell, for the player who is to move from it.
type Quantity uint8

// The quantities.
const (
	Wins   = Quantity(rules.Wins)   // 1 if that player wins, else 0
	Plies  = Quantity(rules.Plies)  // until the game ends; 0 where there is no move
	Grundy = Quantity(rules.Grundy) // there is none in misère play
)

const (
	defaultMemoryMB = 256
	// farthest is the most rows or columns left. Skewed coordinates stay well within 64 bits.
	farthest = 1 << 48
	// screenful is how many values may be asked for at once, however little memory is allowed.
	screenful = 1 << 22
	// windowSide cuts a rectangle into parts that other callers need not wait long for.
	windowSide = 512
)

// Options limits what a Solver may use. The zero value means 256 MB.
type Options struct {
	MemoryMB int
}

// Solver is the analysis.Solver for any piece. It keeps what it has proved between calls.
type Solver struct {
	memory   int64
	store    *store.Store
	theorems *theorems
}

// NewSolver returns a solver. It takes memory only as it needs it.
func NewSolver(options Options) *Solver {
	megabytes := cmp.Or(max(0, options.MemoryMB), defaultMemoryMB)
	memory := int64(min(megabytes, 1<<18)) << 20 // more would outrun the 32-bit ids of blocks
	return &Solver{memory: memory, store: store.New(memory), theorems: &theorems{found: map[subject]*proof.Theorem{}}}
}

// Nodes counts the cells and blocks worked out so far.
func (s *Solver) Nodes() uint64 { return s.store.Nodes() }

// Values gives a quantity for each of some cells, in reading order, as if the piece stood there. None may be below or right
// of the goal. If that takes more memory than allowed, or cannot be had at all, the error wraps analysis.ErrOutOfReach.
func (s *Solver) Values(ctx context.Context, position Position, quantity Quantity, cells analysis.Rect) ([]int64, error) {
	rows, cols := cells.Rows(), cells.Cols()
	switch {
	case position.piece.IsZero():
		return nil, errNoPiece
	case quantity > Grundy:
		return nil, fmt.Errorf("there is no quantity %d", quantity)
	case quantity == Grundy && position.piece.Misere():
		return nil, fmt.Errorf("misère play has no Grundy values, so they are %w", analysis.ErrOutOfReach)
	case cells.Max.Row < cells.Min.Row || cells.Max.Col < cells.Min.Col:
		return nil, ctx.Err()
	case cells.Max.Row > position.N() || cells.Max.Col > position.M():
		return nil, fmt.Errorf("%v is beyond the goal, %v", cells.Max, position.goal)
	case min(cells.Min.Row, cells.Min.Col) < -farthest:
		return nil, fmt.Errorf("%v is so far from the goal that it is %w", cells.Min, analysis.ErrOutOfReach)
	case rows > max(screenful, s.memory/8)/cols:
		return nil, fmt.Errorf("%d by %d values at once are %w with %d MB", rows, cols, analysis.ErrOutOfReach, s.memory>>20)
	}
	x, y := position.left(cells.Min)
	values := make([]int64, rows*cols)
	var windows []rules.Window
	for row := int64(0); row < rows; row += windowSide {
		for col := int64(0); col < cols; col += windowSide {
			windows = append(windows, rules.Window{
				X: x - row, Y: y - col, Rows: min(windowSide, rows-row), Cols: min(windowSide, cols-col),
				Stride: cols, Values: values[row*cols+col:],
			})
		}
	}
	if err := s.read(ctx, position.piece, rules.Quantity(quantity), windows); err != nil {
		return nil, err
	}
	return values, nil
}

// cellWindows has a window for each of some cells, and the values that they fill in.
func cellWindows(p Position, cells ...analysis.Cell) ([]rules.Window, []int64) {
	values, windows := make([]int64, len(cells)), make([]rules.Window, len(cells))
	for i, cell := range cells {
		x, y := p.left(cell)
		windows[i] = rules.Cell(x, y, values[i:])
	}
	return windows, values
}

// valuesAt gives a quantity for each of some cells that the piece can move to.
func (s *Solver) valuesAt(ctx context.Context, p Position, quantity rules.Quantity, cells ...analysis.Cell) ([]int64, error) {
	windows, values := cellWindows(p, cells...)
	return values, s.read(ctx, p.piece, quantity, windows)
}

func (s *Solver) read(ctx context.Context, piece Piece, quantity rules.Quantity, windows []rules.Window) error {
	return s.answer(ctx, subject{piece, quantity},
		func() error { return s.induce(ctx, piece, quantity, windows) },
		func(theorem *proof.Theorem) error { return readTheorem(ctx, theorem, windows) })
}

// induce reads from blocks or a table, unless Wythoff has done their work. The error is store.ErrTooFar or ctx's.
func (s *Solver) induce(ctx context.Context, piece Piece, quantity rules.Quantity, windows []rules.Window) error {
	if quantity.Source() != rules.Wins || !wythoff.IsQueen(piece.packed) {
		return s.store.Read(ctx, piece.packed, quantity, windows...)
	}
	for _, window := range windows {
		wythoff.Read(piece.packed, quantity, window)
	}
	return ctx.Err()
}

func (s *Solver) outOfReach(about subject) error {
	what := [...]string{rules.Wins: "outcomes", rules.Plies: "plies", rules.Grundy: "Grundy values"}[about.quantity]
	why := "they do not repeat enough to fit"
	if about.quantity != rules.Wins && len(about.piece.packed.Rides()) > 0 {
		why = "an endless ride needs a table of every cell, which does not fit"
	}
	err := fmt.Errorf("the %s this far from the goal are %w: %s in %d MB", what, analysis.ErrOutOfReach, why, s.memory>>20)
	if _, searched := s.theorems.of(about); searched {
		return fmt.Errorf("%w, and no formula was proved", err)
	}
	return err
}
