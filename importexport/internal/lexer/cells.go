package lexer

import (
	"strings"
	"unicode"
)

// Cells is a line of a tic-tac-toe board.
type Cells struct {
	// Words holds the runs of cells between spaces and bars, in the judge's ".XO".
	Words []string
	// Dots and Dashes tell how empty cells are drawn. OnlyDashes may also be a horizontal rule.
	Dots, Dashes, OnlyDashes bool
	// Barred is set when bars or commas split the cells. One at the left or right
	// end is either a border or the edge of a blank cell.
	Barred, BarLeft, BarRight bool
}

// Width counts the cells.
func (c Cells) Width() int {
	width := 0
	for _, word := range c.Words {
		width += len(word)
	}
	return width
}

// maxCells is the most that is kept of a line: the largest grid, and one more.
const maxCells = 64*64 + 1

// symbol returns the cells that a character stands for, if any.
func symbol(r rune) string {
	switch r {
	case 'X', 'x', 'Х', 'х', 'Χ', 'χ', '×', '✕', '✖', '✗', '✘', '❌': // Latin, Cyrillic, Greek, signs
		return "X"
	case 'O', 'o', 'О', 'о', 'Ο', 'ο', '0', '○', '◯', '〇', '⭕':
		return "O"
	case '.', '·', '•', '・', '。', '□', '⬜':
		return "."
	case '‥':
		return ".."
	case '…':
		return "..."
	}
	if isDash(r) {
		return "."
	}
	return ""
}

func isDash(r rune) bool {
	return r == '-' || r == '_' || r == '−' || '\u2010' <= r && r <= '\u2015'
}

func isBar(r rune) bool {
	return r == '|' || r == '│' || r == '┃' || r == '║' || r == ',' || r == ';'
}

func isPadding(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"'[]`, r) }

// unknownCell finds the first character that has no place in a row, or returns -1.
func unknownCell(text string) int {
	return strings.IndexFunc(text, func(r rune) bool { return symbol(r) == "" && !isBar(r) && !isPadding(r) })
}

// plainCells reads a row in the judge's characters. A long file repeats a few hundred rows, which share their Cells.
func (l *Lexer) plainCells(row string) *Cells {
	const maxShared = 1 << 12
	cells, known := l.plainRows[row]
	if !known {
		cells = &Cells{Words: []string{row}, Dots: strings.Contains(row, ".")}
		if l.plainRows == nil {
			l.plainRows = map[string]*Cells{}
		}
		if len(l.plainRows) < maxShared {
			l.plainRows[row] = cells
		}
	}
	return cells
}

// readCells reads a row that has no unknownCell.
func readCells(text string) Cells {
	var cells Cells
	var word strings.Builder
	var filled []string // the words, without the blanks between bars
	count, marked, afterBar := 0, false, false
	for _, r := range text + " " {
		if s := symbol(r); s != "" {
			word.WriteString(s)
			empty := s[0] == '.'
			cells.Dashes, cells.Dots = cells.Dashes || isDash(r), cells.Dots || empty && !isDash(r)
			count, marked, afterBar = count+len(s), marked || !empty, false
			if count < maxCells {
				continue
			}
		}
		if word.Len() > 0 {
			cells.Words, filled = append(cells.Words, word.String()), append(filled, word.String())
			word.Reset()
		}
		if count >= maxCells {
			break
		}
		if isBar(r) {
			if afterBar {
				cells.Words, count = append(cells.Words, "."), count+1
			}
			cells.BarLeft = cells.BarLeft || count == 0
			cells.Barred, afterBar = true, true
		}
	}
	if count > len(cells.Words) {
		cells.Words = filled // blanks beside whole rows are a spreadsheet's padding
	}
	cells.BarRight, cells.OnlyDashes = afterBar, cells.Dashes && !cells.Dots && !marked
	return cells
}

// isRule reports whether a line can only be a horizontal rule or a table's border.
// A line of dashes alone may be a row, which only the rest of the board can tell.
func isRule(text string) bool {
	strokes, decisive := 0, false
	for _, r := range text {
		switch {
		case r == '=', r == '~', !isBar(r) && '─' <= r && r <= '╿':
			strokes, decisive = strokes+1, true
		case r == '+', r == ':':
			decisive = true
		case isDash(r):
			strokes++
		case !isBar(r) && !unicode.IsSpace(r):
			return false
		}
	}
	isOutput := IsSigns(text) && strings.ContainsAny(text, " \t") && !strings.Contains(text, "--")
	return decisive && strokes >= 3 && !isOutput
}

// IsSigns reports whether a line looks like the chess piece's output: only + and -.
func IsSigns(text string) bool { return strings.Trim(text, "+-−– \t") == "" }
