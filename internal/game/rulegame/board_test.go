package rulegame

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
)

func startOf(t *testing.T, text string) analysis.Position {
	t.Helper()
	rules, err := Read(text)
	if err != nil {
		t.Fatal(err)
	}
	start, err := rules.Start(t.Context())
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return start
}

func newSolver() Solver { return Game.NewSolver(game.Limits{}).(Solver) }

func TestEveryFileOpensOnAGameThatCanBeSolved(t *testing.T) {
	paths, _ := filepath.Glob("../../../analysis/rulefile/testdata/*.star")
	if len(paths) == 0 {
		t.Fatal("there are no rule files")
	}
	var texts []string
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		withoutMain, _, _ := strings.Cut(string(text), "def main")
		texts = append(texts, string(text))
		if !strings.Contains(withoutMain, "theirs") { // nothing tells that these are tuples
			texts = append(texts, withoutMain)
		}
	}
	for _, example := range Game.Examples() {
		if example.InWords == "" || !startOf(t, example.Rules).(rulefile.Position).Rules().HasMain() {
			t.Errorf("%s lacks a description or a main", example.Title)
		}
		texts = append(texts, example.Rules)
	}
	solver := newSolver()
	for _, text := range texts {
		start := startOf(t, text)
		if _, err := solver.Outcome(t.Context(), start); err != nil || len(start.Moves()) == 0 {
			t.Errorf("the start %v has %d moves, and %v, in\n%s", start, len(start.Moves()), err, text)
		}
	}
}

func TestABadStatedStartIsBlamedOnItsLine(t *testing.T) {
	rules, _ := Read("# A game\n# start: 1, 2\ndef moves(n):\n    return []\n")
	_, err := rules.Start(t.Context())
	if line, text := Locate(err); line != 2 {
		t.Errorf("got line %d: %s", line, text)
	}
}

func TestAMapHasDrawsHolesAndGaps(t *testing.T) {
	start := startOf(t, `# start: 3
def valid(n):
    return n != 2
def moves(n):
    return {0: [], 1: [0], 3: [3, 1], 5: [1]}[n]
`)
	cells := analysis.Rect{Max: analysis.Cell{Row: 5}}
	for layer, want := range map[draw.Layer][]int64{
		draw.OutcomeLayer: {0, 1, chart.NoPosition, chart.Drawn, chart.Unproved, 0},
		draw.PliesLayer:   {0, 1, chart.NoPosition, chart.Drawn, chart.Unproved, 2},
	} {
		got, err := newSolver().Values(t.Context(), start, layer, cells)
		if line, _ := Locate(err); !slices.Equal(got, want) || line != 5 {
			t.Errorf("%s: got %v and %v, want %v and the fault at 4", layer, got, err, want)
		}
	}
	if _, err := newSolver().Values(t.Context(), start, draw.GrundyLayer, analysis.Around(analysis.Cell{Row: 3})); !errors.Is(err, chart.ErrNoGrundy) {
		t.Errorf("a cycle gives %v", err)
	}
}

func TestAStripShowsEachNumberAtItsPlace(t *testing.T) {
	start := startOf(t, "def moves(n):\n    return [n - i for i in [1, 2] if i <= n]\n")
	for _, wrap := range []int64{1, 7} {
		shown := game.View{Start: start, Hints: true, ForMover: true, Wrap: wrap, Look: chart.Waiting(context.Background(), newSolver())}
		strip := Game.Board(start).Diagram(shown).(draw.Map)
		view := strip.ViewOn(draw.Sheet{Width: 500, Height: 500, Scale: 1, TextSize: 14, Palette: draw.Light()})
		view.Camera = view.Fit()
		tiles := strip.DrawView(view).Shapes[0].(draw.Tiles)
		for n := range int64(12) {
			place := view.Wrapped(analysis.Cell{Row: n})
			clicked, _ := view.CellAt(view.Centre(place))
			got := string(tiles.Label(nil, int(place.Row), int(place.Col)))
			if got != "LWW"[n%3:][:1] || view.Unwrapped(clicked).Row != n {
				t.Errorf("at width %d, %d is labelled %q, and a click on it finds %v", wrap, n, got, view.Unwrapped(clicked))
			}
		}
	}
}

