package controls

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/gui/internal/look"
)

// Entry is a text field that Escape leaves, as does Enter if it has one line.
type Entry struct {
	widget.Entry
	// OnStep, if set, takes the Up (-1) and Down (+1) keys.
	OnStep func(step int)
	// OnLeft, if set, is called when the field loses the focus.
	OnLeft func()
	// Width, if set, is the width that it asks for.
	Width float32
	// Paragraphs lets Shift+Enter start a new line.
	Paragraphs bool

	// resuming is set when the window comes back to the front with the focus still here.
	resuming bool
	// pastRow is the caret's offset while it is after a space that a row has no room for, and otherwise 0.
	pastRow int
}

// NewEntry returns a field of one line.
func NewEntry(placeholder string) *Entry {
	e := &Entry{}
	e.PlaceHolder, e.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// MinSize implements fyne.Widget.
func (e *Entry) MinSize() fyne.Size {
	size := e.Entry.MinSize()
	size.Width = cmp.Or(e.Width, size.Width)
	return size
}

// NeededWidth would show the whole text, since a number that is cut off reads as another. A long list has to scroll.
func (e *Entry) NeededWidth() float32 {
	font := Font{Size: look.Em()}
	text := min(max(font.Width(cmp.Or(e.Text, e.PlaceHolder)), font.Width("00")), 14*font.Size)
	return float32(int(text)) + 3*theme.InnerPadding()
}

// NewLongEntry returns a field for one line of text, which wraps so that none of it is cut off.
func NewLongEntry(placeholder string) *Entry {
	e := NewEntry(placeholder)
	e.MultiLine, e.Wrapping = true, fyne.TextWrapWord
	e.SetMinRowsVisible(2)
	return e
}

// FitRows makes a long entry as tall as its text, up to so many rows. Beyond them it scrolls.
func (e *Entry) FitRows(most int) {
	rows := 0
	for line := range strings.SplitSeq(e.Text, "\n") {
		if rows < most {
			rows += len(Font{Size: look.Em()}.wrap(line, e.Size().Width-2*theme.InnerPadding(), 0))
		}
	}
	e.SetMinRowsVisible(min(max(rows, 2), most))
}

// SetText selects the new text if any of the old was selected. Fyne would keep the old selection's place.
func (e *Entry) SetText(text string) {
	selected := e.SelectedText() != ""
	if selected {
		e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	}
	e.Entry.SetText(text)
	if selected {
		e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// Fill is SetText without OnChanged, for a text that the user did not type.
func (e *Entry) Fill(text string) {
	onChanged := e.OnChanged
	e.OnChanged = nil
	e.SetText(text)
	e.OnChanged = onChanged
}

// FocusGained selects a value, so that typing replaces it. A click then puts the caret in its place.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	if !e.Paragraphs && !e.resuming {
		e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	e.resuming = false
	fyne.CurrentApp().Lifecycle().SetOnEnteredForeground(func() { e.resuming = windowCanvas().Focused() == e })
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	if e.OnLeft != nil {
		e.OnLeft()
	}
}

// AcceptsTab lets Tab move on even from a field of several lines.
func (*Entry) AcceptsTab() bool { return false }

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	switch keyboard, ok := fyne.CurrentApp().Driver().(desktop.Driver); {
	case e.Paragraphs && ok && isEnter(event) && keyboard.CurrentKeyModifiers() == fyne.KeyModifierShift:
		e.TypedRune('\n')
	case event.Name == fyne.KeyEscape, event.Name == fyne.KeyF5, isEnter(event) && (!e.MultiLine || e.Wrapping == fyne.TextWrapWord) && e.OnSubmitted == nil:
		passKey(event)
	case event.Name == fyne.KeyUp && e.OnStep != nil:
		e.OnStep(-1)
	case event.Name == fyne.KeyDown && e.OnStep != nil:
		e.OnStep(+1)
	case event.Name == fyne.KeyBackspace, event.Name == fyne.KeyDelete:
		e.edit(event.Name == fyne.KeyBackspace, func() { e.Entry.TypedKey(event) })
	default:
		e.Entry.TypedKey(event)
	}
}

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(char rune) { e.insert(func() { e.Entry.TypedRune(char) }) }

// TypedShortcut keeps the editing shortcuts, and shares the others with the window.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	apply := func() { e.Entry.TypedShortcut(shortcut) }
	switch shortcut := shortcut.(type) {
	case *fyne.ShortcutPaste:
		e.insert(apply)
	case *desktop.CustomShortcut:
		e.edit(shortcut.KeyName == fyne.KeyBackspace, apply)
		if window, ok := windowCanvas().(fyne.Shortcutable); ok {
			window.TypedShortcut(shortcut)
		}
	default:
		e.edit(false, apply)
	}
}
