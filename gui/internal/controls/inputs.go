// Package controls is the small widgets that the window is built from. They know nothing of the games.
package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/internal/draw"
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
	// Meaning is said while the pointer is on a button that shows only its icon.
	Meaning string
	whyOff  string
	drawn   buttonLook
}

// buttonLook is all that a button's Refresh could find changed.
type buttonLook struct {
	text       string
	icon       fyne.Resource
	importance widget.Importance
	disabled   bool
	visible    bool // Fyne drops the icon of a hidden button
	sheet      draw.Sheet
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

// NewIconButton returns a flat button with no label.
func NewIconButton(meaning string, icon fyne.Resource, onTapped func()) *Button {
	b := NewFlatButton("", icon, onTapped)
	b.Meaning = meaning
	return b
}

// MinSize gives a label some room at its sides.
func (b *Button) MinSize() fyne.Size {
	if b.Text == "" {
		return b.Button.MinSize()
	}
	return b.Button.MinSize().AddWidthHeight(8, 0)
}

// Refresh spares a button that has not changed, as Fyne would parse its icon anew whenever a container of it is refreshed.
func (b *Button) Refresh() {
	now := buttonLook{b.Text, b.Icon, b.Importance, b.Disabled(), b.Visible(), sheetOf(fyne.Size{})}
	if now == b.drawn {
		canvas.Refresh(b)
		return
	}
	b.drawn = now
	b.Button.Refresh()
}

// SetEnabled turns the button on or off. One that is off says why when it is pointed at or clicked.
func (b *Button) SetEnabled(enabled bool, whyNot string) {
	b.whyOff = whyNot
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

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(event *desktop.MouseEvent) {
	b.Button.MouseIn(event)
	if b.Disabled() {
		sayAside(b.whyOff)
	} else if b.Text == "" {
		sayAside(b.Meaning)
	}
}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	b.Button.MouseOut()
	sayAside("")
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(event *fyne.PointEvent) {
	if b.Disabled() {
		sayAside(b.whyOff)
	}
	b.Button.Tapped(event)
}

// SetText changes the label.
func (b *Button) SetText(text string) {
	text = spacePairs(text)
	if text != b.Text {
		b.Text = text
		b.Refresh()
	}
}

// Spell shows the button's meaning as its label, or leaves it its icon.
func (b *Button) Spell(out bool) {
	if out {
		b.SetText(b.Meaning)
	} else {
		b.SetText("")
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
