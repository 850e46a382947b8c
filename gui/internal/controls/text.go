package controls

import (
	"regexp"
	"slices"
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
	text    string // as given; the segment may have more spaces and line breaks
	clipped bool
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

// Texts gives a text for each item, as for the choices of a list.
func Texts[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

// Muted makes the text secondary.
func (t *Text) Muted() *Text { return t.Colored(look.ColorNameMuted) }

// Colored sets the text's colour.
func (t *Text) Colored(name fyne.ThemeColorName) *Text {
	t.segment.Style.ColorName = name
	return t
}

// Small makes the text a caption.
func (t *Text) Small() *Text { return t.Sized(theme.SizeNameCaptionText) }

// Sized sets the text's size.
func (t *Text) Sized(name fyne.ThemeSizeName) *Text {
	t.segment.Style.SizeName = name
	return t
}

// Large makes the text a headline.
func (t *Text) Large() *Text { return t.Sized(theme.SizeNameSubHeadingText).Bold() }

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

// Clipped cuts the middle out of each line that lacks room, where a bare edge would turn a number into another.
func (t *Text) Clipped() *Text {
	t.clipped = true
	return t
}

// MinSize implements fyne.Widget.
func (t *Text) MinSize() fyne.Size {
	if t.clipped {
		return fyne.NewSize(0, t.RichText.MinSize().Height)
	}
	return t.RichText.MinSize()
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

var (
	// A word with the space before it. A move such as "2 3" or "(2, 3)" is one word.
	spacedWord = regexp.MustCompile(`\s*(\([-\d, ]{1,24}\)\S*|\d+ +\d+\S*|\S+)`)
	numberPair = regexp.MustCompile(`(\d) (\d)`)
)

// spacePairs widens the space within a move, as the font's own makes "1 1" look like "11".
func spacePairs(text string) string { return numberPair.ReplaceAllString(text, "$1  $2") }

// breakLines wraps a paragraph ahead of Fyne, which would break at any space, non-breaking ones included.
func (t *Text) breakLines(width float32) {
	room, size, style := width-2*theme.InnerPadding(), theme.Size(t.segment.Style.SizeName), t.segment.Style.TextStyle
	t.segment.Text = t.text
	if !style.Monospace {
		t.segment.Text = spacePairs(t.text)
	}
	if t.clipped && width > 0 {
		lines := strings.Split(t.segment.Text, "\n")
		for i, line := range lines {
			lines[i] = shorten(line, size, room, style)
		}
		t.segment.Text = strings.Join(lines, "\n")
	}
	if t.Wrapping != fyne.TextWrapWord || width <= 0 || style.Monospace || strings.Contains(t.text, "\n") {
		return
	}
	t.segment.Text = wrap(t.segment.Text, size, room, style.Bold)
}

// wrap breaks one line into as many as it needs.
func wrap(text string, size, room float32, bold bool) string {
	var done, line string
	for _, word := range spacedWord.FindAllString(text, -1) {
		if line != "" && textWidth(line+word, size, bold) > room {
			done, line, word = done+line+"\n", "", strings.TrimSpace(word)
		}
		line += word
	}
	return done + line
}

func textWidth(text string, size float32, bold bool) float32 {
	return fyne.MeasureText(text, size, fyne.TextStyle{Bold: bold}).Width
}

// shorten makes a text fit by cutting the middle out of its longest words, since names tend to differ at their
// ends, and two numbers must stay two. Of a sentence, it cuts the end off.
func shorten(text string, size, width float32, style fyne.TextStyle) string {
	whole := strings.Split(text, " ")
	fits := func() bool { return fyne.MeasureText(text, size, style).Width <= width }
	for keep := min(len(text), int(width/size*4)); keep >= 2 && len(whole) <= 5 && !fits(); keep-- {
		words := slices.Clone(whole)
		for i, word := range words {
			if runes := []rune(word); len(runes) > keep+1 && (len(runes) > 5 || len(words) == 1) {
				words[i] = string(runes[:(keep+1)/2]) + "…" + string(runes[len(runes)-keep/2:])
			}
		}
		text = strings.Join(words, " ")
	}
	runes := []rune(text)
	for keep := min(len(runes)-1, int(width/size*4)); keep > 0 && !fits(); keep-- {
		text = strings.TrimRight(string(runes[:keep]), "… ") + "…"
	}
	return text
}
