package importexport_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/importexport"
)

// cornerRows is a grid with X in its first cell and O in its last.
func cornerRows(rows, cols int) []string {
	grid := slices.Repeat([]string{strings.Repeat(".", cols)}, rows)
	grid[0], grid[rows-1] = "X"+grid[0][1:], grid[0][1:]+"O"
	return grid
}

func TestLargeWalledBoardsInEveryForm(t *testing.T) {
	for _, rules := range []ttt.Rules{{Rows: 8, Cols: 8, Line: 8}, {Rows: 4, Cols: 9, Line: 4}, {Rows: 10, Cols: 4, Line: 4}, {Rows: 5, Cols: 12, Line: 5}, {Rows: 12, Cols: 5, Line: 3}, {Rows: 7, Cols: 9, Line: 7}} {
		grid := analysis.Grid(int64(rules.Rows), int64(rules.Cols))
		want, err := ttt.New(ttt.Setup{Rules: rules, Rows: rules.Rows, Cols: rules.Cols, X: []analysis.Cell{grid.Min}, O: []analysis.Cell{grid.Max}})
		if err != nil {
			t.Fatal(err)
		}
		drawn := func(left, between, right, empty string) (text string) {
			for _, row := range cornerRows(rules.Rows, rules.Cols) {
				text += left + strings.ReplaceAll(strings.Join(strings.Split(row, ""), between), ".", empty) + right
			}
			return text
		}
		window, size, plain := fmt.Sprintln("#", rules), fmt.Sprintln(rules.Rows, rules.Cols), drawn("", "", "\n", ".")
		texts := []string{
			fmt.Sprintf("// Window: %d×%d, line: %d\n", rules.Rows, rules.Cols, rules.Line) + plain,
			fmt.Sprintf("window=%d,%d line=%d\n%[1]dx%[2]d\n", rules.Rows, rules.Cols, rules.Line) + plain,
			window + size + drawn("", "", "", "."),
		}
		for _, body := range []string{
			plain, drawn("", "", " ", "."), drawn("", " ", "\r\n\r\n", "_"), drawn("", ",", "\n", ""), drawn("", "\t", "\n", ""),
			drawn("| ", " | ", " |\n", "."), "[" + strings.TrimSuffix(drawn(`["`, `", "`, `"], `, ""), ", ") + "]",
		} {
			texts = append(texts, window+size+body, window+body)
		}
		for _, text := range texts {
			if input := read(text); len(input.Cases) != 1 || input.Cases[0].Position != want || strings.Contains(noticesOf(input), "walls") {
				t.Errorf("%s\ngave %v, %v\n%s", text, input.Cases, input.Err(), noticesOf(input))
			}
		}
		var written strings.Builder
		if err := importexport.WriteInput(&written, want); err != nil || written.String() != window+size+plain {
			t.Errorf("%v is written as %q, %v", rules, written.String(), err)
		}
	}
}

func TestALargeGridUnderTheWrongWindow(t *testing.T) {
	const hint = `; to play on the whole grid, put "# window 4x9 line K" above it`
	rows, dots := strings.Join(cornerRows(4, 9), "\n")+"\n", strings.Repeat(".........\n", 3)
	for text, want := range map[string]string{
		"4 9\n" + rows:                               "1: marks too far apart: they span 4x9 cells, but must fit in a 3x3 window" + hint,
		rows:                                         `above the board` + hint,
		"4 9\n.........\n" + dots:                    "1: the grid is empty, so its edges are walls" + hint,
		"4 9\nX........\n" + dots:                    "its edges are walls" + hint,
		"# window 9x4 line 4\n4 9\n" + rows:          "2: the grid is 4x9, but must be 9x4: a window with a side over 7 is the whole board" + hint,
		"# window 4x8 line 4\n" + rows:               "2: the grid is 4x9, but must be 4x8",
		"# window 5x12 line 4\n4 9\n" + rows:         "2: the grid is 4x9, but must be 5x12",
		"# window 6x9 line 4\n" + dots + "\n" + dots: "2: the grid is 3x9, but must be 6x9",
		"# window 9x9 line 4\n" + rows:               "1: the window is 9x9, which is 81 cells, but may have at most 64",
		"# window 4x13 line 4\n" + rows:              "1: the window is 4x13, but each side must be from 3 to 12",
	} {
		input := read(text)
		if got := fmt.Sprint(input.Err(), noticesOf(input)); !strings.Contains(got, want) {
			t.Errorf("%s\ngave %s\nwant %s", text, got, want)
		}
	}
}
