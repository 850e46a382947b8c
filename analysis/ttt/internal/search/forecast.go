package search

import "math"

// A forecast scores a defence by the position that it leaves. That takes longer than scoring it by its lines, but tells
// better how easy its proof will be, above all which window to head for.

// Only so many of the best moves get a forecast.
const floatingShortlist, fixedShortlist = 12, 5

// These change a forecast.
const (
	// perShortage is what it loses for each cell that a pairing is short of, up to worstShortage.
	perShortage, worstShortage = 410, 24
	// perPotential is what it loses by the attacker's potential, for as much as a finished line has.
	perPotential = 4800
	// These are what it gains for a threat of the defender's, and for a cell on which the defender could make one.
	perThreat, perTwo = 2560, 150
	// These are what it gains for each axis on which the window cannot move, and beyond that for both.
	perFixedAxis, forFixedWindow = 630, 1280
	// perSlack is what it loses for each step that the window can still move.
	perSlack = 225
)

// prospect is how a position looks to the defender, with the attacker to move.
type prospect struct {
	score    int
	shortage int // of a pairing
}

// forecast scores the defender's best moves anew, and keeps the others behind them.
func (w *worker) forecast(ply int, moves []rankedMove) {
	f, shortlist := &w.stack[ply], floatingShortlist
	if !f.wide && f.node.fixed() {
		if f.nearlyPaired {
			return
		}
		shortlist = fixedShortlist
	}
	var lastBefore int32
	lowest := int32(math.MaxInt32)
	for range min(shortlist, len(moves)) {
		pickBest(moves)
		cell := moves[0].cell()
		after := w.prospectAfter(ply, cell)
		lastBefore = moves[0].score()
		score := int32(after.score) + lastBefore/4
		moves[0] = ranked(cell, score)
		moves, lowest = moves[1:], min(lowest, score)
		if after.shortage <= mendable { // no other move could save as much as its forecast costs
			break
		}
	}
	for i := range moves {
		moves[i] += ranked(0, lowest-lastBefore-1)
	}
}

// prospectAfter plays a move. While the window floats, its first and last places stand for all.
func (w *worker) prospectAfter(ply, cell int) prospect {
	f, g, n := &w.stack[ply], &w.geometry, &w.stack[ply+1].node
	if f.wide {
		p := f.position.play(wideCell(cell))
		slack := g.slack(p.Rows, p.Cols)
		return prospectOfWindows(slack, func(place Cell) prospect {
			window := p.cropped(place, p.Rows-slack.Row, p.Cols-slack.Col)
			n.load(question{position: &window, turn: attacker, limit: unlimited}, g)
			return w.prospectOfLines(&n.sides, n.empty)
		})
	}
	n.play(&f.node, cell, g)
	if n.fixed() {
		return prospectOfWindows(Cell{}, func(Cell) prospect { return w.prospectOfLines(&n.sides, n.empty) })
	}
	size := n.area.last() - n.area.first()
	return prospectOfWindows(g.slack(size/frame+1, size%frame+1), func(place Cell) prospect {
		window := g.reach[n.area.first()]
		if place != (Cell{}) {
			window = g.reach[n.area.last()]
		}
		for side := range n.sides {
			w.windowSides[side].keep(&n.sides[side], ^window)
			w.windowSides[side].sum(n.empty)
		}
		return w.prospectOfLines(&w.windowSides, n.empty)
	})
}

// slack is how far a window can move down and across in an area.
func (r Rules) slack(rows, cols int) Cell { return Cell{max(0, rows-r.Rows), max(0, cols-r.Cols)} }

// prospectOfWindows takes the mean of the window's first and last places, and prefers a window with little slack.
func prospectOfWindows(slack Cell, at func(place Cell) prospect) prospect {
	first := at(Cell{})
	if slack == (Cell{}) {
		first.score += 2*perFixedAxis + forFixedWindow
		return first
	}
	last := at(slack)
	score := (first.score+last.score)/2 - perSlack*(slack.Row+slack.Col)
	if slack.Row == 0 || slack.Col == 0 {
		score += perFixedAxis
	}
	return prospect{score, (first.shortage + last.shortage) / 2}
}

func (w *worker) prospectOfLines(sides *[2]lineSet, empty bitboard) prospect {
	own, their := &sides[defender], &sides[attacker]
	shortage := worstShortage
	if w.pairing.deal(their, empty, worstShortage) {
		shortage = w.pairing.short
	}
	gain := perThreat*own.threats.count() + perTwo*own.twos.count()
	return prospect{gain - perShortage*shortage - perPotential*their.potential/certain, shortage}
}
