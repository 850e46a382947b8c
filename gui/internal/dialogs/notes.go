package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
)

// Comment edits a comment.
func (s *Stack) Comment(title, comment string, onTyped func(string) error, onClosed func()) {
	field := newProse("It is kept as you type. Shift+Enter starts a new line.", comment, 6)
	s.keepAsTyped(&Dialog{Title: title, Body: field, OnClosed: onClosed}, func() error { return onTyped(field.Text) }, field)
}

// Puzzle edits a case's texts. usualName is what it goes by without a name. The function that it returns shows a warning.
func (s *Stack) Puzzle(texts app.PuzzleTexts, usualName string, onTyped func(app.PuzzleTexts) error, onClosed func()) (warn func(string)) {
	question := newProse("Shown before the answer. Tab goes to the next field.", texts.Question, 2)
	explanation := newProse("Shown after the answer. All is kept as you type.", texts.Explanation, 4)
	name, warning := controls.NewEntry(usualName), newWarning()
	name.SetText(texts.Name)
	body := controls.Column(form(Field{"Question", question}, Field{"Explanation", explanation}, Field{"Name", name}), warning)
	d := &Dialog{Title: "Question and explanation", Body: body, OnClosed: onClosed}
	s.keepAsTyped(d, func() error {
		return onTyped(app.PuzzleTexts{Name: name.Text, Question: question.Text, Explanation: explanation.Text})
	}, question, explanation, name)
	return func(text string) { d.warn(warning, text) }
}

func newProse(placeholder, text string, rows int) *controls.Entry {
	field := controls.NewLongEntry(placeholder)
	field.Paragraphs = true
	field.SetMinRowsVisible(rows)
	field.SetText(text)
	return field
}

// keepAsTyped shows a dialog that reports each keystroke, so there is nothing to apply, and no way of closing it loses text.
// It stays open while a text is refused.
func (s *Stack) keepAsTyped(d *Dialog, onTyped func() error, fields ...*controls.Entry) {
	fault := newProblem()
	d.Body, d.Dismiss, d.Width, d.Focus = container.NewVBox(d.Body, fault.Text), "Done", 42, fields[0]
	d.Holds = func() bool { return fault.String() != "" }
	s.Show(d)
	for _, field := range fields {
		field.OnChanged = func(string) { fault.report(onTyped()) }
		field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown}) // to the end
	}
}

func newWarning() *controls.Text {
	warning := controls.NewParagraph("").Colored(theme.ColorNameError)
	warning.Hide()
	return warning
}

// warn shows a warning that has come after the dialog, and leaves the keyboard where the user has it by now.
func (d *Dialog) warn(warning *controls.Text, text string) {
	warning.Set(text)
	warning.Show()
	usual := d.Focus
	d.Focus = nil
	d.Resume()
	d.Focus = usual
}
