package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/board"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/panel"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/words"
)

// zoomStep is the factor of one press of a zoom key or button.
const zoomStep = 1.5

// stage is the middle of the window: a grid, or a map and tiles, with the bar above it and the remark below.
type stage struct {
	*shell
	root, gridPage, mapPage *fyne.Container
	grid                    *board.Grid
	mapView                 *board.Map
	clipped                 fyne.CanvasObject // the map
	tiles                   *board.Tiles
	rulesBar, remark        panel.Panel
	sizeBar                 *panel.SizeBar
	mode                    app.Mode      // as last drawn
	stripe                  analysis.Cell // the one last gone to
}

func newStage(s *shell, onPieceMenu func(at fyne.Position), onRules func()) *stage {
	a := s.app
	st := &stage{shell: s, grid: board.NewGrid(a), mapView: board.NewMap(a), tiles: board.NewTiles(a)}
	st.rulesBar = panel.NewRulesBar(a, onRules)
	st.sizeBar = panel.NewSizeBar(panel.SizeEvents{
		OnField: st.setField, OnRetract: a.Cases.RetractSize, OnProblem: st.render, OnLayer: st.setLayer,
		OnZoomOut: func() { st.mapView.Zoom(1 / zoomStep) }, OnZoomIn: func() { st.mapView.Zoom(zoomStep) },
		OnFit: st.mapView.Fit, OnGoTo: st.askCell, OnStripe: st.nextStripe, OnPiece: onPieceMenu, OnRules: onRules,
	})
	st.remark = panel.NewRemark(st.sizeBar.Problem)
	st.gridPage = container.NewBorder(st.rulesBar.Container, nil, nil, nil, st.grid)
	st.clipped = container.NewClip(st.mapView)
	st.mapPage = container.New(controls.ElasticColumn{Takers: []fyne.CanvasObject{st.clipped, st.tiles}}, st.sizeBar.Container, st.clipped, st.tiles)
	st.root = container.NewBorder(nil, st.remark.Container, nil, nil, container.NewStack(st.gridPage, st.mapPage))
	return st
}

func (st *stage) render() {
	s := st.shown
	hasFields := s.Fields != nil
	if hasFields {
		st.sizeBar.Set(s, st.hasStripes())
		controls.SetVisible(st.clipped, st.showsMap())
		controls.SetVisible(st.tiles, s.Tiles != nil)
		st.mapPage.Layout.Layout(st.mapPage.Objects, st.mapPage.Size()) // the bar may have more or fewer lines
		st.tiles.Set(s.Tiles, s.Position)
	}
	if diagram, isMap := s.Diagram.(draw.Map); isMap {
		st.mapView.Set(diagram, s.Cursor)
		if s.Mode != st.mode && s.Mode == app.Play {
			st.mapView.Reveal(diagram.Focus())
		}
	} else if !hasFields {
		st.rulesBar.Set(s)
		st.grid.Set(s.Diagram.(draw.Grid))
	}
	st.mode = s.Mode
	st.remark.Set(s)
	controls.SetVisible(st.gridPage, !hasFields)
	toggled := controls.SetVisible(st.mapPage, hasFields)
	if toggled && st.dialogs.Top() == nil {
		st.frame.Canvas().Unfocus() // a field that is hidden would go on taking the keys
	}
}

func (st *stage) showsMap() bool { return st.shown.Map != nil }

// hasGoal reports whether the map is counted from a corner where play ends.
func (st *stage) hasGoal() bool { return st.showsMap() && st.shown.Map.Slice().Descends() }

func (st *stage) setField(index int, text string) error {
	cleared, err := st.app.Cases.SetField(index, text)
	st.tellCleared(cleared)
	return err
}

func (st *stage) tellCleared(cleared int) {
	if cleared > 0 {
		st.status.Say(words.Plural(cleared, "That cleared the moves and arrows on %d board.", "That cleared the moves and arrows on %d boards.") + " Undo brings them back.")
	}
}

func (st *stage) hasStripes() bool {
	board, striped := st.shown.Map.(game.Striped)
	return striped && st.shown.Hints && board.NextStripe(st.shown.Map.At()) != analysis.Cell{}
}

// nextStripe goes on from the last stripe or the piece, if either is in view, and else from the middle.
func (st *stage) nextStripe() {
	view := st.mapView.View()
	from, _ := view.CellAt(view.Middle())
	for _, cell := range [...]analysis.Cell{st.shown.Map.At(), st.stripe} {
		if view.Visible().Contains(cell) && cell != (analysis.Cell{}) {
			from = cell
		}
	}
	st.stripe = st.shown.Map.(game.Striped).NextStripe(from)
	st.goTo(st.stripe)
}

func (st *stage) setLayer(layer draw.Layer) {
	st.app.Configure(func(s *workspace.Settings) { s.Layer = layer })
}

func (st *stage) nextLayer() {
	all := draw.Layers()
	st.setLayer(all[(slices.Index(all, st.shown.Settings.Layer)+1)%len(all)])
}

func (st *stage) askCell() {
	st.dialogs.GoTo(st.shown.Map.Slice(), st.shown.Diagram.Cells(), st.shown.Diagram.Focus(), st.goTo)
}

func (st *stage) goTo(cell analysis.Cell) {
	st.mapView.GoTo(cell)
	st.app.Cursor.Point(cell)
}

func (st *stage) visitCounterexample() {
	start := st.shown.Case.Tree.Start()
	cell, onMap := st.app.Formula.VisitCounterexample()
	st.frame.Canvas().Unfocus() // or the formula's field would take the Undo
	if onMap {
		st.goTo(cell)
	}
	if st.shown.Case.Tree.Start() != start {
		st.status.Say("Opened the counterexample as a new board. Undo takes you back.")
	}
}

// withKeys makes a change of the cursor, and keeps it in view.
func (st *stage) withKeys(move func()) func() {
	return func() {
		move()
		if st.shown.Cursor != nil && st.showsMap() {
			st.mapView.Reveal(*st.shown.Cursor)
		}
	}
}

// atCursor makes an action on the chosen cell.
func (st *stage) atCursor(act func(analysis.Cell)) func() {
	return func() {
		if cell := st.shown.Cursor; cell != nil {
			act(*cell)
		}
	}
}
