package valuemap

import (
	"cmp"
	"errors"
	"image/color"
	"slices"
	"strconv"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/words"
)

// ground is the colours of the cells in view, what they mean, and a note on what can be seen in them.
type ground struct {
	tiles  draw.Tiles
	legend []draw.Key
	note   string
}

// colouring is how a layer paints and labels cells. A value has the colour at (value - least) * step, rounded up.
type colouring struct {
	colors []color.NRGBA
	least  int64
	step   float64
	label  func(text []byte, value int64) []byte
	widest string // no label is wider
	legend []draw.Key
}

// outcomes gives what the colours and letters call a lost cell, from which the player to move loses, and any other.
func (m Map) outcomes() (lost, won analysis.Outcome) {
	if m.ForMover {
		return analysis.Loss, analysis.Win
	}
	return analysis.Win, analysis.Loss
}

// onLostCell says what happens on a lost cell, from the side of its letter.
func (m Map) onLostCell() string {
	if m.ForMover {
		return "the player to move loses"
	}
	return "landing wins"
}

func (d drawing) shade(outcome analysis.Outcome, share float32) color.NRGBA {
	return draw.Mix(d.view.Sheet.Palette.Surface, d.view.Sheet.Palette.Strong(outcome), share)
}

// chessboard shows no values, but shows its cells in either theme.
func (d drawing) chessboard() ground {
	tiles, cells := d.view.Tiles()
	tiles.Colors = []color.NRGBA{d.shade(analysis.Unknown, 0.05), d.shade(analysis.Unknown, 0.24)}
	tiles.Row = func(row int, colors []uint8) {
		for col := range colors {
			colors[col] = uint8((cells.Min.Row + cells.Min.Col + int64(row+col)) & 1)
			if d.view.Camera.Block > 1 {
				colors[col] = 1
			}
		}
	}
	return ground{tiles: tiles}
}

// nearGround gives each cell the colour of its own value, or none while that is not proved.
func (d drawing) nearGround() ground {
	tiles, cells := d.view.Tiles()
	request := chart.Request{Slice: d.Slice, Layer: cmp.Or(d.Layer, draw.OutcomeLayer), Cells: cells, Formula: d.Formula}
	if d.view.Wrap > 0 {
		request.Cells = d.view.InView()
	}
	found, palette := d.Look(chart.InView, request), d.view.Sheet.Palette
	known, note := noChart(), ""
	if found != nil && found.Err == nil {
		known, note = onGrid(d.view, *found), found.Period.String()
		if d.view.Wrap > 0 {
			note = stripNote(found)
		}
	}
	c := d.colouring(known)
	// After the layer's colours come those of chart.NoPosition, Drawn and Unproved, and of the formula's marks.
	last := int64(len(c.colors) - 1)
	unknown, marked := uint8(last-chart.Unproved), uint8(last-chart.Unproved+1)
	tiles.Colors = slices.Concat(c.colors, []color.NRGBA{palette.Background, d.shade(analysis.Draw, 0.3), palette.Surface, d.formulaKey().Fill})
	_, _, tiles.Ink = palette.Ground(d.outcomes())
	tiles.Row = func(row int, colors []uint8) {
		first := analysis.Cell{Row: cells.Min.Row + int64(row), Col: cells.Min.Col}
		part := known.Cells.Intersect(analysis.Rect{Min: first, Max: analysis.Cell{Row: first.Row, Col: cells.Max.Col}})
		for col := range colors {
			colors[col] = unknown
		}
		if part.Rows() == 0 || part.Cols() == 0 {
			return
		}
		start := (first.Row-known.Cells.Min.Row)*known.Cells.Cols() + part.Min.Col - known.Cells.Min.Col
		colors = colors[part.Min.Col-first.Col:]
		for col, value := range known.Values[start : start+part.Cols()] {
			colors[col] = uint8(min(int64(float64(value-c.least)*c.step+0.999), last))
			if value < 0 {
				colors[col] = uint8(last - value)
			}
			if known.Marked != nil && known.Marked[start+int64(col)] {
				colors[col] = marked
			}
		}
	}
	side := float32(tiles.Side) / d.view.Sheet.Scale
	if size := draw.FitText(c.widest, min(max(0.24*side, 10), 24), 0.82*side); side >= 14 && size >= 9 {
		first, legible := d.view.Centre(cells.Min), d.view.Legibility(d.overview)
		tiles.LabelSize = int(d.view.Pixels(size))
		tiles.Label = func(text []byte, row, col int) []byte {
			cell := analysis.Cell{Row: cells.Min.Row + int64(row), Col: cells.Min.Col + int64(col)}
			switch value, proved := known.At(cell); {
			case !legible(first.Add(side*float32(col), side*float32(row)), c.widest, size), slices.Contains(d.Preview, cell):
				return text
			case !proved:
				return append(text, '?')
			case value == chart.NoPosition:
				return append(text, '.')
			case value == chart.Drawn:
				return append(text, 'D')
			default:
				return c.label(text, value)
			}
		}
	}
	c.legend = append(c.legend, d.otherKeys(known, tiles.Colors[last+1:])...)
	if found != nil && errors.Is(found.Err, chart.ErrNoGrundy) {
		return ground{tiles: d.chessboard().tiles, note: noteOn(found, found.Request, "")}
	}
	return ground{tiles: tiles, legend: c.legend, note: noteOn(found, request, note)}
}

