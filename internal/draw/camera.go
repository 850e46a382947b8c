package draw

import (
	"cmp"
	"math"

	"github.com/plyscope/plyscope/analysis"
)

// Camera is the part of a large board that a map shows. It counts whole pixels
// in integers, so it is exact on a board of any size.
type Camera struct {
	X, Y int64 // the board's pixel at the view's top left corner; cell 1 1 starts at 0 0
	Side int64 // of a tile
	// Block is how many cells a tile has each way, if that is more than one.
	Block int64
}

// The limits of the zoom: pixels when zoomed out, points otherwise.
const (
	minSide     = 2
	maxSide     = 160
	defaultSide = 44
	// A board that would need smaller cells than this to fit starts zoomed in on the piece.
	minStartSide = 10
)

func (c Camera) block() int64 { return max(1, c.Block) }

// pixelOf is where the tile of a row or column starts, and cellOf the first row or column of a pixel's tile.
func (c Camera) pixelOf(cell int64) int64 { return floorDiv(cell-1, c.block()) * c.Side }

func (c Camera) cellOf(pixel int64) int64 { return floorDiv(pixel, c.Side)*c.block() + 1 }

// scale is the pixels of a cell.
func (c Camera) scale() float64 { return float64(c.Side) / float64(c.block()) }

// withScale rounds down to whole pixels for a cell, or up to whole cells for a tile.
func (c Camera) withScale(pixels float64) Camera {
	c.Side, c.Block = int64(pixels), 0
	if pixels < minSide {
		c.Side, c.Block = minSide, int64(math.Ceil(minSide/pixels))
	}
	return c
}

func floorDiv(a, b int64) int64 {
	if a < 0 {
		return (a - b + 1) / b
	}
	return a / b
}

// View is a camera on a board, on a sheet. Its methods return a camera that stays on the board.
type View struct {
	Sheet  Sheet
	Grid   analysis.Rect
	Camera Camera
	// Home, if set, is the part that matters of a grid that has no natural end.
	Home analysis.Rect
	// Wrap, if set, is the width of a grid that shows one long column, cut into rows.
	Wrap int64
}

// Wrapped is the place on the grid of a diagram's cell.
func (v View) Wrapped(cell analysis.Cell) analysis.Cell {
	if v.Wrap == 0 {
		return cell
	}
	row := floorDiv(cell.Row, v.Wrap)
	return analysis.Cell{Row: row, Col: cell.Row - row*v.Wrap}
}

// Unwrapped is the inverse of Wrapped.
func (v View) Unwrapped(place analysis.Cell) analysis.Cell {
	if v.Wrap == 0 {
		return place
	}
	return analysis.Cell{Row: place.Row*v.Wrap + place.Col}
}

// InView is the diagram's cells that are in view, or in a row that is.
func (v View) InView() analysis.Rect {
	visible := v.Visible()
	if v.Wrap > 0 {
		visible.Min.Col, visible.Max.Col = 0, v.Wrap-1
	}
	return analysis.Rect{Min: v.Unwrapped(visible.Min), Max: v.Unwrapped(visible.Max)}
}

// Whole is what Fit shows.
func (v View) Whole() analysis.Rect { return cmp.Or(v.Home, v.Grid) }

// Window is the room for the cells: the body without the rulers, and without a line for a note below.
func (v View) Window() Rect {
	body, size := v.Sheet.Body(), v.Sheet.TextSize
	digits := int(math.Log10(float64(max(1, v.Grid.Rows()*max(1, v.Wrap)-min(1, v.Wrap))))) + 1
	left := v.Sheet.Snap(TextWidth("000,000,000,000,000"[:digits+(digits-1)/3], rulerText*size) + 1.6*size)
	top := v.Sheet.Snap(2 * size)
	return Rect{
		X: left, Y: body.Y + top,
		Width: max(1, v.Sheet.Snap(body.Width-left-size)), Height: max(1, v.Sheet.Snap(body.Height-top-size)),
	}
}

// Pixels converts a length in points.
func (v View) Pixels(points float32) int64 { return int64(math.Round(float64(points * v.Sheet.Scale))) }

