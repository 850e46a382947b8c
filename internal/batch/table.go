package batch

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/words"
)

// MaxTableCells is the most cells that a Table may have.
const MaxTableCells = 4_000_000

// stripWidth is how many of a strip's values stand in one row of text.
const stripWidth = 20

// Table is a contestant's dp table: a row for each value of a game's first argument and a column for each
// of its second, both ascending, with the values for the player to move. A game of one argument has one row.
type Table struct {
	Board analysis.Position
	Layer draw.Layer
	// Cells is in the board's own numbering.
	Cells analysis.Rect
}

// Write writes the table as Text or CSV. It writes nothing unless every value is proved.
func (t Table) Write(ctx context.Context, w io.Writer, solver games.Solver, format Format) error {
	board, mapped := games.Of(t.Board).(game.Mapped)
	if !mapped {
		return errors.New("only a game of numbers has a table")
	}
	slice, rows, cols := board.Slice(), t.Cells.Rows(), t.Cells.Cols()
	switch {
	case rows == 0 || cols == 0 || slice.Descends() && (t.Cells.Max.Row > slice.Goal.Row || t.Cells.Max.Col > slice.Goal.Col):
		return errors.New("a table must have cells, and none of them beyond the goal")
	case rows > MaxTableCells/cols:
		return errors.New(words.Format("a table of %d × %d is too large: the limit is %d cells", rows, cols, MaxTableCells))
	}
	values, err := solver.Values(ctx, t.Board, t.Layer, t.Cells)
	if err != nil {
		return fmt.Errorf("no table: %w", Cause(ctx, err))
	}
	first := t.Cells.Min
	if slice.Descends() {
		slices.Reverse(values) // the board that is left grows away from the goal
		first = t.Cells.Max
	}
	firstRow, firstCol := slice.Arguments(first)
	if slice.IsStrip() {
		return t.writeStrip(ctx, w, format, slice.Names[0], firstRow, values)
	}
	return writeFields(ctx, w, format, rows+1, cols+1, func(row, col int64) string {
		switch {
		case row == 0 && col == 0:
			return slice.Names[0] + `\` + slice.Names[1]
		case row == 0:
			return strconv.FormatInt(firstCol+col-1, 10)
		case col == 0:
			return strconv.FormatInt(firstRow+row-1, 10)
		default:
			return t.text(values[(row-1)*cols+col-1])
		}
	})
}

func (t Table) text(value int64) string {
	switch {
	case value == chart.NoPosition:
		return "."
	case value == chart.Drawn:
		return "D"
	case t.Layer == draw.GrundyLayer || t.Layer == draw.PliesLayer:
		return strconv.FormatInt(value, 10)
	default:
		return [...]string{"-", "+"}[value]
	}
}

// writeStrip writes text as a row that wraps, and then its period. CSV has a row for each value, as a sheet has few columns.
func (t Table) writeStrip(ctx context.Context, w io.Writer, format Format, name string, first int64, values []int64) error {
	pair := func(i int64) [2]string {
		if i < 0 {
			return [...]string{name, "value"}
		}
		return [...]string{strconv.FormatInt(first+i, 10), t.text(values[i])}
	}
	count := int64(len(values))
	if format == CSV {
		return writeFields(ctx, w, format, count+1, 2, func(row, col int64) string { return pair(row - 1)[col] })
	}
	var text bytes.Buffer
	for start := int64(0); start < count; start += stripWidth {
		err := writeFields(ctx, &text, format, 2, min(stripWidth, count-start)+1, func(row, col int64) string {
			if col == 0 {
				return pair(-1)[row]
			}
			return pair(start + col - 1)[row]
		})
		if err != nil {
			return err
		}
		text.WriteByte('\n')
	}
	if period, from := chart.StripPeriod(values); period > 0 {
		text.WriteString(words.Format("The period is %d from %s = %d on, as far as is shown.\n", period, name, first+int64(from)))
	} else {
		text.WriteString("No period is seen here.\n")
	}
	_, err := text.WriteTo(w)
	return err
}

// writeFields writes CSV, or text in aligned columns. A tabwriter would hold every field in memory.
func writeFields(ctx context.Context, w io.Writer, format Format, rows, cols int64, field func(row, col int64) string) error {
	separator, widths := byte(','), make([]int, cols)
	if format == Text {
		separator = ' '
		for i := range rows * cols {
			widths[i%cols] = max(widths[i%cols], len(field(i/cols, i%cols)))
		}
	}
	out := bufio.NewWriterSize(w, int(min(bufferSize, rows*cols*8)))
	var line []byte
	for row := range rows {
		line = line[:0]
		for col, width := range widths {
			text := field(row, int64(col))
			line = append(line, strings.Repeat(" ", max(0, width-len(text)))...)
			line = append(append(line, text...), separator)
		}
		line[len(line)-1] = '\n'
		if _, err := out.Write(line); err != nil || ctx.Err() != nil {
			return errors.Join(err, context.Cause(ctx))
		}
	}
	return out.Flush()
}
