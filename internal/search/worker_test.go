package search

import "testing"

func TestSearchDoesNotAllocate(t *testing.T) {
	// The area starts wide, and the table has one page, so it cannot grow.
	p := Position{Rules: Rules{Rows: 5, Cols: 5, Line: 4}, Rows: 9, Cols: 9}
	p.Other.Add(Cell{4, 4})
	w := &worker{engine: New(1, 0), carryOn: func() bool { return true }}
	allocations := testing.AllocsPerRun(2, func() {
		*(*w.engine.table.pages.Load())[0] = page{}
		w.answer(question{position: &p, turn: defender, limit: 8}, false)
	})
	if allocations != 0 || w.nodes < 10*pollNodes {
		t.Errorf("%v allocations in %d nodes", allocations, w.nodes)
	}
}
