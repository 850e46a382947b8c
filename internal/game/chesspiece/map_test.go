package chesspiece

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/valuemap"
)

const billion = 1_000_000_000

// boardOf takes a k, or a piece.
func boardOf(tb testing.TB, n, m int64, rules string) board {
	tb.Helper()
	var r Rules
	var err error
	if r.K, err = strconv.ParseInt(rules, 10, 64); err != nil {
		r.Piece, _ = custom.ParsePiece(rules)
	}
	position, err := r.Start(n, m, analysis.Cell{Row: 1, Col: 1})
	if err != nil {
		tb.Fatal(err)
	}
	return Game.Board(position).(board)
}

func (b board) shown(tb testing.TB, layer draw.Layer) valuemap.Map {
	tb.Helper()
	return b.mapOf(game.View{Hints: true, Layer: layer, Look: chart.Waiting(tb.Context(), Game.NewSolver(game.Limits{}).(solver))})
}

func (b board) view(width, height, scale float32, camera draw.Camera) draw.View {
	return draw.View{Sheet: draw.Sheet{Width: width, Height: height, Scale: scale, TextSize: 14, Palette: draw.Light()}, Grid: b.extent(), Camera: camera}
}

func texts(s draw.Scene) (all []string) {
	for _, shape := range s.Shapes {
		if text, ok := shape.(draw.Text); ok {
			all = append(all, text.Text)
		}
	}
	return all
}

func TestMapPaintsEveryCellsOwnOutcome(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, scale := range []float32{1, 1.5, 2} {
		for _, side := range []int64{2, 3, 7} {
			k := 1 + random.Int64N(9)
			// The same piece twice: by its formula, and by induction.
			for _, rules := range []string{fmt.Sprint(k), fmt.Sprintf("0,1 1,0 %d,%[1]d", k)} {
				b, known := boardOf(t, piece.MaxSize, piece.MaxSize-5, rules), boardOf(t, piece.MaxSize, piece.MaxSize-5, fmt.Sprint(k)).walk.(piece.Position)
				view := b.view(400, 300, scale, draw.Camera{Side: side})
				view.Camera = view.CentreOn(analysis.Cell{Row: 1000 + random.Int64N(piece.MaxSize/2), Col: 1000 + random.Int64N(piece.MaxSize/2)})
				scene := b.shown(t, draw.OutcomeLayer).DrawView(view)
				picture, colors := new(draw.Painter).Paint(scene), scene.Shapes[0].(draw.Tiles).Colors
				// Clear of the rulers and the overview.
				for y := int(160 * scale); y < int(200*scale); y++ {
					for x := int(160 * scale); x < int(240*scale); x++ {
						cell, _ := view.CellAt(draw.Point{X: (float32(x) + 0.5) / scale, Y: (float32(y) + 0.5) / scale})
						if got, want := color.NRGBAModel.Convert(picture.At(x, y)), colors[min(1, known.GrundyAt(cell))]; got != want {
							t.Fatalf("%s, scale %v, side %d: pixel %d,%d on cell %v is %v, want %v", rules, scale, side, x, y, cell, got, want)
						}
					}
				}
			}
		}
	}
}

func TestZoomKeepsThePointedCellUntilTheBoardFits(t *testing.T) {
	b := boardOf(t, billion, billion, "7")
	view, point := b.view(800, 600, 1, draw.Camera{Side: 40}), draw.Point{X: 300, Y: 200}
	view.Camera = view.CentreOn(analysis.Cell{Row: billion / 2, Col: billion / 2})
	for _, factor := range []float64{0.8, 1.25} {
		for range 120 {
			before, _ := view.CellAt(point)
			was := view
			view.Camera = view.Zoom(factor, point)
			after, _ := view.CellAt(point)
			slack := 2 * max(1, view.Camera.Block, was.Camera.Block)
			if near := max(after.Row-before.Row, before.Row-after.Row) <= slack; !near && view.Visible().Rows() < billion/2 {
				t.Fatalf("from %+v to %+v, the cell went from %v to %v", was.Camera, view.Camera, before, after)
			}
		}
		if whole := view.Visible() == view.Grid; whole != (factor < 1) || !whole && view.Camera.Side != 160 {
			t.Fatalf("zooming by %v ends at %+v", factor, view.Camera)
		}
	}
}

func TestFitFitsAnyBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 2000 {
		size := func() int64 { return 1 + random.Int64N(1<<random.IntN(40)) }
		view := boardOf(t, size(), size(), [...]string{"2", "wide-knight"}[random.IntN(2)]).view(420+float32(random.IntN(900)), 330, 1, draw.Camera{})
		view.Camera = view.Fit()
		if room := view.Span(view.Grid); view.Visible() != view.Grid || room.X < view.Window().X || room.Bottom() > view.Window().Bottom() {
			t.Fatalf("%v takes %v of %v", view.Grid, room, view.Window())
		}
	}
}

