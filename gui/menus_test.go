package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/panel"
	"github.com/plyscope/plyscope/internal/batch"
)

const takeAway = "# Take one <or> two\n# start: 5, 7\n\ndef moves(a, b):\n    return [(a - 1, b), (a, b - 2)]\n\ndef valid(a, b):\n    return a >= 0 and b >= 0\n"

func TestTheMenusStayShort(t *testing.T) {
	u := launch(t)
	for _, text := range []string{pieceSample, takeAway} {
		u.paste(text)
		entries := 0
		for _, menu := range u.frame.MainMenu().Items {
			for _, item := range menu.Items {
				if !item.IsSeparator {
					entries++
				}
			}
		}
		t.Log(entries, "entries")
		if entries > 50 {
			t.Fail()
		}
	}
}

func TestThePaletteFindsExplainsAndRuns(t *testing.T) {
	u := launch(t)
	u.menu("Find a command")
	u.fill("MOVES export")
	u.sees("|Export best moves…|File > Export|Ctrl+Shift+E|")
	u.fill("zoom")
	u.press(fyne.KeyReturn)
	u.sees("Off: This board has no map.")
	u.fill("no such thing")
	u.press(fyne.KeyReturn)
	u.sees("No command has all those words.")
	u.fill("move play")
	u.press(fyne.KeyDown, fyne.KeyUp, fyne.KeyReturn)
	u.sees("X to move")
	u.menu("Find a command")
	u.press(fyne.KeyEscape)
	u.sees("X to move")
}

func TestWhatIsOffSaysWhy(t *testing.T) {
	u := launch(t)
	u.write("g")
	u.sees(noMap)
	for _, button := range widgetsOn[*controls.Button](u) {
		if button.Meaning == "Undo" {
			test.Tap(button)
			u.sees(panel.NoUndo)
			button.MouseOut()
		}
	}
	u.doesNotSee(noMap)
	u.doesNotSee(panel.NoUndo)
}

func TestTheBarAboveTheMapHoldsStill(t *testing.T) {
	u := launch(t)
	u.frame.Resize(fyne.NewSize(900, 600))
	u.paste("1 9\n123456 10")
	places := func() [2]fyne.Position {
		u.onShow()
		return [...]fyne.Position{u.find("Grundy"), u.find("k")}
	}
	before := places()
	u.write("]") // after which the board has no stripe
	expect(t, "the places after a step", places(), before)
	u.setField(0, "7")
	expect(t, "the places while a number gets shorter", places(), before)
	u.press(fyne.KeyReturn)
	expect(t, "the field has shrunk", places()[1].X < before[1].X, true)
	u.setField(1, "1,000,000,000,000,000,000,000")
	expect(t, "the line of the last field", places()[1].Y, before[1].Y)
}

func TestTheMapIsTheLargestThingInASmallWindow(t *testing.T) {
	u := launch(t)
	for range 5 {
		u.menu("Larger text")
	}
	room := fyne.NewSize(900, 558) // less the menu bar
	u.frame.Resize(room)
	area := func(object fyne.CanvasObject) float32 { return object.Size().Width * object.Size().Height }
	for _, text := range []string{"2 7\n1e9 1e9\n5 5", takeAway} {
		u.paste(text)
		for range 2 {
			u.menu("Find or test a formula")
			u.onShow()
			u.onShow() // wrapped parts know their heights after one pass
			expect(t, "the window's size", u.frame.Content().MinSize().Max(room), room)
			for _, side := range []*fyne.Container{u.view.sidebar.root, u.view.editor.Container, u.view.cases.Container} {
				if side.Visible() && area(side) > area(u.view.stage.clipped) {
					t.Errorf("the map has %v, beside %v", u.view.stage.clipped.Size(), side.Size())
				}
			}
		}
	}
}

func TestAPictureStatesItsRules(t *testing.T) {
	u := launch(t)
	expectIn := func(want ...string) {
		t.Helper()
		svg := u.export("Export a picture", batch.SVG)
		for _, text := range want {
			expect(t, text, strings.Contains(svg, text), true)
		}
	}
	expectIn("Floating 3×3 window, line of 3.")
	u.paste("1 2\n4 3")
	expectIn("4 × 3, k = 2. The piece moves 1 down, 1 right, or 2 down and 2 right.")
	u.paste(takeAway)
	expectIn("Take one &lt;or&gt; two, from (5, 7).", "def moves(a, b):")
}
