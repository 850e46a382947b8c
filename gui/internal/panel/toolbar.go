package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/desk"
	"github.com/plyscope/plyscope/internal/study"
)

// ToolbarEvents is what the toolbar reports.
type ToolbarEvents struct {
	OnOpen, OnExport, OnUndo, OnRedo func()
	OnGame                           func(study.Game)
	OnMode                           func(desk.Mode)
}

// Toolbar is the bar at the top of the window.
type Toolbar struct {
	*fyne.Container
	games, modes *controls.Segments
	undo, redo   *controls.Button
}

// NewToolbar returns the panel.
func NewToolbar(events ToolbarEvents) *Toolbar {
	t := &Toolbar{
		games: controls.NewSegments(func(i int) { events.OnGame(study.Game(i)) }, "Tic-tac-toe", "Chess piece"),
		modes: controls.NewSegments(func(i int) { events.OnMode(desk.Mode(i)) }, "Analyse", "Edit", "Play", "Practice"),
		undo:  controls.NewFlatButton("", theme.ContentUndoIcon(), events.OnUndo),
		redo:  controls.NewFlatButton("", theme.ContentRedoIcon(), events.OnRedo),
	}
	t.Container = container.NewHBox(
		controls.NewFlatButton("Open", theme.FolderOpenIcon(), events.OnOpen), controls.NewFlatButton("Export", theme.DownloadIcon(), events.OnExport),
		layout.NewSpacer(), t.games.Container, controls.Pad(0, 8, t.modes.Container), layout.NewSpacer(), t.undo, t.redo,
	)
	return t
}

// Set shows the game and the mode, and whether undo and redo are possible.
func (t *Toolbar) Set(game study.Game, mode desk.Mode, canUndo, canRedo bool) {
	t.games.Choose(int(game))
	t.modes.Choose(int(mode))
	t.undo.SetEnabled(canUndo)
	t.redo.SetEnabled(canRedo)
}

// RulesBar is the bar above the tic-tac-toe board.
type RulesBar struct {
	*fyne.Container
	name        *controls.Text
	start, wipe *controls.Button
}

// NewRulesBar returns the panel.
func NewRulesBar(onRules, onNew, onClear func()) *RulesBar {
	b := &RulesBar{
		name:  controls.NewText("").Muted().Truncated(),
		start: controls.NewFlatButton("New game", nil, onNew), wipe: controls.NewFlatButton("Clear board", nil, onClear),
	}
	buttons := container.New(layout.NewCustomPaddedHBoxLayout(0), controls.NewFlatButton("Rules…", nil, onRules), b.start, b.wipe)
	b.Container = container.NewBorder(nil, nil, nil, buttons, b.name)
	return b
}

// Set names the rules. Under edit, the bar offers to clear the board rather than start a game.
func (b *RulesBar) Set(rules string, editing bool) {
	b.name.Set(rules)
	controls.SetVisible(b.start, !editing)
	controls.SetVisible(b.wipe, editing)
}
