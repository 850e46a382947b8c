package gui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/gui/internal/panel"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/words"
)

func (w *window) studyMenu() []command {
	a, s := w.app, w.shown
	noArrows := unless(len(s.Case.Tree.Note().Arrows) > 0, "This position has no arrows")
	return slices.Concat([]command{
		{label: "Make a puzzle from here…", trigger: char('q'), off: w.whyNoAuthoring(), run: func() {
			a.Lesson.MakePuzzle()
			w.askQuestion()
		}},
		{label: "Question and explanation…", trigger: ctrlShift(fyne.KeyM), off: w.whyNoAuthoring(), run: w.askQuestion},
		{label: "Save a copy for students…", run: w.exporter.pickForStudents},
		{},
	}, w.startMenu(), []command{
		{label: "Cases", items: append([]command{
			{label: "Previous case", trigger: key(fyne.KeyPageUp), off: unless(s.Current > 0, "This is the first case"), run: func() { a.Cases.Select(s.Current - 1) }},
			{label: "Next case", trigger: key(fyne.KeyPageDown), off: unless(s.Current < s.Cases.Len()-1, "This is the last case"), run: func() { a.Cases.Select(s.Current + 1) }},
			{label: "Select all cases", trigger: ctrl(fyne.KeyA), off: unless(s.Cases.Len() > 1, "This tab has only one case"), run: a.Cases.SelectAll},
			{},
		}, w.caseMenu()...)},
		{},
		w.commentCommand(),
		{label: "Clear the arrows", off: cmp.Or(w.whyNoNotes(), noArrows), run: a.Notes.ClearArrows},
		{label: "Variation", items: w.moveMenu()},
	})
}

func (w *window) whyNoNotes() string { return unless(!w.shown.History.NotesHidden, panel.NotesHidden) }

func (w *window) whyNoAuthoring() string { return cmp.Or(w.whyNoAnswers(), w.whyNoNotes()) }

// startMenu is also offered by a right click on a move.
func (w *window) startMenu() []command {
	lesson, off := w.app.Lesson, cmp.Or(w.whyNoAuthoring(), unless(w.shown.Case.Tree.Ply() > 0, panel.AtStart))
	return []command{
		{label: "Start the case here", off: off, run: func() {
			lesson.StartHere()
			w.status.Say("The case starts here now. Undo brings back what came before.")
		}},
		{label: "New case from here", off: off, run: lesson.NewCaseHere},
	}
}

func (w *window) askQuestion() {
	lesson := w.app.Lesson
	w.app.Modes.Pause() // or the computer's reply would come between two keystrokes
	name, _ := w.shown.Cases.Name(w.shown.Current)
	warn := w.dialogs.Puzzle(app.TextsOf(w.shown.Case), name, lesson.Type, lesson.EndTyping)
	lesson.Check(study.NewList(w.shown.Case), warn)
}

// caseMenu is also what a right click on a case offers.
func (w *window) caseMenu() []command {
	cases, s := w.app.Cases, w.shown
	them := "the case"
	if count := s.Selected.Len(); count > 1 {
		them = words.Format("%d cases", count)
	}
	forStudents := w.whyNoAnswers()
	notOne := cmp.Or(forStudents, unless(s.Selected.Len() == 1, "Several cases are selected"))
	return []command{
		{label: "Rename the case…", trigger: key(fyne.KeyF2), off: notOne, run: func() {
			name, _ := w.shown.Cases.Name(w.shown.Current)
			w.dialogs.Name(w.shown.Case.Name, name, cases.Rename)
		}},
		{label: "Duplicate the case", trigger: ctrlShift(fyne.KeyD), off: notOne, run: cases.Duplicate},
		{label: "Copy " + them + " to a tab", items: w.copyMenu()},
		{label: "Move " + them + " up", trigger: ctrl(fyne.KeyUp), off: cmp.Or(forStudents, unless(s.CanMoveUp, "No case is above")), run: func() { cases.Move(-1) }},
		{label: "Move " + them + " down", trigger: ctrl(fyne.KeyDown), off: cmp.Or(forStudents, unless(s.CanMoveDown, "No case is below")), run: func() { cases.Move(+1) }},
		{label: "Delete " + them, trigger: ctrlShift(fyne.KeyW), off: unless(s.CanRemove, panel.WhyKept(s)), run: cases.Remove},
	}
}

// copyMenu is the tabs that the selected cases can be copied to.
func (w *window) copyMenu() []command {
	if w.shown.Case.ForStudents {
		return []command{{label: "Copy to a new study, and show the answers", run: w.app.Tabs.CopyToNewStudy}}
	}
	items := []command{{label: "Copy to a new study", run: w.app.Tabs.CopyToNewStudy}}
	for i, document := range w.shown.Tabs {
		name := panel.TabName(document)
		items = append(items, command{label: "Copy to " + name, off: unless(i != w.shown.Tab, "The cases are in this tab already"), run: func() {
			w.app.Tabs.CopyTo(i)
			w.status.Say(words.Plural(w.shown.Selected.Len(), "Copied %d case to %s", "Copied %d cases to %s", name))
		}})
	}
	return items
}

// moveMenu is what a right click on a move offers.
func (w *window) moveMenu() []command {
	a, tree := w.app, w.shown.Case.Tree
	isMain := cmp.Or(w.whyNoNotes(), unless(!tree.OnMainLine(), "The board is on the main line"))
	return []command{
		{label: "Make this variation the main line", trigger: char('m'), off: isMain, run: func() { a.Moves.Rework(study.Tree.Promote) }},
		{label: "Delete this move and all after it", trigger: key(fyne.KeyDelete), off: panel.WhyNoStepBack(w.shown), run: func() { a.Moves.Rework(study.Tree.Delete) }},
	}
}

func (w *window) commentCommand() command {
	return command{label: "Comment on the position…", trigger: ctrl(fyne.KeyM), off: w.whyNoNotes(), run: func() {
		tree, title := w.shown.Case.Tree, "Comment on the position"
		if tree.Ply() > 0 {
			title = "Comment on " + games.MoveName(tree.Line()[tree.Ply()-1].Position, tree.Line()[tree.Ply()].Move)
		}
		w.app.Modes.Pause() // or the comment could land on the computer's reply
		w.dialogs.Comment(title, tree.Note().Comment, w.app.Notes.TypeComment, w.app.Notes.EndComment)
	}}
}
