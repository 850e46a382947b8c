package controls

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/draw"
)

// Picture is the base of every widget that draws itself as a scene. The scene's background is left to the parent.
type Picture struct {
	widget.BaseWidget
	self      fyne.Widget
	scene     func(draw.Sheet) draw.Scene
	monospace bool // all its texts are
}

// Extend makes the picture the base of self, which scene is asked to draw on every refresh.
func (p *Picture) Extend(self fyne.Widget, scene func(draw.Sheet) draw.Scene) {
	p.self, p.scene = self, scene
	p.ExtendBaseWidget(self)
}

// Sheet is the widget's size, scale and colours.
func (p *Picture) Sheet() draw.Sheet { return sheetOf(p.Size()) }

func sheetOf(size fyne.Size) draw.Sheet {
	// Unlike the canvas's Scale, this includes the factor of a Retina screen.
	const probe = 1000
	pixels, _ := windowCanvas().PixelCoordinateForPosition(fyne.NewPos(probe, 0))
	return draw.Sheet{Width: size.Width, Height: size.Height, Scale: float32(pixels) / probe, TextSize: look.Em(), Palette: look.Palette()}
}

// CreateRenderer implements fyne.Widget.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer {
	renderer := &pictureRenderer{picture: p}
	renderer.Refresh() // Fyne drops the renderer of a widget that is long out of sight
	return renderer
}

// PointOf converts a position in a widget to a point of its scene.
func PointOf(position fyne.Position) draw.Point { return draw.Point{X: position.X, Y: position.Y} }

// pictureRenderer turns shapes into canvas objects, which it reuses from one refresh to the next.
type pictureRenderer struct {
	picture *Picture
	objects []fyne.CanvasObject
	boxes   pool[canvas.Rectangle]
	lines   pool[canvas.BezierCurve] // unlike canvas.Line, it has round ends and a true width on a slant
	texts   pool[canvas.Text]
	tiles   pool[tileRaster]
}

func (r *pictureRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *pictureRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *pictureRenderer) Layout(fyne.Size)             { r.Refresh() }
func (r *pictureRenderer) Destroy()                     {}

func (r *pictureRenderer) Refresh() {
	r.objects, r.boxes.used, r.lines.used, r.texts.used, r.tiles.used = r.objects[:0], 0, 0, 0, 0
	if size := r.picture.Size(); size.Width > 0 && size.Height > 0 {
		for _, shape := range r.picture.scene(sheetOf(size)).Shapes {
			switch shape := shape.(type) {
			case draw.Box:
				r.addBox(shape)
			case draw.Line:
				r.addLine(shape)
			case draw.Text:
				r.addText(shape)
			case draw.Tiles:
				r.addTiles(shape)
			}
		}
	}
	canvas.Refresh(r.picture.self)
}

func (r *pictureRenderer) add(object fyne.CanvasObject, room draw.Rect) {
	object.Move(fyne.NewPos(room.X, room.Y))
	object.Resize(fyne.NewSize(room.Width, room.Height))
	r.objects = append(r.objects, object)
}

func (r *pictureRenderer) addBox(shape draw.Box) {
	box := r.boxes.next()
	box.FillColor, box.StrokeColor, box.StrokeWidth, box.CornerRadius = shape.Fill, shape.Border, shape.BorderWidth, shape.Radius
	if shape.Fill.A == 0 {
		// Edges blend towards the fill, so even a clear one must have the border's hue.
		box.FillColor = color.NRGBA{R: shape.Border.R, G: shape.Border.G, B: shape.Border.B, A: 1}
	}
	r.add(box, shape.Rect)
}

func (r *pictureRenderer) addLine(shape draw.Line) {
	line := r.lines.next()
	from, to := shape.From, shape.To
	room := draw.Rect{X: min(from.X, to.X), Y: min(from.Y, to.Y), Width: max(from.X-to.X, to.X-from.X), Height: max(from.Y-to.Y, to.Y-from.Y)}
	room = room.Inset(-shape.Width)
	line.StartPoint, line.EndPoint = fyne.NewPos(from.X-room.X, from.Y-room.Y), fyne.NewPos(to.X-room.X, to.Y-room.Y)
	line.StrokeColor, line.StrokeWidth = shape.Color, shape.Width
	r.add(line, room)
}

func (r *pictureRenderer) addText(shape draw.Text) {
	text := r.texts.next()
	text.Text, text.TextSize, text.Color, text.TextStyle = shape.Text, shape.Size, shape.Color, fyne.TextStyle{Bold: shape.Bold, Monospace: r.picture.monospace}
	size := text.MinSize()
	left := [...]float32{draw.Left: 0, draw.Centre: size.Width / 2, draw.Right: size.Width}[shape.Align]
	r.add(text, draw.Rect{X: shape.Anchor.X - left, Y: shape.Anchor.Y - size.Height*0.52, Width: size.Width, Height: size.Height})
}

func (r *pictureRenderer) addTiles(shape draw.Tiles) {
	tiles := r.tiles.next()
	tiles.shape = shape
	if tiles.raster == nil {
		tiles.raster = &canvas.Raster{Generator: tiles.paint, ScaleMode: canvas.ImageScalePixels}
	}
	r.add(tiles.raster, shape.Rect)
	tiles.raster.Refresh()
}

// tileRaster paints a set of tiles into one reused image.
type tileRaster struct {
	raster  *canvas.Raster
	shape   draw.Tiles
	painter draw.Painter
	image   *image.RGBA
}

func (t *tileRaster) paint(width, height int) image.Image {
	if bounds := image.Rect(0, 0, width, height); t.image == nil || t.image.Rect != bounds {
		t.image = image.NewRGBA(bounds)
	}
	t.painter.PaintTiles(t.image, t.shape)
	return t.image
}

type pool[T canvas.Rectangle | canvas.BezierCurve | canvas.Text | tileRaster] struct {
	items []*T
	used  int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}
