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
	*fyne.Container
	Code   *Code
	scroll *container.Scroll
	paper  *Picture // under the field, which scrolls sideways without it
	marked int
	caret  fyne.Position // as last brought into view
}

// NewListing returns an empty one.
func NewListing() *Listing {
	l := &Listing{Code: newCode(), paper: &Picture{}}
	l.paper.Extend(l.paper, l.draw)
	l.scroll = container.NewScroll(container.NewThemeOverride(l.Code, look.Code{Theme: theme.DefaultTheme()}))
	l.scroll.OnScrolled = func(fyne.Position) { l.paper.Refresh() }
	l.Code.OnCursorChanged = l.showCaret
	clipped := container.NewClip(l.paper)
	l.Container = Arrange(l.scroll.MinSize, func(size fyne.Size) {
		clipped.Resize(size)
		l.paper.Resize(size)
		l.scroll.Move(fyne.NewPos(margin(), 0))
		l.scroll.Resize(size.SubtractWidthHeight(margin(), 0))
	}, clipped, l.scroll)
	return l
}

// Mark marks a line, counted from 1, or with 0 none. Call it after any change of the text.
func (l *Listing) Mark(line int) {
	l.marked = min(line, l.lines())
	l.paper.Refresh()
}

func (l *Listing) lines() int { return 1 + strings.Count(l.Code.Text, "\n") }

// margin has room for three digits.
func margin() float32 { return float32(int(1.7 * look.CodeSize())) }

func lineHeight() float32 {
	return fyne.MeasureText("M", look.CodeSize(), fyne.TextStyle{Monospace: true}).Height
}

func (l *Listing) draw(sheet draw.Sheet) (out draw.Scene) {
	height := lineHeight()
	for line := 1; line <= l.lines(); line++ {
		row := draw.Rect{Y: theme.InnerPadding() + height*float32(line-1) - l.scroll.Offset.Y, Width: sheet.Width, Height: height}
		if row.Bottom() < 0 || row.Y > sheet.Height {
			continue
		}
		number := draw.Text{
			Anchor: draw.Point{X: margin() - 2, Y: row.Centre().Y}, Align: draw.Right, Text: strconv.Itoa(line),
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
	caret, scroll := l.Code.CursorPosition(), l.scroll
	if caret == l.caret || scroll.Size().Width == 0 {
		return
	}
	l.caret = caret
	scroll.Content.Resize(scroll.Content.MinSize().Max(scroll.Size())) // the text may have grown
	room, around := scroll.Size(), 2*lineHeight()
	scroll.ScrollToOffset(fyne.NewPos(
		max(0, min(max(scroll.Offset.X, caret.X+around-room.Width), caret.X-4*around)),
		max(0, min(max(scroll.Offset.Y, caret.Y+around-room.Height), caret.Y-around/2)),
	))
	l.paper.Refresh()
}
