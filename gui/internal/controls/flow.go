package controls

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/words"
)

// Chip is one item of a Flow.
type Chip struct {
	Prefix, Text string // the prefix is muted
	Indent       int
	// Branch starts one of the lines that share an indent.
	NewLine, Branch bool
	Chosen          bool
	Alarm           bool
	// Inert is plain, muted text that cannot be tapped.
	Inert bool
	// Prose is running text. It starts beside the chip before it, and the next chip starts a line.
	Prose bool
}

// Flow sets chips side by side, in as many lines as its width needs. It draws only what is in view.
type Flow struct {
	Parts
	lines       int // its fixed height, if not 0
	chips       []Chip
	top, bottom float32 // of the view
	// placed is where the chips lie, for the width and text size in placedFor. Measuring them is slow.
	placed    []draw.Rect
	placedFor [2]float32
	// broken has the lines of the prose that has been in view. The height of the rest is a guess.
	broken map[passage][]string
}

// passage is prose in its place. Its first line starts at start, and the others at margin.
type passage struct {
	text          string
	margin, start float32
}

// NewFlow returns an empty flow.
func NewFlow(onTapped func(index int)) *Flow {
	f := &Flow{bottom: math.MaxFloat32, broken: map[passage][]string{}}
	f.OnTapped = onTapped
	f.Extend(f, f.draw, f.chipAt)
	return f
}

// Set changes the chips, and reports whether they differ from those before.
func (f *Flow) Set(chips []Chip) bool {
	if slices.Equal(chips, f.chips) {
		return false
	}
	f.chips, f.placed = chips, nil
	if len(f.broken) > len(chips) {
		clear(f.broken) // or prose that is gone would pile up
	}
	f.Refresh()
	return true
}

// SetLines fixes the height. The flow then drops the chips that would not fit, except for the last.
func (f *Flow) SetLines(lines int) {
	if lines != f.lines {
		f.lines, f.placed = lines, nil
		f.Refresh()
	}
}

// Room is where a chip lies. One that was dropped has no size.
func (f *Flow) Room(index int) draw.Rect { return f.rooms()[index] }

// View puts a stretch of the flow in view. If that shows prose for the first time, some heights change. It then
// returns false, and the top that keeps the rest of the stretch in its place; that view is to be tried next.
func (f *Flow) View(top, height float32) (next float32, settled bool) {
	f.top, f.bottom = top, top+height
	for i, room := range f.rooms() {
		if !f.chips[i].Prose || !f.inView(room) || f.broken[f.passage(i)] != nil {
			continue
		}
		prose := f.passage(i)
		f.broken[prose] = chipFont(false).wrap(words.MarkCells(prose.text), room.Width-2*chipPadding, prose.start-prose.margin)
		f.placed = nil
		if room.Y < top {
			top += f.Room(i).Height - room.Height
		}
		return max(top, 0), false
	}
	f.Refresh()
	return top, true
}

func (f *Flow) inView(room draw.Rect) bool { return room.Bottom() > f.top && room.Y < f.bottom }

// MinSize implements fyne.Widget.
func (f *Flow) MinSize() fyne.Size {
	if f.lines > 0 || len(f.chips) == 0 {
		return fyne.NewSize(0, float32(f.lines)*LineHeight())
	}
	return fyne.NewSize(0, f.Room(len(f.chips)-1).Bottom())
}

const (
	chipPadding   = 6
	deepestIndent = 6
)

// LineHeight is the height of a line of chips.
func LineHeight() float32 { return float32(int(1.65 * look.Em())) }

func proseHeight() float32 { return float32(int(1.35 * look.Em())) }

func chipFont(bold bool) Font { return Font{Size: look.Em() - 1, Bold: bold} }

func (c Chip) margin() float32 { return float32(min(c.Indent, deepestIndent)) * look.Em() }

func (c Chip) prefixWidth() float32 {
	if c.Prefix == "" {
		return 0
	}
	return Font{Size: look.Em() - 2}.Width(c.Prefix) + 0.4*look.Em()
}

func (c Chip) width() float32 {
	return c.prefixWidth() + chipFont(!c.Inert).Width(spacePairs(c.Text)) + 2*chipPadding
}

// passage needs the chips before the prose to be placed.
func (f *Flow) passage(index int) passage {
	chip := f.chips[index]
	if index == 0 {
		return passage{text: chip.Text}
	}
	return passage{text: chip.Text, margin: chip.margin(), start: f.placed[index-1].Right()}
}

func (f *Flow) rooms() []draw.Rect {
	if now := [...]float32{f.Size().Width, look.Em()}; now != f.placedFor {
		f.placed, f.placedFor = nil, now
		clear(f.broken)
	}
	if f.placed == nil {
		f.place()
	}
	return f.placed
}

