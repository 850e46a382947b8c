package gui

import (
	"context"
	"io"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/studyfile"
	"github.com/plyscope/plyscope/internal/words"
)

// pickForStudents writes a copy of the tab's puzzles. The tab keeps its own file.
func (e *exporter) pickForStudents() {
	cases := e.shown.Cases
	puzzles := cases.ForStudents()
	if puzzles.Len() == 0 {
		e.status.Say("No case has a move to find")
		return
	}
	note := words.Plural(puzzles.Len(), "It holds this tab's %d puzzle.", "It holds this tab's %d puzzles.") + " It opens in Practice, and shows nothing before an answer."
	if puzzles.Len() < cases.Len() {
		note += " Finished games and illegal boards are left out."
	}
	picker := e.picker("Save a copy for students")
	picker.Name += "-students"
	e.pickFile(picker, "study", studyfile.Extension, note, func(path string, done func(error)) {
		write := func(_ context.Context, w io.Writer, _ batch.Options) error { return study.Write(w, puzzles) }
		e.writeFile(path, write, e.app.Lesson.GuardStudentsCopy(path), done)
	})
	e.app.Lesson.Check(cases, picker.Warn)
}

func (e *exporter) pickWorksheet() {
	cases, solver := e.shown.Cases, e.app.Solver()
	picker, noKey := e.picker("Export a worksheet"), controls.NewCheck("Leave out the key")
	picker.Options = []dialogs.Field{{Label: "", Input: noKey}}
	note := words.Plural(cases.Len(), "It holds this tab's %d case", "It holds this tab's %d cases")
	picker.Note = controls.NewParagraph(note + ", as questions and blank diagrams. The key has the answers and comments.").Muted()
	offered, studyName := picker.Name, stemOf(e.shown.Name())
	picker.OnSave = func(path string, done func(error)) {
		title, keyless := stemOf(path), noKey.Checked
		if title == offered {
			title = studyName // with its spaces
		}
		e.writeFile(path, func(ctx context.Context, w io.Writer, options batch.Options) error {
			options.NoKey = keyless
			return batch.WriteWorksheet(ctx, w, solver, title, cases, options)
		}, e.app.Tabs.Guard(path, false), done)
	}
	e.dialogs.Pick(picker)
	picker.SetExtension(".html")
	e.app.Lesson.Check(cases, picker.Warn)
}
