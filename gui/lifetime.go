package gui

import (
	"context"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/gui/internal/panel"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/words"
)

// environment is what tests replace.
type environment struct {
	storage                 string // the folder of the workspace
	dispatch                background.Dispatch
	random                  *rand.Rand
	replyDelay, typingPause time.Duration
	// usKey gives the character that a key has on a US keyboard, or 0.
	usKey func(fyne.HardwareKey) rune
}

// lifetime is the window from its start to its end: it loads the workspace, and at the end saves it and stops all work.
type lifetime struct {
	gate    *background.Gate
	store   *workspace.Store
	loading *background.Slot
	window  *window // nil until the workspace is loaded
}

// begin shows the progress of loading in the frame, and then the window, with the files given.
func begin(toolkit fyne.App, frame fyne.Window, env environment, paths []string) *lifetime {
	l := &lifetime{gate: background.NewGate(env.dispatch)}
	env.dispatch = l.gate.Dispatch
	l.store = workspace.Open(env.storage, func(err error) {
		env.dispatch(func() {
			l.window.dialogs.Tell("The workspace cannot be saved", words.Sentence(err.Error())+".", "Plyscope tries again at every change, and asks before it quits with unsaved work.")
		})
	})
	settings := l.store.Settings()
	page, showProgress := panel.NewLoading()
	look.Apply(toolkit, settings)
	frame.SetPadded(false)
	frame.SetContent(page)
	frame.Resize(fyne.NewSize(settings.Width, settings.Height))
	frame.SetOnClosed(l.gate.Shut)

	l.loading = background.NewSlot(env.dispatch)
	l.loading.Start(func(ctx context.Context, post background.Post) func() {
		post = post.Every(progressInterval)
		saved, notices := l.store.Load(ctx, func(done, total int) { post(func() { showProgress(done, total) }) })
		return func() {
			l.window = newWindow(toolkit, frame, env, saved, l.store)
			if len(notices) > 0 {
				l.window.dialogs.Tell("Workspace", notices...)
			}
			l.window.opener.openPaths(paths)
			l.seekOrphans()
		}
	})
	return l
}

// seekOrphans offers the work that other copies have left behind.
func (l *lifetime) seekOrphans() {
	l.loading.Start(func(ctx context.Context, _ background.Post) func() {
		orphans := l.store.Orphans(ctx)
		return func() {
			for _, orphan := range orphans {
				l.window.opener.offerOrphan(orphan, func() { l.store.Adopt(orphan, l.window.app.Workspace()) })
			}
		}
	})
}

// end stops results from arriving, writes the workspace, and only then waits for the work to end, a tested program's included.
func (l *lifetime) end() error {
	l.gate.Shut()
	l.loading.Close()
	if l.window == nil {
		return l.store.Close()
	}
	l.window.app.Close()
	defer l.window.endJobs()
	return l.store.Close()
}
