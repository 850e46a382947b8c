package background_test

import (
	"context"
	"slices"
	"testing"

	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/background/queue"
)

func TestOnlyTheLatestPostOfTheLatestWorkRuns(t *testing.T) {
	events, posted, release := queue.New(), make(chan struct{}), make(chan struct{})
	slot := background.NewSlot(events.Dispatch)
	var ran []string
	record := func(name string) func() { return func() { ran = append(ran, name) } }

	slot.Start(func(ctx context.Context, post background.Post) func() {
		post(record("stale"))
		posted <- struct{}{}
		<-ctx.Done()
		return record("stale end")
	})
	<-posted
	slot.Start(func(_ context.Context, post background.Post) func() {
		post(record("first"))
		post(record("second"))
		posted <- struct{}{}
		<-release
		return record("end")
	})
	<-posted
	events.RunUntil(t, func() bool { return len(ran) > 0 })
	close(release)
	events.RunUntil(t, func() bool { return !slot.Busy() })
	if want := []string{"second", "end"}; !slices.Equal(ran, want) {
		t.Errorf("ran %q, want %q", ran, want)
	}
}
