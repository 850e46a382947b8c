package gui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
)

func (u *user) setField(index int, text string) {
	u.t.Helper()
	u.frame.Canvas().Focus(widgetsOn[*controls.Entry](u)[index])
	u.fill(text)
}

func TestFieldsTakeNumbersAsPeopleTypeThem(t *testing.T) {
	u := launch(t)
	u.click("Chess piece")
	u.setField(0, "1e9")
	u.setField(1, "1,000,000,000")
	u.setField(2, "7")
	u.sees("wins in 375,000,011 plies", "1 7\n1000000000 1000000000|+|", "… 375,000,011 plies in all")
	u.press(fyne.KeyReturn)
	u.setField(2, "0")
	u.sees("k is 0, but must be from 1 to 10^12", "375,000,011")
	u.press(fyne.KeyEscape)
	expect(t, "the field after Escape", widgetsOn[*controls.Entry](u)[2].Text, "7")
	u.write("]")
	u.sees("1 8\n1000000000")
}

func TestAFieldKeepsItsKeys(t *testing.T) {
	u := launch(t)
	u.click("Chess piece")
	u.setField(1, "12")
	field := u.frame.Canvas().Focused().(fyne.Shortcutable)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
	field.TypedShortcut(&fyne.ShortcutCopy{Clipboard: u.toolkit.Clipboard()})
	expect(t, "clipboard", u.toolkit.Clipboard().Content(), "12")
	u.write("h")
	expect(t, "hints shown", u.shown.Hints, true)
}

func TestBoardsAreAddedAndRemovedAndShareK(t *testing.T) {
	u := launch(t)
	u.paste("2 2\n3 3\n4 3")
	u.menu("New case in this tab")
	u.setField(0, "5")
	u.setField(2, "3")
	u.press(fyne.KeyReturn, fyne.KeyPageUp, fyne.KeyPageUp)
	u.menu("Delete the case")
	expect(t, "the file", u.export("Export judge input"), "2 3\n4 3\n5 3\n")
}

func TestTheMapPansZoomsAndGoesToCells(t *testing.T) {
	u := launch(t)
	u.paste("1 7\n1000000000 1000000000")
	mapView := u.view.stage.mapView
	u.menu("Go to a cell")
	u.fill("2e9 1")
	u.press(fyne.KeyReturn)
	u.sees("The board has rows 1 to 1,000,000,000")
	u.fill("987654321 123456789")
	u.press(fyne.KeyReturn)
	u.pointAtCell(987654322, 123456790)
	u.sees("Row 987,654,322, column 123,456,790: whoever lands here")

	_, at := u.cellAt(987654322, 123456790)
	side := mapView.View().Camera.Side
	mapView.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: at}, Scrolled: fyne.NewDelta(0, 50)})
	expect(t, "zoomed in", mapView.View().Camera.Side > side, true)
	u.sees("Row 987,654,322, column 123,456,790")

	_, at = u.cellAt(987654322, 123456790)
	mapView.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at.AddXY(-100, 30)}, Dragged: fyne.NewDelta(-100, 30)})
	mapView.DragEnd()
	_, dragged := u.cellAt(987654322, 123456790)
	expect(t, "the dragged cell's place", dragged, at.AddXY(-100, 30))

	camera := mapView.View().Camera
	u.write("]")
	expect(t, "the camera after k changed", mapView.View().Camera, camera)
	u.write("g")
	u.sees("Row 1,000,000,000, column 1,000,000,000: whoever lands here wins in 1 ply")
	u.write("p")
	expect(t, "the first cell in view", mapView.View().Visible().Min, analysis.Cell{Row: 1, Col: 1})

	test.TapAt(mapView, fyne.NewPos(mapView.Size().Width-50, 120))
	expect(t, "the overview led away", mapView.View().Visible().Min.Row > 50, true)

	u.write("f")
	expect(t, "the cells in view", mapView.View().Visible(), analysis.Grid(1e9, 1e9))
	for range 6 {
		test.TapAt(mapView, fyne.NewPos(mapView.Size().Width/2, mapView.Size().Height/2))
	}
	expect(t, "clicks from afar zoom in", mapView.View().Camera.Block <= 1 && mapView.View().Visible().Min.Row > 1e8, true)
}

func TestAClickThatSlipsStillMoves(t *testing.T) {
	u := launch(t)
	u.paste("1 2\n4 3")
	_, at := u.cellAt(1, 2)
	u.view.stage.mapView.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at.AddXY(4, 0)}, Dragged: fyne.NewDelta(4, 0)})
	u.view.stage.mapView.DragEnd()
	u.settle()
	u.sees("Second player to move")
}

func TestLayersHaveLegends(t *testing.T) {
	u := launch(t)
	u.paste("1 2\n4 3")
	u.sees("Whoever lands here:")
	u.click("Plies")
	u.sees("Plies, landing included:|1|6|")
	u.write("l")
	u.sees("Grundy value:")
	u.write("h")
	u.doesNotSee("Grundy value")
}

func TestAHalfTypedNumberLeavesNoTrace(t *testing.T) {
	u := launch(t)
	u.paste("1 2\n30 30")
	u.click("Edit")
	u.clickCell(5, 5)
	u.setField(0, "")
	u.write("40")
	u.sees("1 2\n36 26")
	u.fill("")
	u.write("1e13")
	u.press(fyne.KeyReturn)
	u.sees("1 2\n26 26")
	u.menu("Undo")
	u.sees("1 2\n30 30")
}

func TestChangingKSaysWhenItClearsMoves(t *testing.T) {
	u := launch(t)
	u.paste("2 2\n5 5\n4 3")
	u.press(fyne.KeySpace, fyne.KeyPageDown)
	u.write("]")
	u.sees("That cleared the moves and arrows on 1 board.")
}

func TestSentencesTakeTheSideOfTheLetters(t *testing.T) {
	u := launch(t)
	u.paste("1 2\n4 3")
	u.pointAtCell(2, 1)
	u.sees("Only 1 2 wins.", "|W|1 2|", "It is on stripe 1, where landing always loses.")
	u.write("v")
	u.sees("Only 1 2 leads to a lost position.", "|L|1 2|Second player then loses")
	u.sees("2 1 steps down: Second player then wins in 1 ply. It is on stripe 1, where the player to move always wins.")
	u.clickCell(2, 1)
	u.sees("1 2 leads to a lost position.")
	u.paste(takeAway)
	u.write("j")
	u.sees("Every move leads to a won position", "Second player then wins in 7 plies.")
}
