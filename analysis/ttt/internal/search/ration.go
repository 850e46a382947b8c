package search

const (
	// The nodes that a rationed move gets at first, and the fewest that are worth giving.
	firstRation, leastRation = 50_000, 12_000
	// setback is what a move's score loses when one like it does not hold.
	setback = 1200
)

// ration is searchInOrder for a defender who can still shrink the area. There one move may hold a
// hundred times more easily than another, or be as hard to refute, so none is searched to the end at once.
// In each round the first open move gets a ration of nodes, the second half as many, and so on; then the ration doubles.
func (w *worker) ration(ply int, moves []rankedMove) {
	f, deadline := &w.stack[ply], w.deadline
	defer func() { w.deadline = deadline }()
	for ration := uint64(firstRation); len(moves) > 0; ration *= 2 {
		open := moves[:0]
		for i := range moves {
			share := ration / uint64(len(open)+1)
			if share < leastRation {
				open = append(open, moves[i:]...)
				break
			}
			pickBest(moves[i:])
			move := moves[i]
			if f.ruledOut(move) {
				continue
			}
			w.deadline = min(deadline, w.nodes+share)
			settled, _ := w.try(ply, move.cell(), false)
			switch {
			case w.state == overdue && w.nodes < deadline:
				w.state, open = searching, append(open, move)
			case settled:
				return
			case i == 0:
				f.dropDominated(move)
			}
			f.setBackLike(move, moves[i+1:], &w.geometry)
		}
		moves = open
	}
}

// setBackLike lowers the moves that cut off the same cells as one that did not hold, since they tend to fare alike.
func (f *level) setBackLike(failed rankedMove, moves []rankedMove, g *geometry) {
	cut := func(move rankedMove) bitboard {
		if !f.wide {
			return f.node.area &^ g.reach[move.cell()]
		}
		p, c := &f.position, wideCell(move.cell())
		corner := p.corner(c)
		return bitboard(corner.Row | corner.Col<<8 | max(0, p.Rows-c.Row-p.Rules.Rows)<<16 | max(0, p.Cols-c.Col-p.Rules.Cols)<<24)
	}
	for i, move := range moves {
		if cut(failed) != 0 && cut(move) == cut(failed) {
			moves[i] -= ranked(0, setback)
		}
	}
}
