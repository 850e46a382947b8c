package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/gui/internal/controls"
)

// NewTool frames a tool that takes the place of the moves and the history, so that the board stays in view.
func NewTool(title string, body fyne.CanvasObject, onClose func()) *fyne.Container {
	name := container.NewCenter(controls.Pad(-3, 0, controls.NewHeading(title)))
	heading := container.NewBorder(nil, nil, name, controls.NewFlatButton("Close", theme.CancelIcon(), onClose))
	return container.NewBorder(controls.Column(widget.NewSeparator(), heading), nil, nil, nil, controls.Pad(2, 4, body))
}