func TestRulersAreExactAtABillionAndCanCountFromTheGoal(t *testing.T) {
	b := boardOf(t, billion, billion, "7")
	view, shown := b.view(900, 600, 1, draw.Camera{Side: 44}), b.shown(t, draw.OutcomeLayer)
	view.Camera = view.CentreOn(b.Grid().Max)
	if labels := texts(shown.DrawView(view)); !slices.Contains(labels, "999,999,999") || !slices.Contains(labels, "1,000,000,000") {
		t.Errorf("the labels are %q", labels)
	}
	shown.FromGoal = true
	var goalRow []string
	for _, shape := range shown.DrawView(view).Shapes {
		if text, ok := shape.(draw.Text); ok && text.Anchor.Y == view.Centre(b.Grid().Max).Y {
			goalRow = append(goalRow, text.Text)
		}
	}
	if !slices.Equal(goalRow, []string{"1"}) {
		t.Errorf("the goal's row is labelled %q", goalRow)
	}
}

func TestShortcutsMatchAFullScan(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 600 {
		position := boardOf(t, 1+random.Int64N(90), 1+random.Int64N(90), fmt.Sprint(1+random.Int64N(12))).walk.(piece.Position)
		cell := func() analysis.Cell {
			return analysis.Cell{Row: position.N() - random.Int64N(99), Col: position.M() - random.Int64N(99)}
		}
		cells := analysis.Around(cell(), cell())
		for _, layer := range draw.Layers() {
			values := valuesByFormula(position, layer, cells)
			for i, cell := range slices.Collect(cells.Cells()) {
				if want := valueByFormula(position, layer, cell); values[i] != want {
					t.Fatalf("%+v, layer %s, in %v: %v is %d, want %d", position, layer, cells, cell, values[i], want)
				}
			}
		}
	}
}

func TestStripesAreWhereNoCellIsLost(t *testing.T) {
	for _, k := range []int64{1, 2, 7, 40} {
		b := boardOf(t, 200, 260, fmt.Sprint(k))
		position, visited := b.walk.(piece.Position), 0
		onStripe := func(cell analysis.Cell) bool { return position.GrundyAt(cell) >= 2 }
		for cell, first := b.NextStripe(b.At()), b.NextStripe(b.At()); visited == 0 || cell != first; cell = b.NextStripe(cell) {
			if visited++; !onStripe(cell) {
				t.Fatalf("k = %d: %v is on no stripe", k, cell)
			}
		}
		if want := int(200 / (k + 1)); visited != want {
			t.Errorf("k = %d: went to %d stripes, want %d", k, visited, want)
		}
		for cell := range b.Grid().Cells() {
			var lost, own string
			why := b.whyThere(cell, false)
			_, _ = fmt.Sscanf(why[strings.Index(why, ",")+1:], " landing wins only if n + m is %s there it is %s", &lost, &own)
			if strings.Contains(why, "is on stripe") != onStripe(cell) || (lost != "" && strings.Trim(lost, ";")+"." == own) != (position.GrundyAt(cell) == 0) {
				t.Fatalf("k = %d: of %v it says %q", k, cell, why)
			}
		}
	}
}

func TestFromAfarEachTileTellsTheTruthAboutItsBlock(t *testing.T) {
	for rules, marked := range map[string]func(x, y int64) bool{
		"40":   func(x, y int64) bool { return min(x, y)%41 == 40 },
		"rook": func(x, y int64) bool { return x == y },
	} {
		b := boardOf(t, 700, 903, rules)
		view := b.view(500, 400, 1, draw.Camera{})
		view.Camera = view.Fit()
		tiles, block := b.shown(t, draw.OutcomeLayer).DrawView(view).Shapes[0].(draw.Tiles), view.Camera.Block
		want := map[analysis.Cell]bool{}
		for cell := range b.Grid().Cells() {
			if marked(b.N()-cell.Row, b.M()-cell.Col) {
				want[analysis.Cell{Row: (cell.Row - 1) / block, Col: (cell.Col - 1) / block}] = true
			}
		}
		colors := make([]uint8, tiles.Cols)
		for row := range tiles.Rows {
			tiles.Row(row, colors)
			for col, index := range colors {
				if shown := index > 0 && b.rules.K > 0 || index > 1; shown != want[analysis.Cell{Row: int64(row), Col: int64(col)}] {
					t.Fatalf("%s: the tile %d %d has the colour %d", rules, row, col, index)
				}
			}
		}
	}
}

func TestWhatIsOutOfReachIsNotColoured(t *testing.T) {
	b := boardOf(t, billion, billion, "queen")
	view := b.view(600, 500, 1, draw.Camera{Side: 44})
	scene := b.shown(t, draw.GrundyLayer).DrawView(view)
	if label := scene.Shapes[0].(draw.Tiles).Label(nil, 3, 3); string(label) != "?" || !strings.Contains(strings.Join(texts(scene), " "), "reach") {
		t.Errorf("a cell is labelled %q, beside %q", label, texts(scene))
	}
}

