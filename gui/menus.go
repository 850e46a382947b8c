package gui

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/examples"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

// textStep is the change in text size for one press, in percent.
const textStep = 10

// menus is every command, as things stand. An empty one is a separator.
func (w *window) menus() []command {
	return []command{
		{label: "File", items: w.fileMenu()},
		{label: "Edit", items: w.editMenu()},
		{label: "Game", items: w.gameMenu()},
		{label: "Study", items: w.studyMenu()},
		{label: "Map", items: w.mapMenu()},
		{label: "View", items: w.viewMenu()},
		{label: "Tools", items: w.toolsMenu()},
		{label: "Help", items: w.helpMenu()},
	}
}

func (w *window) fileMenu() []command {
	a, s := w.app, w.shown
	recent := []command{}
	for _, path := range s.Settings.Recent {
		recent = append(recent, command{label: path, run: func() { w.opener.openPaths([]string{path}) }})
	}
	// Ctrl+S saves the rules on the board, unless they are a study's.
	studyKey, rulesKey := ctrl(fyne.KeyS), trigger{}
	if s.Editor != nil && !s.IsStudy {
		studyKey, rulesKey = rulesKey, studyKey
	}
	return []command{
		{label: "New game or board", trigger: ctrl(fyne.KeyN), run: a.Cases.Add},
		{label: "New study", trigger: ctrlShift(fyne.KeyN), run: a.Tabs.NewStudy},
		{label: "New game from rules…", trigger: ctrlShift(fyne.KeyR), run: w.opener.showGallery},
		{label: "Open…", trigger: ctrl(fyne.KeyO), run: w.opener.pick},
		{label: "Open input for these rules…", disabled: s.Editor == nil, run: w.opener.pickInput},
		{label: "Open recent", items: recent, disabled: len(recent) == 0},
		{label: "Close the tab", trigger: ctrl(fyne.KeyW), run: func() { w.closeTab(w.shown.Tab) }},
		{},
		{label: "Save the study", trigger: studyKey, run: func() { w.exporter.saveStudy(func() {}) }},
		{label: "Save the study as…", run: func() { w.exporter.pickStudy(func() {}) }},
		{label: "Save a copy for students…", run: w.exporter.pickForStudents},
		{label: "Save the rules", trigger: rulesKey, disabled: s.Editor == nil, run: func() { w.exporter.saveRules(func() {}) }},
		{label: "Save the rules as…", disabled: s.Editor == nil, run: func() { w.exporter.pickRules(func() {}) }},
		{},
		{label: "Export judge input…", trigger: ctrl(fyne.KeyI), run: func() { w.exporter.pick(batch.Input) }},
		{label: "Export best moves…", trigger: ctrlShift(fyne.KeyS), run: func() { w.exporter.pick(batch.Answer) }},
		{label: "Export annotations…", run: func() { w.exporter.pick(batch.JSON) }},
		{label: "Export a picture…", run: func() { w.exporter.pick(batch.PNG) }},
		{label: "Export a worksheet…", run: w.exporter.pickWorksheet},
		{},
		{label: "Quit", trigger: ctrl(fyne.KeyQ), quits: true, run: w.quit},
	}
}

func (w *window) editMenu() []command {
	a, s := w.app, w.shown
	return []command{
		{label: "Undo", trigger: ctrl(fyne.KeyZ), disabled: !s.CanUndo, run: a.Cases.Undo},
		{label: "Redo", trigger: ctrl(fyne.KeyY), disabled: !s.CanRedo, run: a.Cases.Redo},
		{label: "Redo", trigger: ctrlShift(fyne.KeyZ), disabled: !s.CanRedo, unlisted: true, run: a.Cases.Redo},
		{},
		{label: "Copy the input", trigger: ctrl(fyne.KeyC), run: w.exporter.copyInput},
		{label: "Copy the answer", trigger: ctrlShift(fyne.KeyC), run: w.exporter.copyAnswer},
		{label: "Paste and open", trigger: ctrl(fyne.KeyV), run: w.opener.paste},
		{},
		{label: "Edit the position", trigger: ctrl(fyne.KeyE), checked: s.Mode == app.Edit, run: w.toggleMode(app.Edit)},
		{label: "Clear the board", disabled: !s.CanClear, run: a.Modes.Clear},
		{label: "Recentre the grid", trigger: char('r'), disabled: !s.CanRecentre, run: a.Modes.Recentre},
		{unlisted: true, items: w.cursorKeys()},
	}
}

func (w *window) toggleMode(mode app.Mode) func() {
	return func() {
		if w.shown.Mode == mode {
			w.app.Modes.Enter(app.Analyse)
		} else {
			w.app.Modes.Enter(mode)
		}
	}
}

