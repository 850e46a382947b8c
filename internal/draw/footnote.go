package draw

import (
	"image/color"
	"strings"
)

// WithFootnote returns the scene made taller by a text below it. A very long one is cut short.
func (s Scene) WithFootnote(text string, ink color.NRGBA) Scene {
	const size, lineHeight, margin, mostLines = 13, 18, 20, 16
	var lines []string
	for line := range strings.Lines(strings.ReplaceAll(text, "\t", "    ")) {
		rest := []rune(strings.TrimRight(line, " \r\n"))
		for len(rest) > 0 && len(lines) <= mostLines {
			count := fitting(rest, (s.Width-2*margin)/size)
			lines, rest = append(lines, string(rest[:count])), rest[count:]
		}
	}
	if len(lines) > mostLines {
		lines = append(lines[:mostLines], "…")
	}
	s.Height += margin / 2
	for _, line := range lines {
		// SVG would drop the spaces that indent a program.
		unindented := strings.TrimLeft(line, " ")
		at := Point{X: margin + float32(len(line)-len(unindented))*size/2, Y: s.Height + lineHeight/2}
		s.Add(Text{Anchor: at, Align: Left, Text: unindented, Size: size, Color: ink})
		s.Height += lineHeight
	}
	s.Height += margin / 2
	return s
}

// fitting is how many characters go on a line of so many ems. It ends after a space, if there is one.
func fitting(text []rune, ems float32) int {
	afterSpace := 0
	for i, r := range text {
		ems -= TextWidth(string(r), 1)
		switch {
		case r == ' ':
			afterSpace = i + 1
		case ems < 0 && afterSpace > 0:
			return afterSpace
		case ems < 0:
			return max(1, i)
		}
	}
	return len(text)
}
