package gui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/background/queue"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/game/tictactoe"
	"github.com/plyscope/plyscope/internal/judge/judgetest"
)

// sharedToolkit serves all tests, since each new one parses the fonts again.
var sharedToolkit = sync.OnceValue(test.NewApp)

func TestMain(m *testing.M) {
	debug.SetGCPercent(400) // Fyne makes much garbage
	os.Exit(judgetest.Main(m))
}

const (
	onlyDraw    = "3 4\n.XX.\n....\n.O..\n"
	pieceSample = "10 2\n1 1\n1 2\n2 1\n2 2\n1 3\n2 3\n3 1\n3 2\n3 3\n4 3\n"
)

// user drives a window by what is on it: it reads the texts on show and clicks where they are.
type user struct {
	*window
	life    *lifetime
	t       testing.TB
	events  queue.Queue
	storage string
	// impatient stops the user from waiting for the search after each action.
	impatient bool
}

func launch(tb testing.TB) *user {
	tb.Helper()
	u := &user{t: tb, storage: tb.TempDir()}
	u.start()
	tb.Cleanup(u.quit)
	return u
}

func (u *user) start() {
	toolkit := sharedToolkit()
	toolkit.Clipboard().SetContent("")
	u.events = queue.New()
	u.life = begin(toolkit, toolkit.NewWindow(""), environment{
		storage: u.storage, dispatch: u.events.Dispatch, random: rand.New(rand.NewPCG(1, 1)),
		usKey: func(key fyne.HardwareKey) rune { return rune(key.ScanCode) },
	}, nil)
	u.events.RunUntil(u.t, func() bool { return !u.life.loading.Busy() })
	u.window = u.life.window
	u.folder = u.t.TempDir() // or a picker would start in the source folder
	u.settle()
}

func (u *user) quit() {
	u.frame.Close()
	if err := u.life.end(); err != nil {
		u.t.Error(err)
	}
}

func (u *user) settle() {
	u.t.Helper()
	u.events.RunUntil(u.t, func() bool {
		return !u.hasJob() && (u.impatient || u.app.Idle() && !u.tester.running.Busy())
	})
}

func (u *user) hasJob() bool {
	return u.opener.job.slot.Busy() || u.exporter.job.slot.Busy() || u.quitting.slot.Busy() || u.checker.slot.Busy() || u.tester.survey.Busy()
}

// placed is an object on show, with its middle on the canvas.
type placed struct {
	fyne.CanvasObject
	middle fyne.Position
}

// onShow lists the visible objects of the dialog in front, or else of the window.
func (u *user) onShow() []placed {
	root := u.frame.Canvas().Overlays().Top()
	if root == nil {
		root = u.frame.Content()
	}
	return visibleWithin(root, fyne.Position{})
}

func visibleWithin(object fyne.CanvasObject, parent fyne.Position) []placed {
	if !object.Visible() {
		return nil
	}
	corner := parent.Add(object.Position())
	all := []placed{{object, corner.AddXY(object.Size().Width/2, object.Size().Height/2)}}
	var children []fyne.CanvasObject
	switch object := object.(type) {
	case *fyne.Container:
		// The real driver lays a container out again when the least size of a child changes; the test driver does not.
		if children = object.Objects; object.Layout != nil {
			object.Layout.Layout(children, object.Size())
		}
	case *controls.Text:
	case fyne.Widget:
		children = test.WidgetRenderer(object).Objects()
	}
	for _, child := range children {
		all = append(all, visibleWithin(child, corner)...)
	}
	return all
}

func textOf(object fyne.CanvasObject) string {
	switch object := object.(type) {
	case *canvas.Text:
		return strings.ReplaceAll(object.Text, "  ", " ")
	case *controls.Text:
		return object.String()
	}
	return ""
}

