package search

import "testing"

func TestSearchDoesNotAllocate(t *testing.T) {
	const nodes = 20_000
	// The area starts wide, and the table has one page, so it cannot grow.
	p := Position{Rules: Rules{Rows: 7, Cols: 7, Line: 5}, Rows: MaxSide, Cols: MaxSide}
	p.Mover.Add(Cell{6, 6})
	w, deadline := &worker{engine: New(1, 0)}, uint64(0)
	w.carryOn = func() bool { return w.nodes < deadline }
	allocations := testing.AllocsPerRun(2, func() {
		deadline = w.nodes + nodes
		w.answer(question{position: &p, turn: attacker, limit: unlimited}, false)
	})
	if allocations != 0 || w.nodes < 3*nodes {
		t.Errorf("%v allocations in %d nodes", allocations, w.nodes)
	}
}
