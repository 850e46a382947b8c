package chart

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/formula"
)

// Guess is a formula for "the first player wins" on a slice.
type Guess struct {
	holds formula.Func
	fixed []int64
}

// ParseGuess reads a formula in n, m, the arguments that the slice fixes, x = n-1 and y = m-1.
func ParseGuess(text string, fixed map[string]int64) (*Guess, error) {
	names := slices.Sorted(maps.Keys(fixed))
	tree, err := formula.Parse(text, slices.Concat([]string{"n", "m"}, names, []string{"x", "y"})...)
	if fault, ok := errors.AsType[*formula.Error](err); ok && fault.Word == "k" && errors.Is(fault.Cause, formula.ErrNoVariable) {
		fault.Cause = errors.New("has no value: only the piece of Codeforces 36D has a k")
	}
	if err != nil {
		return nil, err
	}
	guess := &Guess{holds: tree.Compile()}
	for _, name := range names {
		guess.fixed = append(guess.fixed, fixed[name])
	}
	return guess, nil
}

// Counterexample is a board on which a guess fails.
type Counterexample struct {
	Cell      analysis.Cell
	N, M      int64
	FirstWins bool
	Err       error // if the formula has no value there
}

// check tries the guess on every cell, given who wins there.
func (c *Chart) check(ctx context.Context, wins []int64) error {
	values := slices.Concat([]int64{0, 0}, c.Formula.fixed, []int64{0, 0})
	xy := values[len(values)-2:]
	c.Wrong = make([]bool, 0, len(wins))
	for cell := range c.Cells.Cells() {
		if cell.Col == c.Cells.Min.Col && ctx.Err() != nil {
			return ctx.Err()
		}
		n, m := c.Arguments(cell)
		values[0], values[1], xy[0], xy[1] = n, m, n-1, m-1
		says, err := c.Formula.holds(values)
		found := Counterexample{Cell: cell, N: n, M: m, FirstWins: wins[len(c.Wrong)] == 1, Err: err}
		wrong := (says != 0) != found.FirstWins || err != nil
		c.Wrong = append(c.Wrong, wrong)
		if wrong && (c.Smallest == nil || found.smallerThan(*c.Smallest)) {
			c.Smallest = new(found)
		}
	}
	return nil
}

// smallerThan goes by the longer side first, so the smallest in a square around the goal is the smallest of all.
func (e Counterexample) smallerThan(other Counterexample) bool {
	return cmp.Or(cmp.Compare(max(e.N, e.M), max(other.N, other.M)), cmp.Compare(e.N+e.M, other.N+other.M), cmp.Compare(e.N, other.N)) < 0
}
