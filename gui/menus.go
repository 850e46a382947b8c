package gui

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/examples"
	"github.com/plyscope/plyscope/gui/internal/panel"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

// textStep is the change in text size for one press, in percent.
const textStep = 10

// Why several commands are off.
const (
	noMap      = "This board has no map"
	noRuleFile = "This board's game is not from a rule file"
)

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

// whyNoAnswers turns off whatever would show a student the value of a puzzle.
func (s *shell) whyNoAnswers() string { return unless(!s.shown.Case.ForStudents, panel.ForStudents) }

func (w *window) fileMenu() []command {
	a, s := w.app, w.shown
	recent := []command{}
	for _, path := range s.Settings.Recent {
		recent = append(recent, command{label: path, run: func() { w.opener.openPaths([]string{path}) }})
	}
	exported := func(f batch.Format) func() { return func() { w.exporter.pick(f) } }
	return slices.Concat([]command{
		{label: "New", items: []command{
			{label: "New case in this tab", trigger: ctrl(fyne.KeyN), off: w.whyNoAnswers(), run: a.Cases.Add},
			{label: "New study", trigger: ctrlShift(fyne.KeyN), run: a.Tabs.NewStudy},
			{label: "New game from rules…", trigger: ctrlShift(fyne.KeyR), run: w.opener.showGallery},
		}},
		{label: "Open…", trigger: ctrl(fyne.KeyO), run: w.opener.pick},
		{label: "Open input for the rule file…", off: unless(s.Editor != nil, noRuleFile), unlisted: true, run: w.opener.pickInput},
		{label: "Open recent", items: recent, off: unless(len(recent) > 0, "No file has been opened yet")},
		{},
	}, w.saveCommands(), []command{
		{label: "Export", off: w.whyNoAnswers(), items: turnOff([]command{
			{label: "Export judge input…", trigger: ctrl(fyne.KeyI), off: unless(s.Editor == nil, "A rule file's main can read an input, but not write one"), run: exported(batch.Input)},
			{label: "Export best moves…", trigger: ctrlShift(fyne.KeyE), run: exported(batch.Answer)},
			{label: "Export annotations…", run: exported(batch.JSON)},
			{label: "Export a picture…", run: exported(batch.PNG)},
			{label: "Export the table in view…", off: w.whyNoTable(), run: w.exporter.pickTable},
			{label: "Export a worksheet…", run: w.exporter.pickWorksheet},
		}, w.whyNoAnswers())},
		{},
		{label: "Close the tab", trigger: ctrl(fyne.KeyW), run: func() { w.closeTab(w.shown.Tab) }},
		{label: "Quit", trigger: ctrl(fyne.KeyQ), quits: true, run: w.quit},
	})
}

// saveCommands gives the keys to the rules on the board, unless there are none or they are a study's.
func (w *window) saveCommands() []command {
	s, then := w.shown, func() {}
	save := command{label: "Save the study", run: func() { w.exporter.saveStudy(then) }}
	saveAs := command{label: "Save the study as…", run: func() { w.exporter.pickStudy(then) }}
	other := command{label: "Save the rules", off: unless(s.Editor != nil, noRuleFile), unlisted: true, run: func() { w.exporter.saveRules(then) }}
	otherAs := command{label: "Save the rules as…", off: other.off, unlisted: s.Editor == nil, run: func() { w.exporter.pickRules(then) }}
	if s.Editor != nil && !s.IsStudy {
		save, saveAs, other, otherAs = other, otherAs, save, saveAs
		save.unlisted, other.unlisted = false, true
	}
	save.trigger, saveAs.trigger = ctrl(fyne.KeyS), ctrlShift(fyne.KeyS)
	return []command{save, saveAs, other, otherAs}
}

func (w *window) whyNoTable() string {
	return cmp.Or(unless(w.shown.Map != nil, noMap), unless(w.shown.Hints, "The values are hidden"))
}

