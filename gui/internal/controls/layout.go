package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"github.com/plyscope/plyscope/gui/internal/look"
)

// Pad puts margins around an object.
func Pad(vertical, horizontal float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), object)
}

// Column stacks objects with no space between them.
func Column(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(0), objects...)
}

// Beside sets objects side by side with no space between them.
func Beside(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedHBoxLayout(0), objects...)
}

// Wrap sets objects side by side, in as many rows as its width needs.
func Wrap(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(narrowable{layout.NewRowWrapLayout()}, objects...)
}

// narrowable asks for no width. Fyne's layout asks for that of its rows as they stand, and so would never have to wrap them.
type narrowable struct{ rowWrap }

type rowWrap = fyne.Layout

func (l narrowable) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, l.rowWrap.MinSize(objects).Height)
}

// Arrange makes a container with a layout of its own: least gives its least size, and place lays out its objects.
func Arrange(least func() fyne.Size, place func(fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(arrangement{least, place}, objects...)
}

type arrangement struct {
	least func() fyne.Size
	place func(fyne.Size)
}

func (a arrangement) MinSize([]fyne.CanvasObject) fyne.Size        { return a.least() }
func (a arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) { a.place(size) }

// Adaptive tells fit the width in ems that an object is about to get, and asks for no more than the least of them.
func Adaptive(least float32, object fyne.CanvasObject, fit func(ems float32)) *fyne.Container {
	size := func() fyne.Size { return fyne.NewSize(least*look.Em(), object.MinSize().Height) }
	return Arrange(size, func(size fyne.Size) {
		fit(size.Width / look.Em())
		object.Resize(size)
	}, object)
}

// AtLeast gives an object a least size in ems, which follows the text size.
func AtLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	least := func() fyne.Size { return object.MinSize().Max(fyne.NewSize(width*look.Em(), height*look.Em())) }
	return Arrange(least, object.Resize, object)
}

// SetVisible shows or hides an object, and reports whether that was a change.
func SetVisible(object fyne.CanvasObject, visible bool) bool {
	changed := object.Visible() != visible
	switch {
	case changed && visible:
		object.Show()
		object.Refresh()
	case changed:
		object.Hide()
	}
	return changed
}

// Place resizes an object. A container is laid out even if its size stays, since its contents may have changed.
func Place(object fyne.CanvasObject, size fyne.Size) {
	if parent, ok := object.(*fyne.Container); ok && size == parent.Size() {
		parent.Layout.Layout(parent.Objects, size)
	}
	object.Resize(size)
}
