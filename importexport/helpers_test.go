package importexport_test

import (
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
)

const (
	onlyDraw    = "3 4\n.XX.\n....\n.O..\n"
	threeBoards = "3 2\n1 1\n4 3\n1000000000 1000000\n"
)

func read(text string) importexport.Input {
	return importexport.Read(strings.NewReader(text), "test.in", importexport.Options{})
}

func positionsOf(input importexport.Input) []analysis.Position {
	positions := make([]analysis.Position, len(input.Cases))
	for i, c := range input.Cases {
		positions[i] = c.Position
	}
	return positions
}

// mustRead reads each text by itself.
func mustRead(tb testing.TB, texts ...string) []analysis.Position {
	tb.Helper()
	var positions []analysis.Position
	for _, text := range texts {
		input := read(text)
		if err := input.Err(); err != nil {
			tb.Fatal(err)
		}
		positions = append(positions, positionsOf(input)...)
	}
	return positions
}

func noticesOf(input importexport.Input) string {
	var text strings.Builder
	for _, notice := range input.Notices {
		text.WriteString(notice.String() + "\n")
	}
	return text.String()
}

func inUTF16(text string, bigEndian bool) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		low, high := byte(unit), byte(unit>>8)
		if bigEndian {
			low, high = high, low
		}
		data = append(data, low, high)
	}
	return string(data)
}
