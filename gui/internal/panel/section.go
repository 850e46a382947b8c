package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/gui/internal/controls"
)

// Section is a part of the side panel that a click on its title folds.
type Section struct {
	*fyne.Container
	OnToggle   func()
	title      *controls.Button
	heading    *fyne.Container
	body       fyne.CanvasObject
	hasButtons bool
}

func newSection(title string, body fyne.CanvasObject, buttons ...fyne.CanvasObject) *Section {
	s := &Section{body: body, hasButtons: len(buttons) > 0}
	s.title = controls.NewFlatButton(title, theme.MenuDropDownIcon(), func() { s.OnToggle() })
	s.title.Alignment = widget.ButtonAlignLeading
	s.heading = controls.Column(widget.NewSeparator(), controls.Pad(-2, 0, container.NewBorder(nil, nil, nil, controls.Beside(buttons...), s.title)))
	s.Container = container.NewBorder(s.heading, nil, nil, nil, body)
	return s
}

// Fold folds or opens the section. Under a tab it has no title, and is always open.
func (s *Section) Fold(folded, underTab bool) {
	icon := theme.MenuDropDownIcon()
	if folded {
		icon = theme.MenuExpandIcon()
	}
	if icon != s.title.Icon {
		s.title.SetIcon(icon)
	}
	controls.SetVisible(s.title, !underTab)
	controls.SetVisible(s.heading, !underTab || s.hasButtons)
	controls.SetVisible(s.body, !folded || underTab)
}

// IsOpen reports whether more than the title is on show.
func (s *Section) IsOpen() bool { return s.Visible() && s.body.Visible() }
