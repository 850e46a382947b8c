package gui

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/words"
)

// longComment is as long as a study allows: in made-up English for an even seed, and else in Chinese.
func longComment(seed int) string {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	var text []rune
	for len(text) < study.MaxComment {
		if seed%2 == 0 {
			text = append(text, []rune(fmt.Sprintf("word%d ", random.IntN(2000)))...)
		} else {
			text = append(text, '一'+random.Int32N(2000))
		}
	}
	return string(text[:study.MaxComment])
}

// openLongStudy opens one line, with a variation of so many plies at each move, and long comments on its first moves.
func (u *user) openLongStudy(plies, variation, comments int) {
	var moves, variations []string
	for ply := 1; ply <= plies; ply++ {
		comment := ""
		if ply <= comments {
			comment = longComment(ply)
		}
		quoted, _ := json.Marshal(comment)
		moves = append(moves, fmt.Sprintf(`{"ply":%d,"row":1,"col":%d,"comment":%s}`, ply, ply+1, quoted))
	}
	for ply := plies; ply > 0; ply-- {
		for i := range min(variation, plies-ply+1) {
			variations = append(variations, fmt.Sprintf(`{"ply":%d,"row":%d,"col":%d}`, ply+i, i+2, ply))
		}
	}
	const form = `{"format":"plyscope study","version":1,"cases":[{"game":"piece","start":{"n":1000000,"m":1000000,"k":2},"moves":[%s]}]}`
	u.open(writeFile(u.t, u.t.TempDir(), "long.plystudy", fmt.Sprintf(form, strings.Join(append(moves, variations...), ","))))
}

func TestOnlyTheCommentsInViewAreDrawn(t *testing.T) {
	u := launch(t)
	u.openLongStudy(6, 0, 6)
	history := u.view.sidebar.history
	for _, key := range []fyne.KeyName{fyne.KeyEnd, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyHome, fyne.KeyRight, fyne.KeyRight} {
		u.press(key)
		ply := max(1, u.shown.Case.Tree.Ply())
		drawn := visibleWithin(history.Container, fyne.Position{}.Subtract(history.Position()))
		move := slices.IndexFunc(drawn, func(p placed) bool {
			return strings.TrimSuffix(textOf(p.CanvasObject), " ?") == fmt.Sprint("1 ", ply+1)
		})
		if move < 0 || drawn[move].middle.Y < 0 || drawn[move].middle.Y > history.Size().Height || len(textsOf(drawn)) > 30 {
			t.Fatalf("at move %d, the history has %q", ply, textsOf(drawn))
		}
		u.sees("|" + string([]rune(longComment(ply))[:5]))
	}
}

func TestAFoldedSectionStaysSoAndLeavesItsRoomToTheHistory(t *testing.T) {
	u := launch(t)
	before := u.view.sidebar.history.Size().Height
	u.click("Moves")
	u.click("Judge")
	u.quit()
	u.start()
	u.doesNotSee("Best line")
	u.doesNotSee(".XX.")
	if after := u.view.sidebar.history.Size().Height; after < before+200 {
		t.Errorf("the history's height went from %v to %v", before, after)
	}
	u.click("History")
	u.doesNotSee("No moves yet")
	u.click("History")
	u.click("Moves")
	u.sees("Best line", "No moves yet")
}

func TestMovesAreChipsInTheWindowAndPlainInFiles(t *testing.T) {
	u := launch(t)
	if page := u.export("Export a worksheet"); !strings.Contains(page, "Only 1 1 holds.") || strings.Contains(page, words.MoveMark) {
		t.Errorf("the worksheet is not plain:\n%s", page)
	}
	u.clickCell(1, 4)
	expect(t, "the warning", u.shown.Summary.Warning, words.Mark("1 4")+" was a mistake: it turned a draw into a loss. "+words.Mark("1 1")+" draws.")
}

// BenchmarkKeyInALongStudy leaves out painting. A key should take under 50 ms.
func BenchmarkKeyInALongStudy(b *testing.B) {
	for _, size := range []struct {
		name                       string
		plies, variation, comments int
	}{{"300 comments", 300, 0, 300}, {"at the limits", 10_000, 9, 1200}} {
		for _, key := range []fyne.KeyName{fyne.KeyRight, fyne.KeySpace} {
			b.Run(size.name+"/"+string(key), func(b *testing.B) {
				u := launch(b)
				u.openLongStudy(size.plies, size.variation, size.comments)
				u.sees("long.plystudy")
				for b.Loop() {
					u.press(key)
				}
			})
		}
	}
}
