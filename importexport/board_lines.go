package importexport

import (
	"slices"
	"strings"

	"github.com/plyscope/plyscope/importexport/internal/lexer"
)

// boardLines is the lines of cells that may make up one tic-tac-toe board.
type boardLines []lexer.Token

func (lines boardLines) some(has func(*lexer.Cells) bool) bool {
	for i := range lines {
		if has(lines[i].Cells) {
			return true
		}
	}
	return false
}

func (lines boardLines) onlyDashes() bool {
	return !lines.some(func(c *lexer.Cells) bool { return !c.OnlyDashes })
}

// width is that of the first line that cannot be a rule.
func (lines boardLines) width() int {
	i := slices.IndexFunc(lines, func(line lexer.Token) bool { return !line.Cells.OnlyDashes })
	return lines[max(i, 0)].Cells.Width()
}

// rows gives a row for each line. width is the one announced, or 0.
//
// Where empty cells are blanks between bars, a bar at the end of a line may have a
// cell beyond it. It has if some line lacks that bar, or if the width needs it.
func (lines boardLines) rows(width int) []string {
	blankEdges := !lines.some(func(c *lexer.Cells) bool { return c.Dots || c.Dashes }) &&
		lines.some(func(c *lexer.Cells) bool { return !c.BarLeft || !c.BarRight || c.Width()+2 == width })
	rows := make([]string, len(lines))
	for i, line := range lines {
		rows[i] = strings.Join(line.Cells.Words, "")
		if blankEdges && line.Cells.BarLeft && len(rows[i]) != width {
			rows[i] = "." + rows[i]
		}
		if blankEdges && line.Cells.BarRight && len(rows[i]) != width {
			rows[i] += "."
		}
	}
	return rows
}

// fit returns the rows of a board of this size, if the lines are exactly that:
// a row to a line, a row to a word, a cell to a line, or all the cells on one line.
func (lines boardLines) fit(height, width int) (rows []string, fits bool) {
	are := func(rows []string, count, length int) bool {
		return len(rows) == count && !slices.ContainsFunc(rows, func(row string) bool { return len(row) != length })
	}
	if rows := lines.rows(width); are(rows, height, width) {
		return rows, true
	}
	var words []string
	for _, line := range lines {
		words = append(words, line.Cells.Words...)
	}
	if are(words, height, width) && (width > 1 || len(lines) == 1) {
		return words, true
	}
	oneLine := len(lines) == 1 && (are(words, 1, height*width) || are(words, height*width, 1))
	cellToALine := height > 1 && len(lines) == height*width && are(words, height*width, 1)
	if !oneLine && !cellToALine {
		return nil, false
	}
	for cells := strings.Join(words, ""); cells != ""; cells = cells[width:] {
		rows = append(rows, cells[:width])
	}
	return rows, true
}

// withoutRules leaves out the lines of dashes that differ from the board's rows:
// in length, in having no bars, or in that the board draws empty cells otherwise.
func (lines boardLines) withoutRules(width int) boardLines {
	if lines.onlyDashes() {
		return lines
	}
	barred := lines.some(func(c *lexer.Cells) bool { return c.Barred && !c.OnlyDashes })
	dashed := lines.some(func(c *lexer.Cells) bool { return c.Dashes && !c.OnlyDashes })
	otherwise := !dashed && lines.some(func(c *lexer.Cells) bool {
		return c.Dots || !c.OnlyDashes && c.Barred && strings.Contains(strings.Join(c.Words, ""), ".")
	})
	return slices.DeleteFunc(slices.Clone(lines), func(line lexer.Token) bool {
		c := line.Cells
		return c.OnlyDashes && (otherwise || barred && !c.Barred || c.Width() > width+1)
	})
}

// doubtful returns a line that only an "N M" could make sense of, or the zero token:
// dashes that may be a row, a rule, or the border between two boards; boards side
// by side; or indented bars that may be a border or have blank cells beyond them.
func (lines boardLines) doubtful(width int) lexer.Token {
	kept := lines.withoutRules(width)
	if kept[0].Column() > 1 && !kept.some(func(c *lexer.Cells) bool { return c.Dots || c.Dashes || !c.BarLeft || !c.BarRight }) {
		return kept[0]
	}
	for i, line := range lines {
		isRule := !slices.Contains(kept, line)
		isInside := 0 < i && i < len(lines)-1
		isTable := len(kept[0].Cells.Words) > 1 || kept[0].Cells.Barred
		if isRule && (line.Cells.Width() == width && !kept[0].Cells.Barred || isInside && !isTable) {
			return line
		}
		if words := line.Cells.Words; !isRule && len(words) > 1 && !slices.ContainsFunc(words, func(word string) bool { return len(word) == 1 }) {
			return line
		}
	}
	return lexer.Token{}
}

// areRulesFor reports whether the lines, if there are any, can only be rules above a board.
func (lines boardLines) areRulesFor(board boardLines) bool {
	return !lines.some(func(c *lexer.Cells) bool {
		mightBeRow := c.Width() == board.width() && !board.some(func(c *lexer.Cells) bool { return c.Dots })
		return !c.OnlyDashes || mightBeRow
	})
}

// spread makes a line of each word of a board that is all on one line.
func (lines boardLines) spread() boardLines {
	if len(lines) != 1 || len(lines[0].Cells.Words) < minBareSide || lines[0].Cells.OnlyDashes {
		return lines
	}
	var spread boardLines
	for _, word := range lines[0].Cells.Words {
		if len(word) < minBareSide {
			return lines
		}
		line := lines[0]
		line.Cells = &lexer.Cells{Words: []string{word}, Dots: true}
		spread = append(spread, line)
	}
	return spread
}
