package tttjudge

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/game/tictactoe"
	"github.com/plyscope/plyscope/internal/judge"
)

// candidate is a position with what a trap needs to know of it.
type candidate struct {
	ttt.Position
	value   analysis.Value
	legal   []analysis.Cell
	optimal []analysis.Cell
	threats []analysis.Cell // where the opponent would complete a line
}

// trap is a kind of position on which a usual mistake shows.
type trap struct {
	name  string
	count int
	fits  func(candidate) bool
}

func tacticalTraps() []trap {
	return []trap{
		{"last-cell", 1, func(c candidate) bool { return len(c.legal) == 1 }},
		{"all-moves-lose", 2, func(c candidate) bool { return c.value.Outcome == analysis.Loss }},
		{"win-across", 1, winsOnlyAlong(0, 1)},
		{"win-down", 1, winsOnlyAlong(1, 0)},
		{"win-diagonal", 1, winsOnlyAlong(1, 1)},
		{"win-antidiagonal", 1, winsOnlyAlong(1, -1)},
		{"win-before-block", 2, func(c candidate) bool { return c.value.Plies == 1 && len(c.threats) > 0 && !c.blocks() }},
		{"block", 2, func(c candidate) bool { return c.value.Outcome == analysis.Draw && c.blocks() }},
		{"cut-beats-block", 4, func(c candidate) bool { return c.survives() && len(c.threats) > 0 && !c.blocks() }},
		{"two-threats-held", 4, func(c candidate) bool { return c.survives() && len(c.threats) > 1 }},
		{"fork", 2, func(c candidate) bool { return c.value.Outcome == analysis.Win && c.value.Plies == 3 }},
		{"quiet-draw", 4, func(c candidate) bool { return c.value.Outcome == analysis.Draw && len(c.threats) == 0 }},
		{"quiet-win", 4, func(c candidate) bool { return c.value.Outcome == analysis.Win && c.value.Plies >= 5 }},
		{"first-reply", 1, func(c candidate) bool { return c.MarkCount() == 1 }},
	}
}

// allTraps adds a trap for each side to move on each of some shapes of grid.
func allTraps(shapeOf func(grid analysis.Rect) string, shapes ...string) []trap {
	traps := tacticalTraps()
	for _, name := range shapes {
		for _, side := range [...]analysis.Side{ttt.X, ttt.O} {
			traps = append(traps, trap{name + [...]string{"-x", "-o"}[side] + "-to-move", 1, func(c candidate) bool {
				return c.Turn() == side && c.survives() && shapeOf(c.Grid()) == name
			}})
		}
	}
	return traps
}

// windowTraps tells grids apart by the ways in which the window can still float.
func windowTraps(window ttt.Rules) []trap {
	names := map[[2]bool]string{{false, false}: "fixed", {false, true}: "wide", {true, false}: "tall", {true, true}: "loose"}
	shapeOf := func(grid analysis.Rect) string {
		return names[[2]bool{grid.Rows() > int64(window.Rows), grid.Cols() > int64(window.Cols)}]
	}
	return allTraps(shapeOf, "fixed", "wide", "tall", "loose")
}

func usualTests(ctx context.Context, solver analysis.Solver, random *rand.Rand) ([]judge.Test, error) {
	var candidates []candidate
	for _, test := range simplestFirst(JudgePositions()) {
		c, err := annotate(ctx, solver, test.Positions[0].(ttt.Position))
		if err != nil {
			return nil, err
		}
		candidates = append(candidates, c)
	}
	traps := allTraps(shape, "3x3", "3x4", "3x5", "4x3", "4x4", "4x5", "5x3", "5x4", "5x5")
	example := Usual().Read(ctx, strings.NewReader(sample), "").Cases[0].Position.(ttt.Position)
	return fillTraps(traps, candidates, example, random), nil
}

// fillTraps returns the example, and then as many candidates for each trap as it asks for and there are, the least lucky first.
func fillTraps(traps []trap, candidates []candidate, example ttt.Position, random *rand.Rand) []judge.Test {
	random.Shuffle(len(candidates), func(i, j int) { candidates[i], candidates[j] = candidates[j], candidates[i] })
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.luck(), b.luck()) })
	tests := []judge.Test{{Name: "example", Positions: []analysis.Position{example}}}
	taken := map[ttt.Position]bool{example: true}
	for _, trap := range traps {
		for _, c := range candidates {
			if trap.count > 0 && !taken[c.Position] && trap.fits(c) {
				trap.count--
				taken[c.Position] = true
				tests = append(tests, judge.Test{Name: trap.name, Positions: []analysis.Position{c.Position}})
			}
		}
	}
	return tests
}

func annotate(ctx context.Context, solver analysis.Solver, position ttt.Position) (candidate, error) {
	annotations, err := analysis.Annotate(ctx, solver, position)
	if err != nil {
		return candidate{}, err
	}
	c := candidate{Position: position, value: annotations.Value(), legal: position.Moves(), threats: tictactoe.Threats(position, position.Turn().Other())}
	for _, move := range annotations.Moves {
		if move.Outcome == c.value.Outcome {
			c.optimal = append(c.optimal, move.Cell)
		}
	}
	return c, nil
}

// luck ranks how easily a program that sees nothing passes anyway. Such a program
// mostly plays the first or the last cell that it tries.
func (c candidate) luck() int {
	luck := 0
	if slices.Contains(c.optimal, c.legal[0]) || slices.Contains(c.optimal, c.legal[len(c.legal)-1]) {
		luck += 2
	}
	if 3*len(c.optimal) > len(c.legal) {
		luck++
	}
	return luck
}

// survives reports whether the side to move holds or wins, but not by winning at once.
func (c candidate) survives() bool { return c.value.Outcome != analysis.Loss && c.value.Plies != 1 }

// blocks reports whether some optimal move is onto a threatened cell.
func (c candidate) blocks() bool {
	return slices.ContainsFunc(c.optimal, func(cell analysis.Cell) bool { return slices.Contains(c.threats, cell) })
}

func winsOnlyAlong(down, right int64) func(candidate) bool {
	return func(c candidate) bool {
		return len(c.optimal) == 1 && len(c.threats) > 0 && !c.blocks() && tictactoe.Completes(c.Position, c.Turn(), c.optimal[0], down, right)
	}
}
