package app

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/tracker"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/words"
)

// Rules is the editor of the rules on the board, where those are a text. What is typed is kept at once, and tried after a pause.
// It keeps them in step with their file, which another editor may save too.
type Rules struct {
	app   *App
	slot  *background.Slot
	tried attempt
	fault error // why that attempt failed
	file  fileWatch
	saves int // for Snapshot.RulesSaved
	// All that is typed until EndTyping is one change, made to the document as it was before. So a move that
	// a half-typed line forbids comes back.
	before study.Document
	made   study.State
	lost   study.Revision
}

// attempt is a text to try on a tab, as that stands.
type attempt struct {
	tab   *study.Tab
	state study.State
	text  string
}

// Editor is what the editor of the rules shows.
type Editor struct {
	Text string
	// Name is the rule file's, with a star if it lacks the text, or else the game's.
	Name string
	// Fault is what is wrong with the rules, and Line its place in the text, or 0. Note is shown if nothing is.
	Fault, Note string
	Line        int
	// CanRevert is set while the board has other rules than the text, and Conflict while the file and the text have both changed.
	CanRevert, Conflict bool
}

// Type keeps the editor's text.
func (r *Rules) Type(text string) {
	r.app.tab().Type(text)
	r.app.changed()
}

// EndTyping makes what is typed next another change.
func (r *Rules) EndTyping() { r.before = study.Document{} }

// Revert gives the text up for the rules on the board.
func (r *Rules) Revert() {
	text, _ := r.app.current().RulesText()
	r.Type(text)
}

// Resolve ends a conflict, with the file's text or else the editor's. The file is left as it is.
func (r *Rules) Resolve(takeFile bool) {
	tab := r.app.tab()
	m, place := tab.Document().Manuscript()
	switch {
	case !r.file.changed(m):
	case takeFile:
		r.takeFile(tab, place)
	default:
		tab.Filed(place, m.Path, study.Fingerprint(*r.file.found))
	}
	r.app.changed()
}

func (r *Rules) takeFile(tab *study.Tab, place int) {
	r.EndTyping()
	tab.Type(*r.file.found)
	if tab.Filed(place, r.file.path, study.Fingerprint(*r.file.found)) {
		r.saves++
	}
}

// Copy takes the editor's text as it stands.
func (r *Rules) Copy() Copy {
	tab := r.app.tab()
	m, place := tab.KeepManuscript()
	return Copy{Text: tab.Document().EditorText(), Path: m.Path, onDisk: m.OnDisk, tab: tab, place: place}
}

// Saved notes that a copy was written to a path, which is the rules' file from now on.
func (r *Rules) Saved(saved Copy, path string) {
	isNews := saved.tab.Filed(saved.place, path, study.Fingerprint(saved.Text)) // unless the watch has seen it first
	if isNews && saved.tab == r.app.tab() {
		r.saves++
	}
	r.file.follow("") // what it has found is out of date
	r.app.settings.Remember(path)
	r.app.changed()
}

// follow takes what was saved to the rule file, unless the editor has changes of its own, and has the text tried.
func (r *Rules) follow(tab *study.Tab) {
	m, place := tab.Document().Manuscript()
	r.file.follow(m.Path)
	if r.file.changed(m) && (!m.DiffersFromFile() || *r.file.found == tab.Document().EditorText()) {
		r.takeFile(tab, place)
		r.app.save()
	}
	r.try(tab)
}

