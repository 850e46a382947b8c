package worksheet

import (
	"html/template"
	"strings"

	"github.com/plyscope/plyscope/internal/draw"
)

// Lengths are in CSS pixels, 96 to the inch. Both A4 and Letter have room for a wide figure, or two narrow ones.
const (
	narrow, wide = 324, 672
	tallest      = 560
	textSize     = 11
	leastCell    = 17 // with room for a letter
	margins      = 66 // around a diagram's cells, for its numbers and its legend
)

// figure is a diagram as it is printed.
type figure struct {
	SVG  template.HTML
	Wide bool
	// Partial is set if the board is too large to show whole.
	Partial bool
}

func drawFigure(diagram draw.Diagram) (figure, error) {
	cells := diagram.Cells()
	if mapped, ok := diagram.(draw.Map); ok {
		cells = mapped.ViewOn(draw.Sheet{}).Whole()
	}
	rows, cols := float32(cells.Rows()), float32(cells.Cols())
	sheet := draw.Sheet{Width: narrow, Scale: draw.PictureScale, TextSize: textSize, Palette: draw.Print()}
	if cols*leastCell > narrow-margins {
		sheet.Width = wide
	}
	// Small boards share one height, so that six fit on a sheet.
	sheet.Height = min(max(190, rows*min(22, (sheet.Width-margins)/cols)+margins), tallest)
	var f figure
	var scene draw.Scene
	switch diagram := diagram.(type) {
	case draw.Grid:
		scene = diagram.Draw(sheet)
	case draw.Map:
		view := diagram.ViewOn(sheet)
		view.Camera = view.Fit()
		f.Partial = view.Camera.Side < view.Pixels(10)
		if f.Partial {
			view.Sheet.Width, view.Sheet.Height = narrow, 226 // too low for an overview, which would hide cells
			view.Camera = draw.Camera{Side: view.Pixels(24)}
			view.Camera = view.CentreOn(view.Wrapped(diagram.Focus()))
		}
		scene = diagram.DrawView(view)
	}
	var svg strings.Builder
	err := sheet.Palette.EdgePen(scene).WriteSVG(&svg)
	f.SVG, f.Wide = template.HTML(svg.String()), scene.Width > narrow // WriteSVG escapes its texts
	return f, err
}
