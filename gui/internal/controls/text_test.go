package controls

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"github.com/plyscope/plyscope/internal/words"
)

func TestLinesFitAndLoseNothing(t *testing.T) {
	test.NewTempApp(t)
	font, unspaced := Font{Size: 14}, strings.NewReplacer(" ", "", "\n", "")
	for _, text := range []string{
		words.Mark("1 4") + " blocks row 1, but lets X fork at " + words.Mark("12 3") + ": X wins.",
		"Moving to " + words.Mark("(5, 7, 2)") + " allows the reply " + words.Mark(`"a b"`) + ".",
		strings.Repeat("先手必胜，因为对称。", 4) + "\n" + strings.Repeat("ここに置くと、勝ちです。", 3),
		"See https://example.org/" + strings.Repeat("abcde\u0301", 12),
	} {
		for room := float32(90); room < 250; room += 13 {
			lines := font.wrap(text, room, 0)
			if len(lines) < 2 || unspaced.Replace(strings.Join(lines, "")) != unspaced.Replace(text) {
				t.Fatalf("at a width of %v: %q", room, lines)
			}
			for _, line := range lines {
				splitsMove, startsBadly := strings.Count(line, words.MoveMark)%2 == 1, slices.Contains([]rune("，。、:\u0301"), []rune(line)[0])
				if font.Width(line) > room+1 || splitsMove || startsBadly {
					t.Fatalf("at a width of %v: %q in %q", room, line, lines)
				}
			}
		}
	}
}

func TestNamesAreCutAtTheirEndAndStayApart(t *testing.T) {
	test.NewTempApp(t)
	font := Font{Size: 14}
	for whole, shape := range map[string]string{
		"Play with the side remaining":      `^Play wi[a-z ]*…$`,
		"Play with the side remaining 12":   `^Play[a-z ]*… 12$`,
		"Play with the side remaining B":    `^Play[a-z ]*… B$`,
		"large_random_boards_with_k_007.in": `^la[a-z_]*…007\.in$`,
		"large_random_boards_with_k.in:40":  `^lar[a-z_]*…:40$`,
		"999999999999 × 123456789012":       `^9+…9+ × 1\d*…\d*2$`,
	} {
		for room := float32(90); room < 170; room += 9 {
			if text := font.ShortenName(whole, room); !regexp.MustCompile(shape).MatchString(text) || font.Width(text) > room {
				t.Errorf("at a width of %v: %q", room, text)
			}
		}
	}
}
