// Package panel is the parts of the window around the board. Each is told what to show,
// and passes what the user does on to package app.
package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/words"
)

// Panel is a part of the window that needs to be told only the latest snapshot.
type Panel struct {
	*fyne.Container
	Set func(app.Snapshot)
}

// NewSummary states the result, and warns of a mistake or an illegal position. After a mistake it offers the better move.
func NewSummary(a *app.App) Panel {
	headline, detail := controls.NewParagraph("").Large(), controls.NewParagraph("").Muted()
	warning, better := controls.NewParagraph("").Small(), controls.NewButton("", nil, a.Moves.PlayBetter)
	alert := controls.Pad(3, 4, controls.Alert(controls.Pad(2, 2, container.NewBorder(nil, nil, nil, container.NewCenter(better), warning))))
	question, explanation := controls.NewParagraph(""), controls.NewParagraph("")
	root := controls.Column(container.New(layout.NewCustomPaddedVBoxLayout(-10), headline, question, detail, explanation), alert)
	return Panel{root, func(s app.Snapshot) {
		offer := "Play " + s.Summary.Better
		if len(offer) > len("Play 100 100") {
			offer = "Play it" // a cell far out on a map would leave the text no room
		}
		headline.Set(s.Summary.Headline)
		detail.Set(s.Summary.Detail)
		controls.SetVisible(detail, s.Summary.Detail != "" || s.Summary.Question == "")
		for paragraph, text := range map[*controls.Text]string{question: s.Summary.Question, explanation: s.Summary.Explanation} {
			paragraph.Set(words.MarkCells(text))
			controls.SetVisible(paragraph, text != "")
		}
		warning.Set(s.Summary.Warning)
		better.SetText(offer)
		controls.SetVisible(better, s.Summary.Better != "")
		toggled := controls.SetVisible(alert, s.Summary.Warning != "")
		if toggled || alert.Visible() || question.Visible() || explanation.Visible() {
			root.Refresh() // the warning knows its height only once it has its width
		}
	}}
}

// narrowRemark is the width in ems below which the board needs the room more: the remark is then small, and may scroll.
const narrowRemark = 30

// NewRemark is the sentence under the board: what is wrong with something typed, if anything, or an explanation, or else
// a hint on what to do. Its height does not depend on the text, so the board never moves.
func NewRemark(problem func() error) Panel {
	text := controls.NewParagraph("").Centred()
	scroll := container.NewVScroll(text)
	var root *fyne.Container
	least := func() fyne.Size {
		switch ems := root.Size().Width / look.Em(); {
		case ems < narrowRemark:
			return fyne.NewSize(0, 2.5*look.Em()+2*theme.InnerPadding())
		case ems < 56:
			return fyne.NewSize(0, 5*look.Em())
		default:
			return fyne.NewSize(0, 3.6*look.Em())
		}
	}
	root = controls.Arrange(least, func(size fyne.Size) {
		text.Sized(theme.SizeNameText)
		if size.Width < narrowRemark*look.Em() {
			text.Small()
		}
		scroll.Resize(size)
	}, scroll)
	return Panel{root, func(s app.Snapshot) {
		switch err := problem(); {
		case err != nil:
			text.Colored(theme.ColorNameError).Set(err.Error())
		case s.Remark.Explains:
			text.Colored(theme.ColorNameForeground).Set(s.Remark.Text)
		default:
			text.Muted().Set(s.Remark.Text)
		}
	}}
}
