package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/plyscope/plyscope/internal/draw"
)

// Grip is the gap between two columns, which can be dragged sideways.
type Grip struct {
	Picture
	onDragged func(to float32)
}

// NewGrip returns one that reports where it is dragged to, across its parent.
func NewGrip(onDragged func(to float32)) *Grip {
	g := &Grip{onDragged: onDragged}
	g.Extend(g, func(sheet draw.Sheet) (out draw.Scene) {
		const width, height = 3, 32
		out.Add(draw.Box{Rect: draw.Rect{X: (sheet.Width - width) / 2, Y: (sheet.Height - height) / 2, Width: width, Height: height}, Radius: width / 2.0, Fill: sheet.Palette.Rule})
		return out
	})
	return g
}

// Cursor implements desktop.Cursorable.
func (*Grip) Cursor() desktop.Cursor { return desktop.HResizeCursor }

// Dragged implements fyne.Draggable.
func (g *Grip) Dragged(event *fyne.DragEvent) {
	parent := fyne.CurrentApp().Driver().AbsolutePositionForObject(g).X - g.Position().X
	g.onDragged(event.AbsolutePosition.X - parent - g.Size().Width/2)
}

// DragEnd implements fyne.Draggable.
func (*Grip) DragEnd() {}
