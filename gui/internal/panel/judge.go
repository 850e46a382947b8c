package panel

import (
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/app"
)

// twoLines is the least height of the texts, in ems: that of the input for one chess piece.
const twoLines = 3

// Judge shows the position as the judge's input, beside the answer to it.
type Judge struct {
	*Section
	input, answer judgeText
	sameCell      *controls.Text
	shown         app.JudgeText
}

type judgeText struct {
	text   *controls.Text
	scroll *container.Scroll
	button *controls.Button
}

// NewJudge returns the panel.
func NewJudge(onCopyInput, onCopyAnswer func()) *Judge {
	j := &Judge{input: newJudgeText("Input", onCopyInput), answer: newJudgeText("Answer", onCopyAnswer), sameCell: controls.NewParagraph("").Small()}
	j.input.text.Truncated()
	boxes := container.NewBorder(nil, nil, nil, controls.AtLeast(2, twoLines, controls.Well(j.answer.scroll)), controls.Well(j.input.scroll))
	j.Section = newSection("Judge", container.NewBorder(nil, j.sameCell, nil, nil, controls.Pad(2, 2, boxes)), j.input.button, j.answer.button)
	return j
}

func newJudgeText(label string, onCopy func()) judgeText {
	text := controls.NewText("").Monospace().Small()
	return judgeText{text: text, scroll: container.NewVScroll(text), button: controls.NewFlatButton(label, theme.ContentCopyIcon(), onCopy)}
}

// Set changes both texts.
func (j *Judge) Set(text app.JudgeText) {
	if text == j.shown {
		return
	}
	j.shown = text
	j.input.set(text.Input, text.InputNote)
	j.answer.set(text.Answer, text.AnswerNote)
	j.sameCell.Set(text.SameCell)
	controls.SetVisible(j.sameCell, text.SameCell != "")
	j.body.Refresh()
}

// Wants is the extra height that would show the whole input, and the height of a line.
func (j *Judge) Wants() (more, step float32) {
	if !j.IsOpen() {
		return 0, 0
	}
	return max(0, j.input.text.MinSize().Height-twoLines*look.Em()+1), 1.3 * look.Em()
}

func (t judgeText) set(text, note string) {
	t.button.SetEnabled(text != "", NothingToCopy(note))
	if text == "" {
		t.text.Muted().Set(note)
	} else {
		t.text.Colored(theme.ColorNameForeground).Set(strings.TrimSuffix(text, "\n"))
	}
}