func (w *window) editMenu() []command {
	a, s := w.app, w.shown
	noRedo, forStudents := unless(s.CanRedo, panel.NoRedo), w.whyNoAnswers()
	return []command{
		{label: "Undo", trigger: ctrl(fyne.KeyZ), off: unless(s.CanUndo, panel.NoUndo), run: a.Cases.Undo},
		{label: "Redo", trigger: ctrl(fyne.KeyY), off: noRedo, run: a.Cases.Redo},
		{label: "Redo", trigger: ctrlShift(fyne.KeyZ), off: noRedo, unlisted: true, run: a.Cases.Redo},
		{},
		{label: "Copy", items: []command{
			{label: "Copy the judge's input", trigger: ctrl(fyne.KeyC), off: unless(s.Judge.Input != "", panel.NothingToCopy(s.Judge.InputNote)), run: w.exporter.copyInput},
			{label: "Copy the judge's answer", trigger: ctrlShift(fyne.KeyC), off: unless(s.Judge.Answer != "", panel.NothingToCopy(s.Judge.AnswerNote)), run: w.exporter.copyAnswer},
			{label: "Copy the table in view", trigger: ctrlShift(fyne.KeyT), off: w.whyNoTable(), run: w.exporter.copyTable},
		}},
		{label: "Paste and open", trigger: ctrl(fyne.KeyV), run: w.opener.paste},
		{},
		{label: "Edit the position", trigger: ctrl(fyne.KeyE), checked: s.Mode == app.Edit, off: forStudents, run: w.toggleMode(app.Edit)},
		{label: "Clear the board", off: cmp.Or(forStudents, unless(s.CanClear, "The board has no marks")), unlisted: true, run: a.Modes.Clear},
		{label: "Recentre the grid", trigger: char('r'), off: unless(s.CanRecentre, panel.Centred), unlisted: true, run: a.Modes.Recentre},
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
	notMarking := cmp.Or(unless(w.shown.Mode == app.Edit, "Marks are placed and removed in Edit"), unless(w.shown.Cursor != nil, "No cell is chosen"))
	return []command{
		{label: "Choose the cell above", trigger: char('w'), run: move(-1, 0)},
		{label: "Choose the cell to the left", trigger: char('a'), run: move(0, -1)},
		{label: "Choose the cell below", trigger: char('s'), run: move(+1, 0)},
		{label: "Choose the cell to the right", trigger: char('d'), run: move(0, +1)},
		{label: "Choose the next move in the list", trigger: char('j'), run: stage.withKeys(func() { a.Cursor.Step(+1) })},
		{label: "Choose the previous move in the list", trigger: char('k'), run: stage.withKeys(func() { a.Cursor.Step(-1) })},
		{label: "Click the chosen cell", trigger: key(fyne.KeyReturn), run: a.Moves.ActivateChosen},
		{label: "Choose no cell, or close a dialog", trigger: key(fyne.KeyEscape), run: a.Cursor.Hide},
		{label: "In Edit, place X", trigger: char('x'), off: notMarking, run: put(game.PutFirst)},
		{label: "In Edit, place O", trigger: char('o'), off: notMarking, run: put(game.PutSecond)},
		{label: "In Edit, remove the mark", trigger: key(fyne.KeyBackspace), off: notMarking, run: put(game.Erase)},
	}
}

func (w *window) gameMenu() []command {
	a, s := w.app, w.shown
	var choices []command
	for i, g := range games.All() {
		number := ctrl(fyne.KeyName(strconv.Itoa(i + 1)))
		choices = append(choices, command{label: "Switch to " + g.About().Title, trigger: number, checked: g == s.Game, run: func() { a.Cases.SetGame(g) }})
	}
	rules := command{label: "Choose rules for tic-tac-toe…", trigger: ctrl(fyne.KeyR), off: w.whyNoAnswers(), run: w.view.askRules}
	if s.Editor != nil {
		rules.label, rules.checked, rules.off = "Show the rule editor", w.view.editor.Visible(), ""
	}
	forStudents, illegal := w.whyNoAnswers(), unless(s.Position != nil, "The position is not legal")
	over := unless(s.Position == nil || s.Position.Result() == analysis.Unknown, "The game is over")
	notPlaying := unless(s.Mode == app.Play, "That is for a game against the computer")
	return []command{
		{unlisted: true, items: choices},
		rules,
		{},
		{label: "Play the best move", trigger: key(fyne.KeySpace), off: cmp.Or(illegal, over), run: a.Moves.PlayBest},
		{label: "Mend the last mistake", trigger: char('b'), off: unless(s.Summary.Better != "", "The last move is not marked as a mistake"), unlisted: true, run: a.Moves.PlayBetter},
		{label: "Go through the moves", items: w.stepMenu()},
		{},
		{label: "Play the computer", trigger: ctrl(fyne.KeyP), checked: s.Mode == app.Play, off: cmp.Or(forStudents, illegal), run: w.toggleMode(app.Play)},
		{label: "Change sides with the computer", trigger: char('c'), off: notPlaying, unlisted: true, run: func() { a.Modes.PlayAs(s.Match.Human.Other()) }},
		{label: "Take back my move", trigger: char('t'), off: cmp.Or(notPlaying, unless(s.Match.CanTakeBack, panel.NoOwnMove)), unlisted: true, run: a.Modes.TakeBack},
		{label: "Practice: solve puzzles", trigger: ctrlShift(fyne.KeyL), checked: s.Mode == app.Practice, run: func() { a.Modes.Enter(app.Practice) }},
		w.opener.sumCommand(),
	}
}

func (w *window) stepMenu() []command {
	moves, s := w.app.Moves, w.shown
	sibling := func(step int) func() {
		return func() { moves.Go(func(tree study.Tree) study.Tree { return tree.Sibling(step) }) }
	}
	ply := s.Case.Tree.Ply()
	atStart, atEnd := panel.WhyNoStepBack(s), unless(ply < len(s.History.Steps)-1, panel.AtEnd)
	return []command{
		{label: "Previous move", trigger: key(fyne.KeyLeft), off: atStart, run: func() { moves.Step(-1) }},
		{label: "Next move", trigger: key(fyne.KeyRight), off: atEnd, run: func() { moves.Step(+1) }},
		{label: "Go to the start of the moves", trigger: key(fyne.KeyHome), off: atStart, run: func() { moves.GoToPly(0) }},
		{label: "Go to the end of the moves", trigger: key(fyne.KeyEnd), off: atEnd, run: func() { moves.Go(study.Tree.End) }},
		{label: "Previous variation", trigger: key(fyne.KeyUp), off: atStart, run: sibling(-1)},
		{label: "Next variation", trigger: key(fyne.KeyDown), off: atStart, run: sibling(+1)},
	}
}

func (w *window) viewMenu() []command {
	a, settings := w.app, w.shown.Settings
	themed := func(label string, theme workspace.Theme) command {
		return command{label: label, checked: settings.Theme == theme, run: func() { a.Configure(func(s *workspace.Settings) { s.Theme = theme }) }}
	}
	percent := settings.TextPercent
	resize := func(percent int) func() {
		return func() { a.Configure(func(s *workspace.Settings) { s.TextPercent = percent }) }
	}
	turn := func(step int) func() { return func() { a.Tabs.Select(w.shown.Tab + step) } }
	return []command{
		{unlisted: true, items: turnOff([]command{
			{label: "Next tab", trigger: ctrl(fyne.KeyPageDown), run: turn(+1)},
			{label: "Next tab", trigger: ctrlTab(0), run: turn(+1)},
			{label: "Previous tab", trigger: ctrl(fyne.KeyPageUp), run: turn(-1)},
			{label: "Previous tab", trigger: ctrlTab(fyne.KeyModifierShift), run: turn(-1)},
		}, unless(len(w.shown.Tabs) > 1, "Only one tab is open"))},
		{label: cmp.Or(w.shown.HintAction, "Hide the hints"), trigger: char('h'), checked: settings.HideHints && w.shown.HintAction == "", run: a.Modes.ToggleHints},
		{label: "Show the case list", trigger: ctrl(fyne.KeyB), checked: w.view.cases.Visible(), off: unless(panel.HasCases(w.shown), panel.NoList), run: w.view.toggleCases},
		{},
		{label: "Theme", items: []command{
			themed("System theme", workspace.SystemTheme), themed("Light theme", workspace.LightTheme), themed("Dark theme", workspace.DarkTheme),
		}},
		{label: "Text size", items: []command{
			{label: "Larger text", trigger: ctrl(fyne.KeyEqual), off: unless(percent < workspace.MaxTextPercent, "The text is at its largest"), run: resize(percent + textStep)},
			{label: "Smaller text", trigger: ctrl(fyne.KeyMinus), off: unless(percent > workspace.MinTextPercent, "The text is at its smallest"), run: resize(percent - textStep)},
			{label: "Normal text", trigger: ctrl(fyne.Key0), run: resize(100)},
		}},
		{label: "Full screen", trigger: key(fyne.KeyF11), run: func() { w.frame.SetFullScreen(!w.frame.FullScreen()) }},
	}
}

func (w *window) toolsMenu() []command {
	a, s, tools := w.app, w.shown, w.view.sidebar.tools
	idle := unless(s.Search.Running || s.Search.Stopped, "No search is under way")
	return []command{
		{label: "Test a solution", trigger: ctrl(fyne.KeyT), checked: tools.open == tools.testerPage, off: w.whyNoAnswers(), run: tools.toggle(tools.testerPage)},
		{label: "Test the solution again", trigger: key(fyne.KeyF5), off: w.whyNoAnswers(), unlisted: true, run: func() { tools.test("") }},
		{label: "Check an answer…", trigger: ctrl(fyne.KeyK), off: cmp.Or(w.whyNoAnswers(), w.checker.whyOff()), run: w.checker.show},
		{},
		{label: "Stop or resume the search", trigger: char('.'), off: idle, unlisted: true, run: a.ToggleSearch},
		{label: "Search memory…", run: func() {
			w.dialogs.Memory(s.Settings.MemoryMB, func(megabytes int) { a.Configure(func(s *workspace.Settings) { s.MemoryMB = megabytes }) })
		}},
	}
}

func (w *window) helpMenu() []command {
	var samples []command
	for _, sample := range examples.Studies() {
		samples = append(samples, command{label: "Study: " + sample.Title, run: func() { w.opener.openText(sample.Text, sample.Title) }})
	}
	samples = append(samples, command{})
	for _, g := range games.Judged() {
		for _, example := range g.Examples() {
			samples = append(samples, command{label: g.About().Title + ": " + example.Title, run: func() { w.opener.openExample(example) }})
		}
	}
	return []command{
		{label: "Find a command…", trigger: ctrlShift(fyne.KeyP), run: w.commands.showPalette},
		{label: "Keys", trigger: char('?'), run: w.commands.showKeys},
		{},
		{label: "The games", trigger: key(fyne.KeyF1), run: w.dialogs.GameRules},
		{label: "Legend", run: w.dialogs.Legend},
		{label: "Examples", items: samples},
		{},
		{label: "About", run: func() { w.dialogs.About(w.toolkit.Icon()) }},
	}
}