func TestATileIsClickedWhereItIsNamed(t *testing.T) {
	for _, notation := range []string{"(1, 2)", "(3, 4, 5)", "(90, 90, 90)"} {
		start, _ := Game.Board(startOf(t, Game.Examples()[2].Rules)).(game.Scripted).Rulebook().Parse(notation)
		board, sheet := Game.Board(start), draw.Sheet{Width: 320, Height: 360, Scale: 1, TextSize: 14, Palette: draw.Light()}
		grid, found := board.Diagram(game.View{Start: start}).(draw.Grid), 0
		for _, shape := range grid.Draw(sheet).Shapes {
			text, _ := shape.(draw.Text)
			if move, onTile := grid.CellAt(sheet, text.Anchor); onTile {
				found++
				if text.Text != board.MoveName(move) || text.Anchor.Y > sheet.Height || text.Size < 9 {
					t.Errorf("from %s, the tile of %s has %+v", notation, board.MoveName(move), text)
				}
			}
		}
		if found < min(len(start.Moves()), 12) {
			t.Errorf("from %s, only %d tiles are shown", notation, found)
		}
	}
}

func TestPagesOfTilesReachEveryMoveAndKeepTheBest(t *testing.T) {
	start := startOf(t, "# start: (90,)\ndef moves(heaps):\n    return [(n,) for n in range(heaps[0])]\n")
	moves, sheet := start.Moves(), draw.Sheet{Width: 320, Height: 360, Scale: 1, TextSize: 14, Palette: draw.Light()}
	best := analysis.Move{Cell: moves[70], Value: analysis.Value{Outcome: analysis.Win}}
	first := Game.Board(start).(game.Placer).Tiles(game.View{Overlay: draw.Overlay{Moves: []analysis.Move{best}}}).(tiles)
	seen := map[analysis.Cell]bool{}
	for turns := range first.rackOn(sheet).pages {
		page := first.Turned(-turns).(tiles)
		r := page.rackOn(sheet)
		for i := range r.shown {
			move, _ := page.CellAt(sheet, r.tile(i).Centre())
			seen[move] = true
		}
		if r.shown[0] != best.Cell || !page.TurnsAt(sheet, r.turner.Centre()) || r.turner.Bottom() > sheet.Height {
			t.Errorf("page %d has %v, and its button at %v", r.page, r.shown, r.turner)
		}
	}
	if len(seen) != len(moves) {
		t.Errorf("%d of %d moves can be clicked", len(seen), len(moves))
	}
}

func TestACellThatIsOutOfReachLeavesTheRestOfTheMap(t *testing.T) {
	start := startOf(t, "# start: 3\ndef moves(n):\n    return [] if n == 1 else [n - 1]\n")
	solver := Game.NewSolver(game.Limits{MemoryMB: 1}).(Solver)
	cells := analysis.Rect{Max: analysis.Cell{Row: 3}}
	got, err := solver.Values(t.Context(), start, draw.OutcomeLayer, cells)
	if !slices.Equal(got, []int64{chart.Unproved, 0, 1, 0}) || !errors.Is(err, analysis.ErrOutOfReach) {
		t.Errorf("got %v and %v", got, err)
	}
}

func TestOnlyPlayWithNoLowerBoundIsARunaway(t *testing.T) {
	for text, want := range map[string]bool{
		"def moves(n):\n    return [n - 1, n - 2]":                          true,
		"def moves(n):\n    return [n - 2] if n != 0 else []":               true,
		"def moves(n, m):\n    return [(n, m - 1), (n + 1, m - 1)]":         true,
		"def moves(n):\n    return [n - 1] if n != 0 else []":               false,
		"def moves(n):\n    return [n - 1, n - 9] if n > 0 else []":         false,
		"def moves(n, m):\n    return [(n + 1, m)] if n + m < 1000 else []": false,
	} {
		if err := Game.Board(startOf(t, text)).(game.Scripted).Runaway(); (err != nil) != want {
			t.Errorf("got %v for\n%s", err, text)
		}
	}
}

func TestAMapStartsWhereTheGameDoes(t *testing.T) {
	const king = "def moves(n, m):\n    return [(n - 1, m), (n, m - 1)]\n"
	for text, want := range map[string]analysis.Cell{
		king + "def valid(n, m):\n    return n >= 2 and m >= 0":                                   {Row: 2},
		king + "def result(n, m):\n    return LOSS if n == 1 or m == 1 else None":                 {Row: 1, Col: 1},
		"def moves(n, m):\n    return [] if n == 1 else [(n - 1, m)]":                             {Row: 1},
		"def moves(n):\n    return [] if n == 1 else [n - 1]":                                     {Row: 1},
		"def moves(n, m):\n    return [(n - 1, m)] if n != 1 else [(n, m - 1)] if m != 1 else []": {Row: 1, Col: 1},
		king: {},
	} {
		if got := Game.Board(startOf(t, text)).(game.Mapped).Slice().First; got != want {
			t.Errorf("got %v, want %v, for\n%s", got, want, text)
		}
	}
}
