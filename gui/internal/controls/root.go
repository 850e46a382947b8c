package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Root is the content of a window. Through it, any control can say a few words about itself: Fyne has no tooltips.
type Root struct {
	widget.BaseWidget
	content fyne.CanvasObject
	onAside func(text string)
}

// NewRoot returns one that passes those words on, and an empty text once they no longer apply.
func NewRoot(content fyne.CanvasObject, onAside func(text string)) *Root {
	r := &Root{content: content, onAside: onAside}
	r.ExtendBaseWidget(r)
	return r
}

// CreateRenderer implements fyne.Widget.
func (r *Root) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }

func sayAside(text string) {
	if root, ok := windowCanvas().Content().(*Root); ok {
		root.onAside(text)
	}
}
