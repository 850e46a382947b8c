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

// AtLeast gives an object a least size in ems, which follows the text size.
func AtLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(atLeast{width, height}, object)
}

type atLeast struct{ width, height float32 }

func (l atLeast) MinSize(objects []fyne.CanvasObject) fyne.Size {
	own := objects[0].MinSize()
	return fyne.NewSize(max(own.Width, l.width*look.Em()), max(own.Height, l.height*look.Em()))
}

func (atLeast) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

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
