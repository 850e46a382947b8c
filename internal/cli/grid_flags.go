package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/game/tictactoe"
	"github.com/plyscope/plyscope/internal/number"
)

// gridFlags name rules of tic-tac-toe other than the judge's.
type gridFlags struct {
	window string
	line   int
}

func (f *gridFlags) register(command *cobra.Command) {
	command.Flags().StringVar(&f.window, "window", "", "tic-tac-toe's window as `RxC`: "+windowSizes()+" (default 3x3)")
	command.Flags().IntVar(&f.line, "line", 0, "`K` marks in a row win (default 3)")
}

func windowSizes() string {
	return fmt.Sprintf("from %dx%[1]d to %dx%[2]d, or a walled board with sides up to %d and at most %d cells",
		ttt.MinWindow, ttt.MaxWindow, ttt.MaxWalledSide, ttt.MaxWalledCells)
}

// rules returns the rules asked for, with zeros for what was not.
func (f *gridFlags) rules(command *cobra.Command) (ttt.Rules, error) {
	asked := ttt.Rules{Line: f.line}
	// A file may bring its own window, so a line alone need only fit the largest.
	widest := ttt.Rules{Rows: tictactoe.MaxLine, Cols: tictactoe.MaxLine, Line: ttt.MinLine}
	if command.Flags().Changed("line") {
		widest.Line = f.line
	}
	if command.Flags().Changed("window") {
		rows, cols, err := number.ParsePair(f.window)
		if err != nil || max(rows, cols) > ttt.MaxWalledSide || min(rows, cols) < ttt.MinWindow || rows*cols > ttt.MaxWalledCells {
			return asked, usageError("--window is %q, but must be rows and columns %s", f.window, windowSizes())
		}
		asked.Rows, asked.Cols = int(rows), int(cols)
		widest.Rows, widest.Cols = asked.Rows, asked.Cols
	}
	if err := widest.ValidateWalled(); err != nil {
		return asked, usageError("--line: %w", err)
	}
	return asked, nil
}
