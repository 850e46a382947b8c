package search

// deferred stands in for the answer at a position that another worker is searching.
const deferred = -1

// ask answers a question, unless w.stopped is set afterwards.
// If it may defer, and another worker is on the question, it returns deferred.
func (w *worker) ask(q question, ply int, mayDefer bool) int {
	if max(q.position.Rows, q.position.Cols) > frame && !q.position.Rules.long() {
		return w.proveWide(q, ply, mayDefer)
	}
	w.stack[ply].node.load(q, &w.geometry)
	return w.prove(ply, mayDefer)
}

// prove is ask for the node at a ply of the stack.
func (w *worker) prove(ply int, mayDefer bool) int {
	w.spare = 0
	if w.count(ply, 1); w.stopped {
		return 0
	}
	f := &w.stack[ply]
	n := &f.node
	moves, bound := n.candidates(&w.geometry, &w.chase)
	if moves == 0 {
		return bound
	}
	if n.turn == attacker && w.paired(ply) {
		return n.hopeless()
	}
	f.tally, f.wide, f.key, f.open = tally{n.turn, n.limit, bound}, false, key{}, moves
	// A forced move, and the last two marks, are quicker to search than to look up.
	if moves.rest() == 0 {
		if _, putOff := w.try(ply, moves.first(), mayDefer); putOff {
			return deferred
		}
		return min(f.tally.bound, n.hopeless())
	}
	if n.limit > 2 {
		if answer, known := w.recall(f, n.key(&w.geometry), mayDefer); known {
			return min(answer, n.hopeless())
		}
	}
	return w.searchMoves(ply, n.rank(moves, &w.geometry, &w.matching, f.moves[:0]), n.hopeless())
}

// paired reports whether the defender has a pairing at a ply, and sets w.spare if so.
func (w *worker) paired(ply int) bool {
	n := &w.stack[ply].node
	// The fewer of the attacker's untried moves a pairing uses, the more of them it refutes.
	var avoid bitboard
	if ply >= 2 {
		avoid = w.stack[ply-2].open
	}
	if !w.matching.deal(&n.sides[attacker], n.empty, avoid, 0) {
		return false
	}
	if !n.sides[attacker].trimmed {
		w.spare = n.area &^ w.matching.pairs()
	}
	return true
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
	keyed := f.key.shape != 0
	if w.shared && keyed {
		w.engine.busy.add(f.hash)
	}
	pickBest(moves)
	if settled, _ := w.try(ply, moves[0].cell(), false); !settled {
		if !f.wide {
			f.open = f.node.undominated(f.open, moves[0].cell())
		}
		w.searchRest(ply, moves[1:])
	}
	if w.shared && keyed {
		w.engine.busy.remove(f.hash)
	}
	answer := min(f.tally.bound, ceiling)
	if keyed && !w.stopped && w.engine.table.store(f.key, f.hash, answer, f.tally.limit, w.nodes-before) {
		w.added++
	}
	return answer
}

func (w *worker) searchRest(ply int, moves []rankedMove) {
	f := &w.stack[ply]
	for mayDefer := w.shared; len(moves) > 0; mayDefer = false {
		later := moves[:0]
		for i := range moves {
			pickBest(moves[i:])
			move := moves[i]
			if !f.wide && f.open&only(move.cell()) == 0 {
				continue
			}
			settled, putOff := w.try(ply, move.cell(), mayDefer)
			if settled {
				return
			}
			if putOff {
				later = append(later, move)
			}
		}
		moves = later
	}
}

// try searches a move from the position at a ply, and adds its answer to the tally unless it is put off.
func (w *worker) try(ply, cell int, mayDefer bool) (settled, putOff bool) {
	f, next := &w.stack[ply], &w.stack[ply+1]
	var answer int
	if f.wide {
		next.position = f.position.play(wideCell(cell))
		answer = w.ask(question{&next.position, f.tally.turn.other(), f.tally.limitAfter()}, ply+1, mayDefer)
	} else {
		next.node.play(&f.node, cell, &w.geometry)
		answer = w.prove(ply+1, mayDefer)
	}
	if answer == deferred {
		return false, true
	}
	f.open &^= only(cell)
	if f.tally.turn == defender {
		w.spare &^= only(cell)
	} else {
		// The reply and the pairing that refute a move which cuts nothing off refute all moves on spare cells.
		if !f.wide && f.node.core&only(cell) != 0 {
			f.open &^= w.spare
		}
		w.spare = 0
	}
	return f.tally.add(answer) || w.stopped, false
}
