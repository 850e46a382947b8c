package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/gui/internal/look"
)

// Text is a label in one style. It never reads its content as markup.
type Text struct {
	widget.RichText
	segment *widget.TextSegment
}

// NewText returns a label of one line.
func NewText(text string) *Text {
	t := &Text{segment: &widget.TextSegment{Text: text, Style: widget.RichTextStyleInline}}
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
	if text != t.segment.Text {
		t.segment.Text = text
		t.Refresh()
	}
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
