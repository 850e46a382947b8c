package importexport_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

func BenchmarkRead(b *testing.B) {
	for _, boards := range []int{100_000, 1_000_000} {
		for _, form := range []struct {
			name string
			text func() string
		}{
			{"piece", func() string { return pieceFile(boards, fmt.Sprintf) }},
			{"piece-with-commas", func() string {
				grouped := message.NewPrinter(language.English)
				return pieceFile(boards, func(format string, args ...any) string { return grouped.Sprintf(format, args...) })
			}},
			{"ttt", func() string { return strings.Repeat(onlyDraw, boards) }},
		} {
			b.Run(fmt.Sprintf("%s/%d", form.name, boards), func(b *testing.B) {
				text := form.text()
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					if input := read(text); len(input.Cases) != boards {
						b.Fatal(input.Err())
					}
				}
			})
		}
	}
}

func pieceFile(boards int, sprintf func(string, ...any) string) string {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	text.WriteString(sprintf("%d 7\n", boards))
	for range boards {
		text.WriteString(sprintf("%d %d\n", 1+random.Int64N(1e9), 1+random.Int64N(1e9)))
	}
	return text.String()
}