func (w *window) cursorKeys() []command {
	a, stage := w.app, w.view.stage
	move := func(down, right int64) func() { return stage.withKeys(func() { a.Cursor.Move(down, right) }) }
	put := func(stroke game.Stroke) func() {
		return stage.atCursor(func(cell analysis.Cell) { a.Modes.Stroke(stroke, cell) })
	}
	return []command{
		{label: "Choose the cell above", trigger: char('w'), run: move(-1, 0)},
		{label: "Choose the cell to the left", trigger: char('a'), run: move(0, -1)},
		{label: "Choose the cell below", trigger: char('s'), run: move(+1, 0)},
		{label: "Choose the cell to the right", trigger: char('d'), run: move(0, +1)},
		{label: "Choose the next move in the list", trigger: char('j'), run: stage.withKeys(func() { a.Cursor.Step(+1) })},
		{label: "Choose the previous move", trigger: char('k'), run: stage.withKeys(func() { a.Cursor.Step(-1) })},
		{label: "Click the chosen cell", trigger: key(fyne.KeyReturn), run: a.Moves.ActivateChosen},
		{label: "Choose none, or close a dialog", trigger: key(fyne.KeyEscape), run: a.Cursor.Hide},
		{label: "In Edit, place X", trigger: char('x'), run: put(game.PutFirst)},
		{label: "In Edit, place O", trigger: char('o'), run: put(game.PutSecond)},
		{label: "In Edit, remove the mark", trigger: key(fyne.KeyBackspace), run: put(game.Erase)},
	}
}

func (w *window) gameMenu() []command {
	a, s := w.app, w.shown
	playing := s.Mode == app.Play
	sibling := func(step int) func() {
		return func() { a.Moves.Go(func(tree study.Tree) study.Tree { return tree.Sibling(step) }) }
	}
	var choices []command
	for i, g := range games.All() {
		choices = append(choices, command{label: g.About().Title, trigger: ctrl(fyne.KeyName(strconv.Itoa(i + 1))), checked: g == s.Game, run: func() { a.Cases.SetGame(g) }})
	}
	return slices.Concat(choices, []command{
		{label: "Rules…", trigger: ctrl(fyne.KeyR), checked: s.Editor != nil && !s.Settings.HideRules, run: w.view.stage.askRules},
		{},
		{label: "Play the best move", trigger: key(fyne.KeySpace), run: a.Moves.PlayBest},
		{label: "Mend the last mistake", trigger: char('b'), run: a.Moves.PlayBetter},
		{label: "Go", items: []command{
			{label: "Step back", trigger: key(fyne.KeyLeft), run: func() { a.Moves.Step(-1) }},
			{label: "Step on", trigger: key(fyne.KeyRight), run: func() { a.Moves.Step(+1) }},
			{label: "To the start", trigger: key(fyne.KeyHome), run: func() { a.Moves.GoToPly(0) }},
			{label: "To the end", trigger: key(fyne.KeyEnd), run: func() { a.Moves.Go(study.Tree.End) }},
			{label: "Previous variation", trigger: key(fyne.KeyUp), run: sibling(-1)},
			{label: "Next variation", trigger: key(fyne.KeyDown), run: sibling(+1)},
		}},
	}, w.moveMenu(), []command{
		{},
		{label: "Play the computer", trigger: ctrl(fyne.KeyP), checked: playing, disabled: s.Position == nil, run: w.toggleMode(app.Play)},
		{label: "Change sides", trigger: char('c'), disabled: !playing, run: func() { a.Modes.PlayAs(s.Match.Human.Other()) }},
		{label: "Take back", trigger: char('t'), disabled: !playing, run: a.Modes.TakeBack},
		{label: "Practise a position", trigger: ctrlShift(fyne.KeyP), run: a.Modes.PractiseRandom},
	})
}

func (w *window) viewMenu() []command {
	a, settings := w.app, w.shown.Settings
	themed := func(label string, theme workspace.Theme) command {
		return command{label: label, checked: settings.Theme == theme, run: func() { a.Configure(func(s *workspace.Settings) { s.Theme = theme }) }}
	}
	resize := func(percent int) func() {
		return func() { a.Configure(func(s *workspace.Settings) { s.TextPercent = percent }) }
	}
	turn := func(step int) func() { return func() { a.Tabs.Select(w.shown.Tab + step) } }
	alone := len(w.shown.Tabs) == 1
	return []command{
		{label: "Next tab", trigger: ctrl(fyne.KeyPageDown), disabled: alone, run: turn(+1)},
		{label: "Previous tab", trigger: ctrl(fyne.KeyPageUp), disabled: alone, run: turn(-1)},
		{label: "Next tab", trigger: ctrlTab(0), disabled: alone, unlisted: true, run: turn(+1)},
		{label: "Previous tab", trigger: ctrlTab(fyne.KeyModifierShift), disabled: alone, unlisted: true, run: turn(-1)},
		{},
		{label: cmp.Or(w.shown.HintAction, "Hide the hints"), trigger: char('h'), checked: settings.HideHints && w.shown.HintAction == "", run: a.Modes.ToggleHints},
		{label: "Hide the case list", trigger: ctrl(fyne.KeyB), checked: settings.HideCases, run: w.view.toggleCases},
		{},
		themed("System theme", workspace.SystemTheme), themed("Light theme", workspace.LightTheme), themed("Dark theme", workspace.DarkTheme),
		{},
		{label: "Larger text", trigger: ctrl(fyne.KeyEqual), disabled: settings.TextPercent >= workspace.MaxTextPercent, run: resize(settings.TextPercent + textStep)},
		{label: "Smaller text", trigger: ctrl(fyne.KeyMinus), disabled: settings.TextPercent <= workspace.MinTextPercent, run: resize(settings.TextPercent - textStep)},
		{label: "Normal text", trigger: ctrl(fyne.Key0), run: resize(100)},
		{label: "Full screen", trigger: key(fyne.KeyF11), run: func() { w.frame.SetFullScreen(!w.frame.FullScreen()) }},
	}
}

