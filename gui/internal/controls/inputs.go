// Package controls is the small widgets that the window is built from. They know nothing of the games.
package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// In Fyne, a focused widget swallows every key. The inputs here hand back the keys that
// they have no use for, so that Escape closes a dialog wherever the focus is.

func passKey(event *fyne.KeyEvent) { windowCanvas().OnTypedKey()(event) }

func passRune(char rune) { windowCanvas().OnTypedRune()(char) }

// Unfocus gives the keys back to the window, unless a program is being typed: its next letters would be taken for commands.
func Unfocus() {
	if _, typing := windowCanvas().Focused().(*Code); !typing {
		windowCanvas().Unfocus()
	}
}

// windowCanvas is the canvas of the program's one window. Fyne knows a widget's own only once it has been painted.
func windowCanvas() fyne.Canvas {
	windows := fyne.CurrentApp().Driver().AllWindows()
	return windows[len(windows)-1].Canvas()
}

func isEnter(event *fyne.KeyEvent) bool {
	return event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
}

// Button is a button that leaves the window's keys working.
type Button struct {
	widget.Button
}

// NewButton returns a button with a label, an icon, or both.
func NewButton(label string, icon fyne.Resource, onTapped func()) *Button {
	b := &Button{}
	b.Text, b.Icon, b.OnTapped = label, icon, onTapped
	b.ExtendBaseWidget(b)
	return b
}

// NewFlatButton returns a button with no background until it is pointed at.
func NewFlatButton(label string, icon fyne.Resource, onTapped func()) *Button {
	b := NewButton(label, icon, onTapped)
	b.Importance = widget.LowImportance
	return b
}

// MinSize gives a label some room at its sides.
func (b *Button) MinSize() fyne.Size {
	if b.Text == "" {
		return b.Button.MinSize()
	}
	return b.Button.MinSize().AddWidthHeight(8, 0)
}

// SetEnabled enables or disables the button.
func (b *Button) SetEnabled(enabled bool) {
	if enabled {
		b.Enable()
	} else {
		b.Disable()
	}
}

// SetMain highlights the button as the thing to do next, or stops that.
func (b *Button) SetMain(main bool) {
	importance := widget.MediumImportance
	if main {
		importance = widget.HighImportance
	}
	if importance != b.Importance {
		b.Importance = importance
		b.Refresh()
	}
}

// SetText changes the label.
func (b *Button) SetText(text string) {
	text = spacePairs(text)
	if text != b.Text {
		b.Button.SetText(text)
	}
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace || isEnter(event) {
		b.Tapped(nil)
	} else {
		passKey(event)
	}
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(char rune) { passRune(char) }

// Check is a check box that leaves the window's keys working.
type Check struct {
	widget.Check
}

// NewCheck returns a check box that is off.
func NewCheck(label string) *Check {
	c := &Check{}
	c.Text = label
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(event *fyne.KeyEvent) { passKey(event) }

// Select is a drop-down list that leaves the window's keys working.
type Select struct {
	widget.Select
}

// NewSelect returns a list with its first option chosen.
func NewSelect(options []string, onChosen func(index int)) *Select {
	s := &Select{}
	s.Options, s.Selected = options, options[0]
	s.OnChanged = func(string) { onChosen(s.SelectedIndex()) }
	s.ExtendBaseWidget(s)
	return s
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape || isEnter(event) {
		passKey(event)
	} else {
		s.Select.TypedKey(event)
	}
}
