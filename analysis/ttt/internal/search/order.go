package search

// rankedMove packs a move so that the better of two is the greater.
//
//	31           8 7    0
//	|    score    | cell |
type rankedMove int32

func ranked(cell int, score int32) rankedMove { return rankedMove(score<<8 | int32(cell)) }

func (m rankedMove) cell() int    { return int(m & 0xff) }
func (m rankedMove) score() int32 { return int32(m >> 8) }

// pickBest moves the best of moves to the front. Most nodes need only one or two, so sorting would be waste.
func pickBest(moves []rankedMove) {
	best := moves[0]
	for i := 1; i < len(moves); i++ {
		best, moves[i] = max(best, moves[i]), min(best, moves[i])
	}
	moves[0] = best
}

type scores [frameCells]int32

func (s *scores) add(cells bitboard, value int32) {
	for ; cells != 0; cells = cells.rest() {
		s[cells.first()] += value
	}
}

// rank appends the moves, with their scores, to list.
func (n *node) rank(moves bitboard, g *geometry, tight bottlenecks, list []rankedMove) []rankedMove {
	var score scores
	taste := tasteOf(g.Rules, n.turn, n.fixed())
	if n.fixed() {
		for side := range n.sides {
			for _, line := range n.sides[side].all() {
				// Scoring the marked cells too is quicker: the loop always has the same length.
				score.add(line, taste.onLine[side].of((line & n.empty).count()))
			}
		}
	} else {
		n.scoreFloating(moves, g, taste, &score)
	}
	for _, cells := range tight {
		score.add(cells&moves, taste.tight)
	}
	for ; moves != 0; moves = moves.rest() {
		list = append(list, ranked(moves.first(), score[moves.first()]))
	}
	return list
}

func (n *node) scoreFloating(moves bitboard, g *geometry, taste *taste, score *scores) {
	corner := n.area.first()
	at := func(cell int) Cell { return Cell{(cell - corner) / frame, (cell - corner) % frame} }
	far := at(n.area.last())
	view := newOutlook(g.Rules, far.Row+1, far.Col+1)
	for side := range n.sides {
		for _, line := range n.sides[side].all() {
			lacking := (line & n.empty).count()
			windows := view.add(at(line.first()), at(line.last()), taste.inWindow[side].of(lacking))
			score.add(line, windows*taste.onLine[side].of(lacking))
		}
	}
	view.settle(taste)
	for ; moves != 0; moves = moves.rest() {
		score[moves.first()] = view.score(at(moves.first()), score[moves.first()])
	}
}
