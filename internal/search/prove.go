package search

// deferred stands in for the answer at a position that another worker is searching.
const deferred = -1

// ask answers a question, unless w.stopped is set afterwards.
// If it may defer, and another worker is on the question, it returns deferred.
func (w *worker) ask(q question, ply int, mayDefer bool) int {
	if q.position.Rows > frame || q.position.Cols > frame {
		return w.proveWide(q, ply, mayDefer)
	}
	w.stack[ply].node.load(q, &w.geometry)
	return w.prove(ply, mayDefer)
}

// prove is ask for the node at a ply of the stack.
func (w *worker) prove(ply int, mayDefer bool) int {
	if w.count(ply); w.stopped {
		return 0
	}
	f := &w.stack[ply]
	n := &f.node
	moves, bound := n.candidates(&w.geometry)
	if moves == 0 {
		return bound
	}
	f.tally, f.wide = newTally(n.turn, n.limit, bound), false
	if moves.rest() == 0 {
		f.key = key{}
		answer := w.try(ply, moves.first(), mayDefer)
		if answer == deferred {
			return deferred
		}
		f.tally.add(answer)
		return min(f.tally.bound, n.hopeless())
	}
	if answer, known := w.recall(f, n.key(&w.geometry), mayDefer); known {
		return min(answer, n.hopeless())
	}
	return w.searchMoves(ply, n.rank(moves, &w.geometry, f.moves[:0]), n.hopeless())
}

// try answers the question after a move from the position at a ply.
func (w *worker) try(ply, cell int, mayDefer bool) int {
	f, next := &w.stack[ply], &w.stack[ply+1]
	if f.wide {
		next.position = f.position.play(wideCell(cell))
		return w.ask(question{&next.position, f.tally.turn.other(), f.tally.limitAfter()}, ply+1, mayDefer)
	}
	next.node.play(&f.node, cell, &w.geometry)
	return w.prove(ply+1, mayDefer)
}

// recall gives a level its key, and returns its answer if there is no need to search.
func (w *worker) recall(f *level, k key, mayDefer bool) (answer int, known bool) {
	f.key, f.hash = k, k.hash()
	if answer, known = w.engine.table.load(k, f.hash).answer(f.tally.limit); known {
		return answer, true
	}
	return deferred, mayDefer && w.engine.busy.has(f.hash)
}

// searchMoves tries the moves until one settles the question, and stores the answer, which it keeps to ceiling.
//
// Workers on one question all try the best move together, since it mostly settles the matter.
// After that, each puts off the moves that another is on, and comes back to help when no others are left.
func (w *worker) searchMoves(ply int, moves []rankedMove, ceiling int) int {
	f, before := &w.stack[ply], w.nodes
	if w.shared {
		w.engine.busy.add(f.hash)
	}
	settled, putOff := false, moves[:0]
	for i := 0; i < len(moves) && !settled; i++ {
		pickBest(moves[i:])
		if answer := w.try(ply, moves[i].cell(), w.shared && i > 0); answer == deferred {
			putOff = append(putOff, moves[i])
		} else {
			settled = f.tally.add(answer) || w.stopped
		}
	}
	for i := 0; i < len(putOff) && !settled; i++ {
		settled = f.tally.add(w.try(ply, putOff[i].cell(), false)) || w.stopped
	}
	if w.shared {
		w.engine.busy.remove(f.hash)
	}
	answer := min(f.tally.bound, ceiling)
	if !w.stopped && w.engine.table.store(f.key, f.hash, answer, f.tally.limit, w.nodes-before) {
		w.added++
	}
	return answer
}
