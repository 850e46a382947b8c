package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
)

func TestAPieceIsChosenDrawnAndTyped(t *testing.T) {
	u := launch(t)
	u.paste("2 2\n4 6\n3 3")
	u.menu("Rook")
	u.sees("|Rook|", "# piece 0,1* 1,0*\n1\n4 6")
	u.menu("Your own")
	u.onShow()
	grid := u.view.sidebar.tools.piece.Objects[0]
	// The diagonal step is in the fourth of nine rows and columns.
	pitch := min(grid.Size().Width, grid.Size().Height) / 9
	diagonal := u.toolkit.Driver().AbsolutePositionForObject(grid).AddXY(grid.Size().Width/2-pitch, 3.5*pitch)
	for _, want := range []string{"0,1* 1,0* 1,1", "0,1* 1,0* 1,1*", "0,1* 1,0*"} {
		u.clickAt(diagonal)
		expect(t, "the input", u.shown.Judge.Input, "# piece "+want+"\n1\n4 6\n")
	}
	u.frame.Canvas().Focus(widgetsOn[*controls.Entry](u)[2])
	u.fill("1,2 1,-1")
	u.sees("The move 1,-1 does not approach the goal", "|Rook|")
	u.fill("2,1 1,2")
	u.click("Misère: the last move loses")
	u.sees("|Knight, misère|")
	u.quit()

	u.start()
	expect(t, "the file", u.export("Export judge input"), "# piece 1,2 2,1 misere\n2\n4 6\n3 3\n")
	u.menu("Codeforces 36D")
	u.sees("1 2\n4 6")
}

func TestTheListTheMapAndTheLegendAgree(t *testing.T) {
	u := launch(t)
	u.paste("1 2\n2 2")
	for _, want := range []struct {
		legend, move string
		colour       analysis.Outcome // of the lost start
	}{
		{"Whoever lands here:|W|wins (–)", "|L|1 2|", analysis.Win},
		{"The player to move:|L|loses (–)", "|W|1 2|", analysis.Loss},
	} {
		u.sees(want.legend, want.move, "|–|2 × 2|")
		_, colour := u.app.Cases.Badge(u.shown.Case)
		expect(t, "the case's colour", colour, want.colour)
		u.write("v")
	}
}

func TestOneKeyFindsEachStripe(t *testing.T) {
	u := launch(t)
	u.paste("1 1000\n1e9 1e9")
	for _, stripe := range []string{"999,000", "998,999"} {
		u.write("n")
		u.sees("It is on stripe " + stripe + ",")
	}
}

func TestAFormulaIsRefutedOnTheMap(t *testing.T) {
	u := launch(t)
	u.paste("1 2\n8 11")
	u.menu("Find or test a formula")
	u.write("n % (k+1) != m % (k+1)")
	u.sees("Refuted at n = 1, m = 3", "formula is wrong")
	u.click("Show it on the map")
	u.sees("Row 8, column 9")
	u.click("Close")
	u.doesNotSee("formula is wrong")
}

func TestAFoundFormulaLandsInTheFieldAndIsCopied(t *testing.T) {
	u := launch(t)
	u.paste("# piece rook\n1\n8 11")
	u.menu("Find or test a formula")
	u.click("Find the formula")
	u.sees("n != m", "Proved for all n and m.")
	u.click("Copy Python")
	if source := u.toolkit.Clipboard().Content(); !strings.Contains(source, "return n != m") {
		t.Errorf("the solution is %q", source)
	}
}

func TestTheTableInViewAndThePeriod(t *testing.T) {
	u := launch(t)
	u.paste("# piece king\n1\n4 4")
	u.sees("Repeats every 2 rows and 2 columns here.")
	u.menu("Copy the table")
	expect(t, "the signs", strings.Join(strings.Fields(u.toolkit.Clipboard().Content())[5:], ""), "1-+-+2++++3-+-+4++++")
	u.click("Grundy")
	expect(t, "the Grundy values", strings.Join(strings.Fields(u.export("Export the table"))[5:], ""), "10101212323030141212")
}

func TestTheOpenBoardsArePlayedAtOnce(t *testing.T) {
	u := launch(t)
	u.menu("Chess piece: three rooks")
	u.press(fyne.KeyPageDown, fyne.KeyPageDown)
	u.clickCell(1, 2)
	u.menu("Play all boards")
	u.sees("First player wins", "3 boards at once", "XOR", "to 1")
	u.click("#3 to 2 2")
	u.sees("First player wins", "The XOR is 0")
}
