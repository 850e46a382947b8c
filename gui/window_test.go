package gui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/version"
)

func TestEscapeClosesEveryDialogWhereverTheFocusIs(t *testing.T) {
	u := launch(t)
	u.click("Chess piece")
	for item, text := range map[string]string{
		"Open…": "Open this folder", "Export best moves": "Format", "Choose rules": "Line to win", "Go to a cell": "The goal",
		"Check an answer": "1 open case", "Search memory": "Megabytes",
		"The games": "Baekjoon", "Legend": "Dimmed", "Keys": "|Space|", "About": version.Number,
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
	expect(t, "dark", look.Palette(), draw.Dark())
	u.menu("Light theme")
	expect(t, "light", look.Palette(), draw.Light())
	u.menu("Larger text")
	u.menu("Larger text")
	expect(t, "text size", look.Em(), 17)
	u.menu("Normal text")
	expect(t, "text size", look.Em(), 14)
}

func TestEverythingFitsASmallWindow(t *testing.T) {
	for _, larger := range []int{0, 2, 5} {
		u := launch(t)
		for range larger {
			u.menu("Larger text")
		}
		room := fyne.NewSize(900, 600-2*look.Em()) // less the menu bar
		u.frame.Resize(room)
		u.clickCell(1, 4)
		u.paste("2 100000000\n999999999999 123456789012\n5 5")
		for _, item := range []string{"Switch to Tic-tac-toe", "Play the computer", "Practice", "Edit the position", "Switch to Chess piece", "Play the best", "Play the computer", "Your own", "Rook", "Find or test a formula", "Play all boards", "Test a solution"} {
			u.menu(item)
			u.onShow()
			u.onShow() // wrapped parts know their heights after one pass
			if least := u.frame.Content().MinSize(); least.Width > room.Width || least.Height > room.Height {
				t.Errorf("%s needs %v with text of %v", item, least, look.Em())
			}
			side := u.view.sidebar
			scrolls := side.stack.MinSize().Height > side.root.Size().Height-side.history.Steps.Size().Height-8
			if scrolls && larger < 5 || side.root.MinSize().Width > side.root.Size().Width {
				t.Errorf("%s: the side panel overflows with text of %v", item, look.Em())
			}
			for _, field := range widgetsOn[*controls.Entry](u) {
				if fyne.MeasureText(field.Text, look.Em(), fyne.TextStyle{}).Width > field.Size().Width-2*theme.InnerPadding() {
					t.Errorf("%s is cut off with text of %v", field.Text, look.Em())
				}
			}
		}
	}
}

func TestHistoryTakesTheRoomThatMovesDoNotNeed(t *testing.T) {
	u := launch(t)
	u.frame.Resize(fyne.NewSize(900, 608))
	u.paste("1 2\n40 40")
	u.onShow()
	steps := u.toolkit.Driver().AbsolutePositionForObject(u.view.sidebar.history.Steps)
	for range 16 {
		u.press(fyne.KeySpace)
	}
	u.onShow()
	history := u.view.sidebar.history
	if more := history.Wants(); more < 2*controls.LineHeight() || history.Size().Height < history.MinSize().Height+more {
		t.Errorf("the history wants %v more than %v, and has %v", more, history.MinSize(), history.Size())
	}
	expect(t, "the place of the step buttons", u.toolkit.Driver().AbsolutePositionForObject(history.Steps), steps)
}

func TestTheCaseListCanBeHidden(t *testing.T) {
	u := launch(t)
	u.paste(pieceSample)
	u.menu("Show the case list")
	u.doesNotSee("|4 × 3|")
	u.menu("Show the case list")
	u.sees("|4 × 3|")
}

func TestLetterKeysGoByTheirPlaceOnAnotherAlphabet(t *testing.T) {
	u := launch(t)
	press := func(place, typed rune) {
		u.frame.Canvas().OnTypedKey()(&fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: int(place)}})
		u.write(string(typed))
	}
	press('j', 'о')
	u.sees("1 1 blocks row 1")
	press('h', 'Р')
	u.sees("Hints are hidden")
	press('h', 'y') // a Latin layout goes by its letters
	u.sees("Hints are hidden")
	press('j', 'h')
	u.doesNotSee("Hints are hidden")
}

func TestNothingArrivesOnceTheWindowHasClosed(t *testing.T) {
	u := launch(t)
	u.impatient = true
	u.clickCell(1, 4)
	before := u.shown.Search
	u.quit()
	u.dispatch(func() { t.Error("a function ran") })
	for len(u.events) > 0 {
		(<-u.events)()
	}
	expect(t, "solved moves", u.shown.Search.Solved(), before.Solved())
	u.start()
}
