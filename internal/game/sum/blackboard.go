package sum

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/words"
)

// blackboardLines is a line for each board, one for the XOR, and the margins.
func blackboardLines(boards int) float32 { return float32(boards) + 2.2 }

// blackboard adds up the Grundy values in binary. A board that can make the XOR 0 is told the value to go to:
//
//	 #1  6 = 1 1 0  to 1
//	 #2  1 = 0 0 1
//	     ---------
//	XOR  7 = 1 1 1
type blackboard struct {
	out     *draw.Scene
	palette draw.Palette
	xor     int64
	digits  int
	// size is that of the text, and pitch the width of a digit's column.
	size, pitch float32
	// tags is where the boards' tags end, and first where the binary digits begin.
	tags, first            float32
	hasDecimals, hasAdvice bool
}

// drawBlackboard takes nil for values that are hidden or not proved.
func drawBlackboard(out *draw.Scene, sheet draw.Sheet, room draw.Rect, cards []card, values []int64) {
	palette, boards := sheet.Palette, len(cards)
	out.Add(draw.Box{Rect: room, Radius: 8, Fill: palette.Surface, Border: palette.Rule, BorderWidth: 1})
	line := min(room.Height/blackboardLines(boards), 2.4*sheet.TextSize)
	b := blackboard{out: out, palette: palette, xor: xorOf(values)}
	b.fit(room, 0.74*line, slices.Max(append([]int64{1}, values...)))
	top := room.Centre().Y - line*(float32(boards)+1.3)/2
	rule, right := top+line*(float32(boards)+0.15), b.first+float32(b.digits)*b.pitch
	for digit := range b.digits {
		if b.xor>>digit&1 == 1 { // an odd column
			column := draw.Rect{X: right - float32(digit+1)*b.pitch, Y: top, Width: b.pitch, Height: line * (float32(boards) + 1.3)}
			out.Add(draw.Box{Rect: column.Inset(0.04 * b.pitch), Radius: 0.2 * b.pitch, Fill: draw.Translucent(palette.Accent, 0.16)})
		}
	}
	out.Add(draw.Box{Rect: draw.Rect{X: b.tags - 2.2*b.size, Y: sheet.Snap(rule), Width: right - b.tags + 2.2*b.size, Height: 1.5}, Fill: palette.Ink})
	for i := range boards + 1 {
		y, name := top+line*(float32(i)+0.5), tag(i)
		if i == boards {
			y, name = y+0.3*line, "XOR"
		}
		out.Add(draw.Text{Anchor: draw.Point{X: b.tags, Y: y}, Align: draw.Right, Text: name, Size: b.size, Bold: i == boards, Color: palette.Muted})
		switch {
		case values == nil:
			out.Add(draw.Text{Anchor: draw.Point{X: (b.tags + right) / 2, Y: y}, Text: "?", Size: b.size, Color: palette.Muted})
		case i == boards:
			b.write(y, b.xor, true)
		default:
			b.write(y, values[i], false)
			b.advise(y, cards[i], values[i])
		}
	}
}

// fit centres the columns, in the largest text up to a size. Rather than become too small
// to read, it leaves out the decimal numbers, and if that is not enough, the binary ones instead.
func (b *blackboard) fit(room draw.Rect, size float32, largest int64) {
	const tagWidth, leastSize = 2.2, 8 // in ems, and in points
	digits := max(3, bits.Len64(uint64(largest)))
	number, pitch := draw.TextWidth(words.Number(1<<digits-1), 1), float32(1)
	if digits > 8 {
		pitch = 0.7
	}
	for _, columns := range [...]struct {
		decimal, advice float32
		digits          int
	}{{number + 1.9, number + 2, digits}, {0.6, 0, digits}, {number + 1, 0, 0}} {
		width := tagWidth + columns.decimal + float32(columns.digits)*pitch + columns.advice
		b.size = max(1, float32(int(min(size, 0.94*room.Width/width))))
		b.digits, b.pitch = columns.digits, pitch*b.size
		b.tags = room.Centre().X + (tagWidth-width/2)*b.size
		b.first = b.tags + columns.decimal*b.size
		b.hasDecimals, b.hasAdvice = columns.decimal > number, columns.advice > 0
		if b.size+1 > min(size, leastSize) {
			return
		}
	}
}

func (b *blackboard) write(y float32, value int64, isTotal bool) {
	text := draw.Text{Anchor: draw.Point{X: b.first - 0.3*b.size, Y: y}, Align: draw.Right, Text: words.Number(value), Size: b.size, Bold: isTotal, Color: b.palette.Ink}
	if b.digits > 0 {
		text.Text += " ="
	}
	if b.hasDecimals {
		b.out.Add(text)
	}
	for column := range b.digits {
		bit := value >> (b.digits - 1 - column) & 1
		text.Anchor.X, text.Align, text.Text = b.first+(float32(column)+0.5)*b.pitch, draw.Centre, strconv.FormatInt(bit, 10)
		text.Bold, text.Color = isTotal || bit == 1, b.palette.Muted
		if text.Bold {
			text.Color = b.palette.Ink
		}
		b.out.Add(text)
	}
}

func (b *blackboard) advise(y float32, c card, value int64) {
	if b.hasAdvice && slices.ContainsFunc(c.moves, wins) {
		anchor := draw.Point{X: b.first + float32(b.digits)*b.pitch + 0.6*b.size, Y: y}
		b.out.Add(draw.Text{Anchor: anchor, Align: draw.Left, Text: "to " + words.Number(value^b.xor), Size: b.size, Bold: true, Color: b.palette.Strong(analysis.Win)})
	}
}
