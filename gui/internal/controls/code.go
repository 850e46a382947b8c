package controls

import (
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/internal/words"
)

const indent = "    "

var (
	leadingSpace = regexp.MustCompile(`^[ \t]*`)
	opensBlock   = regexp.MustCompile(`^[^#]*:\s*(#.*)?$`)
	lineStart    = regexp.MustCompile(`(?m)^(.)`)
	oneIndent    = regexp.MustCompile(`(?m)^(?: {1,4}|\t)`)
)

// Code is a field for a program. Tab indents, Enter keeps the indent or deepens it after a colon, and Escape leaves it.
type Code struct {
	widget.Entry
	OnLeft func()
}

func newCode() *Code {
	c := &Code{OnLeft: func() {}}
	c.MultiLine, c.Wrapping, c.Scroll, c.TextStyle = true, fyne.TextWrapOff, fyne.ScrollNone, fyne.TextStyle{Monospace: true, TabWidth: len(indent)}
	c.ExtendBaseWidget(c)
	return c
}

// CreateRenderer leaves out the field's box and border, which would scroll with the text.
func (c *Code) CreateRenderer() fyne.WidgetRenderer {
	renderer := c.Entry.CreateRenderer()
	for _, object := range renderer.Objects() {
		if _, isBox := object.(*canvas.Rectangle); isBox {
			object.Hide()
		}
	}
	return renderer
}

// Fill changes the text without OnChanged. If it is undoable, Ctrl+Z in the field brings the old one back.
func (c *Code) Fill(text string, undoable bool) {
	onChanged, row, column := c.OnChanged, c.CursorRow, c.CursorColumn
	c.OnChanged = nil
	if undoable {
		c.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
		c.insert(text)
	} else {
		c.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd}) // or Fyne would keep a selection's place
		c.SetText(text)
	}
	c.OnChanged, c.CursorRow = onChanged, min(row, strings.Count(text, "\n"))
	c.CursorColumn = min(column, len(c.line()))
	c.Refresh()
}

// FocusLost implements fyne.Focusable.
func (c *Code) FocusLost() {
	c.Entry.FocusLost()
	c.OnLeft()
}

func (c *Code) line() []rune { return []rune(strings.Split(c.Text, "\n")[c.CursorRow]) }

// TypedKey implements fyne.Focusable.
func (c *Code) TypedKey(event *fyne.KeyEvent) {
	before := string(c.line()[:min(c.CursorColumn, len(c.line()))])
	margin, selected := leadingSpace.FindString(before), c.SelectedText()
	switch {
	case event.Name == fyne.KeyEscape, event.Name == fyne.KeyF5, event.Name == fyne.KeyF11:
		passKey(event)
	case event.Name == fyne.KeyTab:
		c.tab(selected)
	case isEnter(event) && opensBlock.MatchString(before):
		c.insert("\n" + margin + c.oneLevel())
	case isEnter(event):
		c.insert("\n" + margin)
	case event.Name == fyne.KeyBackspace && selected == "" && before != "" && strings.Trim(before, " ") == "":
		for range (len(before)-1)%len(indent) + 1 {
			c.Entry.TypedKey(event)
		}
	default:
		c.Entry.TypedKey(event)
	}
}

// oneLevel is an indent as the text has them.
func (c *Code) oneLevel() string {
	if strings.Contains(c.Text, "\n\t") {
		return "\t"
	}
	return indent
}

// tab indents the selected lines, or goes to the next stop. With Shift, it takes an indent off.
func (c *Code) tab(selected string) {
	keyboard, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	shifted := ok && keyboard.CurrentKeyModifiers() == fyne.KeyModifierShift
	switch {
	case shifted && selected != "":
		c.insert(oneIndent.ReplaceAllString(selected, ""))
	case shifted:
		width, column := len(oneIndent.FindString(string(c.line()))), c.CursorColumn
		c.KeyUp(&fyne.KeyEvent{Name: desktop.KeyShiftLeft}) // or the keys below would select
		c.CursorColumn = 0
		for range width {
			c.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDelete})
		}
		c.CursorColumn = max(0, column-width)
		c.Refresh()
	case selected != "":
		c.insert(lineStart.ReplaceAllString(selected, c.oneLevel()+"$1"))
	case c.oneLevel() == "\t":
		c.insert("\t")
	default:
		c.insert(indent[c.CursorColumn%len(indent):])
	}
}

// TypedShortcut shares with the window only Ctrl and a letter, such as the key that saves.
func (c *Code) TypedShortcut(shortcut fyne.Shortcut) {
	custom, isCustom := shortcut.(*desktop.CustomShortcut)
	paste, isPaste := shortcut.(*fyne.ShortcutPaste)
	_, isUndo := shortcut.(*fyne.ShortcutUndo)
	window, takesShortcuts := windowCanvas().(fyne.Shortcutable)
	switch {
	case isPaste:
		c.insert(words.PlainLineEnds(paste.Clipboard.Content()))
	case isUndo:
		c.Undo()
		if c.Text == "" { // Fyne undoes a replacement of all the text in two steps
			c.Undo()
		}
	case isCustom && custom.KeyName == fyne.KeyZ:
		c.Redo()
	case isCustom && len(custom.KeyName) == 1 && takesShortcuts:
		window.TypedShortcut(shortcut)
	default:
		c.Entry.TypedShortcut(shortcut)
	}
}

// insert puts a text at the caret as one edit, which Fyne offers only as pasting.
func (c *Code) insert(text string) {
	c.Entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: snippet(text)})
}

type snippet string

func (s snippet) Content() string { return string(s) }
func (snippet) SetContent(string) {}
