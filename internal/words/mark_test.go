package words

import (
	"strings"
	"testing"
)

func TestOnlyPairsOfWholeNumbersAreCells(t *testing.T) {
	for _, want := range []string{
		"[1 3] and [12 4], or [2 2].", "在[1 3]落子", "A 3x3 window, heaps of 1 2 3, 1.5 2, 1,000 3, x1 2 and move 7.",
	} {
		text := strings.NewReplacer("[", "", "]", "").Replace(want)
		if got := MarkCells(MoveMark + text); got != strings.NewReplacer("[", MoveMark, "]", MoveMark).Replace(want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
