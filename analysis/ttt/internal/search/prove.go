package search

// deferred stands in for the answer at a position that another worker is searching.
const deferred = -1

// ask answers a question. The result is one of these:
//   - at most q.limit: the attacker wins, and that many more marks are enough;
//   - above q.limit: the attacker needs at least that many marks;
//   - never: the attacker cannot win at all;
//   - deferred, only with mayDefer: another worker is on the question, so ask again later.
//
// If the worker has stopped by the time that ask returns, the result means nothing.
func (w *worker) ask(q question, ply int, mayDefer bool) int {
	if max(q.position.Rows, q.position.Cols) > frame && !q.position.Rules.long() {
		return min(w.examineWide(q, ply, mayDefer), q.wideCeiling())
	}
	w.stack[ply].node.load(q, &w.geometry)
	return w.prove(ply, q.refuted.bitboard(Cell{}, w.geometry.width), mayDefer)
}

// prove answers the question of the node at a ply of the stack, without the refuted moves. Its results are those of ask.
func (w *worker) prove(ply int, refuted bitboard, mayDefer bool) int {
	return min(w.examine(ply, refuted, mayDefer), w.stack[ply].node.ceiling())
}

// examine does prove's work. A result above the node's ceiling may be false, so it must be lowered to that.
func (w *worker) examine(ply int, refuted bitboard, mayDefer bool) int {
	w.count(ply, 1)
	if w.stopped() {
		return 0
	}
	f, g, p := &w.stack[ply], &w.geometry, &w.pairing
	n := &f.node
	moves, bound := n.candidates(g, &w.chase)
	moves &^= refuted
	if moves == 0 {
		return bound
	}
	dealt := n.turn == attacker && p.deal(&n.sides[attacker], n.empty, refutable)
	if dealt && p.complete() {
		return never
	}
	f.tally, f.wide, f.key, f.open = tally{turn: n.turn, limit: n.limit, bound: bound}, false, key{}, moves
	// A forced move, and the last two marks, are quicker to search than to look up.
	if moves.rest() == 0 {
		if _, putOff := w.try(ply, moves.first(), mayDefer); putOff {
			return deferred
		}
		return f.tally.bound
	}
	tight, easy := bottlenecks{}, false
	f.nearlyPaired = false
	// With a short line or a low limit, the defender does better by threats of its own.
	if n.turn == defender && min(g.Line, n.limit) >= longLine && p.deal(&n.sides[attacker], n.empty, guiding) {
		tight, easy = p.bottlenecks(), p.short <= trivial
		f.nearlyPaired = p.short <= refutable
		if p.completable(&tight, g) {
			return never
		}
	}
	if n.limit > 2 && !easy {
		if answer, known := w.recall(f, n.key(g), mayDefer); known {
			return answer
		}
	}
	before := w.nodes
	if dealt {
		f.open = p.unrefuted(moves, g)
	}
	if f.open != 0 {
		w.search(ply, n.rank(f.open, g, tight, f.moves[:0]))
	}
	return w.record(f, n.ceiling(), w.nodes-before)
}

// recall gives a level its key, and returns its answer if there is no need to search.
func (w *worker) recall(f *level, k key, mayDefer bool) (answer int, known bool) {
	f.key, f.hash = k, k.hash()
	answer, known = w.engine.table.load(k, f.hash).answer(f.tally.limit)
	if known {
		return answer, true
	}
	return deferred, mayDefer && w.engine.busy.has(f.hash)
}

// record stores and returns a level's answer, which it keeps to ceiling.
func (w *worker) record(f *level, ceiling int, nodes uint64) int {
	answer := min(f.tally.bound, ceiling)
	if f.keyed() && !w.stopped() && w.engine.table.store(f.key, f.hash, answer, f.tally.limit, nodes) {
		w.added++
	}
	return answer
}

// search tries the moves until one settles the question.
func (w *worker) search(ply int, moves []rankedMove) {
	f := &w.stack[ply]
	if w.shared && f.keyed() {
		w.engine.busy.add(f.hash)
		defer w.engine.busy.remove(f.hash)
	}
	defending, limit := f.tally.turn == defender, f.tally.limit
	switch {
	case defending && w.geometry.Line >= longLine && limit > longLine:
		w.forecast(ply, moves)
		w.ration(ply, moves)
	case defending && boundless(limit):
		w.ration(ply, moves)
	default: // under a low limit, proofs are too small to repay rations
		w.searchInOrder(ply, moves)
	}
}

// searchInOrder searches each move to its end, the best first.
//
// Workers on one question all try the best move together, since it mostly settles the matter.
// After that, each puts off the moves that another is on, and comes back to help when no others are left.
func (w *worker) searchInOrder(ply int, moves []rankedMove) {
	f := &w.stack[ply]
	pickBest(moves)
	if settled, _ := w.try(ply, moves[0].cell(), false); settled || len(moves) == 1 {
		return
	}
	f.dropDominated(moves[0])
	moves = moves[1:]
	for mayDefer := w.shared; len(moves) > 0; mayDefer = false {
		later := moves[:0]
		for i := range moves {
			pickBest(moves[i:])
			move := moves[i]
			if f.ruledOut(move) {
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
// A worker that stops takes that for settled.
func (w *worker) try(ply, cell int, mayDefer bool) (settled, putOff bool) {
	f, next := &w.stack[ply], &w.stack[ply+1]
	var answer int
	if f.wide {
		next.position = f.position.play(wideCell(cell))
		answer = w.ask(question{position: &next.position, turn: f.tally.turn.other(), limit: f.tally.limitAfter()}, ply+1, mayDefer)
	} else {
		next.node.play(&f.node, cell, &w.geometry)
		answer = w.prove(ply+1, 0, mayDefer)
	}
	if w.stopped() || answer == deferred {
		return w.stopped(), !w.stopped()
	}
	f.open &^= only(cell)
	return f.tally.add(answer), false
}
