package gui

import (
	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/gui/internal/panel"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/draw"
	commandline "github.com/plyscope/plyscope/internal/judge/command"
)

// shell is what every part of the window works with.
type shell struct {
	toolkit  fyne.App
	frame    fyne.Window
	dispatch background.Dispatch
	app      *app.App
	shown    app.Snapshot
	dialogs  *dialogs.Stack
	status   *panel.Status
	folder   string // of the file last opened or written in this run
}

// window wires the parts together. What they do is in their own files.
type window struct {
	*shell
	view     *view
	commands *commands
	opener   *opener
	exporter *exporter
	tester   *tester
	checker  *checker
	store    *workspace.Store
	quitting *job
}

func newWindow(toolkit fyne.App, frame fyne.Window, env environment, saved workspace.Workspace, store *workspace.Store) *window {
	w := &window{shell: &shell{toolkit: toolkit, frame: frame, dispatch: env.dispatch, dialogs: dialogs.NewStack(frame.Canvas())}}
	w.app = app.New(saved, app.Config{
		Dispatch: env.dispatch, Random: env.random, ReplyDelay: env.replyDelay, TypingPause: env.typingPause, OnChange: w.render, OnSave: store.Save,
	})
	w.status = panel.NewStatus(w.app.ToggleSearch, w.dialogs.Details)
	w.opener, w.tester, w.checker = &opener{w.shell, newJob(w.shell)}, newTester(w.shell), newChecker(w.shell)
	w.exporter = &exporter{shell: w.shell, job: newJob(w.shell), camera: func() draw.View { return w.view.stage.mapView.View() }}
	w.store, w.quitting = store, newJob(w.shell)
	w.view = newView(w)
	w.commands = &commands{shell: w.shell, tree: w.menus, usKey: env.usKey}

	w.app.Start()
	w.commands.listen()
	frame.SetContent(controls.NewRoot(w.view.root, w.status.Aside))
	w.render(w.shown) // now that the lists have their sizes, and can scroll
	frame.SetCloseIntercept(w.quit)
	frame.SetOnDropped(func(_ fyne.Position, items []fyne.URI) { w.dropped(items) })
	w.view.onResized = func() {
		w.app.SetWindowSize(frame.Canvas().Size().Components())
		w.commands.refresh() // a column may have come or gone
	}
	return w
}

func (w *window) render(snapshot app.Snapshot) {
	if snapshot.Tab != w.shown.Tab || snapshot.Game != w.shown.Game || snapshot.Mode != w.shown.Mode {
		w.status.Say("") // it is stale
	} else if snapshot.Position != w.shown.Position {
		w.status.Aside("")
	}
	if snapshot.RulesSaved != w.shown.RulesSaved {
		defer w.tester.rulesSaved()
	}
	w.shown = snapshot
	look.Apply(w.toolkit, w.shown.Settings)
	w.view.render()
	w.commands.refresh()
}

// endJobs stops the background jobs and waits for them. A file that was asked for just before is still written.
func (w *window) endJobs() {
	w.opener.job.slot.Close()
	w.quitting.slot.Close()
	w.checker.slot.Stop()
	w.tester.close()
	w.exporter.job.finish()
}

// dropped tests a source file, and opens anything else.
func (w *window) dropped(items []fyne.URI) {
	if w.dialogs.Top() != nil {
		return // the dialog may be about the cases that are open
	}
	paths := controls.Texts(items, fyne.URI.Path)
	if len(paths) == 1 && commandline.IsSource(paths[0]) {
		w.view.sidebar.tools.test(paths[0])
	} else {
		w.opener.openPaths(paths)
	}
}
