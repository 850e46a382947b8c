package diagram

import (
	"fmt"
	"io"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/explain"
	"github.com/plyscope/plyscope/internal/scene"
)

// pictureScale is the pixels per point of an exported picture: sharp on any screen or slide.
const pictureScale = 2

// WriteSVG draws an annotated position in the light theme.
func WriteSVG(w io.Writer, annotations analysis.Annotations) error {
	return picture(annotations).WriteSVG(w)
}

// WritePNG draws an annotated position in the light theme.
func WritePNG(w io.Writer, annotations analysis.Annotations) error {
	return picture(annotations).WritePNG(w)
}

func picture(annotations analysis.Annotations) scene.Scene {
	headline, overlay := explain.Headline(annotations.Position, annotations.Value()), Annotated(annotations)
	if position, ok := annotations.Position.(ttt.Position); ok {
		board := NewBoard(position, position)
		board.Overlay = overlay
		return board.Picture(Light(), headline)
	}
	position := annotations.Position.(piece.Position)
	view := View{Sheet: Sheet{Width: 720, Height: 640, Scale: pictureScale, TextSize: 14, Palette: Light()}, Grid: position.Grid()}
	return Map{Position: position, Overlay: overlay}.Picture(view.Sheet, view.Fit(position.At()), headline)
}

// Picture draws the board for export, on a sheet cut to its shape.
func (b Board) Picture(palette Palette, caption string) scene.Scene {
	rows, cols := float32(b.Frame.Rows()), float32(b.Frame.Cols())
	pitch := float32(int(min(max(640/max(rows, cols), 26), 120)))
	sheet := Sheet{Width: max(cols*pitch+80, 480), Height: rows*pitch + 80, Scale: pictureScale, TextSize: 14, Palette: palette}
	return b.Draw(sheet.Captioned(caption))
}

// Picture draws the camera's view for export.
func (m Map) Picture(sheet Sheet, camera Camera, caption string) scene.Scene {
	if sheet.Scale < pictureScale {
		sheet.Scale *= pictureScale
		camera = Camera{X: camera.X * pictureScale, Y: camera.Y * pictureScale, Side: camera.Side * pictureScale}
	}
	p := m.Position
	caption = fmt.Sprintf("%s × %s, k = %s. %s", explain.Number(p.N()), explain.Number(p.M()), explain.Number(p.K()), caption)
	return m.Draw(sheet.Captioned(caption), camera)
}
