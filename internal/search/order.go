package search

// rankedMove packs a move so that the better of two is the greater.
//
//	31           8 7    0
//	|    score    | cell |
type rankedMove int32

func ranked(cell int, score int32) rankedMove { return rankedMove(score<<8 | int32(cell)) }

func (m rankedMove) cell() int { return int(m & 0xff) }

// pickBest moves the best of moves to the front. Most nodes need only one or two, so sorting would be waste.
func pickBest(moves []rankedMove) {
	best := moves[0]
	for i := 1; i < len(moves); i++ {
		best, moves[i] = max(best, moves[i]), min(best, moves[i])
	}
	moves[0] = best
}

// lineWorth is what a line adds to the score of each of its empty cells,
// by the side to move, the line's owner and the marks it lacks.
var lineWorth = [2][2][frame]int32{
	attacker: {
		attacker: {0, 2048, 512, 256, 96, 40, 16, 8},
		defender: {0, 1024, 256, 128, 48, 16, 8, 4},
	},
	defender: {
		attacker: {0, 2048, 512, 256, 96, 40, 16, 8},
		defender: {0, 1024, 512, 192, 48, 16, 8, 4},
	},
}

// rank lists the moves that no other dominates, with their scores.
func (n *node) rank(moves bitboard, g *geometry, list []rankedMove) []rankedMove {
	var (
		score [frameCells]int32
		apart [frameCells]bitboard // the cells that miss some line through this one
	)
	for side := range n.sides {
		worth := &lineWorth[n.turn&1][side]
		for _, line := range n.sides[side].all() {
			gaps := line & n.empty
			value := worth[gaps.count()&(frame-1)]
			for rest := gaps & moves; rest != 0; rest = rest.rest() {
				cell := rest.first()
				score[cell] += value
				apart[cell] |= ^gaps
			}
		}
	}
	if moves&^n.core != 0 {
		n.scoreCuts(moves, g, &score)
	}
	for rest := moves; rest != 0; rest = rest.rest() {
		cell := rest.first()
		// A move in the core is no better than another there that lies on all of its lines.
		if n.core&only(cell) != 0 && moves&n.core&^apart[cell] != only(cell) {
			moves &^= only(cell)
			continue
		}
		list = append(list, ranked(cell, score[cell]))
	}
	return list
}

// scoreCuts credits each move outside the core with the opponent's lines that it cuts off, less the mover's own.
func (n *node) scoreCuts(moves bitboard, g *geometry, score *[frameCells]int32) {
	for side := range n.sides {
		worth := &lineWorth[n.turn&1][side]
		for _, line := range n.sides[side].all() {
			if line&^n.core == 0 {
				continue
			}
			value := worth[(line&n.empty).count()&(frame-1)]
			if role(side) == n.turn {
				value = -value
			}
			for rest := moves &^ (g.reach[line.first()] & g.reach[line.last()]); rest != 0; rest = rest.rest() {
				score[rest.first()] += value
			}
		}
	}
}
