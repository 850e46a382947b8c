package batch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chesspiece"
	"github.com/plyscope/plyscope/internal/game/games"
	summing "github.com/plyscope/plyscope/internal/game/sum"
)

func casesOf(t *testing.T, text string) []importexport.Case {
	t.Helper()
	input := importexport.Read(strings.NewReader(text), "a.in", importexport.Options{})
	if err := input.Err(); err != nil {
		t.Fatal(err)
	}
	return input.Cases
}

// shortSighted proves only outcomes on boards of 7 rows, and nothing on those of 9.
type shortSighted struct{ games.Solver }

func newShortSighted() games.Solver {
	return games.Solver{chesspiece.Game: shortSighted{games.NewSolver(game.Limits{})}}
}

func rowsOf(position analysis.Position) int64 {
	return games.Of(position).(game.Mapped).Slice().Goal.Row
}

func (s shortSighted) Values(ctx context.Context, position analysis.Position, layer draw.Layer, cells analysis.Rect) ([]int64, error) {
	if rowsOf(position) == 9 || rowsOf(position) == 7 && layer != draw.OutcomeLayer {
		return nil, analysis.ErrOutOfReach
	}
	return s.Solver.Values(ctx, position, layer, cells)
}

func (s shortSighted) Outcome(ctx context.Context, position analysis.Position) (analysis.Outcome, error) {
	if rowsOf(position) == 9 {
		return analysis.Unknown, analysis.ErrOutOfReach
	}
	return s.Solver.Outcome(ctx, position)
}

func (s shortSighted) Solve(ctx context.Context, position analysis.Position, report func(analysis.Move)) error {
	switch rowsOf(position) {
	case 7:
		_ = s.Solver.Solve(ctx, position, func(move analysis.Move) {
			move.Plies = 0
			report(move)
		})
		return analysis.ErrOutOfReach
	case 9:
		return analysis.ErrOutOfReach
	default:
		return s.Solver.Solve(ctx, position, report)
	}
}

func TestOutOfReach(t *testing.T) {
	for _, test := range []struct {
		format       Format
		boards, want string
		notes        int
		incomplete   bool
	}{
		{Answer, "3 7 7 9 9 2 3", "-\n?\n+\n", 0, true},
		{Answer, "1 7 7", "-\n", 0, false},
		{JSON, "3 7 7 7 7 2 3", `"outcome":"loss","moves"`, 1, false},
		{JSON, "2 9 9 2 3", `"outcome":"win","plies":3,"grundy":3`, 0, true},
		{SVG, "1 7 7", "</svg>", 1, false},
		{SVG, "1 9 9", "</svg>", 0, true},
	} {
		var out strings.Builder
		notes := 0
		err := Write(t.Context(), &out, newShortSighted(), casesOf(t, "# piece rook\n"+test.boards), Options{Format: test.format, OnNote: func(string) { notes++ }})
		if !strings.Contains(out.String(), test.want) || notes != test.notes || isIncomplete(err) != test.incomplete || (err != nil) != test.incomplete {
			t.Errorf("%+v gave %d notes, %v and\n%.900s", test, notes, err, out.String())
		}
	}
}

func TestPlayAtOnce(t *testing.T) {
	// The Grundy values are 2, and then those of Nim heaps of 3 and 5.
	positions := Positions(casesOf(t, "1 2\n3 3\n# piece rook\n2\n1 4\n6 1"))
	solver, done := newShortSighted(), 0
	sum, err := PlayAtOnce(t.Context(), solver, positions, func(count int) { done = count })
	if want := (summing.Total{Xor: 4, Board: 2, Move: analysis.Cell{Row: 5, Col: 1}}); sum != want || err != nil || done != 3 {
		t.Fatalf("got %+v, %v after %d boards", sum, err, done)
	}
	positions[sum.Board], _ = positions[sum.Board].Play(sum.Move)
	if sum, err = PlayAtOnce(t.Context(), solver, positions, nil); sum != (summing.Total{}) || err != nil {
		t.Errorf("after the move, got %+v, %v", sum, err)
	}
	for text, want := range map[string]string{
		"# piece rook misere\n1 3 3": "misère play has no Grundy values",
		"# piece rook\n2 3 3 7 7":    "board 2 (7 × 7, rook)",
		onlyDraw:                     "tic-tac-toe board has no Grundy value",
	} {
		if _, err := PlayAtOnce(t.Context(), solver, Positions(casesOf(t, text)), nil); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestTable(t *testing.T) {
	solver := games.NewSolver(game.Limits{})
	// Row 0 lies above the board.
	table := Table{Board: casesOf(t, "# piece rook\n1 2 11")[0].Position, Layer: draw.GrundyLayer, Cells: analysis.Rect{Min: analysis.Cell{Col: 2}, Max: analysis.Cell{Row: 1, Col: 3}}}
	var out strings.Builder
	if err := table.Write(t.Context(), &out, solver, Text); err != nil || out.String() != "n\\m  9 10\n  2  9  8\n  3 10 11\n" {
		t.Errorf("got %v and\n%s", err, out.String())
	}
	if err := table.Write(t.Context(), fullDisk{}, solver, CSV); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("a full disk gave %v", err)
	}
	for cells, want := range map[analysis.Rect]string{
		analysis.Grid(3, 1):                          "beyond the goal",
		analysis.Grid(0, 1):                          "must have cells",
		{Min: analysis.Cell{Row: -1e12, Col: -1e12}}: "4,000,000 cells",
	} {
		table.Cells = cells
		if err := table.Write(t.Context(), io.Discard, solver, CSV); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%v gave %v", cells, err)
		}
	}
}

func TestResultsAreNotHeldBack(t *testing.T) {
	reader, writer := io.Pipe()
	_, _ = io.WriteString(newPromptWriter(writer), "+")
	if got, err := io.ReadAll(io.LimitReader(reader, 1)); string(got) != "+" {
		t.Errorf("got %q, %v", got, err)
	}
}
