//go:build e2e

// Package e2e tests the real window. PLYSCOPE_BIN names a program to test in place of a fresh build.
package e2e

import (
	"image"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/e2e/desktop"
	"github.com/plyscope/plyscope/internal/diagram"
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
	return app.AwaitPatch("a best move that is a "+outcome.String(), diagram.Light().Strong(outcome))
}

func awaitInput(app *desktop.App, want string) {
	app.Await("the input "+want, func() bool {
		app.Press("ctrl+c")
		return app.Clipboard() == want
	})
}

func expectExport(t *testing.T, app *desktop.App, want string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "answer.out")
	app.Press("ctrl+shift+s")
	app.Enter(path)
	var got []byte
	app.Await("the export", func() bool {
		got, _ = os.ReadFile(path)
		return got != nil
	})
	if string(got) != want {
		t.Errorf("exported %q, want %q", got, want)
	}
}

func TestMainJob(t *testing.T) {
	app := launch(t, newScreen(t), example(t, "piece-sample.in"))
	app.AwaitTitle("piece-sample.in")
	expectExport(t, app, "-\n+\n+\n-\n-\n+\n-\n+\n+\n+\n")

	app.Press("ctrl+o")
	app.Enter(example(t, "only-draw.in"))
	app.AwaitTitle("only-draw.in")
	wide := awaitBest(app, analysis.Draw)
	expectExport(t, app, "1 1\n")

	// An O on the drawing cell leaves X to move in a 3x3 area.
	app.Press("ctrl+e")
	var cell image.Point
	app.Await("the board to be redrawn for editing", func() bool {
		cell = awaitBest(app, analysis.Draw)
		return cell != wide
	})
	app.Click(cell)
	app.Click(cell)
	awaitInput(app, "3 3\nOXX\n...\n.O.\n")
	app.Press("ctrl+z", "ctrl+z", "ctrl+y", "ctrl+y")
	awaitBest(app, analysis.Draw)
	expectExport(t, app, "3 1\n")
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
		saved, _ := os.ReadFile(filepath.Join(screen.ConfigDir(), "fyne", version.ID, "workspace.json"))
		return strings.Contains(string(saved), `"moves"`)
	})
	app.Kill()

	app = launch(t, screen)
	awaitInput(app, "3 3\n..X\nO.O\n..X\n")
	app.Press("Left")
	awaitInput(app, "3 3\n..X\nO..\n..X\n")
}

func TestAFieldKeepsItsKeysAndPassesOnTheRest(t *testing.T) {
	app := launch(t, newScreen(t), example(t, "piece-sample.in"))
	app.AwaitTitle("piece-sample.in")
	app.Click(image.Pt(300, 86)) // the field for n
	app.Press("End", "2", "3", "ctrl+a", "ctrl+c")
	app.Await("the field's text", func() bool { return app.Clipboard() == "123" })
	app.Press("ctrl+1")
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
