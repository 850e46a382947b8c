package gui

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/gui/internal/panel"
	"github.com/plyscope/plyscope/internal/app"
)

// sideTools is the tools that open in the side panel, one at a time, so that the board stays in view.
type sideTools struct {
	*shell
	root        *fyne.Container
	head, pages *fyne.Container
	headline    *controls.Text
	piece       *dialogs.PieceEditor
	formula     *panel.Formula
	tester      *tester

	piecePage, formulaPage, testerPage *fyne.Container
	open                               *fyne.Container // nil for none
}

func newSideTools(s *shell, stage *stage, tester *tester, exporter *exporter) *sideTools {
	t := &sideTools{
		shell: s, tester: tester,
		piece: dialogs.NewPieceEditor(func(rules analysis.Position) { stage.tellCleared(s.app.Cases.SetRules(rules)) }),
	}
	t.formula = panel.NewFormula(s.app.Formula, stage.visitCounterexample, exporter.copySolution)
	closeTool := func() { t.show(nil) }
	t.piecePage = panel.NewTool("Your own piece", t.piece.Container, closeTool)
	t.formulaPage = panel.NewTool("Formula", t.formula.Container, closeTool)
	t.testerPage = panel.NewTool("Test a solution", tester.panel.Container, closeTool)
	// In place of the summary, whose height varies, the headline has a fixed room: no cell of the editor may move.
	t.headline, t.pages = controls.NewParagraph("").Large(), container.NewStack(t.piecePage, t.formulaPage, t.testerPage)
	t.head = controls.AtLeast(0, 4.6, t.headline)
	t.root = container.NewBorder(t.head, nil, nil, nil, t.pages)
	return t
}

// show opens a page. A tool works only while its page is open.
func (t *sideTools) show(page *fyne.Container) {
	t.open = page
	if page != nil && t.shown.HintAction != "" {
		t.app.Modes.Enter(app.Analyse)
	}
	t.frame.Canvas().Unfocus()
	t.app.Formula.Show(page == t.formulaPage) // which also puts the page on show, where it can take the focus
	if page != t.testerPage {
		t.tester.stop()
	} else {
		t.tester.panel.SetCommand(cmp.Or(t.tester.panel.Command.Text, t.shown.Settings.Command))
		t.frame.Canvas().Focus(t.tester.panel.Command)
	}
	if page == t.formulaPage && t.formula.Field.Visible() {
		t.frame.Canvas().Focus(t.formula.Field)
		t.formula.Field.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

func (t *sideTools) toggle(page *fyne.Container) func() {
	return func() {
		if t.open == page {
			t.show(nil)
		} else {
			t.show(page)
		}
	}
}

// test opens the tester, and tests a file or, without one, the last program again.
func (t *sideTools) test(path string) {
	t.show(t.testerPage)
	if path != "" {
		t.tester.take(path)
	} else if t.tester.panel.Command.Text != "" {
		t.tester.run()
	}
}

// inUse is false while the side panel is needed for a game or a puzzle.
func (t *sideTools) inUse() bool {
	return t.open != nil && t.suits(t.open) && t.shown.HintAction == ""
}

// suits reports whether a tool works on the board.
func (t *sideTools) suits(page *fyne.Container) bool {
	switch page {
	case t.piecePage:
		return t.piece.Suits(t.shown.Case.Tree.Start())
	case t.formulaPage:
		return t.shown.Map != nil
	default:
		return true
	}
}

func (t *sideTools) render() {
	t.headline.Set(t.shown.Summary.Headline)
	t.piece.Set(t.shown.Case.Tree.Start())
	for _, page := range t.pages.Objects {
		controls.SetVisible(page, page == t.open)
	}
	toggled := controls.SetVisible(t.root, t.inUse())
	if toggled && !t.inUse() && t.dialogs.Top() == nil {
		controls.Unfocus() // a field that is hidden would go on taking the keys
	}
	switch t.open {
	case t.formulaPage:
		t.formula.Set(t.shown.Formula)
	case t.testerPage:
		t.tester.panel.Set(t.tester.config.Problem, t.tester.problem(), t.shown.Settings.Testing, t.shown.Summary.Warning)
	}
}

// pieceMenu is the chooser.
func (t *sideTools) pieceMenu() (items []command) {
	for _, choice := range t.piece.Choices() {
		items = append(items, command{label: choice.Title, checked: choice.InUse, run: func() { t.piece.Choose(choice) }})
	}
	own := !slices.ContainsFunc(items, func(item command) bool { return item.checked })
	return append(items,
		command{label: "Your own piece…", checked: own, trigger: ctrl(fyne.KeyD), run: t.toggle(t.piecePage)}, command{},
		command{label: "Misère: the last move loses", checked: t.piece.Misere(), off: unless(t.piece.CanToggleMisere(), "This k is too long a leap for misère play"), run: t.piece.ToggleMisere},
	)
}

// pieceName labels the chooser's button.
func (t *sideTools) pieceName() string {
	items := t.pieceMenu()
	name := strings.TrimSuffix(items[slices.IndexFunc(items, func(item command) bool { return item.checked })].label, " piece…")
	name = strings.TrimPrefix(name, "Codeforces ") // the bar is short of room
	if t.piece.Misere() {
		return name + ", misère"
	}
	return name
}
