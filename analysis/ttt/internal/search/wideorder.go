package search

// rankWide is node.rank for a wide position.
func (q question) rankWide(moves *Grid, sides *[2]wideLines, list []rankedMove) []rankedMove {
	p := q.position
	var score [wideStride * wideStride]int32
	taste, view := tasteOf(p.Rules, q.turn, false), newOutlook(p.Rules, p.Rows, p.Cols)
	for side := range sides {
		for _, line := range sides[side].lines {
			windows := view.add(line.cell(0), line.cell(p.Rules.Line-1), taste.inWindow[side].of(int(line.lacking)))
			value := windows * taste.onLine[side].of(int(line.lacking))
			for i := range uint8(p.Rules.Line) {
				score[line.first+i*line.step] += value
			}
		}
	}
	view.settle(taste)
	for move := range moves.cells() {
		index := move.Row*wideStride + move.Col
		list = append(list, ranked(index, view.score(move, score[index])))
	}
	return list
}
