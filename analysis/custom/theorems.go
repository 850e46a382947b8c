package custom

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom/internal/rules"
	"github.com/plyscope/plyscope/analysis/custom/internal/store"
	"github.com/plyscope/plyscope/analysis/custom/internal/wythoff"
	"github.com/plyscope/plyscope/analysis/proof"
)

// The search for a formula may take so long, and is not worth starting with less memory.
const (
	findTime    = 10 * time.Second
	leastFindMB = 4
)

// subject is what a formula is of: a piece's outcomes or its Grundy values.
type subject struct {
	piece    Piece
	quantity rules.Quantity
}

// theorems holds the proved formula of each subject that has been searched, or nil if none was found.
type theorems struct {
	mutex sync.Mutex
	found map[subject]*proof.Theorem
}

func (t *theorems) of(about subject) (theorem *proof.Theorem, searched bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	theorem, searched = t.found[about]
	return theorem, searched
}

func (t *theorems) keep(about subject, theorem *proof.Theorem) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.found[about] = theorem
}

// answer goes by induction as far as that reaches, and then by a proved formula. Once there is one, it serves everywhere.
func (s *Solver) answer(ctx context.Context, about subject, byInduction func() error, byTheorem func(*proof.Theorem) error) error {
	if theorem, _ := s.theorems.of(about); theorem != nil {
		return byTheorem(theorem)
	}
	err := byInduction()
	if !errors.Is(err, store.ErrTooFar) {
		return err
	}
	theorem, err := s.prove(ctx, about)
	switch {
	case err != nil:
		return err
	case theorem == nil:
		return s.outOfReach(about)
	default:
		return byTheorem(theorem)
	}
}

// prove searches for a subject's formula just once, unless that is cancelled.
func (s *Solver) prove(ctx context.Context, about subject) (*proof.Theorem, error) {
	theorem, searched := s.theorems.of(about)
	megabytes := int(s.store.Spare() >> 20)
	// The prover's formulas cannot express the golden ratio, which is where the queen's Grundy values are 0.
	if searched || about.quantity == rules.Plies || megabytes < leastFindMB || wythoff.IsQueen(about.piece.packed) {
		return theorem, nil
	}
	err := s.store.Lend(ctx, func() {
		theorem, searched = s.theorems.of(about) // by the borrower before this one
		if searched {
			return
		}
		limited, cancel := context.WithTimeout(ctx, findTime)
		defer cancel()
		theorem = proof.Find(limited, about.piece.Guarded(), proof.Options{Grundy: about.quantity == rules.Grundy, MemoryMB: megabytes}).Theorem
		if theorem != nil || !endsFirst(ctx, limited) {
			s.theorems.keep(about, theorem)
		}
	})
	if err != nil {
		return nil, err
	}
	return theorem, ctx.Err()
}

// endsFirst reports whether the caller's context, and not the budget, limited a search. A search saves some of its time, so it may end early.
func endsFirst(caller, limited context.Context) bool {
	own, _ := caller.Deadline()
	used, _ := limited.Deadline()
	return caller.Err() != nil || own.Equal(used)
}

// readTheorem fills in windows from a formula in n and m.
func readTheorem(ctx context.Context, theorem *proof.Theorem, windows []rules.Window) error {
	position := make([]int64, 2)
	for _, w := range windows {
		for row := range w.Rows {
			if err := ctx.Err(); err != nil {
				return err
			}
			for col := range w.Cols {
				position[0], position[1] = w.X-row+1, w.Y-col+1
				value, covered := theorem.Value(position)
				if !covered {
					return errOverflow
				}
				w.Values[row*w.Stride+col] = value
			}
		}
	}
	return nil
}

var errOverflow = fmt.Errorf("the values this far from the goal are %w: their formula overflows", analysis.ErrOutOfReach)

// movesByTheorem gives a move to a value for each step that has one.
func movesByTheorem(ctx context.Context, theorem *proof.Theorem, p Position, value int64) ([]analysis.Cell, error) {
	x, y := p.left(p.at)
	options, err := theorem.MovesTo(ctx, []int64{x + 1, y + 1}, value)
	var cells []analysis.Cell
	for _, option := range options {
		cells = append(cells, analysis.Cell{Row: p.N() - option[0] + 1, Col: p.M() - option[1] + 1})
	}
	slices.SortFunc(cells, analysis.Cell.Compare)
	return slices.Compact(cells), err
}