func (f *Flow) place() {
	f.placed = make([]draw.Rect, len(f.chips))
	width, height, last := f.Size().Width, LineHeight(), len(f.chips)-1
	lastLine, full := float32(f.lines-1)*height, false
	var before draw.Rect
	for i, chip := range f.chips {
		room := draw.Rect{X: before.Right(), Y: before.Y, Height: height}
		if chip.Prose {
			room.X, room.Width = chip.margin(), max(width-chip.margin(), 1)
			room.Height += float32(f.lineCount(i, room.Width)-1) * proseHeight()
			f.placed[i], before = room, room
			continue
		}
		room.Width = chip.width()
		if i == 0 || chip.NewLine || room.Right() > width {
			room.X, room.Y = chip.margin(), before.Bottom()
		}
		room.Width = max(min(room.Width, width-room.X), 1)
		if f.lines > 0 && i < last {
			full = full || room.Y > lastLine || room.Y == lastLine && room.Right()+f.chips[last].width() > width
		}
		if !full || i == last {
			f.placed[i], before = room, room
		}
	}
}

// lineCount guesses, for prose that has not been in view, that a byte is half an em wide.
func (f *Flow) lineCount(index int, width float32) int {
	prose := f.passage(index)
	if lines := f.broken[prose]; lines != nil {
		return len(lines)
	}
	return 1 + strings.Count(prose.text, "\n") + int(float32(len(prose.text))*look.Em()/2/width)
}

func (f *Flow) draw(sheet draw.Sheet) (out draw.Scene) {
	for i, room := range f.rooms() {
		if room.Width == 0 || !f.inView(room) {
			continue
		}
		chip := f.chips[i]
		if room.X == chip.margin() {
			chip.drawBranches(&out, room, sheet)
		}
		if chip.Prose {
			f.drawProse(&out, i, sheet.Palette.Ink)
		} else {
			chip.draw(&out, room, sheet.Palette, i == f.Hovered)
		}
	}
	return out
}

func (f *Flow) drawProse(out *draw.Scene, index int, ink color.NRGBA) {
	prose := f.passage(index)
	room := draw.Rect{X: prose.start, Y: f.Room(index).Y, Height: LineHeight()}
	for _, line := range f.broken[prose] {
		if f.inView(room) {
			chipFont(false).draw(out, line, room.At(0, 0.5).Add(chipPadding, 0), ink)
		}
		room.X, room.Y = prose.margin, room.Y+proseHeight()
	}
}

// drawBranches draws a rule for each level of indent, and a twig from the last to the chip that starts a branch.
func (c Chip) drawBranches(out *draw.Scene, room draw.Rect, sheet draw.Sheet) {
	em, ink := sheet.TextSize, draw.Mix(sheet.Palette.Rule, sheet.Palette.Muted, 0.5)
	for level := range min(c.Indent, deepestIndent) {
		out.Add(draw.Box{Rect: draw.Rect{X: (float32(level) + 0.3) * em, Y: room.Y, Width: 2, Height: room.Height}, Fill: ink})
	}
	if c.Branch {
		out.Add(draw.Box{Rect: draw.Rect{X: room.X - 0.7*em, Y: room.Centre().Y - 1, Width: 0.7*em + 1, Height: 2}, Fill: ink})
	}
}

func (c Chip) draw(out *draw.Scene, room draw.Rect, palette draw.Palette, hovered bool) {
	fill, ink, muted := draw.Translucent(palette.Muted, 0.12), palette.Ink, palette.Muted
	switch {
	case c.Inert:
		ink = palette.Muted
	case c.Chosen:
		fill, ink, muted = palette.Accent, palette.Surface, palette.Surface
	case hovered:
		fill = draw.Translucent(palette.Accent, 0.25)
	}
	if c.Alarm && !c.Chosen {
		ink = palette.Alarm
	}
	if !c.Inert {
		out.Add(draw.Box{Rect: room.Inset(1.5), Radius: 5, Fill: fill})
	}
	start, font := room.At(0, 0.5).Add(chipPadding, 0), chipFont(!c.Inert)
	Font{Size: look.Em() - 2}.draw(out, c.Prefix, start, muted)
	font.draw(out, font.shorten(spacePairs(c.Text), "", room.Width-c.prefixWidth()-chipPadding), start.Add(c.prefixWidth(), 0), ink)
}

func (f *Flow) chipAt(point draw.Point) int {
	i := slices.IndexFunc(f.rooms(), func(room draw.Rect) bool { return room.Contains(point) })
	if i < 0 || f.chips[i].Inert || f.chips[i].Prose {
		return NoPart
	}
	return i
}