func (w *window) toolsMenu() []command {
	a, s, tools := w.app, w.shown, w.view.sidebar.tools
	return []command{
		{label: "Test a solution", trigger: ctrl(fyne.KeyT), checked: tools.open == tools.testerPage, run: tools.toggle(tools.testerPage)},
		{label: "Test it again", trigger: key(fyne.KeyF5), run: func() { tools.test("") }},
		{label: "Check an answer…", trigger: ctrl(fyne.KeyK), run: w.checker.show},
		{},
		{label: "Stop or resume the search", trigger: char('.'), run: a.ToggleSearch},
		{label: "Search memory…", run: func() {
			w.dialogs.Memory(s.Settings.MemoryMB, func(megabytes int) { a.Configure(func(s *workspace.Settings) { s.MemoryMB = megabytes }) })
		}},
	}
}

func (w *window) helpMenu() []command {
	var samples, studies []command
	for _, sample := range examples.Studies() {
		studies = append(studies, command{label: sample.Title, run: func() { w.opener.openText(sample.Text, sample.Title) }})
	}
	for _, g := range games.Judged() {
		for _, example := range g.Examples() {
			samples = append(samples, command{label: g.About().Title + ": " + example.Title, run: func() { w.opener.openExample(example) }})
		}
	}
	return []command{
		{label: "The games", trigger: key(fyne.KeyF1), run: w.dialogs.GameRules},
		{label: "Legend", run: w.dialogs.Legend},
		{label: "Keys", trigger: char('?'), run: w.commands.showKeys},
		{label: "Examples", items: samples},
		{label: "Studies", items: studies},
		{},
		{label: "About", run: func() { w.dialogs.About(w.toolkit.Icon()) }},
	}
}

func (w *window) mapMenu() []command {
	s, stage, tools := w.shown, w.view.stage, w.view.sidebar.tools
	configure := func(change func(*workspace.Settings)) func() { return func() { w.app.Configure(change) } }
	pieces := []command{{label: "Piece", items: tools.pieceMenu()}}
	if !tools.suits(tools.piecePage) {
		disable(pieces)
	}
	stepped, focus := "k", "the piece"
	if s.Editor != nil {
		focus = "the position"
	}
	if i := slices.IndexFunc(s.Fields, func(field app.Field) bool { return field.Steps }); i >= 0 {
		stepped = s.Fields[i].Name
	}
	items := []command{
		pieces[0],
		{label: "Lower " + stepped, trigger: char('['), run: func() { stage.sizeBar.Step(-1) }},
		{label: "Raise " + stepped, trigger: char(']'), run: func() { stage.sizeBar.Step(+1) }},
		{},
		{label: "Look", items: []command{
			{label: "Zoom in", trigger: char('+'), run: func() { stage.mapView.Zoom(zoomStep) }},
			{label: "Zoom out", trigger: char('-'), run: func() { stage.mapView.Zoom(1 / zoomStep) }},
			{label: "Fit the board", trigger: char('f'), run: stage.mapView.Fit},
			{label: "Go to " + focus, trigger: char('p'), run: func() { stage.goTo(w.shown.Diagram.Focus()) }},
			{label: "Go to the goal", trigger: char('g'), disabled: !stage.hasGoal(), run: func() { stage.goTo(w.shown.Diagram.Cells().Max) }},
			{label: "Go to the next stripe", trigger: char('n'), disabled: !stage.hasStripes(), run: stage.nextStripe},
			{label: "Go to a cell…", trigger: ctrl(fyne.KeyG), run: stage.askCell},
		}},
		{label: "Next layer", trigger: char('l'), run: stage.nextLayer},
		{label: "Colour for the player to move", trigger: char('v'), checked: s.Settings.ForMover, run: configure(func(s *workspace.Settings) { s.ForMover = !s.ForMover })},
		{label: "Count the axes from the goal", trigger: char('z'), checked: s.Settings.FromGoal, disabled: !stage.hasGoal(), run: configure(func(s *workspace.Settings) { s.FromGoal = !s.FromGoal })},
		{},
		{label: "Find or test a formula", trigger: ctrl(fyne.KeyF), checked: tools.open == tools.formulaPage, run: tools.toggle(tools.formulaPage)},
		{label: "Copy the table in view", trigger: ctrlShift(fyne.KeyT), disabled: !s.Hints, run: w.exporter.copyTable},
		{label: "Export the table in view…", disabled: !s.Hints, run: w.exporter.pickTable},
	}
	if !stage.showsMap() {
		disable(items)
	}
	return items
}

func disable(items []command) {
	for i := range items {
		items[i].disabled = true
		disable(items[i].items)
	}
}
