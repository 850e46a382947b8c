package search

import "math/bits"

// A position is wide while its valid area exceeds the frame, which lasts only until the
// marks spread. Its lines are found afresh each time, and only the plainest rules prune it.

// wideStride numbers the cells of a wide position so that they fit a rankedMove.
const wideStride = 16

// wideCost is about how many nodes take as long as one wide position.
const wideCost = 8

func wideCell(index int) Cell { return Cell{index / wideStride, index % wideStride} }

// wideLine is a line that one side can still complete in time.
type wideLine struct {
	first, step, lacking uint8
}

// wideLines is the lineSet of a wide position.
type wideLines struct {
	lines                    []wideLine
	threats, twos, crossings Grid
	potential                int
}

func (s *wideLines) find(p *Position, own, their *Grid, moves int) {
	*s = wideLines{lines: s.lines[:0]}
	length, width := p.Rules.Line, uint16(1)<<p.Cols-1
	for _, d := range directions {
		for row := range p.Rows - d.Row*(length-1) {
			// Bit c of these is about the line that starts in column c. Its marks are counted in binary.
			open, ones, twos, fours := width, uint16(0), uint16(0), uint16(0)
			for i := range length {
				open &= bits.RotateLeft16(width&^their[row+i*d.Row], -i*d.Col)
				mark := bits.RotateLeft16(own[row+i*d.Row], -i*d.Col)
				ones, twos, fours = ones^mark, twos^ones&mark, fours|twos&ones&mark
			}
			if moves < length {
				open &= ones | twos | fours
			}
			for ; open != 0; open &= open - 1 {
				col := bits.TrailingZeros16(open)
				if lacking := length - int(ones>>col&1+twos>>col&1*2+fours>>col&1*4); lacking <= moves {
					s.add(wideLine{uint8(row*wideStride + col), uint8(d.Row*wideStride + d.Col), uint8(lacking)}, length, own)
				}
			}
		}
	}
}

func (s *wideLines) add(line wideLine, length int, own *Grid) {
	s.lines = append(s.lines, line)
	s.potential += certain >> line.lacking
	if line.lacking > 2 {
		return
	}
	for i := range length {
		switch c := line.cell(i); {
		case own.has(c):
		case line.lacking == 1:
			s.threats.Add(c)
		case s.twos.has(c):
			s.crossings.Add(c)
		default:
			s.twos.Add(c)
		}
	}
}

func (l wideLine) cell(i int) Cell { return wideCell(int(l.first) + i*int(l.step)) }

// proveWide is ask for a wide position.
func (w *worker) proveWide(q question, ply int, mayDefer bool) int {
	if w.count(ply, wideCost); w.stopped {
		return 0
	}
	f, p := &w.stack[ply], q.position
	own, their := &w.wideSides[q.turn], &w.wideSides[q.turn.other()]
	own.find(p, &p.Mover, &p.Other, q.limit)
	their.find(p, &p.Other, &p.Mover, movesLeft(q.turn.other(), q.turn, q.limit))
	// Under a limit shorter than a line, lines may have been left out.
	ceiling := never
	if q.limit < p.Rules.Line {
		ceiling = q.limit + 1
	}
	moves, bound := q.wideCandidates(own, their, ceiling)
	if moves == (Grid{}) {
		return bound
	}
	f.tally, f.wide, f.position = tally{q.turn, q.limit, bound}, true, *p
	if answer, known := w.recall(f, q.wideKey(), mayDefer); known {
		return answer
	}
	return w.searchMoves(ply, q.rankWide(&moves, &w.wideSides, f.moves[:0]), ceiling)
}

// wideCandidates is node.candidates for a wide position, and has the same reasons.
func (q question) wideCandidates(own, their *wideLines, hopeless int) (moves Grid, bound int) {
	var none Grid
	moves = q.position.parries(&their.threats)
	if q.turn == defender {
		switch {
		case own.threats != none:
			return none, never
		case their.potential < certain:
			return none, hopeless
		case moves == none:
			return none, 1
		case q.limit == 1, q.limit == 2 && their.crossings == none:
			return none, q.limit + 1
		}
		return moves, 0
	}
	switch {
	case own.threats != none:
		return none, 1
	case 2*own.potential < certain:
		return none, hopeless
	case q.limit == 1:
		return none, 2
	case q.limit == 2:
		return moves.intersect(&own.crossings), 3
	case q.limit == 3 && own.crossings == none:
		var span Grid
		for _, line := range own.lines {
			for i := range q.position.Rules.Line {
				span.Add(line.cell(i))
			}
		}
		return moves.intersect(&span), 4
	}
	return moves, hopeless
}

func (g *Grid) intersect(other *Grid) (both Grid) {
	for row := range g {
		both[row] = g[row] & other[row]
	}
	return both
}

// parries returns the moves that leave none of the threats: each is taken or cut off.
func (p *Position) parries(threats *Grid) (moves Grid) {
	for row := range p.Rows {
		moves[row] = (1<<p.Cols - 1) &^ (p.Mover[row] | p.Other[row])
	}
	for threatRow, rest := range threats {
		for ; rest != 0; rest &= rest - 1 {
			col := bits.TrailingZeros16(rest)
			near := uint16(1<<(col+p.Rules.Cols) - 1<<max(0, col-p.Rules.Cols+1))
			block := moves[threatRow] & (1 << col)
			for row := max(0, threatRow-p.Rules.Rows+1); row < min(p.Rows, threatRow+p.Rules.Rows); row++ {
				moves[row] &^= near
			}
			moves[threatRow] |= block
		}
	}
	return moves
}
