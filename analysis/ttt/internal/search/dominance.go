package search

// undominated returns the open moves that are still worth trying once the move tried has failed.
//
// A move is no better than another that leaves the same area and lies on all of its lines, of both sides:
// whatever line the first would make or spoil, the second does too. So a cell on no line is tried only as a last resort.
func (n *node) undominated(open bitboard, tried int) bitboard {
	coreRows, coreCols := rowsBetween(n.core.first()/frame, n.core.last()/frame), n.core.columns()*firstCol
	for rest := open; rest != 0; rest = rest.rest() {
		// Along each axis, all places within the core cut alike, and any other cuts like no other.
		cell, rows, cols := rest.first(), coreRows, coreCols
		if rows&only(cell) == 0 {
			rows = firstRow << (cell &^ (frame - 1))
		}
		if cols&only(cell) == 0 {
			cols = firstCol << (cell & (frame - 1))
		}
		if (open|only(tried))&rows&cols&n.sides[attacker].shared(cell)&n.sides[defender].shared(cell) != only(cell) {
			open &^= only(cell)
		}
	}
	return open
}

// shared returns the cells that lie on every line through a cell.
func (s *lineSet) shared(cell int) bitboard {
	shared := allCells
	for _, line := range s.all() {
		shared &= line | (line>>(cell&(frameCells-1))&1 - 1)
	}
	return shared
}
