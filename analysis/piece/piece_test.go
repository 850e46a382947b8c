package piece_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
)

func newBoard(tb testing.TB, n, m, k int64) piece.Position {
	tb.Helper()
	position, err := piece.New(n, m, k)
	if err != nil {
		tb.Fatal(err)
	}
	return position
}

type solved struct {
	wins   bool
	plies  int64
	grundy int
}

// induct solves every board up to size x size from the rules alone. table[n][m] is the n x m board.
func induct(size, k int) [][]solved {
	table := make([][]solved, size+1)
	for n := 1; n <= size; n++ {
		table[n] = make([]solved, size+1)
		for m := 1; m <= size; m++ {
			var here solved
			var reached [5]bool
			for _, step := range [][2]int{{0, 1}, {1, 0}, {k, k}} {
				if n-step[0] < 1 || m-step[1] < 1 {
					continue
				}
				next := table[n-step[0]][m-step[1]]
				reached[next.grundy] = true
				if !next.wins && (!here.wins || next.plies+1 < here.plies) {
					here.wins, here.plies = true, next.plies+1
				} else if !here.wins {
					here.plies = max(here.plies, next.plies+1)
				}
			}
			here.grundy = slices.Index(reached[:], false)
			table[n][m] = here
		}
	}
	return table
}

func TestFormulasAgainstBackwardInduction(t *testing.T) {
	const size = 150
	boards, remainderRuleWrong := 0, 0
	for k := 1; k <= 20; k++ {
		table := induct(size, k)
		for n := 1; n <= size; n++ {
			for m := 1; m <= size; m++ {
				position := newBoard(t, int64(n), int64(m), int64(k))
				got := solved{position.Value().Outcome == analysis.Win, position.Value().Plies, position.Grundy()}
				if got != table[n][m] {
					t.Fatalf("%d x %d, k = %d: got %+v, want %+v", n, m, k, got, table[n][m])
				}
				if boards++; got.wins == (n%(k+1) == m%(k+1)) {
					remainderRuleWrong++
				}
			}
		}
	}
	if percent := (100*remainderRuleWrong + boards/2) / boards; percent != 45 {
		t.Errorf("the remainder rule fails on %d%% of the boards, but the docs say 45%%", percent)
	}
}

func TestLargeBoards(t *testing.T) {
	data, err := os.ReadFile("testdata/piece.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var want struct {
			N, M, K, Plies int64
			Outcome        string
			Grundy         int
		}
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		position := newBoard(t, want.N, want.M, want.K)
		if value := position.Value(); value.Outcome.String() != want.Outcome || value.Plies != want.Plies || position.Grundy() != want.Grundy {
			t.Errorf("got %v and Grundy value %d, want %+v", value, position.Grundy(), want)
		}
		if best, err := (piece.Solver{}).Best(t.Context(), position); want.Plies > 0 && (err != nil || best.Value != position.Value()) {
			t.Errorf("%+v: the best move is %v, %v", want, best, err)
		}
	}
}

func TestCodeforcesSample(t *testing.T) {
	var got []byte
	for _, size := range [][2]int64{{1, 1}, {1, 2}, {2, 1}, {2, 2}, {1, 3}, {2, 3}, {3, 1}, {3, 2}, {3, 3}, {4, 3}} {
		got = append(got, map[analysis.Outcome]byte{analysis.Win: '+', analysis.Loss: '-'}[newBoard(t, size[0], size[1], 2).Value().Outcome])
	}
	if want := "-++--+-+++"; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBestPlayLastsThePromisedPlies(t *testing.T) {
	for k := int64(1); k <= 5; k++ {
		for size := range analysis.Grid(20, 20).Cells() {
			start := newBoard(t, size.Row, size.Col, k)
			var position analysis.Position = start
			var plies int64
			for ; position.Result() == analysis.Unknown; plies++ {
				best, err := piece.Solver{}.Best(t.Context(), position)
				if err == nil {
					position, err = position.Play(best.Cell)
				}
				if err != nil {
					t.Fatal(err)
				}
			}
			if firstWon := position.Turn() == analysis.Second; plies != start.Value().Plies || firstWon != (start.Value().Outcome == analysis.Win) {
				t.Fatalf("%v, k = %d: took %d plies, but the value is %v", size, k, plies, start.Value())
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, sizes := range [][3]int64{{0, 1, 1}, {1, -1, 1}, {1, 1, 0}, {piece.MaxSize + 1, 1, 1}} {
		if _, err := piece.New(sizes[0], sizes[1], sizes[2]); err == nil {
			t.Errorf("n, m, k = %v was accepted", sizes)
		}
	}
	position := newBoard(t, 2, 5, 2)
	for _, cell := range []analysis.Cell{{Row: 1, Col: 1}, {Row: 2, Col: 2}, {Row: 3, Col: 3}} {
		if _, err := position.Play(cell); !errors.Is(err, analysis.ErrIllegalMove) {
			t.Errorf("the move %v gave %v", cell, err)
		}
	}
	if _, err := position.Place(analysis.Cell{Row: 3, Col: 1}); err == nil {
		t.Error("the piece was put off the board")
	}
	if _, err := (piece.Solver{}).Best(t.Context(), newBoard(t, 1, 1, 1)); !errors.Is(err, analysis.ErrGameOver) {
		t.Errorf("a finished game gave %v", err)
	}
}

func BenchmarkAnnotate(b *testing.B) {
	position := newBoard(b, piece.MaxSize, piece.MaxSize, 7)
	for b.Loop() {
		if _, err := analysis.Annotate(b.Context(), piece.Solver{}, position); err != nil {
			b.Fatal(err)
		}
	}
}
