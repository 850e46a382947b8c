package gui

import (
	"path/filepath"
	"strings"
)

// format is a kind of file that the window writes.
type format uint8

const (
	answerFormat format = iota
	jsonFormat
	csvFormat
	pngFormat
	svgFormat
	inputFormat
)

func formatNames() []string {
	return []string{"Best moves, as the judge's output", "All annotations, as JSON", "All annotations, as CSV", "Picture, as PNG", "Picture, as SVG", "Judge input"}
}

func (f format) extension() string {
	return [...]string{".out", ".json", ".csv", ".png", ".svg", ".in"}[f]
}

// forName lets a name such as "board.svg" overrule the format chosen. Judges' files have no fixed endings, so theirs do not.
func (f format) forName(path string) format {
	for _, named := range [...]format{jsonFormat, csvFormat, pngFormat, svgFormat} {
		if strings.EqualFold(filepath.Ext(path), named.extension()) {
			return named
		}
	}
	return f
}

func (f format) isPicture() bool { return f == pngFormat || f == svgFormat }
