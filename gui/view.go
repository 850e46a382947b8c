package gui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/gui/internal/panel"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/version"
)

const (
	// slowSearch is how long a search runs before it gets a meter and a Stop button.
	slowSearch = 200 * time.Millisecond
	gutter     = 8
)

// view is the content of the window.
type view struct {
	*shell
	root, middle   *fyne.Container
	tabs           *panel.Tabs
	toolbar, cases panel.Panel
	editor         panel.Panel
	code           *controls.Code
	grip           *controls.Grip // beside the editor
	stage          *stage
	sidebar        *sidebar
	onResized      func()
	// A search that is over in a blink gets no controls, which would only flicker.
	searchTimer  *background.Slot
	searchIsSlow bool
	// leftAskedFor is set once the user has called up a left column that had given way to the map.
	leftAskedFor bool
}

func newView(w *window) *view {
	a := w.app
	v := &view{shell: w.shell, onResized: func() {}, searchTimer: background.NewSlot(w.dispatch)}
	v.stage = newStage(w.shell, func(at fyne.Position) { w.commands.popUp(v.sidebar.tools.pieceMenu(), at) }, v.askRules)
	v.sidebar = newSidebar(w, newSideTools(w.shell, v.stage, w.tester, w.exporter))
	v.tabs = panel.NewTabs(a.Tabs, w.closeTab)
	v.toolbar = panel.NewToolbar(a, w.opener.pick, func() { w.exporter.pick(batch.Answer) }, v.toggleCases)
	v.cases = panel.NewCases(a.Cases, func(at fyne.Position) { w.commands.popUp(append(w.caseMenu(), w.opener.sumCommand()), at) })
	v.editor, v.code = panel.NewEditor(a, panel.EditorEvents{
		OnGallery: w.opener.showGallery, OnSave: func() { w.exporter.saveRules(func() {}) }, OnInput: w.opener.pickInput,
	})
	v.grip = controls.NewGrip(v.widenEditor)
	v.middle = controls.Arrange(v.least, v.place, v.editor.Container, v.grip, v.cases.Container, v.stage.root, v.sidebar.root)
	content := container.NewBorder(controls.Pad(3, 0, container.NewVBox(v.tabs.Container, v.toolbar.Container)), v.status.Container, nil, nil, v.middle)
	v.root = controls.Backdrop(controls.Pad(0, gutter, content))
	return v
}

func (v *view) render() {
	s := v.shown
	if title := s.Caption() + " — " + version.Name; title != v.frame.Title() {
		v.frame.SetTitle(title)
	}
	v.tabs.Set(s.Tabs, s.Tab)
	columnsChanged := v.chooseColumns(v.middle.Size().Width)
	v.editor.Set(s)
	v.sidebar.render()
	v.stage.sizeBar.SetPiece(v.sidebar.tools.pieceName())
	v.stage.render()
	v.toolbar.Set(s)
	if columnsChanged {
		v.place(v.middle.Size())
	}
	v.cases.Set(s)
	if !s.Search.Running {
		v.searchTimer.Stop()
		v.searchIsSlow = false
	} else if !v.searchIsSlow && !v.searchTimer.Busy() {
		v.searchTimer.After(slowSearch, func() {
			v.searchIsSlow = true
			v.status.SetSearch(v.shown.Search, true)
		})
	}
	v.status.SetSearch(s.Search, v.searchIsSlow)
}

