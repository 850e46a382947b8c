package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/words"
)

// NewLoading returns the page that fills the window until the workspace is read. It is blank until it is told how many cases are.
func NewLoading() (page *fyne.Container, show func(done, total int)) {
	text, meter := controls.NewText("").Muted().Centred(), controls.NewMeter()
	box := container.NewVBox(controls.NewText("Opening your workspace").Large().Centred(), meter, text)
	box.Hide()
	return controls.Backdrop(container.NewCenter(controls.AtLeast(24, 0, box))), func(done, total int) {
		if total > 0 {
			text.Set(words.Plural(total, "%[2]d of %[1]d case", "%[2]d of %[1]d cases", done))
		}
		meter.Set(done, total)
		controls.SetVisible(box, true)
	}
}