func noChart() *chart.Chart { return &chart.Chart{Request: chart.Request{Cells: analysis.Grid(0, 0)}} }

// otherKeys explains those of the colours after the layer's that are in use.
func (d drawing) otherKeys(known *chart.Chart, colors []color.NRGBA) (keys []draw.Key) {
	ink := d.view.Sheet.Palette.Ink
	if slices.Contains(known.Values, chart.Drawn) {
		keys = append(keys, draw.Key{Fill: colors[1], Ink: ink, Symbol: "D", Meaning: "draws"})
	}
	if slices.Contains(known.Values, chart.NoPosition) {
		keys = append(keys, draw.Key{Fill: colors[0], Ink: ink, Symbol: ".", Meaning: "not valid"})
	}
	if d.Formula != nil {
		keys = append(keys, d.formulaKey())
	}
	return keys
}

func (d drawing) formulaKey() draw.Key {
	palette := d.view.Sheet.Palette
	if d.Formula != nil && d.Formula.IsClause() {
		return draw.Key{Fill: draw.Mix(palette.Surface, palette.Pen, 0.72), Meaning: "clause applies"}
	}
	return draw.Key{Fill: draw.Mix(palette.Surface, palette.Alarm, 0.52), Meaning: "formula is wrong"}
}

// noteOn says why a chart is missing, or else gives the usual note.
func noteOn(found *chart.Chart, wanted chart.Request, usual string) string {
	switch {
	case found == nil || found.Request != wanted:
		return "Not proved yet."
	case errors.Is(found.Err, chart.ErrTooLarge):
		return "There are too many cells in view to colour. Click to zoom in."
	case errors.Is(found.Gap, analysis.ErrOutOfReach):
		return "The cells with no colour are out of reach."
	case found.Err != nil || found.Gap != nil:
		return words.Sentence(cmp.Or(found.Err, found.Gap).Error()) + "."
	default:
		return usual
	}
}

func (d drawing) colouring(known *chart.Chart) colouring {
	palette := d.view.Sheet.Palette
	lost, won := d.outcomes()
	lostColor, wonColor, lostInk := palette.Ground(lost, won)
	// Tiny cells carry no letter, so the lost ones must stand out by their colour.
	if d.view.Gap() == 0 {
		lostColor, wonColor, lostInk = d.shade(lost, 1), d.shade(won, 0.1), palette.Surface
	}
	number := func(text []byte, value int64) []byte { return strconv.AppendInt(text, value, 10) }
	switch d.Layer {
	case draw.GrundyLayer:
		most := max(known.Most, 3)
		c := colouring{colors: []color.NRGBA{lostColor}, step: float64(min(most, 250)) / float64(most), label: number, widest: strconv.FormatInt(most, 10)}
		for value := int64(1); value <= min(most, 250); value++ {
			c.colors = append(c.colors, d.shade(won, 0.1+0.5*float32(value-1)/float32(min(most, 250)-1)))
		}
		c.legend = []draw.Key{
			{Meaning: "Grundy value:"},
			{Fill: lostColor, Ink: lostInk, Symbol: "0", Meaning: d.onLostCell()},
			{Fill: c.colors[1], Meaning: "1"},
			{Fill: c.colors[len(c.colors)-1], Meaning: words.Number(most)},
		}
		return c
	case draw.PliesLayer:
		// The ramp spans the lengths in view, which on a large board differ only in their last digits.
		landing, title := int64(1), "Plies, landing included:"
		if d.ForMover {
			landing, title = 0, "Plies from here:"
		}
		c := colouring{least: known.Least, step: 63 / float64(max(1, known.Most-known.Least)), widest: strconv.FormatInt(known.Most+landing, 10)}
		for i := range 64 {
			c.colors = append(c.colors, draw.Mix(palette.Surface, palette.Accent, 0.04+0.62*float32(i)/63))
		}
		c.label = func(text []byte, value int64) []byte { return number(text, value+landing) }
		c.legend = []draw.Key{{Meaning: title}}
		if known.Values != nil {
			c.legend = append(c.legend, draw.Key{Fill: c.colors[0], Meaning: words.Number(known.Least + landing)}, draw.Key{Fill: c.colors[63], Meaning: words.Number(known.Most + landing)})
		}
		return c
	default:
		title, meanings := "Whoever lands here:", [...]string{"wins", "loses"}
		if d.ForMover {
			title, meanings = "The player to move:", [...]string{"loses", "wins"}
		}
		if d.Slice.Descends() { // its judge answers with a sign
			meanings = [...]string{meanings[0] + " (–)", meanings[1] + " (+)"}
		}
		letters := words.Letter(lost) + words.Letter(won)
		return colouring{
			colors: []color.NRGBA{lostColor, wonColor}, step: 1, widest: "W",
			label: func(text []byte, value int64) []byte { return append(text, letters[value]) },
			legend: []draw.Key{
				{Meaning: title},
				{Fill: lostColor, Ink: lostInk, Symbol: letters[:1], Meaning: meanings[0]},
				{Fill: wonColor, Ink: palette.Ink, Symbol: letters[1:], Meaning: meanings[1]},
				{Fill: palette.Muted, Ink: palette.Surface, Symbol: "*", Meaning: "best"},
			},
		}
	}
}
