package panel

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
)

// Status is the bar at the bottom: the search at the left, and the latest message at the right.
type Status struct {
	*fyne.Container
	progress, message     *controls.Text
	meter                 *controls.Meter
	stop, resume, details *controls.Button
	said                  string
	lines                 []string // of the details
}

// NewStatus returns the panel.
func NewStatus(onToggle func(), onDetails func(lines ...string)) *Status {
	s := &Status{
		progress: controls.NewText("").Muted().Small(), message: controls.NewText("").Small().Truncated(), meter: controls.NewMeter(),
		stop:   controls.NewFlatButton("Stop", theme.MediaStopIcon(), onToggle),
		resume: controls.NewFlatButton("Resume", theme.MediaPlayIcon(), onToggle),
	}
	s.details = controls.NewFlatButton("Details", theme.InfoIcon(), func() { onDetails(s.lines...) })
	s.details.Hide()
	search := container.NewHBox(s.stop, s.resume, s.meter, container.NewCenter(s.progress))
	bar := container.NewBorder(nil, nil, search, s.details, controls.Pad(0, 12, container.NewVBox(layout.NewSpacer(), s.message, layout.NewSpacer())))
	s.Container = controls.AtLeast(0, 2.3, bar)
	return s
}

// SetSearch shows the search. slow tells that it has gone on long enough to be worth a meter and a Stop button.
func (s *Status) SetSearch(search app.Search, slow bool) {
	s.progress.Set(search.Text)
	s.meter.Set(search.Solved(), len(search.Moves))
	controls.SetVisible(s.meter, slow || search.Stopped)
	controls.SetVisible(s.stop, slow)
	controls.SetVisible(s.resume, search.Stopped)
}

// Say shows what just happened and needs no answer. Here it moves nothing.
func (s *Status) Say(text string, details ...string) {
	s.said, s.lines = text, details
	s.message.Set(text)
	controls.SetVisible(s.details, len(details) > 0)
}

// Aside shows a text in place of the message, which an empty one brings back.
func (s *Status) Aside(text string) { s.message.Set(cmp.Or(text, s.said)) }
