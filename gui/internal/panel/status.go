package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
)

// Search is the state of the search, as the status bar shows it.
type Search struct {
	Text        string
	Done, Total int
	// Slow is set when the search has gone on long enough to be worth a meter and a Stop button.
	Slow, Stopped bool
}

// Status is the bar at the bottom: the search at the left, and the latest news at the right.
type Status struct {
	*fyne.Container
	progress, news        *controls.Text
	meter                 *controls.Meter
	stop, resume, details *controls.Button
}

// NewStatus returns the panel.
func NewStatus(onStop, onResume, onDetails func()) *Status {
	s := &Status{
		progress: controls.NewText("").Muted().Small(), news: controls.NewText("").Small().Truncated(), meter: controls.NewMeter(),
		stop:    controls.NewFlatButton("Stop", theme.MediaStopIcon(), onStop),
		resume:  controls.NewFlatButton("Resume", theme.MediaPlayIcon(), onResume),
		details: controls.NewFlatButton("Details", theme.InfoIcon(), onDetails),
	}
	s.details.Hide()
	search := container.NewHBox(s.stop, s.resume, s.meter, container.NewCenter(s.progress))
	bar := container.NewBorder(nil, nil, search, s.details, controls.Pad(3, 12, s.news))
	s.Container = controls.AtLeast(0, 2.3, bar)
	return s
}

// SetSearch shows the search.
func (s *Status) SetSearch(search Search) {
	s.progress.Set(search.Text)
	s.meter.Set(search.Done, search.Total)
	controls.SetVisible(s.meter, search.Slow || search.Stopped)
	controls.SetVisible(s.stop, search.Slow)
	controls.SetVisible(s.resume, search.Stopped)
}

// SetNews shows what just happened, and whether there is more to read.
func (s *Status) SetNews(text string, hasDetails bool) {
	s.news.Set(text)
	controls.SetVisible(s.details, hasDetails)
}
