package board

import (
	"math"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/draw"
)

const (
	// slip is how far a click may move and still be a click: Fyne calls 3 pixels a drag.
	slip = 8
	// zoomPerScroll is the exponent of the zoom for each point scrolled. A wheel's notch is 25 points or 10.
	zoomPerScroll = 0.01
)

// Map is a board that can be panned and zoomed.
type Map struct {
	controls.Picture
	pointer
	shown  draw.Map
	whole  analysis.Rect
	focus  analysis.Cell
	camera draw.Camera
	// framing places the camera anew whenever the widget's size changes. It is nil once the user has moved the camera.
	framing func(draw.View) draw.Camera
	drag    *drag
}

type drag struct {
	from     fyne.Position
	camera   draw.Camera
	overview draw.Overview // as it was at the start
	moved    bool
}

// NewMap returns a map with nothing on it.
func NewMap(a *app.App) *Map {
	m := &Map{}
	m.pointer = pointer{app: a, cellAt: m.cellAt}
	m.Extend(m, m.draw)
	return m
}

// Set changes what is drawn. The camera stays, unless the board's size has changed or the piece has left the view.
func (m *Map) Set(shown draw.Map, cursor *analysis.Cell) {
	whole, focus := m.whole, m.focus
	m.shown = shown
	m.whole, m.focus = m.drawn().Whole(), shown.Focus()
	switch {
	case m.whole.Max != whole.Max:
		m.framing = func(view draw.View) draw.Camera { return view.Start(view.Wrapped(m.focus)) }
	case m.focus == focus || m.camera.Side == 0 || m.drawn().Visible() == m.drawn().Grid:
	case cursor != nil && *cursor == m.focus && m.drawn().InView().Contains(m.focus):
		m.framing = nil // a cell that was just clicked stays under the pointer
	default:
		m.Reveal(m.focus)
	}
	m.Refresh()
}

// Sheet has smaller text on a low map, whose rulers and legend would else leave its cells no room.
func (m *Map) Sheet() draw.Sheet { return withLines(m.Picture.Sheet(), 18) }

// MinSize is small, so that a low map keeps its legend in view.
func (*Map) MinSize() fyne.Size { return fyne.NewSquareSize(120) }

// View is the camera as it stands.
func (m *Map) View() draw.View {
	view := m.drawn()
	if m.framing != nil {
		view.Camera = m.framing(view)
	} else if m.shown != nil {
		view.Camera = view.Clamp()
	}
	return view
}

// drawn is the view as it was last drawn, before any framing has followed a change.
func (m *Map) drawn() draw.View {
	if m.shown == nil {
		return draw.View{Sheet: m.Sheet()}
	}
	view := m.shown.ViewOn(m.Sheet())
	view.Camera = m.camera
	return view
}

// Fit shows the whole board.
func (m *Map) Fit() {
	m.framing = draw.View.Fit
	m.Refresh()
}

// Zoom scales the cells about the middle of the view.
func (m *Map) Zoom(factor float64) { m.aim(m.View().Zoom(factor, m.View().Middle())) }

// GoTo brings a cell to the middle, and zooms in if single cells are not on show.
func (m *Map) GoTo(cell analysis.Cell) {
	if view := m.View(); view.Camera.Block > 1 {
		m.aim(view.CloseTo(view.Wrapped(cell)))
	} else {
		m.aim(view.CentreOn(view.Wrapped(cell)))
	}
}

// Reveal brings a cell into view, if it is not.
func (m *Map) Reveal(cell analysis.Cell) {
	if view := m.drawn(); m.camera.Side > 0 && view.Visible() != view.Grid {
		m.framing = nil
		if place := view.Wrapped(cell); !view.InSight(place, m.shown.Overview(view)) {
			m.aim(view.CentreOn(place))
		}
	}
}

func (m *Map) aim(camera draw.Camera) {
	m.camera, m.framing = camera, nil
	m.Refresh()
}

func (m *Map) draw(draw.Sheet) draw.Scene {
	if m.shown == nil {
		return draw.Scene{}
	}
	view := m.View()
	m.camera = view.Camera
	return m.shown.DrawView(view)
}

// cellAt finds no cell under the overview, nor among blocks of cells.
func (m *Map) cellAt(point draw.Point) (analysis.Cell, bool) {
	view := m.View()
	_, onOverview := m.shown.Overview(view).CellAt(point)
	cell, onBoard := view.CellAt(point)
	return view.Unwrapped(cell), onBoard && !onOverview && view.Camera.Block <= 1
}

// Tapped implements fyne.Tappable.
func (m *Map) Tapped(event *fyne.PointEvent) {
	view, point := m.View(), controls.PointOf(event.Position)
	if cell, onOverview := m.shown.Overview(view).CellAt(point); onOverview {
		m.aim(view.CentreOn(cell))
	} else if cell, onBoard := view.CellAt(point); onBoard && view.Camera.Block > 1 {
		m.aim(view.Zoom(max(4, math.Sqrt(float64(view.Camera.Block))), view.Centre(cell)))
	} else {
		m.pointer.Tapped(event)
	}
}

// Dragged implements fyne.Draggable.
func (m *Map) Dragged(event *fyne.DragEvent) {
	view := m.View()
	if m.drag == nil {
		m.drag = &drag{from: event.Position.Subtract(event.Dragged), camera: view.Camera, overview: m.shown.Overview(view)}
	}
	by := event.Position.Subtract(m.drag.from)
	m.drag.moved = m.drag.moved || math.Hypot(float64(by.X), float64(by.Y)) > slip
	switch _, onOverview := m.drag.overview.CellAt(controls.PointOf(m.drag.from)); {
	case !m.drag.moved:
	case onOverview:
		cell, _ := m.drag.overview.CellAt(controls.PointOf(event.Position))
		m.aim(view.CentreOn(cell))
	default:
		view.Camera = m.drag.camera
		m.aim(view.Pan(by.X, by.Y))
	}
}

// DragEnd implements fyne.Draggable.
func (m *Map) DragEnd() {
	ended := m.drag
	m.drag = nil
	if ended != nil && !ended.moved {
		m.Tapped(&fyne.PointEvent{Position: ended.from})
	}
}

// Scrolled implements fyne.Scrollable.
func (m *Map) Scrolled(event *fyne.ScrollEvent) {
	if event.Scrolled.DY != 0 {
		factor := math.Exp(zoomPerScroll * float64(min(max(event.Scrolled.DY, -60), 60)))
		m.aim(m.View().Zoom(factor, controls.PointOf(event.Position)))
		m.point(event.Position)
	}
}
