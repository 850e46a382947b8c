package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
)

// MatchEvents is what the controls of a game against the computer report.
type MatchEvents struct {
	OnSide                                         func(analysis.Side)
	OnTakeBack, OnHint, OnContinue, OnFirstMistake func()
}

// MatchState is what those controls show.
type MatchState struct {
	Players                                    [2]string
	Human                                      analysis.Side
	CanTakeBack, CanHint, Waiting, ShowMistake bool
}

// Match is the controls of a game against the computer.
type Match struct {
	*fyne.Container
	sides                           *controls.Segments
	takeBack, hint, resume, mistake *controls.Button
}

// NewMatch returns the panel.
func NewMatch(events MatchEvents) *Match {
	m := &Match{
		sides:    controls.NewSegments(func(side int) { events.OnSide(analysis.Side(side)) }, "", ""),
		takeBack: controls.NewButton("Take back", theme.ContentUndoIcon(), events.OnTakeBack),
		hint:     controls.NewButton("Hint", theme.VisibilityIcon(), events.OnHint),
		resume:   controls.NewButton("Continue", theme.MediaPlayIcon(), events.OnContinue),
		mistake:  controls.NewButton("Show my first mistake", theme.SearchIcon(), events.OnFirstMistake),
	}
	m.resume.Importance, m.mistake.Importance = widget.HighImportance, widget.HighImportance
	m.Container = controls.Pad(4, 4, container.NewVBox(
		container.NewHBox(container.NewCenter(controls.NewText("You play")), m.sides.Container),
		container.NewGridWithColumns(2, m.takeBack, m.hint), m.resume, m.mistake,
	))
	return m
}

// Set shows a state.
func (m *Match) Set(state MatchState) {
	for side, name := range state.Players {
		m.sides.SetLabel(side, name)
	}
	m.sides.Choose(int(state.Human))
	m.takeBack.SetEnabled(state.CanTakeBack)
	m.hint.SetEnabled(state.CanHint)
	controls.SetVisible(m.resume, state.Waiting)
	controls.SetVisible(m.mistake, state.ShowMistake)
}

// Practice is the controls of a puzzle.
type Practice struct {
	*fyne.Container
	answer *controls.Button
}

// NewPractice returns the panel.
func NewPractice(onAnswer, onNext func()) *Practice {
	p := &Practice{answer: controls.NewButton("Show answer", theme.VisibilityIcon(), onAnswer)}
	p.Container = controls.Pad(4, 4, container.NewGridWithColumns(2, p.answer, controls.NewButton("Next position", theme.MediaSkipNextIcon(), onNext)))
	return p
}

// Set tells whether the answer is on show.
func (p *Practice) Set(answered bool) { p.answer.SetEnabled(!answered) }
