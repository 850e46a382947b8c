package app

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
)

// maxEntries is how many moves around the current one are written out. A game can be very long.
const maxEntries = 400

// History is the moves played.
type History struct {
	// Comment is the one on the start. NotesHidden tells that all comments and arrows are.
	Comment     string
	NotesHidden bool
	// Held tells that the moves cannot be gone through, as a puzzle is open.
	Held bool
	// Entries is the part of the written-out tree that is near the current move.
	Entries []Entry
	// Steps is the current line from its start to its end.
	Steps []Step
}

// Entry is a played move in the written-out variation tree.
type Entry struct {
	study.Entry
	Comment string
	Current bool
	Mistake bool
}

// Step is a position of the current line, for the strip of outcomes.
type Step struct {
	// Outcome is for the first player, so that it changes only at a mistake.
	Outcome analysis.Outcome
	Mistake bool
}

// writtenTree remembers the tree that was last written out, as a step does not change it and it may have 100,000 moves.
type writtenTree struct {
	tree    study.Tree
	entries []study.Entry
}

func (w *writtenTree) entriesOf(tree study.Tree) []study.Entry {
	if !tree.SharesNodes(w.tree) {
		w.tree, w.entries = tree, tree.Entries()
	}
	return w.entries
}

// mistake tells whether the move that led to the position on the board worsened the outcome for its player.
func (a *App) mistake() (better analysis.Move, made bool) {
	if before := a.bareView().Previous; before != nil && a.Modes.hintsShown() {
		return a.tracker.Reviewer.Mistake(before, a.position())
	}
	return analysis.Move{}, false
}

func (a *App) history() History {
	tree, reviewer := a.onBoard().Tree, a.tracker.Reviewer
	line := tree.Line()
	if a.Notes.hidden() {
		return History{NotesHidden: true, Held: a.Modes.guessing(), Entries: playedEntries(line[:tree.Ply()+1]), Steps: make([]Step, tree.Ply()+1)}
	}
	h := History{Comment: line[0].Note.Comment, Steps: make([]Step, len(line))}
	entries, reviews := a.written.entriesOf(tree), a.Modes.hintsShown() && a.position() != nil
	current := slices.IndexFunc(entries, func(e study.Entry) bool { return e.Node == line[tree.Ply()] })
	entries = entries[max(0, current-maxEntries/2):]
	for _, e := range entries[:min(len(entries), maxEntries)] {
		_, mistake := reviewer.Mistake(e.Before, e.Node.Position)
		h.Entries = append(h.Entries, Entry{Entry: e, Comment: e.Node.Note.Comment, Current: e.Node == line[tree.Ply()], Mistake: mistake && reviews})
	}
	if !reviews {
		return h
	}
	for ply, node := range line {
		outcome := reviewer.Outcome(node.Position)
		if node.Position.Turn() == analysis.Second {
			outcome = outcome.Opposite()
		}
		last := h.Steps[max(ply-1, 0)].Outcome // at the start, still unknown
		h.Steps[ply] = Step{Outcome: outcome, Mistake: outcome != last && min(outcome, last) != analysis.Unknown}
	}
	return h
}

// playedEntries writes out only the way to the position on the board, and no comments.
func playedEntries(line []*study.Node) (entries []Entry) {
	for ply := max(1, len(line)-maxEntries); ply < len(line); ply++ {
		entries = append(entries, Entry{Entry: study.Entry{Node: line[ply], Before: line[ply-1].Position, Ply: ply}, Current: ply == len(line)-1})
	}
	return entries
}
