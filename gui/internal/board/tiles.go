package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/draw"
)

// Tiles is a board whose cells are moves. It stands alone, or under a map.
type Tiles struct {
	controls.Picture
	app   *app.App
	shown draw.Grid
}

// NewTiles returns a board with none.
func NewTiles(a *app.App) *Tiles {
	t := &Tiles{app: a}
	t.Extend(t, func(sheet draw.Sheet) draw.Scene {
		if t.shown == nil {
			return draw.Scene{}
		}
		return t.shown.Draw(sheet)
	})
	return t
}

// Set changes what is drawn.
func (t *Tiles) Set(shown draw.Grid) {
	t.shown = shown
	t.Refresh()
}

// MinSize is the room that it takes under a map.
func (*Tiles) MinSize() fyne.Size { return fyne.NewSize(240, 8.6*look.Em()) }

// Tapped implements fyne.Tappable.
func (t *Tiles) Tapped(event *fyne.PointEvent) {
	if move, found := t.shown.CellAt(t.Sheet(), controls.PointOf(event.Position)); found {
		t.app.Moves.Choose(move)
	}
}

// MouseIn implements desktop.Hoverable.
func (t *Tiles) MouseIn(event *desktop.MouseEvent) { t.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (t *Tiles) MouseMoved(event *desktop.MouseEvent) {
	if t.shown == nil {
		return
	}
	if move, found := t.shown.CellAt(t.Sheet(), controls.PointOf(event.Position)); found {
		t.app.Cursor.PointAtMove(move)
	} else {
		t.app.Cursor.Hide()
	}
}

// MouseOut implements desktop.Hoverable.
func (t *Tiles) MouseOut() { t.app.Cursor.Hide() }
