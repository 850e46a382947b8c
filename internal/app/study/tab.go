package study

import (
	"maps"

	"github.com/plyscope/plyscope/analysis"
)

// Tab is an open document, with its undo history and the cases that are selected in it.
type Tab struct {
	document   Document
	selected   Spans
	undo, redo []change
	version    version
	saved      version // the one that the document's file holds, or nil
}

// NewTab opens a document.
func NewTab(document Document) *Tab {
	t := &Tab{document: document, version: new(byte)}
	if !document.Unsaved {
		t.saved = t.version
	}
	t.Select(document.Current)
	return t
}

// Document is the tab's content as it stands.
func (t *Tab) Document() Document {
	document := t.document
	document.Unsaved = t.version != t.saved && !document.IsBlank() || document.HasLooseText()
	return document
}

// Current is the case on the board.
func (t *Tab) Current() Case { return t.document.OnBoard() }

// Select puts a case on the board, or the nearest there is, and selects no other.
func (t *Tab) Select(index int) {
	t.document.Current = min(max(index, 0), t.document.Cases.Len()-1)
	t.selected = Spans{Only(t.document.Current)}
	used := map[string]int{}
	maps.Copy(used, t.document.LastUsed)
	used[t.Current().Game().String()] = t.document.Current
	t.document.LastUsed = used
}

// Selected is the selected cases. The one on the board is always among them.
func (t *Tab) Selected() Spans { return t.selected }

// SelectSpans selects some cases, and puts the first on the board unless another of them is there.
func (t *Tab) SelectSpans(spans ...Span) {
	if !Spans(spans).Contains(t.document.Current) {
		t.Select(spans[0].From)
	}
	t.selected = spans
}

// Toggle adds a case to the selection, or takes it out unless it is the only one.
func (t *Tab) Toggle(index int) {
	if toggled := t.selected.toggled(index); len(toggled) > 0 {
		t.SelectSpans(toggled...)
	}
}

// Amend changes the current case outside the history, as for a step through its moves.
func (t *Tab) Amend(c Case) {
	t.document.Cases = t.document.Cases.Splice(Only(t.document.Current), NewList(c))
}

// GoToPly goes to a ply of the current line.
func (t *Tab) GoToPly(ply int) { t.Amend(t.Current().WithTree(t.Current().Tree.ToPly(ply))) }

// SetTree changes the current case's variations.
func (t *Tab) SetTree(tree Tree) { t.Replace(t.Current().WithTree(tree)) }

// Extend is SetTree as a part of the change that led to a state, so that one undo takes back both, unless anything has happened since.
func (t *Tab) Extend(made State, tree Tree) {
	if t.State() == made && !t.CanRedo() {
		t.Amend(t.Current().WithTree(tree))
		t.version = new(byte)
	} else {
		t.SetTree(tree)
	}
}

// Replace changes the current case.
func (t *Tab) Replace(c Case) {
	t.do(Only(t.document.Current), NewList(c), t.document.Current, t.selected)
}

// SetRules starts the selected cases anew under the rules of a position, or in a judge's input, all the boards
// of the current one's file. It returns how many lost their moves.
func (t *Tab) SetRules(rules analysis.Position) (cleared int) {
	cases, spans, g := t.document.Cases, t.selected, t.Current().Game()
	if file := cases.Where(t.Current().SameFile); !t.document.IsStudy && file.Len() > 1 {
		spans = file
	}
	cleared = cases.Pick(spans...).Count(func(c Case) bool { return c.Game() == g && c.LosesOnRestart() })
	for _, span := range spans {
		cases = cases.Splice(span, cases.Pick(span).UnderRules(rules))
	}
	t.do(spans.hull(), cases.Pick(spans.hull()), t.document.Current, t.selected)
	return cleared
}

// Insert adds cases at an index, and makes the first of them current.
func (t *Tab) Insert(at int, cases List) { t.do(Span{From: at, To: at}, cases, at, nil) }

// Place puts cases in the place of the current one, or else adds them at the end.
func (t *Tab) Place(cases List, replacing bool) {
	if replacing {
		t.do(Only(t.document.Current), cases, t.document.Current, nil)
	} else {
		t.Insert(t.document.Cases.Len(), cases)
	}
}

// CanRemove reports whether Remove would leave a case. A copy for students keeps all its cases, in their order.
func (t *Tab) CanRemove() bool {
	return t.selected.Len() < t.document.Cases.Len() && !t.Current().ForStudents
}

// Remove takes the selected cases off the list, unless they are all.
func (t *Tab) Remove() {
	if selected := t.selected; t.CanRemove() {
		t.do(selected.hull(), t.document.Cases.Pick(selected.gaps()...), selected[0].From, nil)
	}
}

// CanMove reports whether the selected cases have room to go up (-1) or down (+1).
func (t *Tab) CanMove(step int) bool {
	all := t.selected.hull()
	return all.From+step >= 0 && all.To+step <= t.document.Cases.Len() && !t.Current().ForStudents
}

// Move moves each stretch of selected cases past its neighbour, if they all can.
func (t *Tab) Move(step int) {
	if !t.CanMove(step) {
		return
	}
	cases := t.document.Cases
	var moved Spans
	for _, span := range t.selected {
		first, second := span, Only(span.To)
		if step < 0 {
			first, second = Only(span.From-1), span
		}
		cases = cases.Splice(Span{From: first.From, To: second.To}, cases.Pick(second, first))
		moved = append(moved, Span{From: span.From + step, To: span.To + step})
	}
	changed := t.selected.hull()
	changed.From, changed.To = changed.From+min(step, 0), changed.To+max(step, 0)
	t.do(changed, cases.Pick(changed), t.document.Current+step, moved)
}

// Saved notes that a file holds the document as it was in a state: as a study, or else as a judge's input.
func (t *Tab) Saved(state State, file File, asStudy bool) {
	t.saved, t.document.File, t.document.IsStudy = state.version, file, asStudy
	if state.version == t.version {
		t.document.Cases = t.document.Cases.readBack(file.Path, asStudy)
	}
}

// Overwritten notes that something else was written to a path, which may be the document's.
func (t *Tab) Overwritten(path string) {
	if t.document.Path == path {
		t.saved = nil
	}
}
