package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/words"
)

// NewCases is the list of a document's cases. A right click selects its case, and then calls onMenu.
func NewCases(actions *app.Cases, onMenu func(at fyne.Position)) Panel {
	var shown app.Snapshot
	var size fyne.Size // of the rows, when they were last set
	rows := controls.NewRows(func() int { return shown.Cases.Len() }, func(index int) controls.Row {
		badge, outcome := actions.Badge(shown.Cases.At(index))
		name, note := shown.Cases.Name(index)
		isBold := index == shown.Current && shown.Selected.Len() > 1
		return controls.Row{Badge: badge, Outcome: outcome, Title: name, Bold: isBold, Note: note, Chosen: shown.Selected.Contains(index)}
	})
	rows.OnTapped = func(index int, held fyne.KeyModifier) {
		switch {
		case held&fyne.KeyModifierShift != 0:
			actions.SelectTo(index)
		case held&fyne.KeyModifierShortcutDefault != 0:
			actions.Toggle(index)
		default:
			actions.Select(index)
		}
	}
	rows.OnMenu = func(index int, at fyne.Position) {
		if !shown.Selected.Contains(index) {
			actions.Select(index)
		}
		onMenu(at)
	}
	heading, remove := controls.NewHeading("").Truncated(), controls.NewIconButton("Delete the selected cases", theme.ContentRemoveIcon(), actions.Remove)
	add := controls.NewIconButton("New case in this tab", theme.ContentAddIcon(), actions.Add)
	buttons := container.NewHBox(add, remove)
	root := controls.Card(container.NewBorder(container.NewBorder(nil, nil, nil, buttons, heading), nil, nil, nil, rows))
	return Panel{root, func(s app.Snapshot) {
		moved := s.Current != shown.Current || s.Cases.Len() != shown.Cases.Len() || rows.Size() != size
		shown, size = s, rows.Size()
		switch count := s.Cases.Len(); {
		case count >= 1000:
			heading.Set(words.Number(count))
		case s.Selected.Len() > 1:
			heading.Set(words.Format("%d of %d", s.Selected.Len(), count))
		default:
			heading.Set(words.Plural(count, "%d case", "%d cases"))
		}
		add.SetEnabled(!s.Case.ForStudents, ForStudents)
		remove.SetEnabled(s.CanRemove, WhyKept(s))
		rows.Refresh()
		if moved {
			rows.ScrollTo(s.Current)
		}
	}}
}

// HasCases reports whether a list is worth its room. Boards that are given by sizes always have one, as that is where they are added.
func HasCases(s app.Snapshot) bool {
	return s.Cases.Len() > 1 || s.Fields != nil && s.Editor == nil || s.Case.Name != "" || s.IsStudy
}
