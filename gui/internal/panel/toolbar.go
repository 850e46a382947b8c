package panel

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

// NewToolbar is the bar at the top of the window.
func NewToolbar(a *app.App, onOpen, onExport, onCases func()) Panel {
	titles := controls.Texts(games.All(), func(g game.Game) string { return g.About().Title })
	chooser := controls.NewSegments(func(i int) { a.Cases.SetGame(games.All()[i]) }, titles...)
	mode := controls.NewSegments(func(i int) { a.Modes.Enter(app.Mode(i)) }, "Analyse", "Edit", "Play", "Practice")
	undo, redo := controls.NewFlatButton("", theme.ContentUndoIcon(), a.Cases.Undo), controls.NewFlatButton("", theme.ContentRedoIcon(), a.Cases.Redo)
	open, export := controls.NewFlatButton("", theme.FolderOpenIcon(), onOpen), controls.NewFlatButton("", theme.DownloadIcon(), onExport)
	cases := controls.NewFlatButton("", theme.ListIcon(), onCases)
	root := tightRow(map[*controls.Button]string{open: "Open", export: "Export"},
		cases, open, export, layout.NewSpacer(), chooser.Container, controls.Pad(0, 8, mode.Container), layout.NewSpacer(), undo, redo,
	)
	return Panel{root, func(s app.Snapshot) {
		cases.SetEnabled(HasCases(s), NoList)
		chooser.Choose(slices.Index(games.All(), s.Game))
		mode.Choose(int(s.Mode))
		for _, button := range mode.Buttons[:app.Practice] {
			button.SetEnabled(!s.Case.ForStudents, ForStudents)
		}
		undo.SetEnabled(s.CanUndo, NoUndo)
		redo.SetEnabled(s.CanRedo, NoRedo)
	}}
}

// tightRow leaves some buttons their icons alone where their labels would not fit.
func tightRow(labels map[*controls.Button]string, objects ...fyne.CanvasObject) *fyne.Container {
	row := layout.NewHBoxLayout()
	least := func() fyne.Size {
		size := row.MinSize(objects)
		for button := range labels {
			size.Width -= button.MinSize().Width - button.MinSize().Height
		}
		return size
	}
	return controls.Arrange(least, func(size fyne.Size) {
		roomy := size.Width > least().Width+8*look.Em()
		for button, label := range labels {
			if !roomy {
				label = ""
			}
			button.SetText(label)
		}
		row.Layout(objects, size)
	}, objects...)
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
		controls.SetVisible(starting, s.Mode != app.Edit || isSum)
		controls.SetVisible(editing, s.Mode == app.Edit && !isSum)
	}}
}
