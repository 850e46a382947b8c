package study

import "slices"

// The history keeps at most this many changes, and drops the oldest sooner if they alone hold this many cases.
const (
	maxChanges     = 200
	maxCasesInUndo = 2_000_000
)

// version names a tab's cases as they stand, and Undo brings back an earlier one. It is an address, so no two tabs share one.
type version *byte

// State tells whether anything has happened since it was taken: a change, or a turn to another case or tab.
type State struct {
	version version
	current int
}

// change replaces a span of cases, and leads to a state and a selection. Every change has this form, and so has its inverse.
type change struct {
	span Span
	with List
	State
	selected  Spans
	rewording rewording
}

// State is the present one.
func (t *Tab) State() State { return State{version: t.version, current: t.document.Current} }

// CanUndo reports whether there is a change to undo.
func (t *Tab) CanUndo() bool { return len(t.undo) > 0 }

// CanRedo reports whether there is an undone change to make again.
func (t *Tab) CanRedo() bool { return len(t.redo) > 0 }

// trim drops the changes that are past the limits. The open cases count for nothing, as they are kept anyway.
func (t *Tab) trim() {
	counted := map[*Batch]bool{}
	weigh := func(list List) (cases int) {
		for _, run := range list.runs {
			if !counted[run.Batch] {
				counted[run.Batch] = true
				cases += run.Batch.Len()
			}
		}
		return cases
	}
	weigh(t.document.Cases)
	held, first := 0, max(0, len(t.undo)-maxChanges)
	for i := len(t.undo) - 1; i >= first; i-- {
		held += weigh(t.undo[i].with)
		if held > maxCasesInUndo {
			first = min(i+1, len(t.undo)-1) // the last change always stays
		}
	}
	t.undo = slices.Delete(t.undo, 0, first)
}

// Undo takes back the last change.
func (t *Tab) Undo() { t.replay(&t.undo, &t.redo) }

// Retract takes back the change that led to a state, as if it had never been made, unless anything has happened since.
func (t *Tab) Retract(made State) {
	if t.State() == made {
		t.Undo()
		t.redo = nil
	}
}

// Redo makes the last undone change again.
func (t *Tab) Redo() { t.replay(&t.redo, &t.undo) }

func (t *Tab) replay(from, to *[]change) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	c := (*from)[last]
	inverse := t.apply(c)
	// The user may have gone to another case since; show where the change is.
	inverse.current = max(min(inverse.current, c.span.To-1), c.span.From)
	*to = append(*to, inverse)
	*from = slices.Delete(*from, last, last+1)
}

// do replaces a span of cases, and then puts one on the board and selects some, if they are given.
func (t *Tab) do(span Span, with List, current int, selected Spans) {
	t.commit(change{span: span, with: with, State: State{version: new(byte), current: current}, selected: selected})
}

func (t *Tab) commit(c change) {
	t.undo, t.redo = append(t.undo, t.apply(c)), nil
	t.trim()
}

// apply makes a change and returns its inverse.
func (t *Tab) apply(c change) change {
	before, made := t.document, Span{From: c.span.From, To: c.span.From + c.with.Len()}
	inverse := change{span: made, with: before.Cases.Pick(c.span), State: t.State(), selected: t.selected}
	t.document.Cases, t.version = before.Cases.Splice(c.span, c.with), c.version
	inverse.rewording = rewording{from: c.rewording.to, to: c.rewording.from}
	t.document.Manuscripts = c.rewording.follow(before.Manuscripts)
	t.document.LastUsed = map[string]int{}
	for g, index := range before.LastUsed {
		t.document.LastUsed[g] = before.Cases.follow(index, t.document.Cases)
	}
	t.Select(c.current)
	if c.selected.Contains(t.document.Current) {
		t.selected = c.selected
	}
	return inverse
}
