package gui

import (
	"cmp"
	"context"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
)

// checker is Tools > Check an answer.
type checker struct {
	*shell
	dialog *dialogs.Checker // made on first use
	slot   *background.Slot
}

func newChecker(s *shell) *checker { return &checker{shell: s, slot: background.NewSlot(s.dispatch)} }

// whyOff is empty if there is something to check an output against. A rule file's main needs its whole input.
func (c *checker) whyOff() string {
	s := c.shown
	hasInput := s.Case.Kind == study.Opened && !s.IsStudy && (s.Path != "" || s.Pasted != "")
	return unless(s.Editor == nil || hasInput, "Open or paste an input for the rule file first")
}

func (c *checker) show() {
	if c.dialog == nil {
		c.dialog = dialogs.NewChecker(dialogs.CheckerEvents{
			OnOpen: c.pick, OnAnswers: c.askAnswers, OnClosed: c.slot.Stop,
			OnCheck: func(output string) { c.check(func() ([]byte, error) { return []byte(output), nil }) },
		})
	}
	if c.shown.Editor != nil {
		c.dialog.ShowForMain(c.dialogs, c.shown.Name())
	} else {
		c.dialog.Show(c.dialogs, c.app.Cases.Selections()[0].Places.Len())
	}
}

func (c *checker) askAnswers() {
	c.dialog.AskAnswers(c.shown.Settings.Testing, func(options workspace.TestOptions) {
		c.app.Configure(func(s *workspace.Settings) { s.Testing = options })
		c.dialog.ShowNote("Each board of the piece takes " + answersOf(options).Either() + " as its answer.")
	})
}

func (c *checker) pick() {
	c.dialogs.Pick(&dialogs.Picker{Title: "Open a program's output", Purpose: dialogs.OpenOne, Folder: c.startFolder(), OnChosen: func(paths []string) {
		c.check(func() ([]byte, error) { return judge.ReadOutput(paths[0], nil) })
	}})
}

type outputReader func() ([]byte, error)

func (c *checker) check(read outputReader) {
	c.app.Refutation.Forget()
	c.dialog.ShowNote("Checking…")
	if c.shown.Editor != nil {
		c.checkAgainstMain(read)
	} else {
		c.checkCases(read)
	}
}

// checkAgainstMain judges an output as a whole, for the tab's input and the rules on the board.
func (c *checker) checkAgainstMain(read outputReader) {
	document, solver := c.shown.Document, c.app.Solver()
	start := document.OnBoard().Tree.Start()
	c.slot.Start(func(ctx context.Context, _ background.Post) func() {
		var report judge.Report
		input, missing := inputOf(document)
		output, unread := read()
		err := cmp.Or(missing, unread)
		if err == nil {
			test := judge.Test{Input: input, Positions: []analysis.Position{start}}
			report, err = games.ProblemOf(start).Judge(ctx, solver, test, output)
		}
		if err != nil {
			return func() { c.dialog.ShowError(err) }
		}
		return func() {
			c.dialog.ShowReport(report, func(int) string { return document.Name() }, func(int) { c.app.Refutation.ShowFailure(report[0]) })
		}
	})
}

func inputOf(document study.Document) (string, error) {
	if document.Pasted != "" {
		return document.Pasted, nil
	}
	text, err := judge.ReadStart(document.Path, nil, importexport.MaxBytes)
	return string(text), err
}

// checkCases judges an output against the cases that an export holds by default.
func (c *checker) checkCases(read outputReader) {
	cases, selection := c.shown.Cases, c.app.Cases.Selections()[0]
	solver, checker := c.app.Solver(), games.AnyGame{Answers: answersOf(c.shown.Settings.Testing)}
	c.slot.Start(func(ctx context.Context, _ background.Post) func() {
		var report judge.Report
		indexes := selection.Places.Indexes()
		selected, illegal := selection.Cases()
		output, unread := read()
		err := cmp.Or(illegal, unread)
		if err == nil {
			report, err = judge.Check(ctx, solver, checker, batch.Positions(selected), output)
		}
		if err != nil {
			return func() { c.dialog.ShowError(err) }
		}
		return func() {
			c.dialog.ShowReport(report, func(index int) string {
				name, _ := cases.Name(indexes[index])
				return name
			}, func(index int) { c.app.Refutation.ShowRuling(indexes[index], report[index]) })
		}
	})
}
