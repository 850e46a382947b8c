package controls

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestAMoveIsNeverSplitAcrossLines(t *testing.T) {
	test.NewTempApp(t)
	const sentence = "1 4 blocks row 1, but lets X fork at 12 3: X wins."
	text, wrapped := NewParagraph(sentence), 0
	for width := float32(80); width < 400; width += 3 {
		text.Resize(fyne.NewSize(width, 100))
		shown := text.segment.Text
		if wrapped += strings.Count(shown, "\n"); !strings.Contains(shown, "12 3") || strings.ReplaceAll(shown, "\n", " ") != sentence {
			t.Fatalf("at a width of %v: %q", width, shown)
		}
	}
	if wrapped == 0 {
		t.Error("the text was never wrapped")
	}
}