func TestTheMapHoldsEveryCellThatThePieceCanReach(t *testing.T) {
	for _, rules := range []string{"wide-knight", "-2,3 5,-1", "-1,2* 1,0"} {
		b := boardOf(t, 9, 14, rules)
		seen := map[analysis.Cell]bool{}
		for open := []analysis.Position{b.walk}; len(open) > 0; open = open[1:] {
			for _, move := range open[0].Moves() {
				if next, _ := open[0].Play(move); !seen[move] {
					seen[move], open = true, append(open, next)
				}
				if !b.extent().Contains(move) {
					t.Fatalf("%s: %v is off the map", rules, move)
				}
			}
		}
	}
}

func TestNoNumberOnTheMapIsPartlyHidden(t *testing.T) {
	b := boardOf(t, 900, 900, "2")
	view := b.view(500, 400, 1, draw.Camera{X: 30, Y: 30, Side: 60})
	tiles := b.shown(t, draw.PliesLayer).DrawView(view).Shapes[0].(draw.Tiles)
	under, _ := view.CellAt(view.Window().At(1, 0).Add(-40, 40))
	for cell, shown := range map[analysis.Cell]bool{{Row: 3, Col: 3}: true, {Row: 3, Col: 1}: false, under: false} {
		if label := tiles.Label(nil, int(cell.Row-1), int(cell.Col-1)); (len(label) > 0) != shown {
			t.Errorf("%v has the label %q", cell, label)
		}
	}
}

func TestCellsShowWhileHintsAreHidden(t *testing.T) {
	for _, palette := range []draw.Palette{draw.Light(), draw.Dark()} {
		b := boardOf(t, 8, 8, "2")
		view := b.view(400, 400, 1, draw.Camera{})
		view.Sheet.Palette, view.Camera = palette, view.Fit()
		picture := new(draw.Painter).Paint(b.mapOf(game.View{}).DrawView(view))
		grey := func(col int64) int {
			at := view.Centre(analysis.Cell{Row: 5, Col: col})
			return int(color.GrayModel.Convert(picture.At(int(at.X), int(at.Y))).(color.Gray).Y)
		}
		if contrast := grey(4) - grey(5); max(contrast, -contrast) < 20 {
			t.Errorf("neighbours differ by %d of 255", contrast)
		}
	}
}

// frame fetches the values anew, as a frame does while the map is dragged, and paints them.
func frame(painter *draw.Painter, pixels *image.RGBA, shown valuemap.Map, view draw.View) {
	painter.PaintTiles(pixels, shown.DrawView(view).Shapes[0].(draw.Tiles))
}

func forEachView(tb testing.TB, rules string, visit func(name string, shown valuemap.Map, view draw.View)) {
	tb.Helper()
	b := boardOf(tb, billion, billion, rules)
	for _, layer := range draw.Layers() {
		shown := b.shown(tb, layer)
		look, overviews := shown.Look, map[chart.Request]*chart.Chart{}
		shown.Look = func(topic chart.Topic, request chart.Request) *chart.Chart {
			if topic == chart.InView {
				return look(topic, request)
			}
			if overviews[request] == nil {
				overviews[request] = look(topic, request)
			}
			return overviews[request]
		}
		for _, side := range []int64{2, 20, 90} {
			view := b.view(1920, 1080, 1, draw.Camera{Side: side})
			view.Camera = view.CentreOn(analysis.Cell{Row: billion / 2, Col: billion / 2})
			visit(fmt.Sprintf("%s/%s/%dpx", rules, layer, side), shown, view)
		}
	}
}

func TestAFrameDoesNotAllocatePerCell(t *testing.T) {
	painter, pixels := new(draw.Painter), image.NewRGBA(image.Rect(0, 0, 1920, 1080))
	forEachView(t, "7", func(name string, shown valuemap.Map, view draw.View) {
		// A frame has up to half a million cells. Only the rulers, the legend and the overview allocate.
		if allocations := testing.AllocsPerRun(2, func() { frame(painter, pixels, shown, view) }); allocations > 600 {
			t.Errorf("%s: %v allocations", name, allocations)
		}
	})
}

func BenchmarkMapFrame(b *testing.B) {
	painter, pixels := new(draw.Painter), image.NewRGBA(image.Rect(0, 0, 1920, 1080))
	for _, rules := range []string{"7", "king", "wide-knight"} {
		forEachView(b, rules, func(name string, shown valuemap.Map, view draw.View) {
			b.Run(name, func(b *testing.B) {
				frame(painter, pixels, shown, view)
				for b.Loop() {
					frame(painter, pixels, shown, view)
				}
			})
		})
	}
}
