package panel

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/draw"
)

// The room of a tab's parts, in ems.
const (
	tabHeight   = 1.9
	tabMargin   = 0.8
	starWidth   = 0.9
	crossWidth  = 1.7
	longestName = 17
)

// Tabs is the row of open documents. It scrolls sideways if they are many.
// Tab i has two parts: its name is number 2i, and the cross that closes it 2i+1.
type Tabs struct {
	controls.Parts
	Container *fyne.Container
	scroll    *container.Scroll
	onClose   func(index int)
	tabs      []tab
	current   int
}

type tab struct {
	name    string
	unsaved bool
}

// NewTabs returns the panel.
func NewTabs(actions *app.Tabs, onClose func(index int)) *Tabs {
	t := &Tabs{onClose: onClose}
	t.Extend(t, t.draw, t.partAt)
	t.OnTapped = func(part int) {
		if part%2 == 1 {
			onClose(part / 2)
		} else if part/2 != t.current {
			actions.Select(part / 2)
		}
	}
	t.scroll = container.NewHScroll(t)
	t.Container = container.NewBorder(nil, nil, nil, controls.NewFlatButton("", theme.ContentAddIcon(), actions.NewStudy), t.scroll)
	return t
}

// Set shows the documents, with a star on each that has unsaved work, and keeps the current one in view.
func (t *Tabs) Set(documents []study.Document, current int) {
	var tabs []tab
	for _, document := range documents {
		tabs = append(tabs, tab{TabName(document), document.Unsaved})
	}
	if current != t.current || !slices.Equal(tabs, t.tabs) {
		t.tabs, t.current = tabs, current
		t.scroll.Refresh()
		t.ShowCurrent()
	}
}

// ShowCurrent scrolls to the current tab.
func (t *Tabs) ShowCurrent() {
	if rooms, _ := t.rooms(); len(rooms) > 0 {
		room := rooms[t.current]
		t.scroll.ScrollToOffset(fyne.NewPos(min(max(t.scroll.Offset.X, room.Right()-t.scroll.Size().Width), room.X), 0))
	}
}

// rooms places the tabs. Their widths do not follow their states.
func (t *Tabs) rooms() (rooms []draw.Rect, end float32) {
	em, room := look.Em(), draw.Rect{Height: t.Size().Height}
	for _, tab := range t.tabs {
		room.Width = float32(int(tabFont().Width(tab.name) + (tabMargin+starWidth+crossWidth)*em))
		rooms, end = append(rooms, room), room.Right()
		room.X = end + theme.Padding()
	}
	return rooms, end
}

// MinSize implements fyne.Widget.
func (t *Tabs) MinSize() fyne.Size {
	_, end := t.rooms()
	return fyne.NewSize(end, float32(int(tabHeight*look.Em())))
}

func (t *Tabs) partAt(point draw.Point) int {
	rooms, _ := t.rooms()
	switch i := slices.IndexFunc(rooms, func(room draw.Rect) bool { return room.Contains(point) }); {
	case i < 0:
		return controls.NoPart
	case point.X > rooms[i].Right()-crossWidth*look.Em():
		return 2*i + 1
	default:
		return 2 * i
	}
}

// MouseDown implements desktop.Mouseable.
func (*Tabs) MouseDown(*desktop.MouseEvent) {}

// MouseUp lets the middle button close a tab.
func (t *Tabs) MouseUp(event *desktop.MouseEvent) {
	if part := t.partAt(controls.PointOf(event.Position)); part != controls.NoPart && event.Button == desktop.MouseButtonTertiary {
		t.onClose(part / 2)
	}
}

func (t *Tabs) draw(sheet draw.Sheet) (out draw.Scene) {
	palette, em, shade := sheet.Palette, sheet.TextSize, draw.Translucent(sheet.Palette.Muted, 0.14)
	rooms, _ := t.rooms()
	for i, room := range rooms {
		box := draw.Box{Rect: room, Radius: 7, Fill: draw.Translucent(palette.Muted, 0.06)}
		label := draw.Text{Anchor: room.At(0, 0.5).Add(tabMargin*em, 0), Align: draw.Left, Text: t.tabs[i].name, Size: em - 1, Color: palette.Muted}
		if i == t.current {
			box.Fill, box.Border, box.BorderWidth = palette.Surface, draw.Mix(palette.Rule, palette.Accent, 0.5), 1
			label.Bold, label.Color = true, palette.Ink
		} else if t.Hovered == 2*i || t.Hovered == 2*i+1 {
			box.Fill = shade
		}
		if t.tabs[i].unsaved {
			label.Text += " *"
		}
		out.Add(box, label)
		cross := room.At(1, 0.5).Add((0.75-crossWidth)*em, 0)
		if t.Hovered == 2*i+1 {
			out.Add(draw.Box{Rect: cross.Square(1.3 * em), Radius: 4, Fill: shade})
		}
		out.Add(draw.Text{Anchor: cross, Text: "×", Size: em + 2, Color: palette.Muted})
	}
	return out
}

// TabName is a document's name, cut to the length of a tab.
func TabName(document study.Document) string {
	return tabFont().ShortenName(document.Name(), longestName*look.Em())
}

func tabFont() controls.Font { return controls.Font{Size: look.Em() - 1, Bold: true} }