// chooseColumns shows those beside the board, and reports whether that was a change. Where both would leave a map too
// little, the rules take the place of the side panel unless a tool or a game needs that, and the case list gives way.
func (v *view) chooseColumns(width float32) bool {
	const leastMap = 19 // ems
	s := v.shown
	rules, cases := s.Editor != nil && !s.Settings.HideRules, panel.HasCases(s) && !s.Settings.HideCases
	left, right := sideWidths(width, rules, cases)
	crowded := s.Fields != nil && width > 0 && width-left-right < leastMap*look.Em()
	v.leftAskedFor = v.leftAskedFor && crowded
	showsRight := !crowded || !rules || v.needsSidebar()
	showsLeft := !crowded || !showsRight || v.leftAskedFor
	toggled := []bool{
		controls.SetVisible(v.editor.Container, rules && showsLeft), controls.SetVisible(v.grip, rules && showsLeft),
		controls.SetVisible(v.cases.Container, cases && showsLeft), controls.SetVisible(v.sidebar.root, showsRight),
	}
	if !v.editor.Visible() && v.frame.Canvas().Focused() == v.code {
		v.frame.Canvas().Unfocus()
	}
	return slices.Contains(toggled, true)
}

// sideWidths is the usual room of the rules or the case list, and of the side panel. They grow a little with the window.
func sideWidths(width float32, rules, cases bool) (left, right float32) {
	// With large text in a narrow window, the sides give way so that the board does not vanish.
	em := min(max(width/64, 0.73*look.Em()), look.Em())
	right = min(max(0.27*width, 21*em), 28*em) + gutter
	if rules {
		left = min(max(0.31*width, 21*em), 44*em) + gutter
	} else if cases {
		left = min(max(0.19*width, 11.5*em), 20*em) + gutter
	}
	return float32(int(left)), float32(int(right))
}

func (v *view) least() fyne.Size {
	left, right := sideWidths(0, false, v.cases.Visible())
	return v.stage.root.MinSize().AddWidthHeight(left+right, 0)
}

func (v *view) place(size fyne.Size) {
	v.chooseColumns(size.Width)
	left, right := sideWidths(size.Width, v.editor.Visible(), v.cases.Visible())
	if !v.sidebar.root.Visible() {
		right = 0
	}
	if share := v.shown.Settings.RulesShare; share > 0 && v.editor.Visible() {
		narrowest, _ := sideWidths(0, true, false)
		left = float32(int(max(min(share*size.Width+gutter, size.Width-right-v.stage.root.MinSize().Width), narrowest)))
	}
	column := func(object fyne.CanvasObject, x, width float32) {
		object.Move(fyne.NewPos(x, 0))
		object.Resize(fyne.NewSize(max(0, width), size.Height))
	}
	column(v.editor.Container, 0, left-gutter)
	column(v.grip, left-gutter, gutter)
	column(v.cases.Container, 0, left-gutter)
	if v.editor.Visible() && v.cases.Visible() {
		listHeight := float32(int(0.3 * size.Height))
		v.cases.Resize(fyne.NewSize(left-gutter, listHeight)) // it stays at the top, where its rows were for the other games
		v.editor.Move(fyne.NewPos(0, listHeight+gutter))
		v.editor.Resize(fyne.NewSize(left-gutter, size.Height-listHeight-gutter))
	}
	column(v.stage.root, left, size.Width-left-right)
	column(v.sidebar.root, size.Width-right+gutter, right-gutter)
	v.tabs.ShowCurrent()
	v.sidebar.arrange()
	v.onResized()
}

func (v *view) widenEditor(width float32) {
	v.app.Configure(func(s *workspace.Settings) { s.RulesShare = max(1, width) / v.middle.Size().Width })
	v.place(v.middle.Size())
}

func (v *view) toggleCases() {
	shown := v.cases.Visible()
	v.leftAskedFor = !shown
	v.app.Configure(func(s *workspace.Settings) { s.HideCases = shown })
}

// askRules shows or hides rules that are a text, and else offers a choice.
func (v *view) askRules() {
	if v.shown.Editor == nil {
		v.dialogs.Rules(v.shown.Case.Tree.Start(), v.app.Cases.NewGame)
		return
	}
	shown := v.editor.Visible()
	v.leftAskedFor = !shown && v.needsSidebar()
	v.app.Configure(func(s *workspace.Settings) { s.HideRules = shown })
}

func (v *view) needsSidebar() bool { return v.sidebar.tools.inUse() || v.shown.HintAction != "" }
