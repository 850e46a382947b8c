package controls

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/draw"
)

// Listing is a field for a program, with its lines numbered and one of them marked.
type Listing struct {
	*container.Scroll
	Code   *Code
	paper  *Picture
	marked int
	caret  fyne.Position // as last brought into view
}

// NewListing returns an empty one.
func NewListing() *Listing {
	l := &Listing{Code: newCode(), paper: &Picture{}}
	l.paper.Extend(l.paper, l.draw)
	l.Code.OnCursorChanged = l.showCaret
	field := container.NewThemeOverride(l.Code, look.Code{Theme: theme.DefaultTheme()})
	least := func() fyne.Size { return field.MinSize().AddWidthHeight(l.margin(), 0) }
	l.Scroll = container.NewScroll(Arrange(least, func(size fyne.Size) {
		l.paper.Resize(size)
		field.Move(fyne.NewPos(l.margin(), 0))
		field.Resize(size.SubtractWidthHeight(l.margin(), 0))
	}, l.paper, field))
	return l
}

// Mark marks a line, counted from 1, or with 0 none. Call it after any change of the text.
func (l *Listing) Mark(line int) {
	l.marked = min(line, l.lines())
	l.paper.Refresh()
}

func (l *Listing) lines() int { return 1 + strings.Count(l.Code.Text, "\n") }

func (l *Listing) margin() float32 {
	return float32(int(0.6*look.CodeSize()*float32(len(strconv.Itoa(max(l.lines(), 10)))))) + 6
}

func lineHeight() float32 {
	return fyne.MeasureText("M", look.CodeSize(), fyne.TextStyle{Monospace: true}).Height
}

func (l *Listing) draw(sheet draw.Sheet) (out draw.Scene) {
	height := lineHeight()
	for line := 1; line <= l.lines(); line++ {
		row := draw.Rect{Y: theme.InnerPadding() + height*float32(line-1), Width: sheet.Width, Height: height}
		number := draw.Text{
			Anchor: draw.Point{X: l.margin() - 4, Y: row.Centre().Y}, Align: draw.Right, Text: strconv.Itoa(line),
			Size: look.CodeSize() - 2, Color: draw.Mix(sheet.Palette.Surface, sheet.Palette.Muted, 0.8),
		}
		if line == l.marked {
			number.Color, number.Bold = sheet.Palette.Alarm, true
			out.Add(draw.Box{Rect: row, Radius: 3, Fill: draw.Translucent(sheet.Palette.Alarm, 0.16)})
		}
		out.Add(number)
	}
	return out
}

// showCaret scrolls after the caret, but not back to one that stands still.
func (l *Listing) showCaret() {
	caret := l.Code.CursorPosition()
	if caret == l.caret || l.Scroll == nil || l.Size().Width == 0 {
		return
	}
	l.caret = caret
	l.Content.Resize(l.Content.MinSize().Max(l.Size())) // the text may have grown
	room, around := l.Size(), 2*lineHeight()
	l.ScrollToOffset(fyne.NewPos(
		max(0, min(max(l.Offset.X, caret.X+l.margin()+around-room.Width), caret.X-around)),
		max(0, min(max(l.Offset.Y, caret.Y+around-room.Height), caret.Y-around/2)),
	))
}
