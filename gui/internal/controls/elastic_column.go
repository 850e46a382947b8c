package controls

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
)

// Need tells how much height an object could use beyond its least, and in what steps.
type Need func() (more, step float32)

// ElasticColumn stacks objects. Each gets its least height. Those with a need then grow in turn, a step
// at a time, until it is met. The height that is still left goes to the first visible one of the takers.
type ElasticColumn struct {
	Needs  map[fyne.CanvasObject]Need
	Takers []fyne.CanvasObject
}

// MinSize implements fyne.Layout.
func (ElasticColumn) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewCustomPaddedVBoxLayout(0).MinSize(objects)
}

// Layout implements fyne.Layout.
func (s ElasticColumn) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	type claim struct{ more, step, got float32 }
	claims := make([]claim, len(objects))
	for i, object := range objects {
		// Wrapped text knows its height only once it has its width.
		object.Resize(fyne.NewSize(size.Width, object.Size().Height))
		if object.Visible() && s.Needs[object] != nil {
			claims[i].more, claims[i].step = s.Needs[object]()
		}
	}
	spare := max(0, size.Height-s.MinSize(objects).Height)
	for served := true; served; {
		served = false
		for i, c := range claims {
			if step := min(c.step, c.more-c.got); step >= 1 && step <= spare {
				claims[i].got, spare, served = c.got+step, spare-step, true
			}
		}
	}
	if i := slices.IndexFunc(s.Takers, fyne.CanvasObject.Visible); i >= 0 {
		claims[slices.Index(objects, s.Takers[i])].got += spare
	}
	var y float32
	for i, object := range objects {
		if object.Visible() {
			object.Move(fyne.NewPos(0, float32(int(y))))
			Place(object, fyne.NewSize(size.Width, object.MinSize().Height+claims[i].got))
			y += object.Size().Height
		}
	}
}
