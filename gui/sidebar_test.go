package gui

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/internal/app/study"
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

// BenchmarkKeyInALongStudy leaves out painting. A key should take under 50 ms.
func BenchmarkKeyInALongStudy(b *testing.B) {
	for _, size := range []struct {
		name                       string
		plies, variation, comments int
	}{{"300 comments", 300, 0, 300}, {"at the limits", 10_000, 9, 1200}} {
		b.Run(size.name, func(b *testing.B) {
			u := launch(b)
			u.openLongStudy(size.plies, size.variation, size.comments)
			u.sees("long.plystudy")
			for b.Loop() {
				u.press(fyne.KeyRight)
			}
		})
	}
}
