// Package dialogs is the window's dialogs. Escape closes any of them and Enter takes its main
// action, which Fyne's own do not offer.
package dialogs

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/look"
)

// Stack is the open dialogs of a window.
type Stack struct {
	canvas fyne.Canvas
	open   []*Dialog
}

// NewStack returns a stack with no dialog open.
func NewStack(canvas fyne.Canvas) *Stack { return &Stack{canvas: canvas} }

// Dialog is a modal box.
type Dialog struct {
	Title string
	Body  fyne.CanvasObject
	// Dismiss labels the button that only closes the dialog. Buttons follow it, and the last is the main action.
	Dismiss string
	Buttons []*controls.Button
	// Width and Height are in ems. The dialog is as much larger as its body needs, within the window.
	Width, Height float32
	Focus         fyne.Focusable
	OnClosed      func()
	// Holds, if set, keeps the user from dismissing the dialog while that would lose typed text.
	Holds func() bool
	// OnStep, if set, takes the Up (-1) and Down (+1) keys.
	OnStep func(step int)

	stack *Stack
	popUp *widget.PopUp
}

// Show opens a dialog over the others.
func (s *Stack) Show(d *Dialog) *Dialog {
	buttons := container.NewHBox(layout.NewSpacer(), controls.AtLeast(5.5, 0, controls.NewButton(d.Dismiss, nil, d.dismiss)))
	for i, button := range d.Buttons {
		if i == len(d.Buttons)-1 {
			button.Importance = widget.HighImportance
		}
		buttons.Add(controls.AtLeast(5.5, 0, button))
	}
	content := container.NewBorder(controls.NewText(d.Title).Large().Truncated(), controls.Pad(6, 4, buttons), nil, nil, d.Body)
	d.stack, d.popUp = s, widget.NewModalPopUp(controls.Pad(8, 12, content), s.canvas)
	s.open = append(s.open, d)
	s.canvas.Unfocus()
	d.popUp.Show()
	d.Resume()
	return d
}

// Resume sizes a dialog for its text and gives its field the keyboard, if it is in front.
func (d *Dialog) Resume() {
	if d.stack.Top() != d {
		return
	}
	const margin = 24
	room := d.stack.canvas.Size()
	width := min(d.Width*look.Em(), room.Width-margin)
	// Text wraps to the width, and only then is the height known.
	d.popUp.Resize(fyne.NewSize(width, d.popUp.MinSize().Height))
	d.popUp.Resize(fyne.NewSize(width, min(max(d.Height*look.Em(), d.popUp.MinSize().Height), room.Height-margin)))
	d.stack.canvas.Overlays().Top().Refresh()
	if d.Focus != nil {
		d.stack.canvas.Focus(d.Focus)
	}
}

// Close closes the dialog and any above it.
func (d *Dialog) Close() {
	for slices.Contains(d.stack.open, d) {
		last := len(d.stack.open) - 1
		top := d.stack.open[last]
		d.stack.open = slices.Delete(d.stack.open, last, last+1)
		d.stack.canvas.Unfocus()
		top.popUp.Hide()
		if top.OnClosed != nil {
			top.OnClosed()
		}
	}
}

func (d *Dialog) dismiss() {
	if d.Holds == nil || !d.Holds() {
		d.Close()
	}
}

// Top is the dialog in front, or nil.
func (s *Stack) Top() *Dialog {
	if len(s.open) == 0 {
		return nil
	}
	return s.open[len(s.open)-1]
}

// TypedKey takes a key that none of the dialog's widgets had a use for.
func (d *Dialog) TypedKey(key fyne.KeyName) {
	switch page, scrolls := d.Body.(*container.Scroll); {
	case key == fyne.KeyEscape, key == fyne.KeyReturn && len(d.Buttons) == 0:
		d.dismiss()
	case key == fyne.KeyReturn:
		d.Buttons[len(d.Buttons)-1].OnTapped() // a tap would take the focus from a field that may need mending
	case key == fyne.KeyUp && d.OnStep != nil:
		d.OnStep(-1)
	case key == fyne.KeyDown && d.OnStep != nil:
		d.OnStep(+1)
	case scrolls:
		line, screen := 3*look.Em(), 0.9*page.Size().Height
		steps := map[fyne.KeyName]float32{fyne.KeyUp: -line, fyne.KeyDown: line, fyne.KeyPageUp: -screen, fyne.KeyPageDown: screen}
		page.ScrollToOffset(fyne.NewPos(0, min(max(0, page.Offset.Y+steps[key]), max(0, page.Content.Size().Height-page.Size().Height))))
	}
}

// maxMessages is the most lines that a message shows; a folder can have a fault in every file.
const maxMessages = 100

// Tell shows some lines of text.
func (s *Stack) Tell(title string, lines ...string) {
	s.Show(message(title, controls.NewParagraph(""), lines))
}

// Details shows lines that may quote a file or a program, whose columns must line up.
func (s *Stack) Details(lines ...string) {
	s.Show(message("Details", controls.NewParagraph("").Monospace(), lines))
}

func message(title string, body *controls.Text, lines []string) *Dialog {
	if len(lines) > maxMessages {
		lines = append(lines[:maxMessages:maxMessages], "… and more.")
	}
	text := strings.Join(lines, "\n")
	body.Set(text)
	d := &Dialog{Title: title, Body: body, Dismiss: "Close", Width: 38}
	if len(lines) > 6 || len(text) > 700 {
		d.Body, d.Width, d.Height = container.NewVScroll(d.Body), 52, 28
	}
	return d
}

// Choice is an answer to a question.
type Choice struct {
	Label string
	Take  func()
}

// Ask puts a question. Cancelling takes none of the choices, and Enter takes the last.
// OnClosed, if the caller sets it, is called only when none is taken.
func (s *Stack) Ask(title string, lines []string, choices ...Choice) *Dialog {
	d := message(title, controls.NewParagraph(""), lines)
	d.Dismiss = "Cancel"
	for _, choice := range choices {
		d.Buttons = append(d.Buttons, d.button(choice))
	}
	return s.Show(d)
}

// button closes the dialog, without OnClosed, and takes a choice.
func (d *Dialog) button(choice Choice) *controls.Button {
	return controls.NewButton(choice.Label, nil, func() {
		d.OnClosed = nil
		d.Close()
		choice.Take()
	})
}
