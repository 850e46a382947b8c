package chart

import (
	"slices"
	"strings"

	"github.com/plyscope/plyscope/internal/words"
)

// minLines is the fewest rows or columns in which a repeat counts as seen.
const minLines = 4

// Period is the least shift that leaves a table unchanged, each way. It is 0 where none is seen.
// It proves nothing about cells outside the table.
type Period struct{ Rows, Cols, Diagonal int }

// periodOf finds the periods of a table in reading order. Each must fit in it twice.
// The diagonal is sought only when the rows or the columns do not repeat.
func periodOf(values []int64, cols int) Period {
	if cols <= 0 || len(values) < cols {
		return Period{}
	}
	holes := 0
	for _, value := range values {
		if value == NoPosition {
			holes++
		}
	}
	if 4*holes > len(values) { // too little would be left to compare
		return Period{}
	}
	t := table{values, len(values) / cols, cols, holes > 0}
	p := Period{Rows: t.least(1, 0, t.rows), Cols: t.least(0, 1, cols)}
	if p.Rows == 0 || p.Cols == 0 {
		p.Diagonal = t.least(1, 1, min(t.rows, cols))
	}
	return p
}

type table struct {
	values     []int64
	rows, cols int
	hasHoles   bool
}

// least finds the period in one direction, in which the table has so many lines.
// Each shift starts at the row that refuted the last, and goes round: a flaw
// that refutes many shifts then costs a row for each, not the whole table.
func (t table) least(down, right, lines int) int {
	if lines < minLines {
		return 0
	}
	row := 0
	for shift := 1; 2*shift <= lines; shift++ {
		for matched := 0; t.matches(row, shift*down, shift*right); row = (row + 1) % t.rows {
			matched++
			if matched == t.rows {
				return shift
			}
		}
	}
	return 0
}

// matches reports whether each cell of a row equals the one so far up and left, where there is one.
func (t table) matches(row, up, left int) bool {
	width := t.cols - left
	if row < up {
		return true
	}
	these, those := t.values[row*t.cols+left:][:width], t.values[(row-up)*t.cols:][:width]
	if t.hasHoles {
		return slices.EqualFunc(these, those, func(a, b int64) bool { return a == b || a == NoPosition || b == NoPosition })
	}
	return slices.Equal(these, those)
}

// String says the period as an observation: "Repeats every 4 rows and 4 columns here."
func (p Period) String() string {
	var ways []string
	say := func(count int, one, other string) {
		if count > 0 {
			ways = append(ways, words.Plural(count, one, other))
		}
	}
	if p.Rows > 1 && p.Cols > 1 {
		ways = append(ways, words.Format("every %d rows and %d columns", p.Rows, p.Cols))
	} else {
		say(p.Rows, "every row", "every %d rows")
		say(p.Cols, "every column", "every %d columns")
	}
	say(p.Diagonal, "every cell along the diagonal", "every %d cells along the diagonal")
	if len(ways) == 0 {
		return "No repeat is seen here."
	}
	return words.Format("Repeats %s here.", strings.Join(ways, " and "))
}

// StripPeriod finds the least period with which a row of values ends, and the index from which it holds. The part
// that repeats must be at least a third of the row, and hold the period three times. If there is none, the period is 0.
func StripPeriod(values []int64) (period, from int) {
	for period = 1; 3*period <= len(values) && len(values) >= minLines; period++ {
		from = len(values) - period
		for from > 0 && values[from-1] == values[from-1+period] {
			from--
		}
		if len(values)-from >= max(3*period, len(values)/3, minLines) {
			return period, from
		}
	}
	return 0, 0
}
