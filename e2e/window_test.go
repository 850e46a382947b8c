//go:build e2e

// Package e2e tests the real window. PLYSCOPE_BIN names a program to test in place of a fresh build.
package e2e

import (
	"fmt"
	"image"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/e2e/desktop"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/version"
)

const module = "github.com/plyscope/plyscope"

func TestMain(m *testing.M) {
	if plyscope() == "" {
		dir, err := os.MkdirTemp("", "plyscope-e2e")
		if err != nil {
			log.Fatal(err)
		}
		defer func() { _ = os.RemoveAll(dir) }()
		program, err := desktop.Build(dir, module)
		if err == nil {
			err = os.Setenv("PLYSCOPE_BIN", program)
		}
		if err != nil {
			log.Panic(err)
		}
	}
	m.Run()
}

func plyscope() string { return os.Getenv("PLYSCOPE_BIN") }

func newScreen(tb testing.TB) *desktop.Screen {
	tb.Helper()
	screen := desktop.NewScreen(tb, tb.TempDir())
	tb.Cleanup(screen.Close)
	return screen
}

func launch(tb testing.TB, screen *desktop.Screen, args ...string) *desktop.App {
	tb.Helper()
	app := screen.Launch(plyscope(), args...)
	tb.Cleanup(app.Kill)
	return app
}

func example(tb testing.TB, name string) string {
	tb.Helper()
	path, err := filepath.Abs(filepath.Join("..", "examples", name))
	if err != nil {
		tb.Fatal(err)
	}
	return path
}

// awaitBest waits until the board shows a best move with an outcome, and returns a point on it.
func awaitBest(app *desktop.App, outcome analysis.Outcome) image.Point {
	return app.AwaitPatch("a best move that is a "+outcome.String(), draw.Light().Strong(outcome))
}

func awaitInput(app *desktop.App, want string) {
	app.Await("the input "+want, func() bool {
		app.Press("ctrl+c")
		return app.Clipboard() == want
	})
}

// export asks for the best moves to be written, and returns the file's path without waiting for it.
func export(t *testing.T, app *desktop.App) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "answer.out")
	app.Press("ctrl+shift+e")
	app.Enter(path)
	return path
}

func readIfThere(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}

// TestMainJob sets up a position by clicks at fixed pixels, exports two answers, closes at once, and starts again.
func TestMainJob(t *testing.T) {
	screen := newScreen(t)
	app := launch(t, screen)
	awaitBest(app, analysis.Draw)
	app.Press("ctrl+n", "ctrl+e")
	const pitch = 87 // between the cells of the 5x5 grid
	for _, cell := range []image.Point{{2, 1}, {3, 1}, {2, 3}, {2, 3}} {
		app.Click(image.Pt(145, 128).Add(cell.Mul(pitch)))
	}
	awaitInput(app, "3 4\n.XX.\n....\n.O..\n")
	answer := export(t, app)
	app.Await("the first export", func() bool { return readIfThere(answer) == "1 1\n" })
	screen.SetClipboard("other")
	awaitInput(app, "3 4\n.XX.\n....\n.O..\n") // keys work again once the picker has closed

	app.Press("ctrl+o")
	app.Enter(example(t, "piece-sample.in"))
	app.AwaitTitle("piece-sample.in")
	answers := export(t, app)
	app.Press("ctrl+q")
	app.AwaitExit()
	if got := readIfThere(answers); got != "-\n+\n+\n-\n-\n+\n-\n+\n+\n+\n" {
		t.Errorf("exported %q", got)
	}

	app = launch(t, screen)
	app.AwaitTitle("piece-sample.in")
	app.Press("ctrl+shift+Tab")
	awaitInput(app, "3 4\n.XX.\n....\n.O..\n")
}

