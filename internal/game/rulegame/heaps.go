package rulegame

import (
	"image/color"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/draw"
)

// The most that is drawn as heaps.
const maxHeaps, maxStones = 16, 24

// heapsOf reads a position as heaps, if it is one tuple of small numbers, or a sum of such numbers.
func heapsOf(position rulefile.Position) (heaps []int, ok bool) {
	parts := position.Parts()
	items := slices.Concat(parts...)
	if len(items) != len(parts) {
		return nil, false
	}
	if len(items) == 1 {
		if tuple, isTuple := items[0].Items(); isTuple {
			items = tuple
		}
	}
	for _, item := range items {
		stones, isInteger := item.Int()
		if !isInteger || stones < 0 || stones > maxStones {
			return nil, false
		}
		heaps = append(heaps, int(stones))
	}
	return heaps, len(heaps) <= maxHeaps
}

// stock is the room that some positions' heaps need, so that all are drawn to one scale.
type stock struct {
	now            []int
	heaps, tallest int
}

func stockOf(now rulefile.Position, start analysis.Position) stock {
	s := stock{heaps: 1, tallest: 1}
	s.now, _ = heapsOf(now)
	s.include(now)
	if own, ok := start.(rulefile.Position); ok {
		s.include(own)
	}
	return s
}

func (s *stock) include(position rulefile.Position) {
	if heaps, ok := heapsOf(position); ok && len(heaps) > 0 {
		s.heaps, s.tallest = max(s.heaps, len(heaps)), max(s.tallest, slices.Max(heaps))
	}
}

// draw stacks a position's stones, with a faint one for each that the move takes. It reports whether there was room.
func (s stock) draw(out *draw.Scene, room draw.Rect, position rulefile.Position, ink color.NRGBA) bool {
	const leastPitch, widestPitch, spread = 3, 26, 1.3
	heaps, ok := heapsOf(position)
	pitch := min(room.Height/float32(s.tallest), widestPitch)
	across := min(room.Width/float32(s.heaps), spread*max(pitch, 12))
	pitch = min(pitch, across)
	if !ok || pitch < leastPitch {
		return false
	}
	// Only if the heaps keep their places is it plain which stones are gone.
	before := heaps
	if len(position.Parts()) == 1 && slices.EqualFunc(heaps, s.now, func(left, was int) bool { return left <= was }) {
		before = s.now
	}
	width := max(0.86*pitch, 0.66*across) // low stones are coins
	left, floor := room.Centre().X-across*float32(len(heaps)-1)/2, room.Centre().Y+pitch*float32(s.tallest)/2
	for i, stones := range heaps {
		x := left + across*float32(i)
		out.Add(draw.Box{Rect: draw.Rect{X: x - 0.42*across, Y: floor + 1, Width: 0.84 * across, Height: 1}, Fill: draw.Translucent(ink, 0.4)})
		for level := range before[i] {
			stone := draw.Box{Rect: draw.Rect{X: x - width/2, Y: floor - pitch*float32(level+1), Width: width, Height: 0.86 * pitch}, Radius: 0.43 * pitch, Fill: ink}
			if level >= stones {
				stone.Fill = draw.Translucent(ink, 0.18)
			}
			out.Add(stone)
		}
	}
	return true
}
