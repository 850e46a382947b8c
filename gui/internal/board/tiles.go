package board

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/draw"
)

// tileLines is the height of a heading and two rows of tiles, in ems.
const tileLines = 8.6

// Tiles is a board whose cells are moves. It stands alone, or under a map.
type Tiles struct {
	controls.Picture
	app   *app.App
	shown draw.Paged
	// turns counts the pages that were turned at a position.
	position analysis.Position
	turns    int
}

// NewTiles returns a board with none.
func NewTiles(a *app.App) *Tiles {
	t := &Tiles{app: a}
	t.Extend(t, func(draw.Sheet) draw.Scene {
		if t.shown == nil {
			return draw.Scene{}
		}
		return t.shown.Draw(t.Sheet())
	})
	return t
}

// Set changes what is drawn.
func (t *Tiles) Set(shown draw.Paged, position analysis.Position) {
	if position != t.position {
		t.position, t.turns = position, 0
	}
	t.shown = shown
	t.turn(0)
}

func (t *Tiles) turn(pages int) {
	t.turns += pages
	if t.shown != nil {
		t.shown = t.shown.Turned(t.turns)
	}
	t.Refresh()
}

// MinSize is the room that it takes under a map.
func (*Tiles) MinSize() fyne.Size { return fyne.NewSize(240, tileLines*min(look.Em(), 15)) }

// Sheet keeps large text from crowding the tiles out of that room.
func (t *Tiles) Sheet() draw.Sheet { return withLines(t.Picture.Sheet(), tileLines) }

// Tapped implements fyne.Tappable.
func (t *Tiles) Tapped(event *fyne.PointEvent) {
	point := controls.PointOf(event.Position)
	if move, found := t.shown.CellAt(t.Sheet(), point); found {
		t.app.Moves.Choose(move)
	} else if t.shown.TurnsAt(t.Sheet(), point) {
		t.turn(1)
	}
}

// Scrolled turns the pages either way.
func (t *Tiles) Scrolled(event *fyne.ScrollEvent) {
	t.turn(cmp.Compare(0, event.Scrolled.DY))
	t.MouseMoved(&desktop.MouseEvent{PointEvent: event.PointEvent})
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
