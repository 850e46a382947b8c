package tttjudge

import (
	"context"
	"fmt"

	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/judge"
)

// Hint reads a program's moves as counted from 0, or with the column first.
func (p problem) Hint(ctx context.Context, solver game.Solver, tests []judge.Test, run judge.Run) (judge.Hint, error) {
	const sampled = 24
	tests = tests[:min(len(tests), sampled)]
	readings := [...]struct {
		cause, format string
		shift         int64
		right         int
	}{
		{format: "%d %d"},
		{cause: "The program counts rows and columns from 0, but the judge counts them from 1.", format: "%d %d", shift: 1},
		{cause: "The program prints the column before the row.", format: "%[2]d %[1]d"},
		{cause: "The program prints the column before the row, and counts both from 0 instead of 1.", format: "%[2]d %[1]d", shift: 1},
	}
	for _, test := range tests {
		input, _ := test.Text() // one grid can always be written
		output, err := run(input)
		if err != nil {
			return judge.Hint{}, err
		}
		// Check fails only once ctx has ended, and then so does the next run.
		asPosed, _ := judge.Check(ctx, solver, p, test.Positions, output)
		for i := 0; asPosed.WellFormed() && i < len(readings); i++ {
			move, reading := asPosed[0].Move, &readings[i]
			reread, _ := judge.Check(ctx, solver, p, test.Positions, fmt.Appendf(nil, reading.format, move.Row+reading.shift, move.Col+reading.shift))
			reading.right += reread.Counts()[judge.Accepted]
		}
	}
	isRightAsPosed := judge.Evidence{Asked: len(tests), Right: readings[0].right}.Explains()
	for _, reading := range readings {
		found := judge.Evidence{Asked: len(tests), Right: reading.right}
		if found.Explains() && !isRightAsPosed {
			return judge.Hint{Text: reading.cause + " " + found.String()}, nil
		}
	}
	return judge.Hint{}, nil
}
