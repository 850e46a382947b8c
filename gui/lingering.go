package gui

import (
	"context"

	"github.com/plyscope/plyscope/internal/background"
)

// lingering tells a search that goes on from the many that are over in a blink, whose controls would only flicker.
type lingering struct {
	timer  *background.Slot
	onLong func()
	long   bool
}

func newLingering(dispatch background.Dispatch, onLong func()) *lingering {
	return &lingering{timer: background.NewSlot(dispatch), onLong: onLong}
}

func (l *lingering) set(searching bool) {
	switch {
	case !searching:
		l.timer.Stop()
		l.long = false
	case !l.long && !l.timer.Busy():
		l.timer.Start(func(ctx context.Context, _ background.Post) func() {
			background.Sleep(ctx, slowSearch)
			return func() {
				l.long = true
				l.onLong()
			}
		})
	}
}
