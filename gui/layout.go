package gui

import (
	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/gui/internal/look"
)

const gutter = 8

// columns lays out the case list, the board and the side panel. The sides grow a little with the window.
type columns struct {
	onLayout func()
}

func sideWidths(objects []fyne.CanvasObject, width float32) (left, right float32) {
	// With large text in a narrow window, the sides give way so that the board does not vanish.
	em := min(max(width/64, 0.8*look.Em()), look.Em())
	if objects[0].Visible() {
		left = min(max(0.16*width, 10.5*em), 18*em) + gutter
	}
	return float32(int(left)), float32(int(min(max(0.27*width, 21*em), 28*em))) + gutter
}

func (columns) MinSize(objects []fyne.CanvasObject) fyne.Size {
	left, right := sideWidths(objects, 0)
	return objects[1].MinSize().AddWidthHeight(left+right, 0)
}

func (c columns) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	left, right := sideWidths(objects, size.Width)
	place := func(object fyne.CanvasObject, x, width float32) {
		object.Move(fyne.NewPos(x, 0))
		object.Resize(fyne.NewSize(max(0, width), size.Height))
	}
	place(objects[0], 0, left-gutter)
	place(objects[1], left, size.Width-left-right)
	place(objects[2], size.Width-right+gutter, right-gutter)
	c.onLayout()
}

// shares stacks objects. Each gets its least height, and the visible ones share the rest by their
// weights, after the last has had what more it wants.
type shares struct {
	weights []float32
	wants   func() float32
}

func (shares) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, object := range objects {
		if object.Visible() {
			least := object.MinSize()
			size = fyne.NewSize(max(size.Width, least.Width), size.Height+least.Height+gutter/2)
		}
	}
	return size.SubtractWidthHeight(0, gutter/2)
}

func (s shares) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var total, y float32
	for i, object := range objects {
		if object.Visible() {
			total += s.weights[i]
			// Wrapped text knows its height only once it has its width.
			object.Resize(fyne.NewSize(size.Width, object.Size().Height))
		}
	}
	spare := max(0, size.Height-s.MinSize(objects).Height)
	wanted := min(spare, s.wants())
	for i, object := range objects {
		if object.Visible() {
			height := float32(int(object.MinSize().Height + (spare-wanted)*s.weights[i]/total))
			if i == len(objects)-1 {
				height += wanted
			}
			object.Move(fyne.NewPos(0, y))
			object.Resize(fyne.NewSize(size.Width, height))
			y += height + gutter/2
		}
	}
}