func textsOf(objects []placed) (texts []string) {
	for _, object := range objects {
		if text := textOf(object.CanvasObject); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func (u *user) screen() string { return "|" + strings.Join(textsOf(u.onShow()), "|") + "|" }

// sees checks that texts are on show. A "|" stands between one piece of text and the next.
func (u *user) sees(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if screen := u.screen(); !strings.Contains(screen, text) {
			u.t.Fatalf("%q is not on show: %s", text, screen)
		}
	}
}

func (u *user) doesNotSee(text string) {
	u.t.Helper()
	if screen := u.screen(); strings.Contains(screen, text) {
		u.t.Fatalf("%q is on show: %s", text, screen)
	}
}

// find gives the middle of a text, within a part of the window if one is given.
func (u *user) find(text string, within ...fyne.CanvasObject) fyne.Position {
	u.t.Helper()
	objects := u.onShow()
	for _, part := range within {
		objects = visibleWithin(part, u.toolkit.Driver().AbsolutePositionForObject(part).Subtract(part.Position()))
	}
	i := slices.IndexFunc(objects, func(object placed) bool { return textOf(object.CanvasObject) == text })
	if i < 0 {
		u.t.Fatalf("there is no %q in %q", text, textsOf(objects))
	}
	return objects[i].middle
}

func (u *user) click(text string, within ...fyne.CanvasObject) {
	u.t.Helper()
	test.TapCanvas(u.frame.Canvas(), u.find(text, within...))
	u.settle()
}

// cellAt gives the middle of a cell of the board on show, in the widget.
func (u *user) cellAt(row, col int64) (fyne.CanvasObject, fyne.Position) {
	cell, stage := analysis.Cell{Row: row, Col: col}, u.view.stage
	u.onShow()
	if stage.showsMap() {
		centre := stage.mapView.View().Centre(cell)
		return stage.mapView, fyne.NewPos(centre.X, centre.Y)
	}
	centre := u.board().Centre(stage.grid.Sheet(), cell)
	return stage.grid, fyne.NewPos(centre.X, centre.Y)
}

// pixelOf gives the middle of a cell on the canvas.
func (u *user) pixelOf(row, col int64) fyne.Position {
	board, at := u.cellAt(row, col)
	return u.toolkit.Driver().AbsolutePositionForObject(board).Add(at)
}

func (u *user) clickCell(row, col int64) {
	u.t.Helper()
	u.clickAt(u.pixelOf(row, col))
}

func (u *user) clickAt(pixel fyne.Position) {
	u.t.Helper()
	u.onShow()
	test.TapCanvas(u.frame.Canvas(), pixel)
	u.settle()
}

func (u *user) pointAtCell(row, col int64) {
	u.t.Helper()
	board, at := u.cellAt(row, col)
	board.(desktop.Hoverable).MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}})
	u.settle()
}

// press sends keys as the real driver does: to the focused widget, or else to the canvas.
func (u *user) press(keys ...fyne.KeyName) {
	u.t.Helper()
	for _, name := range keys {
		if c, event := u.frame.Canvas(), (&fyne.KeyEvent{Name: name}); c.Focused() != nil {
			c.Focused().TypedKey(event)
		} else {
			c.OnTypedKey()(event)
		}
		u.settle()
	}
}

func (u *user) write(text string) {
	u.t.Helper()
	for _, r := range text {
		if c := u.frame.Canvas(); c.Focused() != nil {
			c.Focused().TypedRune(r)
		} else {
			c.OnTypedRune()(r)
		}
	}
	u.settle()
}

// fill replaces the text of the field that has the focus, as pasting does.
func (u *user) fill(text string) {
	u.t.Helper()
	u.frame.Canvas().Focused().(*controls.Entry).SetText(text)
	u.settle()
}

// menu runs the command whose name starts with a text, from its menu if it is in one.
func (u *user) menu(label string) {
	u.t.Helper()
	var items []*fyne.MenuItem
	for _, menu := range u.frame.MainMenu().Items {
		items = append(items, menu.Items...)
	}
	for _, cmd := range u.commands.offered(u.menus(), "", true) {
		if cmd.Menu == "" {
			items = append(items, fyne.NewMenuItem(cmd.Name, cmd.Run))
		}
	}
	for i := 0; i < len(items); i++ {
		if item := items[i]; item.ChildMenu != nil {
			items = append(items, item.ChildMenu.Items...)
		} else if strings.HasPrefix(item.Label, label) {
			item.Action()
			u.settle()
			return
		}
	}
	u.t.Fatalf("no command is %q", label)
}

func (u *user) paste(text string) {
	u.t.Helper()
	u.toolkit.Clipboard().SetContent(text)
	u.menu("Paste and open")
}

func (u *user) open(path string) {
	u.t.Helper()
	u.menu("Open…")
	u.fill(path)
	u.press(fyne.KeyReturn)
}

// export writes a new file through a menu item, in the format given if any, and returns what it holds.
func (u *user) export(item string, chosen ...batch.Format) string {
	u.t.Helper()
	u.menu(item)
	for _, f := range chosen {
		widgetsOn[*controls.Select](u)[0].SetSelected(batch.Offers()[slices.IndexFunc(batch.Offers(), func(o batch.Offer) bool { return o.Format == f })].Title)
	}
	path := filepath.Join(u.t.TempDir(), "exported.txt")
	u.fill(path)
	u.press(fyne.KeyReturn)
	return readFile(u.t, path)
}

func widgetsOn[W fyne.Widget](u *user) (found []W) {
	for _, object := range u.onShow() {
		if w, ok := object.CanvasObject.(W); ok {
			found = append(found, w)
		}
	}
	return found
}

func writeFile(tb testing.TB, dir, name, text string) string {
	tb.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

func readFile(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func expect[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func (u *user) board() tictactoe.Diagram { return u.shown.Diagram.(tictactoe.Diagram) }