// TestThreeTabs plays a move in each by a click, undoes and redoes it, exports each, and starts again.
func TestThreeTabs(t *testing.T) {
	lesson := filepath.Join(t.TempDir(), "lesson.plystudy")
	text := `{"format":"plyscope study","version":1,"cases":[{"game":"piece","start":{"n":2,"m":3,"k":2}},
		{"game":"ttt","start":{"window":[3,3],"line":3,"board":["..X","O..","..X"]}}]}`
	if err := os.WriteFile(lesson, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	tabs := []struct {
		path, before, after, answers string
		keys                         []string
		best                         analysis.Outcome
	}{
		{lesson, "1 2\n2 3\n", "1 2\n2 2\n", "+\n2 3\n", nil, analysis.Win},
		{example(t, "only-draw.in"), "3 4\n.XX.\n....\n.O..\n", "3 3\nOXX\n...\n.O.\n", "1 1\n", nil, analysis.Draw},
		{example(t, "piece-sample.in"), "1 2\n1 2\n", "1 2\n1 1\n", "-\n+\n+\n-\n-\n+\n-\n+\n+\n+\n", []string{"Next"}, analysis.Win},
	}
	screen := newScreen(t)
	app := launch(t, screen)
	awaitBest(app, analysis.Draw)
	for _, tab := range tabs {
		app.Press("ctrl+o")
		app.Enter(tab.path)
		app.AwaitTitle(filepath.Base(tab.path))
		for _, key := range tab.keys {
			app.Press(key)
		}
		awaitInput(app, tab.before)
		app.AwaitStill()
		app.Click(awaitBest(app, tab.best))
		awaitInput(app, tab.after)
	}
	var exported []string
	app.Press("ctrl+Tab")
	for _, tab := range tabs {
		app.Press("ctrl+Tab", "ctrl+z")
		awaitInput(app, tab.before)
		app.Press("ctrl+y")
		awaitInput(app, tab.after)
		path := export(t, app)
		exported = append(exported, path)
		if len(exported) < len(tabs) { // the last is not waited for
			screen.SetClipboard("other")
			awaitInput(app, tab.after) // keys work again once the picker has closed
		}
	}
	app.Press("ctrl+q")
	app.AwaitExit()

	app = launch(t, screen)
	app.AwaitTitle("piece-sample.in")
	app.Press("ctrl+Tab")
	for i, tab := range tabs {
		if got := readIfThere(exported[i]); got != tab.answers {
			t.Errorf("%s: exported %q", tab.path, got)
		}
		app.Press("ctrl+Tab")
		app.AwaitTitle(filepath.Base(tab.path))
		awaitInput(app, tab.after)
	}
}

func manyBoards(tb testing.TB, count int) string {
	tb.Helper()
	text := fmt.Appendln(nil, count, 3)
	for i := range count {
		text = fmt.Appendln(text, i+1, 1_000_000_000-i)
	}
	path := filepath.Join(tb.TempDir(), "many.in")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

func TestClosingWhileBusyKeepsTheLastEdit(t *testing.T) {
	screen := newScreen(t)
	app := launch(t, screen, manyBoards(t, 100_000))
	for k := 3; k < 9; k += 2 {
		app.AwaitTitle("many.in")
		awaitInput(app, fmt.Sprintf("1 %d\n1 1000000000\n", k))
		app.Press("bracketright", "bracketright", "ctrl+q")
		app.AwaitExit()
		app = launch(t, screen)
	}
}

func TestAHangUpEndsATestedProgramsChildren(t *testing.T) {
	app, dir := launch(t, newScreen(t)), t.TempDir()
	script, pidFile := filepath.Join(dir, "slow.sh"), filepath.Join(dir, "pids")
	if err := os.WriteFile(script, []byte("sleep 600 & echo $! >>"+pidFile+"; wait\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	awaitBest(app, analysis.Draw)
	app.Press("ctrl+t")
	app.Enter("sh " + script)
	app.Await("the program to start", func() bool { return readIfThere(pidFile) != "" })
	app.Signal(syscall.SIGHUP)
	app.AwaitExit()
	for pid := range strings.FieldsSeq(readIfThere(pidFile)) {
		app.Await("process "+pid+" to end", func() bool { return readIfThere("/proc/"+pid+"/cmdline") == "" })
	}
}

func TestLetterKeysOnARussianLayout(t *testing.T) {
	screen := newScreen(t)
	screen.SetLayout("ru")
	app := launch(t, screen)
	awaitBest(app, analysis.Draw)
	const placeOfJ, placeOfD = "44", "40" // X11's key codes
	app.Press(placeOfJ, placeOfD, placeOfD, placeOfD, "Return")
	awaitBest(app, analysis.Win)
}

func TestTheWorkspaceSurvivesAKill(t *testing.T) {
	screen := newScreen(t)
	app := launch(t, screen)
	awaitBest(app, analysis.Draw)
	screen.SetClipboard("3 3\r\n..x\r\no..\r\n..x\r\n")
	app.Press("ctrl+v")
	app.AwaitTitle("Clipboard")
	app.Click(awaitBest(app, analysis.Loss))
	app.Await("the move to be saved", func() bool {
		// Older files of cases go once the index names the new ones.
		files, _ := filepath.Glob(filepath.Join(screen.ConfigDir(), "fyne", version.ID, "workspace.cases", "*.jsonl"))
		return len(files) == 2 && strings.Contains(readIfThere(files[0])+readIfThere(files[1]), `"moves"`)
	})
	app.Kill()

	app = launch(t, screen)
	app.AwaitTitle("Clipboard")
	awaitInput(app, "3 3\n..X\nO.O\n..X\n")
	app.Press("Left")
	awaitInput(app, "3 3\n..X\nO..\n..X\n")
}

func TestAFieldKeepsItsKeysAndPassesOnTheRest(t *testing.T) {
	app := launch(t, newScreen(t), example(t, "piece-sample.in"))
	app.AwaitTitle("piece-sample.in")
	// The title changes before the field is laid out, so the first click may miss.
	app.Await("the field for n", func() bool {
		app.Click(image.Pt(350, 122))
		app.Press("ctrl+a", "ctrl+c")
		return app.Clipboard() == "1"
	})
	app.Press("End", "2", "3", "ctrl+a", "ctrl+c")
	app.Await("the field's text", func() bool { return app.Clipboard() == "123" })
	app.Press("ctrl+Prior")
	app.AwaitTitle("Example")
	awaitInput(app, "3 4\n.XX.\n....\n.O..\n")
}

func TestWithoutADisplay(t *testing.T) {
	for _, display := range []string{"", "not-a-display"} {
		cmd := exec.Command(plyscope())
		cmd.Env = []string{"HOME=" + t.TempDir(), "DISPLAY=" + display, "LANG=C"}
		out, _ := cmd.CombinedOutput()
		if text := string(out); cmd.ProcessState.ExitCode() != 1 || strings.Count(text, "\n") != 1 || !strings.Contains(text, "plyjudge") {
			t.Errorf("DISPLAY=%s: exit %d, and it printed %q", display, cmd.ProcessState.ExitCode(), text)
		}
	}
}

func TestTypedRulesArePlayedAndComeBack(t *testing.T) {
	screen := newScreen(t)
	app := launch(t, screen)
	app.AwaitStill()
	app.SetClipboard("# start: 5\ndef moves(n):\n    return [n - i for i in [1, 2] if i <= n]\n")
	app.Press("ctrl+v")
	app.AwaitTitle("Your rules")
	app.Click(app.Window().Rect.Min.Add(image.Pt(200, 400))) // the editor, below its text
	app.Enter("misere = True")
	app.AwaitTitle("Your rules *")
	app.Press("Escape", "ctrl+q")
	app.AwaitExit()

	app = launch(t, screen)
	app.AwaitStill()
	app.Press("space")
	awaitInput(app, "4") // and not 3, as in normal play
}
