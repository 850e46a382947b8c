package search

// rankWide is node.rank for a wide position.
func (q question) rankWide(moves *Grid, sides *[2]wideLines, list []rankedMove) []rankedMove {
	p := q.position
	var (
		score            [wideStride * wideStride]int32
		rowCuts, colCuts cuts
	)
	for side := range sides {
		worth := &tasteOf(p.Rules, q.turn)[side]
		for _, line := range sides[side].lines {
			value := worth.onLine[line.lacking]
			for i := range uint8(p.Rules.Line) {
				score[line.first+i*line.step] += value
			}
			value = value * worth.cut / 8
			first, last := line.cell(0), line.cell(p.Rules.Line-1)
			rowCuts.add(first.Row, last.Row, value)
			colCuts.add(min(first.Col, last.Col), max(first.Col, last.Col), value)
		}
	}
	byRow, byCol := rowCuts.gains(p.Rules.Rows), colCuts.gains(p.Rules.Cols)
	for move := range moves.cells() {
		index := move.Row*wideStride + move.Col
		list = append(list, ranked(index, score[index]+byRow[move.Row]+byCol[move.Col]))
	}
	return list
}

// cuts sums the values of lines by where they start and end along one axis.
type cuts struct {
	starts, ends [MaxSide]int32
}

func (c *cuts) add(start, end int, value int32) {
	c.starts[start] += value
	c.ends[end] += value
}

// gains returns, for a mark at each place on the axis, the value of the lines that it cuts off.
func (c *cuts) gains(window int) (gains [MaxSide]int32) {
	var before, after int32
	for i := range MaxSide - window {
		before += c.starts[i]
		gains[i+window] += before
		after += c.ends[MaxSide-1-i]
		gains[MaxSide-1-i-window] += after
	}
	return gains
}
