package tictactoe

import (
	"fmt"
	"strings"
	"testing"
)

func TestAWindowTooLongToFloatIsStoredAsItsBoard(t *testing.T) {
	const stored = `{"window":[3,8],"line":3,"board":["X.......","........",".......O"],"walls":true}`
	for text, want := range map[string]string{
		stored: stored,
		strings.Replace(stored, `,"walls":true`, "", 1): stored,
		strings.Replace(stored, "[3,8]", "[3,9]", 1):    "the grid is 3x8, but must be 3x9",
		strings.Replace(stored, "[3,8]", "[9,8]", 1):    "the window is 9x8, which is 72 cells",
	} {
		position, err := Game.Decode([]byte(text))
		got := fmt.Sprint(err)
		if err == nil {
			record, _ := Game.Board(position).Record()
			got = string(record)
		}
		if _, draftErr := Game.DecodeDraft([]byte(text)); !strings.HasPrefix(got, want) || (draftErr == nil) != (err == nil) {
			t.Errorf("%s gave %s, and as a draft %v; want %s", text, got, draftErr, want)
		}
	}
}
