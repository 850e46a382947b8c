package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/gui/internal/panel"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/workspace"
)

// sidebar is the right of the window: the result, the moves, the history and the judge's view.
type sidebar struct {
	*shell
	root, stack, upper       *fyne.Container // upper is all that stands above the history
	summary, match, practice panel.Panel
	results                  panel.Panel
	moves                    *panel.Moves
	history                  *panel.History
	judge                    *panel.Judge
	tools                    *sideTools
	// With too little height for all three of those, tabs show one at a time.
	tabs *controls.Segments
	tab  int
	// reserved is the most height that upper has wanted in this scene. It is kept, so that the history holds still under the pointer.
	reserved float32
	scene    scene
}

// scene is what stays the same while the user goes through the moves of a case.
type scene struct {
	start  analysis.Position
	mode   app.Mode
	folded workspace.Folded
	size   fyne.Size
	em     float32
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
	b.moves.OnToggle = func() { a.Configure(func(s *workspace.Settings) { s.Folded.Moves = !s.Folded.Moves }) }
	b.judge.OnToggle = func() {
		a.Configure(func(s *workspace.Settings) {
			if b.shown.IsStudy {
				s.Folded.StudyJudgeOpen = !s.Folded.StudyJudgeOpen
			} else {
				s.Folded.Judge = !s.Folded.Judge
			}
		})
	}
	b.history.OnToggle = func() { a.Configure(func(s *workspace.Settings) { s.Folded.History = !s.Folded.History }) }
	moves, judge := b.moves.Container, b.judge.Container
	b.upper = container.New(controls.ElasticColumn{
		Needs:  map[fyne.CanvasObject]controls.Need{moves: b.moves.Wants, judge: b.judge.Wants},
		Takers: []fyne.CanvasObject{tools.root, moves, judge},
	}, b.practice.Container, b.summary.Container, b.results.Container, b.match.Container, tools.root, b.tabs.Container, moves, judge)
	column := controls.Column(b.upper, b.history.Container)
	b.stack = controls.Arrange(column.MinSize, b.share, column.Objects...)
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
	// Only a rule file's main knows its judge, and a lesson needs the room for its comments.
	judged := b.shown.Editor == nil && b.shown.Judge != app.JudgeText{} && b.shown.Puzzle.Progress == ""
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
	controls.SetVisible(b.tabs.Container, cramped && (listed || judged) && !b.tools.inUse())
	b.moves.SetLine(b.shown, cramped)
	folded := b.shown.Settings.Folded
	if b.shown.IsStudy {
		folded.Judge = !folded.StudyJudgeOpen
	}
	b.moves.Fold(folded.Moves, cramped)
	b.judge.Fold(folded.Judge, cramped)
	b.history.Fold(folded.History, cramped)
	for i, part := range [...]*fyne.Container{b.moves.Container, b.judge.Container, b.history.Container} {
		controls.SetVisible(part, b.tabs.Buttons[i].Visible() && (!cramped || i == tab) && !b.tools.inUse())
	}
	b.share(b.stack.Size())
	b.history.ShowCurrent()
}

// share gives the history the height that the rest does not want, and up to a fair share even of what it does.
// It gives back up to half of that share for the first few moves.
func (b *sidebar) share(size fyne.Size) {
	const firstMoves = 2 // beyond the one that always has room
	fairShare := size.Height / 2
	if b.judge.IsOpen() {
		fairShare = size.Height / 3
	}
	controls.Place(b.upper, fyne.NewSize(size.Width, b.upper.Size().Height)) // wrapped text knows its height only once it has its width
	now := scene{b.shown.Case.Tree.Start(), b.shown.Mode, b.shown.Settings.Folded, b.root.Size(), look.Em()}
	if now != b.scene || !b.moves.IsOpen() || !b.history.Visible() {
		b.scene, b.reserved = now, 0
	}
	least := b.upper.MinSize().Height
	forMoves, _ := b.moves.Wants()
	forJudge, _ := b.judge.Wants()
	b.reserved = max(b.reserved, least+forMoves+forJudge)
	top := size.Height
	if b.history.Visible() {
		needed := b.history.MinSize().Height
		besideMoves := size.Height - least - min(forMoves, firstMoves*controls.RowHeight())
		claim := max(needed, min(needed+b.history.Wants(), fairShare, max(besideMoves, fairShare/2)))
		top = max(least, float32(int(min(b.reserved+1, size.Height-claim))))
	}
	controls.Place(b.upper, fyne.NewSize(size.Width, top))
	b.history.Move(fyne.NewPos(0, top))
	controls.Place(b.history.Container, fyne.NewSize(size.Width, size.Height-top))
}
