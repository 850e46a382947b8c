package app

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/words"
)

// Rules is the editor of the rules on the board, where those are a text. What is typed is kept at once, and tried after a pause.
type Rules struct {
	app   *App
	slot  *background.Slot
	tried attempt
	fault error // why that attempt failed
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

func (r *Rules) board() (board game.Scripted, scripted bool) {
	board, scripted = r.app.board().(game.Scripted)
	return board, scripted
}

// text is the editor's.
func (r *Rules) text() string {
	if m, _ := r.app.document().Manuscript(); m.Typed != nil {
		return *m.Typed
	}
	text, _ := r.app.current().RulesText()
	return text
}

// Type keeps the editor's text.
func (r *Rules) Type(text string) {
	m, place := r.app.document().Manuscript()
	if place < 0 {
		return
	}
	m.Typed = &text
	if study.Fingerprint(text) == m.Rules {
		m.Typed = nil
	}
	r.app.tab().SetManuscript(place, m)
	r.app.changed()
}

// EndTyping makes what is typed next another change.
func (r *Rules) EndTyping() { r.before = study.Document{} }

// Revert gives the text up for the rules on the board.
func (r *Rules) Revert() {
	text, _ := r.app.current().RulesText()
	r.Type(text)
}

// follow tries any text that has not reached the board, whether it was just typed or has come back with its tab.
func (r *Rules) follow() {
	tab := r.app.tab()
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
			r.apply(base, revision)
		}
	})
}

func (r *Rules) apply(base study.Document, revision study.Revision) {
	tab := r.app.tab()
	m, place := tab.Document().Manuscript()
	fromFile := !m.DiffersFromFile()
	m.Typed = nil
	tab.SetManuscript(place, m)
	tab.Revise(revision, fromFile)
	r.before, r.made, r.lost = base, tab.State(), revision
	if fromFile {
		r.EndTyping()
		r.app.RuleFile.matched()
	}
	r.app.turned()
}

func (r *Rules) show(s *Snapshot) {
	s.RulesSaved = r.app.RuleFile.versions
	board, scripted := r.board()
	if !scripted {
		return
	}
	m, _ := s.Manuscript()
	e := &Editor{Text: r.text(), Name: board.RulesName(), Note: r.note(), CanRevert: r.fault != nil}
	s.Editor = e
	r.app.RuleFile.describe(e, m)
	if fault := board.Fault(); fault != nil {
		s.Summary = Summary{Headline: "The moves are not known", Warning: sentenceOn(fault)}
	}
	if board.Rulebook().Text() == games.NoRules {
		s.Summary = Summary{Headline: "No game yet", Detail: "It appears as soon as the rules load."}
		s.Remark, s.Fields, s.Search.Text, e.CanRevert = Remark{}, []Field{}, "", false
	}
	fault := r.fault
	if m.Typed == nil && s.Hints {
		fault = r.faultInPlay(board)
	}
	if fault != nil {
		e.Line, _ = games.Locate(fault)
		e.Fault = sentenceOn(fault)
	}
}

// faultInPlay is the first fault or limit that solving has met.
func (r *Rules) faultInPlay(board game.Scripted) error {
	fault, analyst := board.Fault(), r.app.tracker.Analyst
	if analyst.Value().Outcome == analysis.Unknown {
		fault = cmp.Or(fault, analyst.Progress.Err)
		slow := errors.Is(fault, analysis.ErrOutOfReach) || fault == nil && analyst.Progress.Elapsed > time.Second
		if slow {
			fault = cmp.Or(board.Runaway(), fault)
		}
	}
	_, mapped := board.(game.Mapped)
	shown := r.app.tracker.Charts.Latest(chart.InView)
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
