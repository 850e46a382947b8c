package gui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/draw"
)

func TestALessonIsMadeSavedAndOpenedAgain(t *testing.T) {
	u, path := launch(t), filepath.Join(t.TempDir(), "lesson.plystudy")
	u.menu("Rename the case")
	u.fill("<b>First</b>")
	u.press(fyne.KeyReturn)
	u.menu("Comment")
	u.fill("Shrink it")
	u.press(fyne.KeyReturn)
	u.sees("|Shrink it|")
	u.menu("Save the study")
	u.fill(strings.TrimSuffix(path, ".plystudy"))
	u.press(fyne.KeyReturn)
	expect(t, "the title", u.frame.Title(), "lesson.plystudy — Plyscope")

	u.clickCell(1, 4)
	u.quit()
	u.start()
	expect(t, "the title after a restart", u.frame.Title(), "lesson.plystudy * — Plyscope")
	u.menu("Save the study")
	u.paste("3 3 ..X O.. ..X")
	u.open(path)
	u.sees("|Shrink it|", "1 4 ?")
	if page := u.export("Export a worksheet"); !strings.Contains(page, "&lt;b&gt;First") || !strings.Contains(page, "Shrink it") {
		t.Errorf("the worksheet lacks the name or the comment:\n%s", page)
	}

	u.menu("Export judge input")
	u.fill(path + ".plystudy")
	u.press(fyne.KeyReturn)
	u.sees("only a study is saved under that ending")
	u.press(fyne.KeyEscape)

	if err := os.WriteFile(path, []byte(`{"format":"plyscope study","version":9}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Chtimes(path, time.Time{}, time.Unix(1e9, 0)); err != nil {
		t.Fatal(err)
	}
	u.menu("Save the study")
	u.sees("was changed elsewhere")
	u.press(fyne.KeyEscape)
	u.open(path)
	u.sees("Nothing was opened", "needs a newer Plyscope")
	u.press(fyne.KeyEscape)
	u.sees("|Shrink it|")
}

func TestTheRightButtonDrawsAndRemovesAnArrow(t *testing.T) {
	u := launch(t)
	arrow := draw.Arrow{From: analysis.Cell{Row: 3, Col: 2}, To: analysis.Cell{Row: 1, Col: 4}}
	for _, want := range [][]draw.Arrow{{arrow}, nil} {
		_, from := u.cellAt(3, 2)
		_, to := u.cellAt(1, 4)
		u.view.stage.grid.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: from}, Button: desktop.MouseButtonSecondary})
		u.view.stage.grid.MouseUp(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: to}, Button: desktop.MouseButtonSecondary})
		if got := u.board().Arrows; !slices.Equal(got, want) {
			t.Fatalf("the board shows %v, want %v", got, want)
		}
	}
}

func TestAPuzzleIsWrittenAndHandedToStudents(t *testing.T) {
	u, path := launch(t), filepath.Join(t.TempDir(), "lesson.plystudy")
	u.paste("3 3 ... ... ...")
	u.write("q")
	u.sees("This case has no wrong answer")
	u.fill("???")
	u.press(fyne.KeyEscape)
	u.sees("|???|")
	u.menu("Save the study")
	u.fill(path)
	u.press(fyne.KeyReturn)

	u.menu("Save a copy for students")
	u.sees("This case has no wrong answer")
	u.fill(path)
	u.press(fyne.KeyReturn, fyne.KeyReturn)
	u.sees("that is your own study")
	u.fill(filepath.Join(filepath.Dir(path), "theirs.plystudy"))
	u.press(fyne.KeyReturn)
	expect(t, "the title", u.frame.Title(), "lesson.plystudy — Plyscope")

	u.open(filepath.Join(filepath.Dir(path), "theirs.plystudy"))
	u.click("Results")
	u.sees("Your score: 0 of 1", "skipped")
	u.click("Retry the 1 missed puzzle")
	u.sees("|???|", "Puzzle 1 of 1")

	u.click("Export")
	u.doesNotSee("|New game|")
	for _, pressed := range []trigger{ctrl(fyne.KeyN), ctrl(fyne.KeyU), ctrl(fyne.KeyK), ctrlShift(fyne.KeyE)} {
		u.commands.fire(pressed)
		u.settle()
	}
	u.click("Chess piece")
	u.click("theirs.plystudy")
	expect(t, "the students' cases", u.shown.Cases.Len(), 1)
	expect(t, "a dialog or values on show", u.dialogs.Top() != nil || u.shown.Hints, false)
}

// launchWithAPlayedPuzzle makes a puzzle, in a new study, of the position after two moves.
func launchWithAPlayedPuzzle(t *testing.T) *user {
	t.Helper()
	u := launch(t)
	u.menu("New study")
	u.clickCell(3, 3)
	u.clickCell(3, 4)
	u.write("q")
	u.press(fyne.KeyEscape)
	return u
}

func TestAStartThatWasPlayedIsExportedAsItsValidArea(t *testing.T) {
	u := launchWithAPlayedPuzzle(t)
	expect(t, "the input", u.export("Export judge input"), "5 4\n....\n....\n.XO.\n....\n....\n")
	expect(t, "the answer", u.export("Export best moves"), "1 2\n")
}

func TestAWorksheetIsTitledAsItsStudyAndNumbersAPuzzleOnce(t *testing.T) {
	u, folder := launch(t), t.TempDir()
	u.menu("New study")
	u.clickCell(3, 3)
	u.write("q")
	u.press(fyne.KeyEscape)
	u.menu("Export a worksheet")
	u.fill(filepath.Join(folder, "New-study.html"))
	u.press(fyne.KeyReturn)
	page := readFile(t, filepath.Join(folder, "New-study.html"))
	expect(t, "the title has its space", strings.Contains(page, "<h1>New study</h1>"), true)
	expect(t, "the heading repeats its number", strings.Contains(page, "Puzzle 1"), false)
}

func TestAnOpenPuzzleSaysWhyItCannotBeSteppedThrough(t *testing.T) {
	u := launchWithAPlayedPuzzle(t)
	u.click("Practice")
	u.clickCell(2, 4)
	u.press(fyne.KeyLeft)
	u.sees("once the puzzle is over")
}

func TestATextThatIsTooLongKeepsItsDialogOpen(t *testing.T) {
	u := launch(t)
	u.write("q")
	field := u.frame.Canvas().Focused().(*controls.Entry)
	field.SetText(strings.Repeat("long ", 101))
	u.press(fyne.KeyEscape)
	u.sees("The question is too long")
	field.SetText("Short")
	u.press(fyne.KeyEscape)
	expect(t, "the question", u.shown.Summary.Question, "Short")
}
