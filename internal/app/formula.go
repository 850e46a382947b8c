package app

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/question"
)

// findTime is how long one search for a formula may take.
const findTime = 30 * time.Second

// Formula finds and tests a formula for the game on the board: for who wins or, on the Grundy layer, for the Grundy value.
type Formula struct {
	app  *App
	slot *background.Slot // finds or tests
	on   bool
	// trial is of the text in the field. It is nil while the panel shows none.
	trial *trial
	// replaced is the user's formula, and found the one that took its place.
	replaced, found string
	typedIn         origin
}

// origin is where a formula was typed.
type origin struct {
	tab  *study.Tab
	game game.Game
}

// subject is what a trial is about. Its work is cancelled when any part changes.
type subject struct {
	tab            *study.Tab
	question, text string
}

// FormulaResult is what the formula panel shows. It is zero if the board's game has no formulas.
type FormulaResult struct {
	// Claim leads up to Typed, the text of the field, which is hidden without one. Help tells what that may hold.
	Claim, Typed, Help string
	// Progress tells how Find is doing, or why it is off.
	Progress         string
	CanFind, Finding bool
	CanRestore       bool
	// Text is the verdict. Wrong is set when the formula cannot be read or is refuted, and Holds when it makes a solution.
	Text         string
	Wrong, Holds bool
	// Visit names what VisitCounterexample would do, if anything.
	Visit   string
	Clauses []string
}

// Show starts or ends following the board.
func (f *Formula) Show(on bool) {
	f.on = on
	f.app.refresh()
}

// Set changes the formula.
func (f *Formula) Set(text string) {
	f.typedIn = origin{} // follow notes the place
	f.app.Configure(func(s *workspace.Settings) { *formulaIn(s) = text })
}

// formulaIn is the text that goes with the layer on show.
func formulaIn(s *workspace.Settings) *string {
	if s.Layer == draw.GrundyLayer {
		return &s.GrundyFormula
	}
	return &s.Formula
}

// ToggleFind looks for a formula, or stops looking.
func (f *Formula) ToggleFind() {
	switch {
	case f.trial == nil || f.trial.finding:
		f.end()
	case f.trial.whyNoFind() == nil:
		f.find(f.trial)
	}
	f.app.refresh()
}

func (f *Formula) find(t *trial) {
	options := t.Options()
	options.MemoryMB = f.app.settings.MemoryMB
	t.finding, t.progress = true, "Looking…"
	f.slot.Start(func(ctx context.Context, post background.Post) func() {
		options.Progress = func(step string) {
			post(func() {
				t.progress = step + "…"
				f.app.refresh()
			})
		}
		verdict := findWidest(ctx, t.Game, options)
		return func() { f.take(verdict) }
	})
}

// findWidest looks for a formula that serves every k, as a solution must, and failing that for one with the board's.
func findWidest(ctx context.Context, rules *guarded.Game, options proof.Options) proof.Verdict {
	find := func(fixed map[string]int64) proof.Verdict {
		limited, cancel := context.WithTimeout(ctx, findTime)
		defer cancel()
		options.Fixed = fixed
		return proof.Find(limited, rules, options)
	}
	fixed := options.Fixed
	verdict := find(nil)
	if verdict.Formula == nil && len(fixed) > 0 {
		return find(fixed)
	}
	return verdict
}

// take puts a found formula in the field.
func (f *Formula) take(found proof.Verdict) {
	about, asked := f.trial.subject, f.trial.Question
	if found.Formula == nil {
		f.begin(about, asked)
		f.trial.progress = asked.Sentence(found)
		f.app.refresh()
		return
	}
	about.text = found.Formula.Lines()
	f.trial = newTrial(about, asked)
	f.trial.verdict = found
	typed := *formulaIn(&f.app.settings)
	if typed != about.text && typed != f.found {
		f.replaced = typed
	}
	f.found = about.text
	f.Set(about.text)
}

// Restore brings back the formula that a found one replaced.
func (f *Formula) Restore() { f.Set(f.replaced) }

// PointAt lights up the cells of a clause, or of none if there is no such.
func (f *Formula) PointAt(clause int) {
	if f.trial != nil && f.trial.pointed != clause {
		f.trial.pointed = clause
		f.app.refresh()
	}
}

// Solution is a whole program from a formula that holds, with the answers that the tester expects.
func (f *Formula) Solution(language question.Language) (string, error) {
	t, answers := cmp.Or(f.trial, &trial{}), f.app.settings.Testing
	return t.Solution(t.verdict, language, answers.Yes, answers.No)
}

func (f *Formula) end() {
	f.slot.Stop()
	f.trial = nil
}

func (f *Formula) begin(about subject, asked question.Question) {
	f.slot.Stop()
	t := newTrial(about, asked)
	f.trial = t
	if t.formula == nil {
		return
	}
	board, solver, memory := f.app.board().(game.Mapped), f.app.Solver(), f.app.settings.MemoryMB
	f.slot.Start(func(ctx context.Context, _ background.Post) func() {
		verdict := t.judge(ctx, board, solver, memory)
		return func() {
			t.verdict = verdict
			f.app.refresh()
		}
	})
}

// follow begins another trial when the text or the game has changed.
func (f *Formula) follow() {
	a := f.app
	here := origin{a.tab(), a.board().Game()}
	board, mapped := a.board().(game.Mapped)
	if !f.on || !mapped || !a.Modes.hintsShown() {
		f.end()
		return
	}
	asked := board.Question()
	asked.Grundy = a.settings.Layer == draw.GrundyLayer
	about := subject{tab: here.tab, question: asked.Key(), text: *formulaIn(&a.settings)}
	f.typedIn = cmp.Or(f.typedIn, here)
	if f.typedIn != here && newTrial(about, asked).fault != nil {
		about.text = "" // it is another game's, and waits there
	}
	if f.trial == nil || f.trial.subject != about {
		f.begin(about, asked)
	}
	f.trial.follow(board, a.tracker.Charts.Latest(chart.InView))
}

func (f *Formula) describe(s *Snapshot) {
	switch {
	case f.trial != nil:
		s.view.Formula = f.trial.describe(&s.Formula)
		s.Formula.CanRestore = f.trial.text == f.found && strings.TrimSpace(f.replaced) != ""
		s.Formula.Visit = f.nameVisit()
	case f.on && s.Map != nil:
		s.Formula.Text = "The formula is hidden while hints are."
	}
}
