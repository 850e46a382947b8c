package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
)

// NewTool frames a tool that takes the place of the moves and the history, so that the board stays in view.
func NewTool(title string, body fyne.CanvasObject, onClose func()) *fyne.Container {
	return container.NewBorder(section(title, controls.NewFlatButton("Close", theme.CancelIcon(), onClose)), nil, nil, nil, controls.Pad(2, 4, body))
}
