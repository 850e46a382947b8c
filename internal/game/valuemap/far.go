package valuemap

import (
	"image/color"
	"math"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/words"
)

// From afar a tile is a block of cells, too many to show one by one. It then shows what is exactly true
// of the whole block: whether a stripe crosses it, if the map has stripes, and else its share of lost cells.

// span is the rows or the columns of a tile.
type span struct{ first, last int64 }

// spans lists so many tiles, given where each starts. None is empty, or ends beyond last.
func spans(count int, last int64, start func(tile int64) int64) []span {
	all := make([]span, count)
	for i := range int64(count) {
		all[i] = span{start(i), min(max(start(i), start(i+1)-1), last)}
	}
	return all
}

// farGround is for a camera whose tiles are blocks.
func (d drawing) farGround() ground {
	tiles, cells := d.view.Tiles()
	block := d.view.Camera.Block
	rows := spans(tiles.Rows, cells.Max.Row, func(i int64) int64 { return cells.Min.Row + i*block })
	cols := spans(tiles.Cols, cells.Max.Col, func(i int64) int64 { return cells.Min.Col + i*block })
	far := d.blocks(chart.InView, tiles, analysis.Cell{Row: block, Col: block}, rows, cols)
	if d.Formula != nil {
		far.note = "The formula's marks show only on single cells. Click to zoom in."
	}
	return far
}

// overviewTiles has a tile for each pixel.
func (d drawing) overviewTiles() draw.Tiles {
	room, cells := d.overview.Room, d.overview.Cells
	height, width := d.view.Pixels(room.Height), d.view.Pixels(room.Width)
	tiles := draw.Tiles{Rect: room, Side: 1, Rows: int(height), Cols: int(width), Background: d.view.Sheet.Palette.Surface}
	if !d.Hints {
		return d.blank(tiles)
	}
	rows := spans(tiles.Rows, cells.Max.Row, func(i int64) int64 { return cells.Min.Row + i*cells.Rows()/height })
	cols := spans(tiles.Cols, cells.Max.Col, func(i int64) int64 { return cells.Min.Col + i*cells.Cols()/width })
	block := analysis.Cell{Row: (cells.Rows()-1)/height + 1, Col: (cells.Cols()-1)/width + 1}
	return d.blocks("overview", tiles, block, rows, cols).tiles
}

func (d drawing) blank(tiles draw.Tiles) draw.Tiles {
	tiles.Colors, tiles.Row = []color.NRGBA{d.shade(analysis.Unknown, 0.15)}, func(int, []uint8) {}
	return tiles
}

func (d drawing) blocks(topic chart.Topic, tiles draw.Tiles, block analysis.Cell, rows, cols []span) ground {
	cells := analysis.Around(analysis.Cell{Row: rows[0].first, Col: cols[0].first}, analysis.Cell{Row: rows[len(rows)-1].last, Col: cols[len(cols)-1].last})
	if d.StripeEvery > 0 {
		return d.stripes(tiles, rows, cols, max(block.Row, block.Col))
	}
	request := chart.Request{Slice: d.Slice, Layer: draw.OutcomeLayer, Cells: cells, Block: block}
	found := d.Look(topic, request)
	const shades = 16
	lost, won := d.outcomes()
	tiles.Colors = []color.NRGBA{d.shade(analysis.Unknown, 0.15), d.shade(won, 0.1)}
	for i := range shades {
		tiles.Colors = append(tiles.Colors, d.shade(lost, 0.2+0.8*float32(math.Sqrt(float64(i)/(shades-1)))))
	}
	// Sparse lost cells get the whole range of shades. Where no block lacks them, that would make a solid colour.
	full := int64(1000)
	if found != nil && found.Least == 0 {
		full = max(1, found.Most)
	}
	tiles.Row = func(row int, colors []uint8) {
		for col := range colors {
			colors[col] = 0
			if share, known := found.At(analysis.Cell{Row: rows[row].first, Col: cols[col].first}); known {
				colors[col] = uint8(1 + (share*shades+full-1)/full)
			}
		}
	}
	return ground{
		tiles: tiles, note: noteOn(found, request, words.Format("Each dot is %d × %d cells. Click to zoom in.", block.Row, block.Col)),
		legend: []draw.Key{
			{Meaning: "Cells where " + d.onLostCell() + ":"},
			{Fill: tiles.Colors[1], Meaning: "none"},
			{Fill: tiles.Colors[2], Meaning: "few"},
			{Fill: tiles.Colors[shades+1], Meaning: "many"},
		},
	}
}

func (d drawing) stripes(tiles draw.Tiles, rows, cols []span, block int64) ground {
	lost, won := d.outcomes()
	tiles.Colors = []color.NRGBA{d.shade(lost, 0.3), d.shade(won, 0.9)}
	if d.StripeEvery < 2*block {
		return ground{tiles: d.blank(tiles), note: words.Format("A stripe comes every %d cells, too fine to show. Click to zoom in.", d.StripeEvery)}
	}
	// A block holds a stripe if more of them lie ahead of its first cell than of the one beyond its last.
	// Such a count is the lesser of a row's and a column's.
	ahead := func(spans []span, goal int64) [][2]int64 {
		counts := make([][2]int64, 0, len(spans))
		for _, s := range spans {
			counts = append(counts, [...]int64{(goal - s.first + 1) / d.StripeEvery, (goal - s.last) / d.StripeEvery})
		}
		return counts
	}
	down, across := ahead(rows, d.Slice.Goal.Row), ahead(cols, d.Slice.Goal.Col)
	tiles.Row = func(row int, colors []uint8) {
		for col := range colors {
			colors[col] = uint8(min(1, min(down[row][0], across[col][0])-min(down[row][1], across[col][1])))
		}
	}
	return ground{
		tiles: tiles, note: words.Format("A stripe comes every %d cells. Click to zoom in.", d.StripeEvery),
		legend: []draw.Key{
			{Meaning: words.Sentence(d.onLostCell()) + ":"},
			{Fill: tiles.Colors[1], Meaning: "never, on a stripe"},
			{Fill: tiles.Colors[0], Meaning: "on every second cell"},
		},
	}
}
