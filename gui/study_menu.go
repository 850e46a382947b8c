package gui

import (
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
	return slices.Concat([]command{
		{label: "Make a puzzle from here…", trigger: char('q'), disabled: !s.CanAuthor(), run: func() {
			a.Lesson.MakePuzzle()
			w.askQuestion()
		}},
		{label: "Question and explanation…", trigger: ctrlShift(fyne.KeyM), disabled: !s.CanAuthor(), run: w.askQuestion},
	}, w.startMenu(), []command{
		{},
		w.commentCommand(),
		{label: "Clear the arrows", disabled: len(s.Case.Tree.Note().Arrows) == 0 || s.History.NotesHidden, run: a.Notes.ClearArrows},
		{},
		{label: "Previous case", trigger: key(fyne.KeyPageUp), disabled: s.Current == 0, run: func() { a.Cases.Select(s.Current - 1) }},
		{label: "Next case", trigger: key(fyne.KeyPageDown), disabled: s.Current == s.Cases.Len()-1, run: func() { a.Cases.Select(s.Current + 1) }},
		{label: "Select all cases", trigger: ctrl(fyne.KeyA), disabled: s.Cases.Len() == 1, run: a.Cases.SelectAll},
		{},
	}, w.caseMenu(), []command{
		{},
		{label: "Practise the study", trigger: ctrlShift(fyne.KeyL), run: func() {
			if !a.Modes.PractiseStudy() {
				w.status.Say("No case has a move to find")
			}
		}},
	})
}

// startMenu is also offered by a right click on a move.
func (w *window) startMenu() []command {
	lesson, off := w.app.Lesson, !w.shown.CanAuthor() || w.shown.Case.Tree.Ply() == 0
	return []command{
		{label: "Start the case here", disabled: off, run: func() {
			lesson.StartHere()
			w.status.Say("The case starts here now. Undo brings back what came before.")
		}},
		{label: "New case from here", disabled: off, run: lesson.NewCaseHere},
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
	return []command{
		{label: "Rename the case…", trigger: key(fyne.KeyF2), disabled: s.Selected.Len() > 1, run: func() {
			name, _ := w.shown.Cases.Name(w.shown.Current)
			w.dialogs.Name(w.shown.Case.Name, name, cases.Rename)
		}},
		{label: "Duplicate the case", trigger: ctrlShift(fyne.KeyD), disabled: s.Selected.Len() > 1, run: cases.Duplicate},
		w.opener.sumCommand(),
		{label: "Copy " + them + " to", items: w.copyMenu()},
		{label: "Move " + them + " up", trigger: ctrl(fyne.KeyUp), disabled: !s.CanMoveUp, run: func() { cases.Move(-1) }},
		{label: "Move " + them + " down", trigger: ctrl(fyne.KeyDown), disabled: !s.CanMoveDown, run: func() { cases.Move(+1) }},
		{label: "Delete " + them, trigger: ctrlShift(fyne.KeyW), disabled: !s.CanRemove, run: cases.Remove},
	}
}

// copyMenu is the tabs that the selected cases can be copied to.
func (w *window) copyMenu() []command {
	items := []command{{label: "A new study", run: w.app.Tabs.CopyToNewStudy}}
	for i, document := range w.shown.Tabs {
		name := panel.TabName(document)
		items = append(items, command{label: name, disabled: i == w.shown.Tab, run: func() {
			w.app.Tabs.CopyTo(i)
			w.status.Say(words.Plural(w.shown.Selected.Len(), "Copied %d case to %s", "Copied %d cases to %s", name))
		}})
	}
	return items
}

// moveMenu is what a right click on a move offers.
func (w *window) moveMenu() []command {
	a, tree := w.app, w.shown.Case.Tree
	return []command{
		{label: "Make this the main line", trigger: char('m'), disabled: tree.OnMainLine() || w.shown.History.NotesHidden, run: func() { a.Moves.Rework(study.Tree.Promote) }},
		{label: "Delete from this move", trigger: key(fyne.KeyDelete), disabled: tree.Ply() == 0, run: func() { a.Moves.Rework(study.Tree.Delete) }},
	}
}

func (w *window) commentCommand() command {
	return command{label: "Comment…", trigger: ctrl(fyne.KeyM), disabled: w.shown.History.NotesHidden, run: func() {
		tree, title := w.shown.Case.Tree, "Comment on the position"
		if tree.Ply() > 0 {
			title = "Comment on " + games.MoveName(tree.Line()[tree.Ply()-1].Position, tree.Line()[tree.Ply()].Move)
		}
		w.app.Modes.Pause() // or the comment could land on the computer's reply
		w.dialogs.Comment(title, tree.Note().Comment, w.app.Notes.TypeComment, w.app.Notes.EndComment)
	}}
}
