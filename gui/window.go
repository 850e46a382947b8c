package gui

import (
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/desk"
	"github.com/plyscope/plyscope/internal/workspace"
)

// environment is what tests replace.
type environment struct {
	storage    string // the folder of the workspace
	dispatch   background.Dispatch
	random     *rand.Rand
	replyDelay time.Duration
}

// shell is what every part of the window works with.
type shell struct {
	app      fyne.App
	frame    fyne.Window
	dispatch background.Dispatch
	desk     *desk.Desk
	dialogs  *dialogs.Stack
	news     *news
	folder   string // of the file last opened or written in this run
}

// window wires the parts together. What they do is in their own files.
type window struct {
	*shell
	store    *workspace.Store
	view     *view
	commands *commands
	opener   *opener
	exporter *exporter
	tester   *tester
	checker  *checker
}

func newWindow(app fyne.App, frame fyne.Window, env environment) *window {
	w := &window{shell: &shell{app: app, frame: frame, dispatch: env.dispatch, dialogs: dialogs.NewStack(frame.Canvas()), news: &news{}}}
	store, saved, notices := workspace.Open(env.storage, func(err error) {
		env.dispatch(func() {
			w.dialogs.Tell("The workspace cannot be saved", err.Error(), "Plyscope tries again at every change. Save your cases to a file before you quit.")
		})
	})
	w.store = store
	w.desk = desk.New(saved, desk.Config{
		Dispatch: env.dispatch, Random: env.random, ReplyDelay: env.replyDelay, OnChange: w.render, OnSave: store.Save,
	})
	w.applyTheme()

	w.opener, w.tester, w.checker = newOpener(w.shell), newTester(w.shell), newChecker(w.shell)
	w.exporter = newExporter(w.shell, func() drawing { return w.view.drawing() })
	w.view = newView(w)
	w.news.bar = w.view.status
	w.commands = newCommands(w.shell, w.menus)

	frame.SetPadded(false)
	frame.SetContent(w.view.root)
	frame.SetOnDropped(func(_ fyne.Position, items []fyne.URI) { w.opener.dropped(items) })
	w.desk.Start()
	frame.Resize(fyne.NewSize(saved.Settings.Width, saved.Settings.Height))
	w.view.onResized = func() { w.desk.SetWindowSize(frame.Canvas().Size().Components()) }
	if len(notices) > 0 {
		w.dialogs.Tell("Workspace", notices...)
	}
	return w
}

// render shows the state of the desk.
func (w *window) render() {
	w.applyTheme()
	w.view.render()
	w.commands.refresh()
}

func (w *window) applyTheme() {
	settings := w.desk.Settings()
	if wanted := (look.Theme{Choice: settings.Theme, TextPercent: settings.TextPercent}); w.app.Settings().Theme() != fyne.Theme(wanted) {
		w.app.Settings().SetTheme(wanted)
	}
}

// close ends all work, a tested program's included, and writes the workspace.
func (w *window) close() error {
	w.desk.Close()
	w.opener.job.stop()
	w.exporter.job.stop()
	w.checker.slot.Stop()
	w.tester.close()
	return w.store.Close()
}
