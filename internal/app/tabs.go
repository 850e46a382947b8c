package app

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/safefile"
)

// Tabs is the open documents. There is always at least one.
type Tabs struct {
	app     *App
	open    []*study.Tab
	current int
	// courses has the practice that was under way in the tabs that are not on show.
	courses map[*study.Tab]*course
}

func newTabs(a *App, documents []study.Document, current int) *Tabs {
	t := &Tabs{app: a, courses: map[*study.Tab]*course{}}
	if len(documents) == 0 {
		documents = []study.Document{{Cases: study.NewList(exampleOf(games.All()[0]))}}
	}
	for _, document := range documents {
		t.open = append(t.open, study.NewTab(document))
	}
	t.current = min(max(current, 0), len(t.open)-1)
	return t
}

func (t *Tabs) documents() (documents []study.Document) {
	for _, tab := range t.open {
		documents = append(documents, tab.Document())
	}
	return documents
}

// Select turns to a tab, counting round past the ends. A study that was being practised goes on from where it was.
func (t *Tabs) Select(index int) {
	modes := t.app.Modes
	t.courses[t.app.tab()], _ = modes.coach.(*course)
	modes.leave()
	t.current = (index + len(t.open)) % len(t.open)
	if paused := t.courses[t.app.tab()]; paused != nil {
		modes.start(Practice, paused)
	} else {
		modes.start(Analyse, nil)
	}
	delete(t.courses, t.app.tab())
}

// Open gives a document a tab of its own, and reports whether it did. If its file is open already, it turns to that tab.
// A judge's file that was edited there is opened anew, since it is never saved to.
func (t *Tabs) Open(document study.Document) (isNew bool) {
	index := slices.IndexFunc(t.documents(), func(open study.Document) bool {
		if study.IsRuleFile(open.Path) {
			return open.Path == document.Path // which follows its file
		}
		return open.File == document.File && open.Modified != 0 && (open.IsStudy || !open.Unsaved)
	})
	isNew = index < 0 || document.Unsaved
	if isNew {
		index = len(t.open)
		t.open = append(t.open, study.NewTab(document))
	}
	t.Select(index)
	return isNew
}

// NewStudy opens a study with one blank case of the game on the board.
func (t *Tabs) NewStudy() { t.Open(t.newStudy(study.NewList(blankOf(t.app.current().Game())))) }

func (t *Tabs) newStudy(cases study.List) study.Document {
	title := unusedTitle(newStudyTitle, func(title string) bool {
		return slices.ContainsFunc(t.documents(), func(open study.Document) bool { return open.Name() == title })
	})
	return study.Document{Cases: cases, Title: title, IsStudy: true}
}

// Close closes a tab, saved or not. After the last comes a new study.
func (t *Tabs) Close(index int) {
	switch {
	case len(t.open) == 1:
		t.Open(study.Document{Cases: study.NewList(blankOf(t.app.current().Game())), Title: newStudyTitle, IsStudy: true})
	case index == t.current && index == len(t.open)-1:
		t.Select(index - 1)
	case index == t.current:
		t.Select(index + 1)
	}
	delete(t.courses, t.open[index])
	t.open = slices.Delete(t.open, index, index+1)
	if index < t.current {
		t.current--
	}
	t.app.changed()
}

// CopyTo adds the selected cases to another tab.
func (t *Tabs) CopyTo(index int) {
	target := t.open[index]
	target.Place(t.selectedCases(), target.Document().IsBlank() && isStandIn(target.Current()))
	delete(t.courses, target)
	t.app.changed()
}

// CopyToNewStudy opens a study of the selected cases.
func (t *Tabs) CopyToNewStudy() {
	document := t.newStudy(t.selectedCases())
	document.Unsaved = true
	t.Open(document)
}

func (t *Tabs) selectedCases() study.List {
	return t.app.document().Cases.Pick(t.app.tab().Selected()...).ForAuthor()
}

// showApart puts a puzzle or a failed test in the tab for its kind, so that it joins no document of the user's.
func (t *Tabs) showApart(made study.Case) {
	from, _ := t.app.document().Manuscript()
	t.current = slices.IndexFunc(t.documents(), func(open study.Document) bool {
		return !open.IsStudy && open.Cases.At(0).Kind == made.Kind
	})
	if t.current < 0 {
		t.current = len(t.open)
		t.open = append(t.open, study.NewTab(study.Document{Cases: study.NewList(made)}))
	} else {
		last := t.app.current()
		t.app.tab().Place(study.NewList(made), last.Kind == made.Kind && !last.Touched())
		delete(t.courses, t.app.tab())
	}
	// Its rules keep their file.
	if m, _ := t.app.document().Manuscript(); from.Path != "" && m.Rules == from.Rules {
		_, place := t.app.tab().KeepManuscript()
		t.app.tab().Filed(place, from.Path, from.OnDisk)
	}
}

// Guard refuses a path for an export if writing there would destroy a study or, unless the export is input itself, an open case's input.
func (t *Tabs) Guard(path string, isInput bool) error {
	if err := safefile.SpareStudy(path); err != nil || isInput {
		return err
	}
	var sources []string
	for _, document := range t.documents() {
		for _, m := range document.Manuscripts {
			if m.Path != "" {
				sources = append(sources, m.Path)
			}
		}
		for _, first := range document.Cases.Groups() {
			if filepath.IsAbs(first.Source) {
				sources = append(sources, first.Source)
			}
		}
	}
	if safefile.IsInput(path, slices.Compact(sources)...) {
		return fmt.Errorf("%s is the input of an open case, and is left as it is", path)
	}
	return nil
}

// Saved notes that a selection was written to a file, as a study or else as a judge's input.
// If that holds all of its document, and is not just a copy of its file, it is the document's file from now on.
func (t *Tabs) Saved(selection Selection, file study.File, asStudy bool) {
	for _, tab := range t.open {
		tab.Overwritten(file.Path)
	}
	from := selection.from
	isCopy := !from.Unsaved && from.Path != "" && from.Path != file.Path
	if asStudy || !from.IsStudy && !isCopy && selection.LeftOut() == "" {
		selection.tab.Saved(selection.state, file, asStudy)
	}
	t.app.settings.Remember(file.Path)
	t.app.changed()
}
