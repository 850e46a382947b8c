package search

// node is a question about a position whose valid area fits the frame.
type node struct {
	turn  role
	limit int
	area  bitboard
	core  bitboard // see geometry.core; every cell once the node is fixed
	empty bitboard
	marks int
	sides [2]lineSet // by role
}

// fixed reports whether the area can no longer shrink in a way that matters.
// The game is then ordinary k-in-a-row, where a mark never hurts its owner.
func (n *node) fixed() bool { return n.core == allCells }

func (n *node) load(q question, g *geometry) {
	p := q.position
	mover, other := p.Mover.bitboard(Cell{}, g.width), p.Other.bitboard(Cell{}, g.width)
	n.turn, n.limit, n.marks = q.turn, q.limit, (mover | other).count()
	n.area = g.box(p.Rows, 0, p.Cols-1)
	n.core, n.empty = g.core(n.area), n.area&^(mover|other)
	n.sides[n.turn].find(n.empty|mover, p, g)
	n.sides[n.turn.other()].find(n.empty|other, p, g)
	for side := range n.sides {
		n.sides[side].keepNeeded(&n.sides[side], 0, n.empty)
		n.sides[side].sum(n.empty, movesLeft(role(side), n.turn, n.limit))
	}
	n.fixIfSafe()
}

// play makes n the node after a move from parent.
func (n *node) play(parent *node, cell int, g *geometry) {
	mover, next := parent.turn&1, parent.turn.other()&1
	n.turn, n.limit, n.marks = next, parent.limit-int(next), parent.marks+1
	n.area, n.core = parent.area, parent.core
	if n.core&only(cell) == 0 {
		n.area &= g.reach[cell]
		n.core = g.core(n.area)
	}
	n.empty = parent.empty & n.area &^ only(cell)
	n.sides[mover].keepNeeded(&parent.sides[mover], ^n.area, n.empty)
	n.sides[next].keep(&parent.sides[next], ^n.area|only(cell))
	n.sides[mover].sum(n.empty, movesLeft(mover, next, n.limit))
	n.sides[next].sum(n.empty, n.limit)
	n.fixIfSafe()
}

// fixIfSafe fixes the node once no line can be cut off. A move outside the core
// is then only a pass, which helps neither side of an ordinary game.
func (n *node) fixIfSafe() {
	if (n.sides[attacker].span|n.sides[defender].span)&^n.core == 0 {
		n.core = allCells
		n.empty &= n.sides[attacker].span | n.sides[defender].span
	}
}

// hopeless is the answer when the attacker cannot win with the lines in its set.
// Lines that were trimmed might serve under a higher limit.
func (n *node) hopeless() int {
	if n.sides[attacker].trimmed {
		return n.limit + 1
	}
	return never
}

// parries returns the moves that leave none of the threats: each is taken or cut off.
func (n *node) parries(threats bitboard, g *geometry) bitboard {
	moves := n.empty
	for ; threats != 0; threats = threats.rest() {
		moves &= g.spoilt(threats.first())
	}
	return moves
}
