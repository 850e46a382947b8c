package gui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/game/games"
)

func TestFirstLaunchShowsAnAnalysedExample(t *testing.T) {
	u := launch(t)
	u.sees("|D|L4|L2|L2|L2|L2|L2|L2|L2|", "O to move: draw|Only 1 1 holds.", "|D|1 1|Draw|best|", "|L|1 4|X wins in 4 plies|", "9 of 9 cells solved")
	u.sees("3 4\n.XX.\n....\n.O..", "|1 1|")
	u.click("Chess piece")
	u.sees("First player wins in 11 plies|First player to move.")
}

func TestEveryExampleOpens(t *testing.T) {
	u := launch(t)
	for _, g := range games.Judged() {
		for _, example := range g.Examples() {
			u.menu(g.About().Title + ": " + example.Title)
			expect(t, example.Title, u.shown.Position, app.Example(example).OnBoard().Tree.Start())
		}
	}
}

func TestClicksPlayLegalCellsUntilTheGameEnds(t *testing.T) {
	u := launch(t)
	_, before := u.cellAt(2, 3)
	u.clickCell(1, 2) // taken
	u.clickCell(1, 4)
	u.clickCell(2, 1) // cut off
	u.sees("X to move and win in 3 plies|Only 2 3 wins.", "3 3\nXXO\n...\nO..|2 2|", "The judge's 2 2 is 2 3 on the board.")
	_, after := u.cellAt(2, 3)
	expect(t, "the cell's place", after, before)

	u.clickCell(2, 3)
	u.press(fyne.KeySpace, fyne.KeySpace)
	u.sees("X has won|The line runs from 1 3 to 3 3.", "Game over")
	u.menu("Undo")
	u.sees("X to move and win in 1 ply")
	u.menu("Redo")
	u.sees("X has won")
}

func TestEditingHoldsAnalysisBackWhileIllegal(t *testing.T) {
	u := launch(t)
	u.click("Edit")
	u.clickCell(2, 2)
	u.sees("Not a legal position", "Wrong counts: 3 X and 1 O", "Analysis is on hold")
	u.doesNotSee("|L2|")
	u.clickCell(2, 2)
	u.sees("X to move and win in 1 ply", "3 4\n.XX.\n.O..\n.O..")
	u.clickCell(2, 2)
	u.sees("Only 1 1 holds.")

	u.clickCell(3, 2)
	u.clickCell(3, 3) // the area has grown upwards, and the rows are renumbered
	u.clickCell(3, 3)
	u.sees("5 5\n.....\n.....\n..X..", "No moves yet")
	_, at := u.cellAt(4, 4)
	u.view.stage.grid.TappedSecondary(&fyne.PointEvent{Position: at})
	u.settle()
	u.sees("4 4\n....\n.X..\n..O.")
	for range 7 {
		u.menu("Undo")
	}
	u.sees("Only 1 1 holds.")
}

func TestPointingPreviewsAndExplainsAMove(t *testing.T) {
	u := launch(t)
	u.pointAtCell(1, 4)
	u.sees("but lets X fork at 2 3: X wins in 4 plies.")
	expect(t, "preview", fmt.Sprint(u.board().Preview), "[1 4 2 3 2 2 3 3]")

	test.MoveMouse(u.frame.Canvas(), u.find("1 1", u.view.sidebar.moves.Container))
	u.settle()
	u.sees("1 1 blocks row 1 and stops the other threat by cutting column 4 off: draw.")
	expect(t, "cursor", u.board().Cursor, analysis.Cell{Row: 1, Col: 1})
	u.click("1 4", u.view.sidebar.moves.Container)
	u.sees("X to move and win in 3 plies")
}

func TestClickingTheBestLinePlaysItUpToThere(t *testing.T) {
	u := launch(t)
	u.clickCell(1, 4)
	u.sees("Best line:|X|2 3|O|2 2|X|3 3|… 3 plies in all")
	u.click("3 3", widgetsOn[*controls.Flow](u)[0])
	u.sees("X has won")
}

func TestVariationsAndMistakes(t *testing.T) {
	u := launch(t)
	u.clickCell(1, 4)
	u.sees("1 4 was a mistake: it turned a draw into a loss. 1 1 draws.", "|O|1 4 ?|")
	expect(t, "strip", fmt.Sprint(u.shown.History.Steps), "[{draw false} {win true}]")
	u.click("Play 1 1")
	u.sees("|O|1 4 ?|O|1 1|", "X to move: draw")

	u.press(fyne.KeyUp)
	u.sees("was a mistake")
	u.press(fyne.KeyDown, fyne.KeySpace, fyne.KeyHome)
	u.sees("Only 1 1 holds.")
	u.click("3 1", u.view.sidebar.history.Container)
	u.write("m")
	u.sees("|O|1 1|O|1 4 ?|X|3 1|")
	u.press(fyne.KeyHome, fyne.KeyEnd, fyne.KeyLeft, fyne.KeyRight)
	expect(t, "plies", u.shown.Case.Tree.Ply(), 2)
	u.click("1 4 ?")
	u.press(fyne.KeyDelete)
	u.doesNotSee("1 4 ?")
}

func TestEverythingOnTheBoardWorksFromTheKeys(t *testing.T) {
	u := launch(t)
	u.click("Analyse") // the keys still work after a click on a button
	u.write("wwa")
	u.sees("1 1 blocks row 1")
	u.write("j")
	u.sees("1 4 blocks row 1")
	u.press(fyne.KeyReturn)
	u.sees("X to move and win")
	u.write("h")
	u.sees("Hints are hidden", "|Hidden|")
	u.doesNotSee("W3")
	u.doesNotSee("mistake")
	u.write("h")
	u.menu("Edit the position")
	u.write("sx")
	u.sees("3 3\nXXO\n.X.\nO..")
	u.press(fyne.KeyBackspace)
	u.sees("3 3\nXXO\n...\nO..")
}

func TestQuickPressesOfSpaceAreAllPlayed(t *testing.T) {
	u := launch(t)
	u.impatient = true
	u.press(fyne.KeySpace, fyne.KeySpace, fyne.KeySpace)
	u.events.RunUntil(t, u.app.Idle)
	// Only a stall of the machine that looks like a long search may drop one.
	if plies := u.shown.Case.Tree.Ply(); plies != 3 && u.shown.Search.Elapsed < slowSearch {
		t.Errorf("%d moves were played, want 3", plies)
	}
}

func BenchmarkStepInAGameOf10000Plies(b *testing.B) {
	u := launch(b)
	u.paste("1 2\n1e9 1e9")
	line := make([]analysis.Cell, 10_000)
	for i := range line {
		line[i] = analysis.Cell{Row: 1, Col: int64(i + 2)}
	}
	u.app.Moves.Play(line...)
	u.settle()
	for b.Loop() {
		u.press(fyne.KeyLeft)
	}
}
