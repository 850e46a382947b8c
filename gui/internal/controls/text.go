package controls

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/words"
)

// Text is a label in one style. Its only markup is words.Mark, which makes a move a chip.
type Text struct {
	Picture
	text               string
	color              fyne.ThemeColorName
	size               fyne.ThemeSizeName
	bold, centred      bool
	wrapped, truncated bool
	recolored          bool // since it was last drawn

	broken    []string
	brokenFor setting
}

// setting is all that decides a text's lines.
type setting struct {
	text string
	font Font
	room float32
}

// NewText returns a label that does not wrap.
func NewText(text string) *Text {
	t := &Text{text: text, color: theme.ColorNameForeground, size: theme.SizeNameText}
	t.Extend(t, t.draw)
	return t
}

// NewParagraph returns a label that wraps.
func NewParagraph(text string) *Text {
	t := NewText(text)
	t.wrapped = true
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
	t.color, t.recolored = name, t.recolored || name != t.color
	return t
}

// Small makes the text a caption.
func (t *Text) Small() *Text { return t.Sized(theme.SizeNameCaptionText) }

// Sized sets the text's size.
func (t *Text) Sized(name fyne.ThemeSizeName) *Text {
	t.size = name
	return t
}

// Large makes the text a headline.
func (t *Text) Large() *Text { return t.Sized(theme.SizeNameSubHeadingText).Bold() }

// Bold makes the text bold.
func (t *Text) Bold() *Text {
	t.bold = true
	return t
}

// Monospace gives the text a fixed pitch.
func (t *Text) Monospace() *Text {
	t.monospace = true
	return t
}

// Centred centres each line.
func (t *Text) Centred() *Text {
	t.centred = true
	return t
}

// Truncated shortens each line that lacks room.
func (t *Text) Truncated() *Text {
	t.truncated = true
	return t
}

// Set changes the text.
func (t *Text) Set(text string) {
	if text != t.text || t.recolored {
		t.text, t.recolored = text, false
		t.Refresh()
	}
}

// String returns the text, without marks.
func (t *Text) String() string { return words.Plain(t.text) }

// MinSize implements fyne.Widget.
func (t *Text) MinSize() fyne.Size {
	font, lines := t.font(), t.lines()
	size := fyne.NewSize(0, float32(len(lines))*font.height())
	if !t.wrapped && !t.truncated {
		for _, line := range lines {
			size.Width = max(size.Width, font.Width(line))
		}
	}
	return size.Add(fyne.NewSquareSize(2 * theme.InnerPadding()))
}

func (t *Text) font() Font {
	return Font{Size: theme.Size(t.size), Bold: t.bold, Monospace: t.monospace}
}

func (t *Text) lines() []string {
	now := setting{t.text, t.font(), t.Size().Width - 2*theme.InnerPadding()}
	if now == t.brokenFor {
		return t.broken
	}
	t.broken, t.brokenFor = strings.Split(t.text, "\n"), now
	switch {
	case now.room <= 0: // it has no place yet
	case t.wrapped:
		t.broken = now.font.wrap(t.text, now.room, 0)
	case t.truncated:
		t.broken = Texts(t.broken, func(line string) string { return now.font.shorten(line, "", now.room) })
	}
	return t.broken
}

func (t *Text) draw(sheet draw.Sheet) (out draw.Scene) {
	font, ink := t.font(), color.NRGBAModel.Convert(theme.Color(t.color)).(color.NRGBA)
	for i, line := range t.lines() {
		at := draw.Point{X: theme.InnerPadding(), Y: theme.InnerPadding() + (float32(i)+0.5)*font.height()}
		if t.centred {
			at.X = (sheet.Width - font.Width(line)) / 2
		}
		font.draw(&out, line, at, ink)
	}
	return out
}
