package chart

import (
	"cmp"
	"context"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof"
	"github.com/plyscope/plyscope/internal/draw"
)

// Guess is a formula to try on the cells of a slice.
type Guess struct {
	Value formula.Func
	// Layer is what it gives: the outcome or the Grundy value. Without one it is a mere clause, which marks the cells where it holds.
	Layer draw.Layer
	// Names are its variables, and Position has the values of those that the slice fixes.
	Names    []string
	Position []int64
}

// IsClause reports whether the guess marks where it holds, and not where it is wrong.
func (g *Guess) IsClause() bool { return g.Layer == "" }

// check tries the guess on every cell whose value is known.
func (c *Chart) check(ctx context.Context, known []int64) error {
	guess := c.Formula
	position := slices.Clone(guess.Position)
	first, second := slices.Index(guess.Names, c.Names[0]), slices.Index(guess.Names, c.Names[1])
	c.Marked = make([]bool, 0, len(known))
	for cell := range c.Cells.Cells() {
		if cell.Col == c.Cells.Min.Col && ctx.Err() != nil {
			return ctx.Err()
		}
		n, m := c.Arguments(cell)
		position[first] = n
		if second >= 0 {
			position[second] = m
		}
		found := proof.Counterexample{Position: position, Right: known[len(c.Marked)]}
		marked := guess.marks(&found)
		c.Marked = append(c.Marked, marked)
		if marked && !guess.IsClause() && (c.Smallest == nil || smaller(position, c.Smallest.Position)) {
			found.Position = slices.Clone(position)
			c.Smallest = new(found)
		}
	}
	return nil
}

// marks fills in what the guess says of a position.
func (g *Guess) marks(at *proof.Counterexample) bool {
	if at.Right == NoPosition || at.Right == Unproved {
		return false
	}
	at.Right = max(at.Right, 0) // a draw is no win
	at.Said, at.Err = g.Value(at.Position)
	if g.Layer != draw.GrundyLayer && at.Said != 0 {
		at.Said = 1
	}
	if g.IsClause() {
		return at.Said == 1 && at.Err == nil
	}
	return at.Said != at.Right || at.Err != nil
}

// smaller goes by the greatest argument first, so the smallest in a square around the goal is the smallest of all.
func smaller(a, b []int64) bool {
	var excess int64
	for i := range a {
		excess += a[i] - b[i]
	}
	return cmp.Or(cmp.Compare(slices.Max(a), slices.Max(b)), cmp.Compare(excess, 0), slices.Compare(a, b)) < 0
}

// Observe tries a guess on ever more of a slice, from its least arguments on, until it fails or the solver or the time gives out.
// If it never fails, it holds for arguments up to most, which is 0 if nothing could be solved.
func Observe(ctx context.Context, solver Solver, slice Slice, guess *Guess) (wrong *proof.Counterexample, most int64, err error) {
	for _, side := range [...]int64{8, 32, 128, 512, 2048} {
		cells := slice.Cells(slice.First.Row, slice.First.Col, side, side)
		made := Make(ctx, solver, Request{Slice: slice, Layer: guess.Layer, Formula: guess, Cells: cells})
		err = cmp.Or(made.Err, made.Gap)
		if made.Smallest != nil || err != nil {
			return made.Smallest, most, err
		}
		most = side
	}
	return nil, most, nil
}
