package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
)

// NewTool frames a tool that takes the place of the moves and the history, so that the board stays in view.
func NewTool(title string, body fyne.CanvasObject, onClose func()) *fyne.Container {
	return container.NewBorder(section(title, controls.NewFlatButton("Close", theme.CancelIcon(), onClose)), nil, nil, nil, controls.Pad(2, 4, body))
}

// NewSum says why a player wins all the open boards when they are played at once.
func NewSum(a *app.App) Panel {
	detail, play := controls.NewParagraph(""), controls.NewButton("Play the winning move", theme.MediaPlayIcon(), a.Sum.PlayWin)
	root := container.NewVBox(
		controls.NewParagraph("Each turn, a player moves on one of the open boards. Whoever cannot move on any loses.").Muted().Small(),
		play, detail,
	)
	return Panel{root, func(s app.Snapshot) {
		detail.Set(s.Sum.Detail)
		play.SetEnabled(s.Sum.Move != analysis.Cell{})
		root.Refresh()
	}}
}
