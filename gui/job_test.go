package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

// startHardExport exports two cases, of which the first takes hours, and waits for the offer to stop.
func startHardExport(t *testing.T, item, name string) (u *user, path string) {
	t.Helper()
	u = launch(t)
	u.impatient = true
	u.paste("# window 8x8 line 5\n8 8\n" + strings.Repeat("........\n", 8) + "# window 3x3 line 3\n" + onlyDraw)
	u.menu(item)
	path = filepath.Join(t.TempDir(), name)
	u.fill(path)
	u.frame.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	u.waitsToSee(offerToStop)
	return u, path
}

const offerToStop = "Write what is proved"

// waitsToSee lets a search run until a text is on show.
func (u *user) waitsToSee(text string) {
	u.t.Helper()
	u.events.RunUntil(u.t, func() bool { return strings.Contains(u.screen(), text) })
}

func TestAHardExportWritesWhatIsProved(t *testing.T) {
	for _, test := range []struct{ item, name, progress, gaps, file string }{
		{"Export best moves", "a.out", "Case 1 of 2: searching", `line 1 of the answers is "?"`, "?\n1 1\n"},
		{"Export annotations", "a.json", "of 64 cells proved", "not fully proved (in case 1)", `"outcome":"unknown"`},
		{"Export a worksheet", "a.html", "of 64 cells proved", "not fully proved (in case 1)", "The search was stopped"},
	} {
		t.Run(test.name, func(t *testing.T) {
			u, path := startHardExport(t, test.item, test.name)
			u.waitsToSee(test.progress)
			u.click(offerToStop)
			u.sees("Written, with gaps", test.gaps)
			if got := readFile(t, path); !strings.Contains(got, test.file) {
				t.Errorf("the file lacks %q: %s", test.file, got)
			}
		})
	}
}

func TestAHardExportThatIsGivenUpWritesNothing(t *testing.T) {
	for name, giveUp := range map[string]func(*user){
		"cancelled": func(u *user) {
			u.click("Cancel")
			u.fill("another.json") // the name has the keyboard again
		},
		"closed": func(*user) {},
	} {
		t.Run(name, func(t *testing.T) {
			u, path := startHardExport(t, "Export annotations", "a.json")
			giveUp(u)
			u.quit()
			if files, err := os.ReadDir(filepath.Dir(path)); err != nil || len(files) > 0 {
				t.Errorf("the folder holds %v, %v", files, err)
			}
			u.start()
		})
	}
}