// Fit shows the whole board, however large.
func (v View) Fit() Camera {
	scale := min(v.fittingScale(v.Whole()), float64(v.Pixels(maxSide)))
	if v.Wrap > 0 && scale < minSide {
		scale = minSide
	}
	v.Camera = v.Camera.withScale(scale)
	v.Camera.X, v.Camera.Y = v.Camera.pixelOf(v.Whole().Min.Col), v.Camera.pixelOf(v.Whole().Min.Row)
	return v.Clamp()
}

// Start shows the whole board or, if its cells would be too small to play on, the surroundings of one.
func (v View) Start(focus analysis.Cell) Camera {
	if v.fittingScale(v.Whole()) >= float64(v.Pixels(minStartSide)) {
		return v.Fit()
	}
	return v.CloseTo(focus)
}

// CloseTo zooms in on a cell.
func (v View) CloseTo(cell analysis.Cell) Camera {
	v.Camera = Camera{Side: v.Pixels(defaultSide)}
	if v.Wrap > 0 {
		v.Camera.Side = max(minSide, min(v.Camera.Side, v.Pixels(v.Window().Width)/v.Wrap))
	}
	return v.CentreOn(cell)
}

// fittingScale leaves room for a tile that the board's edge cuts.
func (v View) fittingScale(cells analysis.Rect) float64 {
	window := v.Window()
	width, height := float64(v.Pixels(window.Width)), float64(v.Pixels(window.Height))
	if scale := min(width/float64(cells.Cols()), height/float64(cells.Rows())); scale >= minSide {
		return scale
	}
	return min(max(1, width-2*minSide)/float64(cells.Cols()), max(1, height-2*minSide)/float64(cells.Rows()))
}

// CentreOn brings a cell to the middle, or as near as the board's edges allow.
func (v View) CentreOn(cell analysis.Cell) Camera {
	window, c := v.Window(), v.Camera
	v.Camera.X = c.pixelOf(cell.Col) + (c.Side-v.Pixels(window.Width))/2
	v.Camera.Y = c.pixelOf(cell.Row) + (c.Side-v.Pixels(window.Height))/2
	return v.Clamp()
}

// Pan drags the board right and down by some points.
func (v View) Pan(right, down float32) Camera {
	v.Camera.X -= v.Pixels(right)
	v.Camera.Y -= v.Pixels(down)
	return v.Clamp()
}

// Zoom scales the cells by a factor, and by at least one step, keeping the spot under a point in place.
func (v View) Zoom(factor float64, about Point) Camera {
	old, window := v.Camera, v.Window()
	// There is nothing to gain from zooming out beyond the whole board, nor from blocks of a wrapped one.
	least := v.fittingScale(v.Grid)
	if v.Wrap > 0 {
		least = max(least, minSide)
	}
	c := old.withScale(min(max(old.scale()*factor, min(least, old.scale())), float64(v.Pixels(maxSide))))
	switch {
	case factor < 1 && old.scale() <= least:
		return old
	case factor <= 1 || c.scale() > old.scale():
	case old.Block > 1:
		c.Block = old.Block - 1
	default:
		c.Side = min(old.Side+1, v.Pixels(maxSide))
	}
	rescale := func(corner, offset int64) int64 {
		return (corner+offset)*old.block()*c.Side/(old.Side*c.block()) - offset
	}
	c.X, c.Y = rescale(old.X, v.Pixels(about.X-window.X)), rescale(old.Y, v.Pixels(about.Y-window.Y))
	v.Camera = c
	return v.Clamp()
}

// Clamp keeps the view on the board, and centres a board that is smaller than the view.
func (v View) Clamp() Camera {
	window, c := v.Window(), v.Camera
	clamp := func(corner, first, last int64, room float32) int64 {
		start, spare := c.pixelOf(first), c.pixelOf(last)+c.Side-c.pixelOf(first)-v.Pixels(room)
		if spare < 0 {
			return start + spare/2
		}
		return min(max(corner, start), start+spare)
	}
	c.X, c.Y = clamp(c.X, v.Grid.Min.Col, v.Grid.Max.Col, window.Width), clamp(c.Y, v.Grid.Min.Row, v.Grid.Max.Row, window.Height)
	return c
}
