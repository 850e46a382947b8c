package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/gui/internal/panel"
	"github.com/plyscope/plyscope/internal/app"
)

// sidebar is the right of the window: the result, the moves, the history and the judge's view.
type sidebar struct {
	*shell
	root, stack              *fyne.Container
	summary, match, practice panel.Panel
	results                  panel.Panel
	moves                    *panel.Moves
	history                  *panel.History
	judge                    *panel.Judge
	tools                    *sideTools
	// With too little height for all three of those, tabs show one at a time.
	tabs *controls.Segments
	tab  int
}

func newSidebar(w *window, tools *sideTools) *sidebar {
	a := w.app
	b := &sidebar{
		shell: w.shell, tools: tools, summary: panel.NewSummary(a), practice: panel.NewPractice(a), match: panel.NewMatch(a),
		results: panel.NewResults(a), moves: panel.NewMoves(a), judge: panel.NewJudge(w.exporter.copyInput, w.exporter.copyAnswer),
	}
	b.history = panel.NewHistory(a, func() { w.commands.run(w.commentCommand()) }, func(at fyne.Position) {
		w.commands.popUp(slices.Concat([]command{w.commentCommand()}, w.moveMenu(), w.startMenu()), at)
	})
	b.tabs = controls.NewSegments(func(tab int) {
		b.tab = tab
		b.arrange()
	}, "Moves", "Judge", "History")
	moves, judge, history := b.moves.Container, b.judge.Container, b.history.Container
	b.stack = container.New(controls.ElasticColumn{
		Needs:  map[fyne.CanvasObject]controls.Need{moves: b.moves.Wants, judge: b.judge.Wants, history: b.history.Wants},
		Takers: []fyne.CanvasObject{tools.root, moves, history, judge},
	}, b.practice.Container, b.summary.Container, b.results.Container, b.match.Container, tools.root, b.tabs.Container, moves, judge, history)
	// It scrolls only in a window that is smaller than any screen.
	b.root = controls.Card(container.NewBorder(nil, b.history.Steps, nil, nil, container.NewVScroll(b.stack)))
	return b
}

func (b *sidebar) render() {
	s := b.shown
	b.summary.Set(s)
	b.match.Set(s)
	b.practice.Set(s)
	b.results.Set(s)
	b.moves.Set(s)
	b.moves.SetLine(s)
	b.history.Set(s)
	b.judge.Set(s.Judge)
	b.tools.render()
	b.arrange()
}

// arrange chooses the panels for the height there is, and shares it among them.
func (b *sidebar) arrange() {
	const roomForAll = 32 // ems
	listed, cramped := b.shown.ListsMoves, b.root.Size().Height < roomForAll*look.Em()
	tab := b.tab
	if !listed {
		tab = max(tab, 1)
	}
	judged := b.shown.Editor == nil && b.shown.Judge != app.JudgeText{} // only a rule file's main knows its judge
	if !judged && tab == 1 {
		tab = map[bool]int{true: 0, false: 2}[listed]
	}
	b.tabs.Choose(tab)
	const roomForTool = 40 // ems; with less, a list of failures or clauses needs the headline's
	listIsShort := (b.tools.open == b.tools.testerPage || b.tools.open == b.tools.formulaPage) && b.root.Size().Height < roomForTool*look.Em()
	controls.SetVisible(b.tools.head, !cramped && !listIsShort)
	controls.SetVisible(b.summary.Container, !b.tools.inUse())
	movesToggled := controls.SetVisible(b.tabs.Buttons[0], listed)
	if controls.SetVisible(b.tabs.Buttons[1], judged) || movesToggled {
		b.tabs.Refresh()
	}
	controls.SetVisible(b.tabs.Container, cramped && !b.tools.inUse())
	controls.SetVisible(b.moves.Heading, !cramped)
	controls.SetVisible(b.history.Heading, !cramped)
	for i, part := range [...]*fyne.Container{b.moves.Container, b.judge.Container, b.history.Container} {
		controls.SetVisible(part, b.tabs.Buttons[i].Visible() && (!cramped || i == tab) && !b.tools.inUse())
	}
	if b.shown.Puzzle.Progress != "" && !cramped {
		b.judge.Hide() // a study's comments need the room more
	}
	b.stack.Layout.Layout(b.stack.Objects, b.stack.Size())
	b.history.ShowCurrent()
}