// try starts on any text that has not reached the board, whether it was just typed or has come back with its tab.
func (r *Rules) try(tab *study.Tab) {
	m, _ := tab.Document().Manuscript()
	if m.Typed == nil {
		r.slot.Stop()
		r.tried, r.fault = attempt{}, nil
		return
	}
	next := attempt{tab: tab, state: tab.State(), text: *m.Typed}
	if next == r.tried {
		return
	}
	if next.state != r.tried.state {
		r.fault = nil
	}
	r.tried = next
	base, continues := tab.Document(), r.made == tab.State() && r.before.Cases.Len() > 0
	if continues {
		base = r.before
	}
	pause := r.app.config.TypingPause
	r.slot.Start(func(ctx context.Context, _ background.Post) func() {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(pause):
		}
		var revision study.Revision
		rules, err := games.ReadRules(next.text)
		if err == nil {
			revision, err = base.Revise(ctx, rules)
		}
		return func() {
			r.fault = err
			if err != nil || tab.State() != next.state { // as after a key of a comment, which redraws nothing
				r.app.refresh()
				return
			}
			if continues {
				tab.Retract(r.made)
			}
			fromFile := tab.Revise(revision)
			if fromFile {
				base = study.Document{} // so what is typed next is another change
				r.saves++
			}
			r.before, r.made, r.lost = base, tab.State(), revision
			r.app.turned()
		}
	})
}

func (r *Rules) describe(s *Snapshot) {
	s.RulesSaved = r.saves
	board, scripted := s.Case.Board().(game.Scripted)
	if !scripted {
		return
	}
	m, _ := s.Manuscript()
	e := &Editor{Text: s.EditorText(), Name: board.RulesName(), Note: r.note(), CanRevert: r.fault != nil, Conflict: r.file.changed(m)}
	s.Editor = e
	if m.Path != "" {
		e.Name = filepath.Base(m.Path)
	}
	if e.Conflict {
		e.Note = e.Name + " was changed elsewhere, and so was the text here."
	}
	if m.Path != "" && m.DiffersFromFile() {
		e.Name += " *"
	}
	if fault := board.Fault(); fault != nil {
		s.Summary = Summary{Headline: "The moves are not known", Warning: sentenceOn(fault)}
	}
	if board.Rulebook().Text() == games.NoRules {
		s.Summary = Summary{Headline: "No game yet", Detail: "It appears as soon as the rules load."}
		s.Remark, s.Fields, s.Search.Text, e.CanRevert = Remark{}, []Field{}, "", false
	}
	fault := r.fault
	if m.Typed == nil && s.Hints {
		fault = faultInPlay(board, r.app.tracker)
	}
	if fault != nil {
		e.Line, _ = games.Locate(fault)
		e.Fault = sentenceOn(fault)
	}
}

// faultInPlay is the first fault or limit that solving has met.
func faultInPlay(board game.Scripted, solving *tracker.Tracker) error {
	fault, analyst := board.Fault(), solving.Analyst
	if analyst.Value().Outcome == analysis.Unknown {
		fault = cmp.Or(fault, analyst.Progress.Err)
		slow := errors.Is(fault, analysis.ErrOutOfReach) || fault == nil && analyst.Progress.Elapsed > time.Second
		if slow {
			fault = cmp.Or(board.Runaway(), fault)
		}
	}
	_, mapped := board.(game.Mapped)
	shown := solving.Charts.Latest(chart.InView)
	if !mapped || shown == nil || !board.SameRules(shown.Board) {
		return fault
	}
	onMap := cmp.Or(shown.Gap, shown.Err)
	if errors.Is(onMap, chart.ErrTooLarge) || errors.Is(onMap, analysis.ErrOutOfReach) { // the map says so, and the rules may be right
		return fault
	}
	return cmp.Or(fault, onMap)
}

// note says what the last edit has cost.
func (r *Rules) note() string {
	if r.app.current().ForStudents {
		return "This copy is for students, so its puzzles keep their rules."
	}
	var losses []string
	if r.lost.Restarted > 0 {
		losses = append(losses, words.Plural(r.lost.Restarted, "%d case has a new start", "%d cases have a new start"))
	}
	if r.lost.Dropped > 0 {
		losses = append(losses, words.Plural(r.lost.Dropped, "%d played move is gone", "%d played moves are gone"))
	}
	if len(losses) == 0 || r.made != r.app.tab().State() {
		return "The board follows as you type."
	}
	return "Under these rules, " + strings.Join(losses, " and ") + ". Undo brings back what was."
}

// sentenceOn words an error.
func sentenceOn(err error) string {
	_, text := games.Locate(err)
	return words.Sentence(strings.TrimSuffix(text, ".")) + "."
}
