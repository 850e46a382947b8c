package panel

import (
	"cmp"
	"strings"

	"github.com/plyscope/plyscope/internal/app"
)

// Why a button is off, and the command that does the same.
const (
	NoUndo      = "There is nothing to undo in this tab"
	NoRedo      = "There is nothing to redo in this tab"
	NoList      = "This tab has only one case, and so no list"
	AtStart     = "The board is at the start of its moves"
	AtEnd       = "The board is at the end of its moves"
	NotesHidden = "Notes are hidden, as they could give the answer away"
	ForStudents = "This copy is for students, and stays in Practice"
	NoOwnMove   = "You have made no move against the computer"
	Centred     = "Only marks that are off centre in Edit can be recentred"
	NoStripe    = "Stripes are shown with the hints, for Codeforces 36D on a board larger than k"
)

// WhyNoStepBack says why the board cannot go to an earlier move, or is empty.
func WhyNoStepBack(s app.Snapshot) string {
	switch {
	case s.Case.Tree.Ply() == 0:
		return AtStart
	case s.History.Held:
		return "The moves can be gone through once the puzzle is over"
	default:
		return ""
	}
}

// WhyKept says why the selected cases cannot be deleted, if they cannot.
func WhyKept(s app.Snapshot) string {
	if s.Case.ForStudents {
		return ForStudents
	}
	return "A tab keeps at least one case"
}

// NothingToCopy gives the note that stands in for a judge's text as a reason.
func NothingToCopy(note string) string {
	return "There is nothing to copy: " + strings.ToLower(cmp.Or(note, "only a built-in game has a judge's text"))
}
