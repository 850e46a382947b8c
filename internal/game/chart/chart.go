// Package chart is the values of a part of a map, and what can be seen in them: a period, and where a formula is wrong.
package chart

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/proof"
	"github.com/plyscope/plyscope/internal/draw"
)

// Solver has a value for every cell of a board.
type Solver interface {
	// Values gives a layer's value for each of some cells, in reading order, for the player who is to move from there:
	// 1 if that player wins and else 0, the plies until the end, or the Grundy value. The cells may lie above or left of the grid.
	// If only some are Unproved, the values come along with an error that says why.
	Values(ctx context.Context, position analysis.Position, layer draw.Layer, cells analysis.Rect) ([]int64, error)
}

// What a cell holds, in any layer, where it has no such value.
const (
	NoPosition = -1 - iota // the rules leave it out
	Drawn
	Unproved
)

// maxCells is the most cells that a chart covers.
const maxCells = 5000 * 5000

// ErrTooLarge says that a request covers more than maxCells.
var ErrTooLarge = errors.New("there are too many cells in view")

// ErrNoGrundy is a Solver's answer where Grundy values do not exist.
var ErrNoGrundy = errors.New("misère play has no Grundy values")

// Request asks for a chart. It is comparable.
type Request struct {
	Slice
	Layer draw.Layer
	Cells analysis.Rect
	// Block, if set, is so many rows and columns. There is then one value for each such block: its lost cells per thousand, rounded up.
	Block analysis.Cell
	// Formula, if set, is checked on every cell.
	Formula *Guess
}

// Chart is the answer to a request. A nil one knows nothing.
type Chart struct {
	Request
	Values      []int64
	Least, Most int64 // of those that are values
	Period      Period
	// Marked is where the formula fails or its clause holds, and Smallest is the least position on which it fails.
	Marked   []bool
	Smallest *proof.Counterexample
	// Err is why there are no values, and Gap why some are Unproved.
	Err, Gap error
}

// Make answers a request. That can take long.
func Make(ctx context.Context, solver Solver, request Request) *Chart {
	c := &Chart{Request: request}
	if err := c.fill(ctx, solver); err != nil {
		return &Chart{Request: request, Err: err}
	}
	c.Most = max(0, slices.Max(c.Values))
	c.Least = c.Most
	for _, value := range c.Values {
		if value >= 0 {
			c.Least = min(c.Least, value)
		}
	}
	return c
}

func (c *Chart) fill(ctx context.Context, solver Solver) (err error) {
	rows, cols := c.Cells.Rows(), c.Cells.Cols()
	switch {
	case rows == 0 || cols == 0 || rows > maxCells/cols:
		return ErrTooLarge
	case c.Block != (analysis.Cell{}):
		return c.countLost(ctx, solver)
	}
	c.Values, err = solver.Values(ctx, c.Board, c.Layer, c.Cells)
	if c.Values == nil {
		return err
	}
	c.Gap = err
	if c.Gap == nil {
		c.Period = periodOf(c.Values, int(cols))
	}
	if c.Formula == nil {
		return nil
	}
	known := c.Values
	if !c.Formula.IsClause() && c.Formula.Layer != c.Layer {
		known, err = solver.Values(ctx, c.Board, c.Formula.Layer, c.Cells)
	}
	if known == nil {
		return err
	}
	return c.check(ctx, known)
}

// At returns the value of a cell, or of its block.
func (c *Chart) At(cell analysis.Cell) (value int64, known bool) {
	if c == nil || c.Err != nil || !c.Cells.Contains(cell) {
		return 0, false
	}
	down, across := max(1, c.Block.Row), max(1, c.Block.Col)
	cols := (c.Cells.Cols() + across - 1) / across
	value = c.Values[(cell.Row-c.Cells.Min.Row)/down*cols+(cell.Col-c.Cells.Min.Col)/across]
	return value, value != Unproved
}

// countLost asks for one row of blocks at a time, which bounds the memory. It gives up after a row that is partly out of reach.
func (c *Chart) countLost(ctx context.Context, solver Solver) error {
	width := c.Cells.Cols()
	for band := c.Cells; band.Min.Row <= c.Cells.Max.Row; band.Min.Row += c.Block.Row {
		band.Max.Row = min(band.Min.Row+c.Block.Row-1, c.Cells.Max.Row)
		var wins []int64
		if !errors.Is(c.Gap, analysis.ErrOutOfReach) {
			var err error
			wins, err = solver.Values(ctx, c.Board, draw.OutcomeLayer, band)
			if err != nil && (ctx.Err() != nil || wins == nil && c.Values == nil) {
				return err
			}
			c.Gap = cmp.Or(err, c.Gap)
		}
		for left := int64(0); left < width; left += c.Block.Col {
			c.Values = append(c.Values, shareLost(wins, width, left, min(left+c.Block.Col, width)))
		}
	}
	return nil
}

// shareLost is the lost cells per thousand, rounded up, in some columns of rows of a width.
func shareLost(wins []int64, width, left, right int64) int64 {
	var lost, area int64
	for row := range slices.Chunk(wins, int(width)) {
		for _, win := range row[left:right] {
			switch win {
			case Unproved:
				return Unproved
			case 0:
				lost++
			}
		}
		area += right - left
	}
	if area == 0 {
		return Unproved
	}
	return (1000*lost + area - 1) / area
}

// Topic names what a chart is wanted for. A new request on a topic takes the place of the last.
type Topic string

// InView is the topic of the cells on show.
const InView Topic = "in view"

// Look returns the chart for a request if it is ready. If not, it is looked into, and the
// result is nil or a chart of other cells of the same board.
type Look func(Topic, Request) *Chart

// Waiting returns a Look that waits for every chart.
func Waiting(ctx context.Context, solver Solver) Look {
	return func(_ Topic, request Request) *Chart { return Make(ctx, solver, request) }
}
