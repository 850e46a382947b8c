package gui

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/internal/game/tictactoe"
)

// TestRandomUseKeepsTheWindowInStep runs commands and clicks at random, often before the search has caught up.
// After each step it takes either all of the search's results or none, so that every run makes the same steps.
func TestRandomUseKeepsTheWindowInStep(t *testing.T) {
	u, random := launch(t), rand.New(rand.NewPCG(7, 8))
	// Dialogs, themes and riders on large boards have their own tests, and are slow.
	slow := regexp.MustCompile(`(?i)(…| text| theme)$|queen|rook|cells apart`)
	var steps []string
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("after %d steps, the last of which were %q", len(steps), steps[max(0, len(steps)-20):])
		}
	})
	for range 700 {
		u.impatient = random.IntN(2) == 0
		if random.IntN(3) == 0 {
			row, col := 1+random.Int64N(4), 1+random.Int64N(4)
			steps = append(steps, fmt.Sprint(row, col))
			u.clickCell(row, col)
		} else {
			usable := slices.DeleteFunc(flatten(u.menus()), func(cmd command) bool {
				return cmd.run == nil || cmd.quits || cmd.trigger == key(fyne.KeyF5) || cmd.off != "" || slow.MatchString(cmd.label)
			})
			chosen := usable[random.IntN(len(usable))]
			steps = append(steps, chosen.label)
			u.commands.run(chosen)
			u.impatient = u.impatient && !u.hasJob()
			u.settle()
		}
		if u.dialogs.Top() != nil {
			u.impatient = false
			u.press(fyne.KeyReturn, fyne.KeyEscape) // a save that is refused leaves its dialog open
		}
		if u.shown.Search.Position != u.shown.Position {
			t.Fatalf("the board has %+v, but the analysis is of %+v", u.shown.Position, u.shown.Search.Position)
		}
		if u.shown.Game == tictactoe.Game && u.shown.Position != nil && u.board().Position != u.shown.Position {
			t.Fatalf("the app has %+v, but the board shows %+v", u.shown.Position, u.board().Position)
		}
	}
}
