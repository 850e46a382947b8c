package gui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/plyscope/plyscope/examples"
	"github.com/plyscope/plyscope/gui/internal/controls"
)

func TestAStudyGetsItsOwnTabAndJudgesFilesShareOne(t *testing.T) {
	u, dir := launch(t), t.TempDir()
	u.clickCell(1, 4)
	u.opener.openPaths([]string{
		writeFile(t, dir, "a.in", onlyDraw), writeFile(t, dir, "lesson.plystudy", examples.Studies()[0].Text), writeFile(t, dir, "b.in", "2 2\n1 1\n1 2\n"),
	})
	u.settle()
	u.sees("|Example *|", "|lesson.plystudy|", "|2 files|", "in 2 tabs")
	expect(t, "the answers", u.export("Export best moves"), "1 1\n-\n+\n")
	u.menu("Save the study")
	expect(t, "the name on offer", u.frame.Canvas().Focused().(*controls.Entry).Text, "2-files.plystudy")
}

func TestTabsAreChosenAndClosedByTheMouse(t *testing.T) {
	u := launch(t)
	u.paste(onlyDraw)
	u.menu("New study")
	tabs := u.view.tabs
	u.click("Clipboard", tabs)
	expect(t, "the title", u.frame.Title(), "Clipboard — Plyscope")
	u.click("×", tabs)
	u.doesNotSee("|Example|")
	at := u.find("New study", tabs).Subtract(u.toolkit.Driver().AbsolutePositionForObject(tabs))
	tabs.MouseUp(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: desktop.MouseButtonTertiary})
	u.doesNotSee("|New study|")
	expect(t, "the title", u.frame.Title(), "Clipboard — Plyscope")
}

func TestClosingATabAsksAboutUnsavedWork(t *testing.T) {
	u, path := launch(t), filepath.Join(t.TempDir(), "kept.plystudy")
	u.paste(onlyDraw)
	u.menu("Close the tab")
	expect(t, "the title", u.frame.Title(), "Example — Plyscope")

	u.clickCell(1, 4)
	u.menu("Close the tab")
	u.click("Cancel")
	u.menu("Close the tab")
	u.click("Save as a study…")
	u.press(fyne.KeyEscape)
	u.sees("1 4 was a mistake")

	u.menu("Close the tab")
	u.click("Save as a study…")
	u.fill(path)
	u.press(fyne.KeyReturn)
	expect(t, "the title", u.frame.Title(), "New study — Plyscope")

	saved := readFile(t, path)
	u.open(path)
	u.sees("1 4 ?")
	u.clickCell(1, 1)
	u.menu("Close the tab")
	u.click("Close without saving")
	expect(t, "the tabs", len(u.shown.Tabs), 1)
	expect(t, "the study", readFile(t, path), saved)
}

func TestCasesAreSelectedByClicksAndCopied(t *testing.T) {
	u := launch(t)
	u.paste(pieceSample)
	rows := widgetsOn[*controls.Rows](u)[0]
	rows.OnTapped(2, fyne.KeyModifierShift)
	rows.OnTapped(1, fyne.KeyModifierShortcutDefault)
	rows.OnTapped(9, fyne.KeyModifierShortcutDefault)
	u.sees("|3 of 10|")
	u.menu("Export best moves")
	widgetsOn[*controls.Select](u)[1].SetSelected("The selection (3 cases)")
	path := filepath.Join(t.TempDir(), "some.out")
	u.fill(path)
	u.press(fyne.KeyReturn)
	expect(t, "their answers", readFile(t, path), "-\n+\n+\n")
	u.menu("Copy to a new study")
	expect(t, "the copies", u.export("Export judge input"), "3 2\n1 1\n2 1\n4 3\n")
}

func TestACommentSurvivesEscapeAndQuitting(t *testing.T) {
	u := launch(t)
	u.menu("Comment")
	u.write("Shrink")
	u.press(fyne.KeyEscape)
	u.sees("|Shrink|")
	u.menu("Comment")
	u.write(" it")
	u.quit()
	u.start()
	u.sees("|Shrink it|")
}

func TestQuittingAsksIfTheWorkspaceCannotKeepTheEdits(t *testing.T) {
	u, closed := launch(t), false
	if err := u.life.store.Flush(); err != nil {
		t.Fatal(err)
	}
	u.frame.SetOnClosed(func() { closed = true })
	cases := filepath.Join(u.storage, "workspace.cases")
	if err := os.Rename(cases, cases+".away"); err != nil {
		t.Fatal(err)
	}
	obstacle := writeFile(t, u.storage, "workspace.cases", "")
	u.clickCell(1, 4)
	u.events.RunUntil(t, func() bool { return u.dialogs.Top() != nil })
	u.press(fyne.KeyEscape)
	u.menu("Quit")
	u.sees("Quitting loses the changes in Example.")
	u.click("Cancel")
	expect(t, "closed", closed, false)

	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	u.menu("Quit")
	expect(t, "closed once the workspace is written", closed, true)
	if err := u.life.end(); err != nil {
		t.Fatal(err)
	}
	u.start()
	u.sees("1 4 was a mistake")
}

func TestQuittingWaitsForAnExport(t *testing.T) {
	u, path := launch(t), filepath.Join(t.TempDir(), "queen.out")
	u.paste("# piece queen\n1\n3 2")
	u.menu("Export best moves")
	u.fill(path)
	written := "the window is still open"
	u.frame.SetOnClosed(func() { written = readFile(t, path) })
	u.frame.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	u.menu("Quit")
	expect(t, "the file at closing", written, "-\n")
	if err := u.life.end(); err != nil {
		t.Fatal(err)
	}
	u.start()
}

func TestOnlyWorkLeftInASecondCopyIsOffered(t *testing.T) {
	first := launch(t)
	restart := func() {
		first.quit()
		first.start()
	}
	inSecondCopy := func(work func(*user)) {
		second := &user{t: t, storage: first.storage}
		second.start()
		second.press(fyne.KeyEscape)
		work(second)
		second.quit()
		restart()
	}
	inSecondCopy(func(second *user) {
		second.open(writeFile(t, t.TempDir(), "lesson.plystudy", examples.Studies()[0].Text))
		second.press(fyne.KeyRight, fyne.KeyPageDown)
		second.paste(examples.Studies()[1].Text)
	})
	first.doesNotSee("another window")

	inSecondCopy(func(second *user) {
		second.click("Example")
		second.clickCell(1, 4)
	})
	first.sees("unsaved changes in Example.")
	first.click("Cancel")
	restart()
	first.click("Open them here")
	restart()
	first.click("Example *")
	first.sees("1 4 was a mistake")
}
