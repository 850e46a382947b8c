package search

import "math/bits"

// leastRation is the number of nodes that a move gets at first.
const leastRation = 640

// These change a move's score.
const (
	// fatigue is what it loses with each ration that it uses up.
	fatigue = 750
	// promise is what it gains when it has refuted one attack, and again at two, four, eight and so on. The strongest come first.
	promise = 800
	// doubt is what it loses, until it is tried, for each better move that does not hold at once.
	doubt = 120
	// setback is what it loses when a move like it does not hold at once.
	setback = 800
)

// trial is how a rationed move has fared.
type trial struct {
	rations, promises uint8
}

// trials holds each cell's trial.
type trials [wideStride * wideStride]trial

// doubtUntried keeps the many poor moves from taking, together, more nodes than the few good ones.
func (t *trials) doubtUntried(moves []rankedMove) {
	for i, move := range moves {
		if t[move.cell()].rations == 0 {
			moves[i] -= ranked(0, doubt)
		}
	}
}

// ration is searchInOrder for a defender with no low limit to help it. One of its moves may hold a hundred
// times more easily than another, or be as hard to refute, so none is searched to the end at once.
// The move with the best score gets a ration of nodes, twice its last, and is scored anew by how far it came.
func (w *worker) ration(ply int, moves []rankedMove) {
	f, attacks, deadline := &w.stack[ply], &w.stack[ply+1].tally, w.deadline
	defer func() { w.deadline = deadline }()
	var trials trials
	for len(moves) > 0 {
		pickBest(moves)
		move, t := moves[0], &trials[moves[0].cell()]
		if f.ruledOut(move) {
			moves = moves[1:]
			continue
		}
		w.deadline, attacks.tried = min(deadline, w.nodes+leastRation<<t.rations), 0
		settled, _ := w.try(ply, move.cell(), false)
		switch {
		case w.state == overdue && w.nodes < deadline:
			w.state = searching
			promises := max(t.promises, uint8(bits.Len(uint(attacks.tried))))
			moves[0] += ranked(0, promise*int32(promises-t.promises)-fatigue)
			t.promises = promises
		case settled:
			return
		default:
			if f.tally.tried == 1 {
				f.dropDominated(move)
			}
			moves = moves[1:]
		}
		t.rations++
		if t.rations == 1 {
			trials.doubtUntried(moves)
			f.setBackLike(move, moves, &w.geometry)
		}
	}
}

// setBackLike lowers the other moves that cut off the same cells as one that did not hold, since they tend to fare alike.
func (f *level) setBackLike(failed rankedMove, moves []rankedMove, g *geometry) {
	type loss struct {
		cells         bitboard // of a node
		before, after Cell     // rows and columns of a wide position
	}
	cut := func(move rankedMove) loss {
		if !f.wide {
			return loss{cells: f.node.area &^ g.reach[move.cell()]}
		}
		p, c := &f.position, wideCell(move.cell())
		return loss{before: p.corner(c), after: Cell{max(0, p.Rows-c.Row-p.Rules.Rows), max(0, p.Cols-c.Col-p.Rules.Cols)}}
	}
	same := cut(failed)
	if same == (loss{}) {
		return
	}
	for i, move := range moves {
		if move.cell() != failed.cell() && cut(move) == same {
			moves[i] -= ranked(0, setback)
		}
	}
}
