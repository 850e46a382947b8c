package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/internal/batch"
)

func TestTypingRulesPlaysNoKeyOfTheBoard(t *testing.T) {
	u := launch(t)
	u.menu("New game from rules")
	u.press(fyne.KeyReturn)
	u.frame.Canvas().Focus(u.view.code)
	u.view.code.TypedShortcut(&fyne.ShortcutSelectAll{})
	u.view.code.TypedShortcut(pasteOf("def moves(n):"))
	u.press(fyne.KeyReturn)
	u.view.code.TypedShortcut(pasteOf("if n:"))
	u.press(fyne.KeyReturn)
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
	u.menu("Check an answer")
	u.fill("True True True")
	u.click("Check")
	u.sees(`line 2 of 3: expected "False" at 0, found "True"`)
	u.click("Close")
	u.paste(onlyDraw)
	u.click("Open it as another game's")
	u.sees("O to move: draw")
}

func TestARuleBoardExportsWhereItsBestMovesLead(t *testing.T) {
	u := launch(t)
	folder := t.TempDir()
	rules := "def moves(a, b):\n    return [(n, b) for n in range(a)] + [(a, n) for n in range(b)]\ndef main():\n    while more():\n        print(wins(read(0, 9), readln(0, 9)))"
	u.opener.openPaths([]string{writeFile(t, folder, "nim.star", rules), writeFile(t, folder, "a.in", "5 2\n3 7\n")})
	u.settle()
	expect(t, "the best moves", u.export("Export best moves"), "2, 2\n3, 3\n")
	for _, format := range []batch.Format{batch.JSON, batch.CSV} {
		if text := u.export("Export annotations", format); !strings.Contains(text, "3, 3") {
			t.Errorf("the %s lacks the best move:\n%s", format, text)
		}
	}
	u.menu("Check an answer")
	u.fill("True True")
	u.click("Check")
	u.sees("1 accepted")
}

func TestAFormulaThatOnlyAnotherGameCanReadWaitsThere(t *testing.T) {
	u := launch(t)
	u.click("Chess piece")
	u.app.Formula.Show(true)
	u.app.Formula.Set("k == 7")
	u.click("Your rules")
	expect(t, "the formula under other rules", u.shown.Formula.Typed+u.shown.Formula.Text, "")
	u.click("Chess piece")
	expect(t, "the piece's formula", u.shown.Formula.Typed, "k == 7")
}

func TestSavingKeepsARuleFileThatIsNotUTF8(t *testing.T) {
	u := launch(t)
	const saved = "# \xc8\xa1\xca\xaf\xd7\xd3\ndef moves(n):\n    return range(n)\n"
	path := writeFile(t, t.TempDir(), "gbk.star", saved)
	u.opener.openPaths([]string{path})
	u.settle()
	u.commands.fire(ctrl(fyne.KeyS))
	u.settle()
	u.sees("The file is not UTF-8", "Save as…")
	expect(t, "the file", readFile(t, path), saved)
}
