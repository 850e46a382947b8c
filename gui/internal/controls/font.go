package controls

import (
	"image/color"
	"regexp"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/rivo/uniseg"

	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/words"
)

// Font measures, breaks and draws text. A move that words.Mark has set off is a chip.
type Font struct {
	Size            float32
	Bold, Monospace bool
}

var (
	numberPair = regexp.MustCompile(`(\d) (\d)`)
	longNumber = regexp.MustCompile(`\d{6,}`)
	// numbering is the end that tells a name from its neighbours: " 12", "07.in", ":40 *", "3题" or " B".
	numbering = regexp.MustCompile(`( [A-Z]{1,4}|[ #(:]{0,2}\d{1,6}(\.\w+(:\d+)?)?\D{0,2})$`)
)

// spacePairs widens the space within a move, as the font's own makes "1 1" look like "11".
func spacePairs(text string) string { return numberPair.ReplaceAllString(text, "$1  $2") }

func (f Font) measure(text string) fyne.Size {
	return fyne.MeasureText(text, f.Size, fyne.TextStyle{Bold: f.Bold, Monospace: f.Monospace})
}

func (f Font) height() float32 { return f.measure("M").Height }

func (f Font) moveWidth(name string) float32 {
	f.Bold = true
	return f.measure(spacePairs(name)).Width + 0.7*f.Size
}

// Width is that of one line.
func (f Font) Width(line string) float32 {
	before, rest, marked := strings.Cut(line, words.MoveMark)
	if !marked {
		return f.measure(line).Width
	}
	name, after, _ := strings.Cut(rest, words.MoveMark)
	return f.measure(before).Width + f.moveWidth(name) + f.Width(after)
}

// draw adds a line, from the middle of its left edge.
func (f Font) draw(out *draw.Scene, line string, at draw.Point, ink color.NRGBA) {
	for i, run := range strings.Split(line, words.MoveMark) {
		if isMove := i%2 == 1; isMove {
			chip := draw.Rect{X: at.X, Y: at.Y - 0.62*f.Size, Width: f.moveWidth(run), Height: 1.24 * f.Size}
			out.Add(
				draw.Box{Rect: chip, Radius: 0.3 * f.Size, Fill: draw.Translucent(ink, 0.12)},
				draw.Text{Anchor: chip.Centre(), Text: spacePairs(run), Size: f.Size, Bold: true, Color: ink},
			)
			at.X = chip.Right()
		} else if run != "" {
			out.Add(draw.Text{Anchor: at, Align: draw.Left, Text: run, Size: f.Size, Bold: f.Bold, Color: ink})
			at.X += f.measure(run).Width
		}
	}
}

// wrap breaks a text into lines where Unicode allows it. So much of the first line is taken already.
func (f Font) wrap(text string, room, taken float32) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for _, piece := range f.pieces(paragraph, room) {
			if taken > 0 && taken+f.Width(strings.TrimRight(piece, " ")) > room {
				lines, line, taken = append(lines, strings.TrimRight(line, " ")), "", 0
			}
			line, taken = line+piece, taken+f.Width(piece)
		}
		lines, taken = append(lines, line), 0
	}
	return lines
}

// pieces cuts a paragraph wherever a line may end. A move or a word stays whole, unless it is wider than a line.
func (f Font) pieces(paragraph string, room float32) (pieces []string) {
	for piece, state := "", -1; paragraph != ""; {
		var segment string
		segment, paragraph, _, state = uniseg.FirstLineSegmentInString(paragraph, state)
		piece += segment
		marks := strings.Count(piece, words.MoveMark)
		switch {
		case marks%2 == 1 && paragraph != "":
			continue
		case len(piece) < int(room) && f.Width(strings.TrimRight(piece, " ")) <= room:
			pieces = append(pieces, piece)
		case marks > 0:
			pieces = append(pieces, f.pieces(words.Plain(piece), room)...)
		default:
			pieces = append(pieces, letters(piece)...)
		}
		piece = ""
	}
	return pieces
}

// letters keeps each accent with its letter.
func letters(text string) (all []string) {
	for graphemes := uniseg.NewGraphemes(text); graphemes.Next(); {
		all = append(all, graphemes.Str())
	}
	return all
}

// ShortenName makes a name fit by cutting its end off, but for a numbering there.
func (f Font) ShortenName(name string, room float32) string {
	return f.shorten(name, numbering.FindString(name), room)
}

// shorten makes a line fit by cutting off what comes before a given end. If it is enough to cut
// the middle out of long numbers, it does that instead, as two numbers must stay two.
func (f Font) shorten(line, end string, room float32) string {
	if f.Width(line) <= room {
		return line
	}
	for kept := 9; kept > 0; kept-- {
		cut := longNumber.ReplaceAllStringFunc(line, func(digits string) string {
			if len(digits) <= 2*kept+1 {
				return digits
			}
			return digits[:kept] + "…" + digits[len(digits)-kept:]
		})
		if f.Width(cut) <= room {
			return cut
		}
	}
	if f.Width("M…"+end) > room {
		end = ""
	}
	start := letters(strings.TrimSuffix(line, end))
	cut := func(kept int) string { return strings.TrimRight(strings.Join(start[:kept], ""), " ") + "…" + end }
	return cut(sort.Search(min(len(start), int(room)), func(kept int) bool { return f.Width(cut(kept+1)) > room }))
}
