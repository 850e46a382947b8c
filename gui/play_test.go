package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestPlayingTheComputer(t *testing.T) {
	u := launch(t)
	u.click("Play")
	u.sees("Your move", "|Hidden|")
	u.doesNotSee("L4")
	u.press(fyne.KeySpace) // gives nothing away
	u.click("Hint")
	u.sees("|D|")
	u.doesNotSee("L4")

	u.clickCell(1, 1)
	expect(t, "plies", u.shown.Case.Tree.Ply(), 2)
	u.click("Take back")
	expect(t, "plies", u.shown.Case.Tree.Ply(), 0)

	u.clickCell(1, 4)
	u.doesNotSee("1 4 ?")
	u.clickCell(2, 2)
	u.sees("You lost|Your first mistake was 1 4.")
	u.click("Show my first mistake")
	u.sees("1 4 was a mistake", "Play 1 1")
	u.click("Practice")
	u.click("Show answer")
	u.doesNotSee("|Hidden|")
	u.click("Next position")
	u.sees("Find one.", "|Hidden|")
}

func TestRulesDialog(t *testing.T) {
	u := launch(t)
	u.click("Rules…")
	u.press(fyne.KeyDown, fyne.KeyReturn)
	u.sees("3×3 board with walls")
	u.click("Rules…")
	u.click("7") // rows
	u.click("5×5 with walls")
	u.click("3") // rows
	u.click("New game")
	u.sees("must be from 3 to the window's shorter side")
	u.click("4")
	u.press(fyne.KeyReturn)
	u.sees("4×5 board with walls, line of 4", "# window 4x5 line 4\n4 5\n", "20 of 20 cells solved")
	u.pointAtCell(2, 2)
	u.sees("2 2 makes no threat: draw.")
}

func TestRulesDialogLeadsToALargeWalledBoard(t *testing.T) {
	u := launch(t)
	u.click("Rules…")
	u.click("8×8 with walls")
	u.click("12") // rows
	u.sees("12×8 is 96 cells, but the most is 64: try 12×5 or 8×8")
	u.click("Floating 3×4")
	u.click("9") // turns the walls on
	u.doesNotSee("turn the walls on")
	u.press(fyne.KeyReturn)
	u.sees("9×4 board with walls, line of 3", "36 of 36 cells solved")
}

func TestStopAndResumeAHardSearch(t *testing.T) {
	u := launch(t)
	u.impatient = true
	// Far beyond what is solved in the time of a test.
	u.paste("# window 8x8 line 5\n8 8\n" + strings.Repeat("........\n", 8))
	u.events.RunUntil(t, func() bool { return u.view.searchIsSlow && strings.Contains(u.shown.Search.Text, "nodes/s") })
	u.sees("|?|", "nodes/s")
	u.click("Stop")
	u.sees("stopped")
	expect(t, "searching", u.shown.Search.Running, false)
	u.click("Resume")
	expect(t, "searching", u.shown.Search.Running, true)

	u.impatient = false
	u.paste(onlyDraw)
	u.sees("9 of 9 cells solved")
	u.doesNotSee("|Stop|")
}

func TestSearchMemorySetting(t *testing.T) {
	u := launch(t)
	u.menu("Search memory")
	u.fill("0")
	u.press(fyne.KeyReturn)
	u.sees("Give from 1 to")
	u.fill("16")
	u.press(fyne.KeyReturn)
	expect(t, "memory", u.shown.Settings.MemoryMB, 16)
	u.sees("Only 1 1 holds.")
}
