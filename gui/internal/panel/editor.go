package panel

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
)

// EditorEvents is what the editor of the rules asks the window for.
type EditorEvents struct{ OnGallery, OnSave, OnInput func() }

// NewEditor is the text of the rules, and what is wrong with it. It also returns the field.
func NewEditor(a *app.App, events EditorEvents) (Panel, *controls.Code) {
	listing, name, message := controls.NewListing(), controls.NewText("").Bold().Truncated(), controls.NewParagraph("").Small()
	code := listing.Code
	code.OnChanged, code.OnLeft = a.Rules.Type, a.Rules.EndTyping
	givesUpText := false
	giveUp := func(action func()) func() {
		return func() {
			givesUpText = true
			action()
			givesUpText = false
		}
	}
	usual := controls.Beside(
		controls.NewFlatButton("Gallery…", nil, events.OnGallery), controls.NewFlatButton("Open input…", nil, events.OnInput),
	)
	revert := controls.Beside(controls.NewFlatButton("Back to the board's rules", theme.ContentUndoIcon(), giveUp(a.Rules.Revert)))
	conflict := container.NewHBox(
		controls.NewButton("Load the file", nil, giveUp(func() { a.Rules.Resolve(true) })), controls.NewButton("Keep mine", nil, func() { a.Rules.Resolve(false) }),
	)
	// The message has a fixed room, so that the text never moves while it is typed.
	foot := controls.Column(widget.NewSeparator(), controls.AtLeast(0, 4.6, container.NewVScroll(message)), container.NewHScroll(container.NewStack(usual, revert, conflict)))
	head := container.NewBorder(nil, widget.NewSeparator(), nil, controls.NewFlatButton("Save", theme.DocumentSaveIcon(), events.OnSave), name)
	var shown app.Editor
	return Panel{controls.Card(container.NewBorder(head, foot, nil, nil, listing.Container)), func(s app.Snapshot) {
		if s.Editor == nil || *s.Editor == shown && shown.Text == code.Text {
			return
		}
		shown = *s.Editor
		if shown.Text != code.Text {
			code.Fill(shown.Text, givesUpText)
			listing.Refresh()
		}
		name.Set(shown.Name)
		listing.Mark(shown.Line)
		switch {
		case shown.Conflict:
			message.Colored(theme.ColorNameError).Set(shown.Note)
		case shown.Fault != "":
			message.Colored(theme.ColorNameError).Set(shown.Fault)
		default:
			message.Colored(theme.ColorNamePlaceHolder).Set(shown.Note)
		}
		controls.SetVisible(conflict, shown.Conflict)
		controls.SetVisible(revert, shown.CanRevert && !shown.Conflict)
		controls.SetVisible(usual, !shown.CanRevert && !shown.Conflict)
	}}, code
}
