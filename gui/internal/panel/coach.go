package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/words"
)

// NewMatch is the controls of a game against the computer.
func NewMatch(a *app.App) Panel {
	sides := controls.NewSegments(func(side int) { a.Modes.PlayAs(analysis.Side(side)) }, "", "")
	takeBack := controls.NewButton("Take back", theme.ContentUndoIcon(), a.Modes.TakeBack)
	hint := controls.NewButton("Hint", theme.VisibilityIcon(), a.Modes.ToggleHints)
	resume := controls.NewButton("Continue", theme.MediaPlayIcon(), a.Modes.Continue)
	mistake := controls.NewButton("Show my first mistake", theme.SearchIcon(), a.Modes.ShowFirstMistake)
	again := controls.NewButton("Play again", theme.MediaReplayIcon(), nil)
	resume.Importance, mistake.Importance = widget.HighImportance, widget.HighImportance
	opponent := controls.NewSelect(app.Opponents(), func(horizon int) {
		a.Configure(func(s *workspace.Settings) { s.Horizon = horizon })
		controls.Unfocus() // or the list would go on taking the keys
	})
	root := controls.Pad(4, 4, container.NewVBox(
		container.NewHBox(container.NewCenter(controls.NewText("You play")), sides.Container),
		container.NewBorder(nil, nil, container.NewCenter(controls.NewText("Opponent")), nil, opponent),
		controls.Wrap(takeBack, hint), resume, mistake, again,
	))
	return Panel{root, func(s app.Snapshot) {
		for side, name := range s.Game.About().Players {
			sides.Buttons[side].SetText(name)
		}
		if opponent.SelectedIndex() != s.Settings.Horizon {
			opponent.Selected = opponent.Options[s.Settings.Horizon] // without OnChanged
			opponent.Refresh()
		}
		sides.Choose(int(s.Match.Human))
		takeBack.SetEnabled(s.Match.CanTakeBack, NoOwnMove)
		hint.SetEnabled(s.Match.CanHint, "A hint is for your own turn")
		controls.SetVisible(resume, s.Match.Waiting)
		again.OnTapped = func() { a.Modes.PlayAs(s.Match.Human) }
		controls.SetVisible(again, s.Match.CanPlayAgain)
		controls.SetVisible(mistake, s.Match.HasMistake)
		controls.SetVisible(root, s.Mode == app.Play)
	}}
}

// NewPractice is the controls of a puzzle.
func NewPractice(a *app.App) Panel {
	progress := controls.NewText("").Muted().Truncated()
	answer := controls.NewButton("", theme.VisibilityIcon(), a.Modes.ToggleHints)
	answer.Meaning = "Show answer"
	next := controls.NewButton("", theme.MediaSkipNextIcon(), a.Modes.NextPuzzle)
	const roomForBoth = 19 // ems; a second row would push the question out of a small window
	buttons := controls.Adaptive(0, controls.Wrap(answer, next), func(ems float32) { answer.Spell(ems >= roomForBoth) })
	root := controls.Pad(4, 4, controls.Column(progress, buttons))
	return Panel{root, func(s app.Snapshot) {
		progress.Set(s.Puzzle.Progress)
		controls.SetVisible(progress, s.Puzzle.Progress != "")
		answer.SetEnabled(!s.Hints && s.Puzzle.Results == nil, "No puzzle is waiting for an answer")
		next.SetText(s.Puzzle.Next)
		next.SetMain(s.Hints && s.Puzzle.Results == nil)
		controls.SetVisible(root, s.Mode == app.Practice)
	}}
}

// NewResults lists how each puzzle of a study went, and offers the missed ones again.
func NewResults(a *app.App) Panel {
	const mostRows = 6 // more are scrolled to
	var results []app.Result
	rows := controls.NewRows(func() int { return len(results) }, func(index int) controls.Row {
		result := results[index]
		row := controls.Row{Badge: "+", Outcome: analysis.Win, Title: result.Name, Details: []string{string(result.Grade)}}
		if result.Grade != app.Solved {
			row.Badge, row.Alarm, row.Details = "×", true, append(row.Details, "missed")
		}
		return row
	})
	rows.OnTapped = func(index int, _ fyne.KeyModifier) { a.Modes.Repose(index) }
	least := func() fyne.Size { return fyne.NewSize(0, float32(min(len(results), mostRows))*controls.RowHeight()) }
	retry := controls.NewButton("", theme.MediaReplayIcon(), a.Modes.RetryMissed)
	retry.SetMain(true)
	root := controls.Pad(4, 4, container.NewVBox(controls.Arrange(least, rows.Resize, rows), retry))
	return Panel{root, func(s app.Snapshot) {
		results = s.Puzzle.Results
		retry.SetText(words.Plural(s.Puzzle.Missed, "Retry the %d missed puzzle", "Retry the %d missed puzzles"))
		controls.SetVisible(retry, s.Puzzle.Missed > 0)
		controls.SetVisible(root, results != nil)
		if results != nil {
			root.Refresh()
		}
	}}
}
