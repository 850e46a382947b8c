package rulegame

import (
	"cmp"
	"errors"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/runner"
)

// corner looks at the smallest positions of a plane. It is only for plain rules, since running any others could hold up the window.
type corner struct {
	plane
	compiled *runner.Runner
}

// inside is a row or column that is past the edges of most games.
const inside = 3

func (p plane) corner() (c corner, isPlain bool) {
	rules, err := p.rules.Guarded()
	if err != nil {
		return corner{}, false
	}
	compiled := runner.New(rules)
	compiled.Check = func() error { return errors.New("there are too many moves to look at") }
	return corner{p, compiled}, true
}

func (c corner) positionAt(cell analysis.Cell) (position []int64) {
	for _, argument := range c.argumentsAt(cell) {
		value, _ := argument.Int()
		position = append(position, value)
	}
	return position
}

func (c corner) isValid(cell analysis.Cell) bool {
	valid, err := c.compiled.Valid(c.positionAt(cell))
	return valid && err == nil
}

// first is the least row and column, from 0 on, that belong to the game.
func (c corner) first() (first analysis.Cell) {
	near := analysis.Rect{Max: analysis.Cell{Row: 4 * inside, Col: 4 * inside}}
	valid := slices.DeleteFunc(slices.Collect(near.Cells()), func(cell analysis.Cell) bool { return !c.isValid(cell) })
	if len(valid) > 0 {
		first = analysis.Around(valid...).Min
	}
	// Rules that stop at 1 often leave 0 valid, and play from there never ends.
	if c.runsAway(first.Row, inside) && !c.runsAway(first.Row+1, inside) {
		first.Row++
	}
	if c.runsAway(inside, first.Col) && !c.runsAway(inside, first.Col+1) {
		first.Col++
	}
	return first
}

// runsAway reports whether the moves that lead lowest from a cell go on and on, to well below 0.
func (c corner) runsAway(row, col int64) bool {
	const steps = 4 * inside
	cell := analysis.Cell{Row: row, Col: col}
	if !c.isValid(cell) {
		return false
	}
	position := c.positionAt(cell)
	floor := min(0, slices.Min(position)) - inside
	for range steps {
		position = c.lowestOption(position)
		if position == nil {
			return false
		}
	}
	return slices.Min(position) < floor
}

func (c corner) lowestOption(position []int64) (lowest []int64) {
	if result, err := c.compiled.Result(position); err != nil || result != analysis.Unknown {
		return nil
	}
	isLower := func(option []int64) bool {
		return lowest == nil || cmp.Or(cmp.Compare(slices.Min(option), slices.Min(lowest)), slices.Compare(option, lowest)) < 0
	}
	err := c.compiled.Options(position, func(option []int64) bool {
		if len(option) == len(position) && isLower(option) {
			lowest = slices.Clone(option)
		}
		return true
	})
	if err != nil {
		return nil
	}
	return lowest
}
