package gui

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestTypingRulesPlaysNoKeyOfTheBoard(t *testing.T) {
	u := launch(t)
	u.menu("New game from rules")
	u.press(fyne.KeyReturn)
	u.frame.Canvas().Focus(u.view.code)
	u.view.code.TypedShortcut(&fyne.ShortcutSelectAll{})
	u.view.code.TypedShortcut(pasteOf("def moves(n):"))
	u.press(fyne.KeyReturn, fyne.KeyTab)
	u.view.code.TypedShortcut(pasteOf("if n:"))
	u.press(fyne.KeyReturn, fyne.KeyTab)
	u.view.code.TypedShortcut(pasteOf("return [n - 1]"))
	u.press(fyne.KeyReturn, fyne.KeyBackspace)
	u.view.code.TypedShortcut(pasteOf("return []"))
	u.write(" #h")
	expect(t, "the rules", u.shown.Editor.Text, "def moves(n):\n    if n:\n        return [n - 1]\n    return [] #h")
	u.sees("Second player wins in 12 plies")

	u.press(fyne.KeyReturn)
	u.write("(")
	broken := u.shown.Editor.Text
	u.click("Back to the board's rules")
	u.view.code.TypedShortcut(&fyne.ShortcutUndo{})
	expect(t, "the text that was given up", u.shown.Editor.Text, broken)
}

func pasteOf(text string) *fyne.ShortcutPaste {
	clipboard := sharedToolkit().Clipboard()
	clipboard.SetContent(text)
	return &fyne.ShortcutPaste{Clipboard: clipboard}
}

func TestAPastedInputIsReadByTheRulesOnTheBoard(t *testing.T) {
	u := launch(t)
	path := writeFile(t, t.TempDir(), "game.star", "\ufeffdef moves(n):\r\n    return range(n)\r\ndef main():\r\n    while more():\r\n        print(wins(readln(0, 9)))")
	u.opener.openPaths([]string{path})
	u.settle()
	u.paste("3\n0\n5\n")
	u.sees("3 cases", "game.star")
	u.paste(onlyDraw)
	u.click("Open it as another game's")
	u.sees("O to move: draw")
}
