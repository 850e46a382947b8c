package search

import (
	"strings"
	"testing"
)

// walled reads a board whose rows are separated by spaces. The mover's marks are X.
func walled(line int, picture string) Position {
	rows := strings.Fields(picture)
	p := Position{Rules: Rules{len(rows), len(rows[0]), line}, Rows: len(rows), Cols: len(rows[0])}
	for row, marks := range rows {
		for col, mark := range marks {
			switch mark {
			case 'X':
				p.Mover.Add(Cell{row, col})
			case 'O':
				p.Other.Add(Cell{row, col})
			}
		}
	}
	return p
}

// Here X cannot win. Under a limit of 4 the key leaves out lines of O's, and without those X wins in 5.
func TestRefutedMovesLeaveTheTableTrue(t *testing.T) {
	drawn := new(task)
	drawn.init(walled(5, "OXOXOX ...X.. .O.XXO O.XO.. ...O.. O.OXXO X.XXO."))
	drawn.needs = [2]bounds{mover: {lower: 4, upper: never}, other: {lower: never, upper: never}}
	drawn.refuted.Add(Cell{1, 4})
	drawn.chooseQuestion()

	w := &worker{engine: New(1, 0), carryOn: func() bool { return true }}
	w.answer(drawn.asked, false)
	k := w.stack[0].key
	if got := w.engine.table.load(k, k.hash()); drawn.asked.limit != 4 || got.lower != 5 {
		t.Errorf("under a limit of %d, the table holds %+v; want at least 5 marks", drawn.asked.limit, got)
	}
}
