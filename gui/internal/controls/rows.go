package controls

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/draw"
)

// Row is one line of a list: a badge, a title, a detail and a note, each optional.
type Row struct {
	Badge   string
	Outcome analysis.Outcome // colours the badge
	Solid   bool
	Alarm   bool // colours the badge instead
	Title   string
	Bold    bool
	// Details are the same thing in ever fewer words. The first that fits is shown.
	Details []string
	Note    string
	Chosen  bool
	Off     bool // greys the title
}

// Rows is a list that draws only what is in view, so it can be a million rows long.
type Rows struct {
	widget.List
	// OnTapped gets the keys that were held. OnPointed, if set, gets NoPart when the pointer leaves.
	OnTapped  func(index int, held fyne.KeyModifier)
	OnPointed func(index int)
	// OnMenu, if set, is a right click, at a position on the canvas.
	OnMenu func(index int, at fyne.Position)
}

// NewRows returns a list that asks for its rows as it needs them.
func NewRows(length func() int, row func(index int) Row) *Rows {
	r := &Rows{}
	r.Length, r.HideSeparators = length, true
	r.CreateItem = func() fyne.CanvasObject {
		item := &rowItem{}
		item.Extend(item, item.draw, func(draw.Point) int { return item.index })
		item.OnTapped = func(index int) { r.OnTapped(index, item.held) }
		item.OnMenu, item.OnPointed = r.OnMenu, r.OnPointed
		return item
	}
	r.UpdateItem = func(index widget.ListItemID, object fyne.CanvasObject) {
		if item := object.(*rowItem); index < length() {
			item.index, item.row = index, row(index)
			item.Refresh()
		}
	}
	// The rows take the clicks, so only the keyboard selects.
	r.OnSelected = func(index widget.ListItemID) {
		r.Unselect(index)
		r.OnTapped(index, 0)
	}
	r.ExtendBaseWidget(r)
	return r
}

// TypedKey implements fyne.Focusable.
func (r *Rows) TypedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyUp, event.Name == fyne.KeyDown, event.Name == fyne.KeySpace:
		r.List.TypedKey(event)
	case isEnter(event):
		r.List.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	default:
		passKey(event)
	}
}

// TypedRune implements fyne.Focusable.
func (r *Rows) TypedRune(char rune) { passRune(char) }

// RowHeight is the distance from one row to the next.
func RowHeight() float32 { return float32(int(1.7*look.Em())) + theme.Padding() }

// rowItem is reused as the list scrolls. Its one part has the number of the row that it shows.
type rowItem struct {
	Parts
	index int
	row   Row
	held  fyne.KeyModifier
}

func (*rowItem) MinSize() fyne.Size { return fyne.NewSize(0, RowHeight()-theme.Padding()) }

func (i *rowItem) MouseDown(event *desktop.MouseEvent) { i.held = event.Modifier }
func (*rowItem) MouseUp(*desktop.MouseEvent)           {}
func (*rowItem) Cursor() desktop.Cursor                { return desktop.PointerCursor }

func (i *rowItem) draw(sheet draw.Sheet) (out draw.Scene) {
	row, palette, em := i.row, sheet.Palette, sheet.TextSize
	if whole := (draw.Rect{Y: -1, Width: sheet.Width, Height: sheet.Height + 2}); row.Chosen {
		out.Add(draw.Box{Rect: whole, Radius: 6, Fill: draw.Translucent(palette.Accent, 0.16)})
	} else if i.Hovered == i.index {
		out.Add(draw.Box{Rect: whole, Radius: 6, Fill: draw.Translucent(palette.Muted, 0.12)})
	}
	at, right := draw.Point{X: 6, Y: sheet.Height / 2}, sheet.Width-10
	if row.Badge != "" {
		fill, ink := palette.Badge(row.Outcome, row.Solid)
		if row.Alarm {
			fill, ink = draw.Mix(palette.Surface, palette.Alarm, 0.16), palette.Alarm
		}
		badge := draw.Rect{X: at.X, Y: at.Y - 0.68*em, Width: (0.9 + 0.65*float32(utf8.RuneCountInString(row.Badge))) * em, Height: 1.36 * em}
		out.Add(draw.Box{Rect: badge, Radius: 4, Fill: fill}, draw.Text{Anchor: badge.Centre(), Text: row.Badge, Size: em - 2, Bold: true, Color: ink})
		at.X = badge.Right() + 0.6*em
	}
	if row.Off {
		palette.Ink = draw.Mix(palette.Surface, palette.Muted, 0.8)
	}
	titleFont, detailFont := Font{Size: em, Bold: row.Bold}, Font{Size: em - 1}
	title := titleFont.ShortenName(spacePairs(row.Title), right-at.X)
	titleFont.draw(&out, title, at, palette.Ink)
	at.X += max(titleFont.Width(title), 1.9*em) + 0.6*em
	detailed := len(row.Details) == 0
	for n, detail := range row.Details {
		if n == len(row.Details)-1 && right-at.X > 12*em {
			detail = detailFont.shorten(detail, "", right-at.X)
		}
		if width := detailFont.Width(detail); at.X+width <= right {
			detailFont.draw(&out, detail, at, draw.Mix(palette.Muted, palette.Ink, 0.4))
			at.X, detailed = at.X+width+0.5*em, true
			break
		}
	}
	if row.Note != "" && detailed && at.X+(Font{Size: em - 2}).Width(row.Note) <= right {
		out.Add(draw.Text{Anchor: draw.Point{X: right, Y: at.Y}, Align: draw.Right, Text: row.Note, Size: em - 2, Color: palette.Muted})
	}
	return out
}
