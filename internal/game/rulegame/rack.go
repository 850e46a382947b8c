package rulegame

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
)

// The sizes of a tile with its gap, in ems.
const (
	leastWidth, leastHeight = 4.4, 3.3
	tileGap                 = 0.5
	largestScale            = 2.8
)

// rack is where the tiles go.
type rack struct {
	head, first draw.Rect
	cols        int
	shown       []analysis.Cell
	// turner is the button in the last tile's place, if there is more than one page. page counts from 0.
	turner      draw.Rect
	page, pages int
}

func (r rack) tile(index int) draw.Rect {
	tile := r.first
	tile.X += float32(index%r.cols) * tile.Width
	tile.Y += float32(index/r.cols) * tile.Height
	return tile
}

// rackOn takes the number of columns that gives the largest tiles. If even the least do not fit, they go on pages.
func (t tiles) rackOn(sheet draw.Sheet) rack {
	em, room := sheet.TextSize, sheet.Body()
	r := rack{head: room, cols: 1}
	r.head.Height = 1.7 * em
	if t.whole {
		r.head.Height = sheet.Snap(min(max(0.24*room.Height, 4*em), 13*em))
	} else {
		room.Height = sheet.Height // the map has the legend
	}
	room.Y, room.Height = r.head.Bottom(), room.Height-r.head.Height
	width, height := leastWidth*em, leastHeight*em
	for _, move := range t.moves[:min(len(t.moves), 50)] {
		width = min(max(width, draw.TextWidth(t.board.MoveName(move), 0.75*em)+em), room.Width)
	}
	count, scale := max(1, t.slots, len(t.moves)), float32(0)
	for cols := 1; cols <= count && float32(cols)*width <= room.Width; cols++ {
		rows := (count + cols - 1) / cols
		fitting := min(room.Width/float32(cols)/leastWidth/em, room.Height/float32(rows)/height, largestScale)
		if fitting >= scale {
			r.cols, scale = cols, fitting
		}
	}
	scale = max(scale, 1)
	width = min(max(width, 1.2*scale*leastWidth*em), room.Width/float32(r.cols))
	rows := float32((count + r.cols - 1) / r.cols)
	if t.whole {
		height = max(height, min(room.Height/rows, 1.1*width, 11*em))
	} else {
		height *= scale
	}
	r.first = draw.Rect{X: sheet.Snap((room.Width - width*float32(r.cols)) / 2), Y: room.Y, Width: sheet.Snap(width), Height: sheet.Snap(height)}
	r.shown = t.moves
	fit := max(2, r.cols*max(1, int(room.Height/height+0.01)))
	if fit < len(t.moves) {
		t.paginate(&r, fit-1)
	}
	return r
}

// paginate puts the best moves first. They stay on every page, in up to half of its places.
func (t tiles) paginate(r *rack, places int) {
	isBest := map[analysis.Cell]bool{}
	for _, move := range t.Moves {
		isBest[move.Cell] = t.IsBest(move) || len(t.Best) == 0 && move.Outcome == analysis.Win // as long as the plies are unknown
	}
	var best, others []analysis.Cell
	for _, move := range t.moves {
		if isBest[move] {
			best = append(best, move)
		} else {
			others = append(others, move)
		}
	}
	staying := min(len(best), places/2)
	pages := slices.Collect(slices.Chunk(slices.Concat(best[staying:], others), places-staying))
	r.pages = len(pages)
	r.page = (t.turns%r.pages + r.pages) % r.pages
	r.shown, r.turner = slices.Concat(best[:staying], pages[r.page]), r.tile(places)
}
