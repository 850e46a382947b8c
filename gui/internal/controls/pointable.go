package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/plyscope/plyscope/internal/draw"
)

// Pointable puts content on a surface that lights up under the pointer, and tells when that comes and goes.
func Pointable(content fyne.CanvasObject, onPointed func(within bool)) *fyne.Container {
	back := &Parts{OnTapped: func(int) {}, OnPointed: func(part int) { onPointed(part != NoPart) }}
	back.Extend(back, func(sheet draw.Sheet) (out draw.Scene) {
		fill := sheet.Palette.Background
		if back.Hovered != NoPart {
			fill = draw.Translucent(sheet.Palette.Accent, 0.25)
		}
		out.Add(draw.Box{Rect: draw.Rect{Width: sheet.Width, Height: sheet.Height}, Radius: 6, Fill: fill})
		return out
	}, func(draw.Point) int { return 0 })
	return container.NewStack(back, content)
}
