package controls

import (
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/gui/internal/look"
)

// Text is a label in one style. It never reads its content as markup.
type Text struct {
	widget.RichText
	segment *widget.TextSegment
	text    string // as given; the segment may have more line breaks
}

// NewText returns a label of one line.
func NewText(text string) *Text {
	t := &Text{text: text, segment: &widget.TextSegment{Text: text, Style: widget.RichTextStyleInline}}
	t.Segments, t.Scroll = []widget.RichTextSegment{t.segment}, fyne.ScrollNone
	t.ExtendBaseWidget(t)
	return t
}

// NewParagraph returns a label that wraps.
func NewParagraph(text string) *Text {
	t := NewText(text)
	t.Wrapping = fyne.TextWrapWord
	return t
}

// NewHeading returns the title of a section.
func NewHeading(text string) *Text { return NewText(text).Muted().Small().Bold() }

// Muted makes the text secondary.
func (t *Text) Muted() *Text { return t.Colored(look.ColorNameMuted) }

// Colored sets the text's colour.
func (t *Text) Colored(name fyne.ThemeColorName) *Text {
	t.segment.Style.ColorName = name
	return t
}

// Small makes the text a caption.
func (t *Text) Small() *Text {
	t.segment.Style.SizeName = theme.SizeNameCaptionText
	return t
}

// Large makes the text a headline.
func (t *Text) Large() *Text {
	t.segment.Style.SizeName = theme.SizeNameSubHeadingText
	return t.Bold()
}

// Bold makes the text bold.
func (t *Text) Bold() *Text {
	t.segment.Style.TextStyle.Bold = true
	return t
}

// Monospace gives the text a fixed pitch.
func (t *Text) Monospace() *Text {
	t.segment.Style.TextStyle.Monospace = true
	return t
}

// Centred centres each line.
func (t *Text) Centred() *Text {
	t.segment.Style.Alignment = fyne.TextAlignCenter
	return t
}

// Truncated lets the text end in an ellipsis where it lacks room.
func (t *Text) Truncated() *Text {
	t.Truncation = fyne.TextTruncateEllipsis
	return t
}

// Set changes the text.
func (t *Text) Set(text string) {
	if text != t.text {
		t.text = text
		t.Refresh()
	}
}

// String returns the text.
func (t *Text) String() string { return t.text }

// Resize implements fyne.Widget.
func (t *Text) Resize(size fyne.Size) {
	t.breakLines(size.Width)
	t.RichText.Resize(size)
}

// Refresh implements fyne.Widget.
func (t *Text) Refresh() {
	t.breakLines(t.Size().Width)
	t.RichText.Refresh()
}

// A word with the space before it. A move such as "2 3" is one word.
var spacedWord = regexp.MustCompile(`\s*(\d+ \d+\S*|\S+)`)

// breakLines wraps a paragraph ahead of Fyne, which would break at any space, non-breaking ones included.
func (t *Text) breakLines(width float32) {
	t.segment.Text = t.text
	if t.Wrapping != fyne.TextWrapWord || width <= 0 || strings.Contains(t.text, "\n") {
		return
	}
	room, size := width-2*theme.InnerPadding(), theme.Size(t.segment.Style.SizeName)
	var done, line string
	for _, word := range spacedWord.FindAllString(t.text, -1) {
		if line != "" && textWidth(line+word, size, t.segment.Style.TextStyle.Bold) > room {
			done, line, word = done+line+"\n", "", strings.TrimSpace(word)
		}
		line += word
	}
	t.segment.Text = done + line
}

func textWidth(text string, size float32, bold bool) float32 {
	return fyne.MeasureText(text, size, fyne.TextStyle{Bold: bold}).Width
}

// shorten cuts the middle out of a text until it fits, since names tend to differ at their ends.
func shorten(text string, size, width float32, bold bool) string {
	runes := []rune(text)
	for keep := min(len(runes)-1, int(width/size*4)); keep > 0 && textWidth(text, size, bold) > width; keep-- {
		text = string(runes[:keep/2]) + "…" + string(runes[len(runes)-(keep+1)/2:])
	}
	return text
}
