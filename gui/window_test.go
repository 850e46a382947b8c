package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/diagram"
	"github.com/plyscope/plyscope/internal/version"
)

func TestEscapeClosesEveryDialogWhereverTheFocusIs(t *testing.T) {
	u := launch(t)
	u.click("Chess piece")
	for item, text := range map[string]string{
		"Open…": "Open this folder", "Export best moves": "Format", "Rules": "Line to win", "Go to a cell": "The goal",
		"Test a solution": "no sandbox", "Check an answer": "1 open case", "Search memory": "Megabytes",
		"The two games": "Baekjoon", "Legend": "Dimmed", "Keys": "|Space|", "About": version.Number,
	} {
		for tabs := range 4 {
			u.menu(item)
			u.sees(text)
			for range 2 * tabs {
				u.frame.Canvas().FocusNext()
			}
			u.press(fyne.KeyEscape)
			if u.frame.Canvas().Overlays().Top() != nil {
				t.Fatalf("%s stays open after %d tabs", item, 2*tabs)
			}
		}
	}
}

func TestKeysAndShortcutsDoNothingUnderADialog(t *testing.T) {
	u := launch(t)
	u.clickCell(1, 4)
	u.write("?")
	u.menu("Undo")
	u.write("h")
	u.press(fyne.KeyLeft, fyne.KeyEscape)
	u.sees("1 4 was a mistake")
}

func TestAKeyWithNoNameDoesNothing(t *testing.T) {
	u := launch(t)
	u.press(fyne.KeyUnknown)
	u.sees("Only 1 1 holds.")
}

func TestNoTwoCommandsShareAKey(t *testing.T) {
	taken := map[string]string{}
	for _, cmd := range flatten(launch(t).menus()) {
		if name := cmd.trigger.String(); name != "" && taken[name] != "" {
			t.Errorf("%s is the key of both %q and %q", name, taken[name], cmd.label)
		} else {
			taken[name] = cmd.label
		}
	}
}

func TestThemesAndTextSize(t *testing.T) {
	u := launch(t)
	u.menu("Dark theme")
	expect(t, "dark", look.Palette(), diagram.Dark())
	u.menu("Light theme")
	expect(t, "light", look.Palette(), diagram.Light())
	u.menu("Larger text")
	expect(t, "text size", look.Em(), 15)
	u.menu("Normal text")
	expect(t, "text size", look.Em(), 14)
}

func TestTheSidePanelNeedsNoScrollingInASmallWindow(t *testing.T) {
	u := launch(t)
	u.frame.Resize(fyne.NewSize(900, 572))
	u.clickCell(1, 4)
	u.sees("was a mistake")
	if side := u.view.sidebar; side.stack.MinSize().Height > side.root.Size().Height-8 {
		t.Errorf("it needs %v and has %v", side.stack.MinSize(), side.root.Size())
	}
}

func TestEverythingFitsASmallWindow(t *testing.T) {
	const menuBar = 28
	u, room := launch(t), fyne.NewSize(900, 600-menuBar)
	u.frame.Resize(room)
	for _, item := range []string{"Tic-tac-toe", "Play the computer", "Practise", "Edit the position", "Chess piece", "Play the computer"} {
		u.menu(item)
		u.onShow()
		if least := u.frame.Content().MinSize(); least.Width > room.Width || least.Height > room.Height {
			t.Errorf("%s needs %v", item, least)
		}
	}
}
