package panel

import (
	"slices"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

// NewToolbar is the bar at the top of the window.
func NewToolbar(a *app.App, onOpen, onExport, onCases func()) Panel {
	titles := controls.Texts(games.All(), func(g game.Game) string { return g.About().Title })
	setGame := func(i int) { a.Cases.SetGame(games.All()[i]) }
	chooser := controls.NewSegments(setGame, titles...)
	shortChooser := controls.NewSelect(titles, func(i int) {
		controls.Unfocus() // or the list would go on taking the keys
		setGame(i)
	})
	shortChooser.PlaceHolder = "Chess piece" // which sets its width
	mode := controls.NewSegments(func(i int) { a.Modes.Enter(app.Mode(i)) }, "Analyse", "Edit", "Play", "Practice")
	undo, redo := controls.NewIconButton("Undo", theme.ContentUndoIcon(), a.Cases.Undo), controls.NewIconButton("Redo", theme.ContentRedoIcon(), a.Cases.Redo)
	open, export := controls.NewIconButton("Open", theme.FolderOpenIcon(), onOpen), controls.NewIconButton("Export", theme.DownloadIcon(), onExport)
	cases := controls.NewIconButton("Show or hide the case list", theme.ListIcon(), onCases)
	row := container.NewHBox(
		cases, open, export, layout.NewSpacer(), chooser.Container, shortChooser, controls.Pad(0, 8, mode.Container), layout.NewSpacer(), undo, redo,
	)
	const leastRoom, roomForGames, roomForLabels = 41, 53, 62 // ems
	root := controls.Adaptive(leastRoom, row, func(ems float32) {
		open.Spell(ems >= roomForLabels)
		export.Spell(ems >= roomForLabels)
		controls.SetVisible(chooser.Container, ems >= roomForGames)
		controls.SetVisible(shortChooser, ems < roomForGames)
	})
	return Panel{root, func(s app.Snapshot) {
		cases.SetEnabled(HasCases(s), NoList)
		chooser.Choose(slices.Index(games.All(), s.Game))
		if title := s.Game.About().Title; title != shortChooser.Selected {
			shortChooser.Selected = title // without OnChanged
			shortChooser.Refresh()
		}
		mode.Choose(int(s.Mode))
		for _, button := range mode.Buttons[:app.Practice] {
			button.SetEnabled(!s.Case.ForStudents, ForStudents)
		}
		export.SetEnabled(!s.Case.ForStudents, ForStudents)
		undo.SetEnabled(s.CanUndo, NoUndo)
		redo.SetEnabled(s.CanRedo, NoRedo)
	}}
}

// NewRulesBar names the rules above a grid. Under Edit, it offers to recentre or clear the board rather than start a game.
func NewRulesBar(a *app.App, onRules func()) Panel {
	name, recentre := controls.NewText("").Muted().Truncated(), controls.NewFlatButton("Recentre", nil, a.Modes.Recentre)
	rules := controls.NewFlatButton("Rules…", nil, onRules)
	starting := controls.Beside(rules, controls.NewFlatButton("New game", nil, a.Cases.StartAgain))
	editing := controls.Beside(recentre, controls.NewFlatButton("Clear board", nil, a.Modes.Clear))
	return Panel{container.NewBorder(nil, nil, nil, controls.Beside(starting, editing), name), func(s app.Snapshot) {
		name.Set(s.Rules)
		recentre.SetEnabled(s.CanRecentre, Centred)
		_, isSum := s.Case.Board().(game.Compound) // whose boards have their own rules, and no marks
		controls.SetVisible(rules, !isSum)
		controls.SetVisible(starting, (s.Mode != app.Edit || isSum) && !s.Case.ForStudents)
		controls.SetVisible(editing, s.Mode == app.Edit && !isSum)
	}}
}
