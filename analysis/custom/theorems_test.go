package custom_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
)

func TestAProvedFormulaGivesGrundyValuesAndTheirMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	for text, grundy := range map[string]func(x, y int64) int64{
		"rook": func(x, y int64) int64 { return x ^ y },
		"0,1*": func(_, y int64) int64 { return y },
	} {
		solver := fresh()
		for _, size := range [][2]int64{{3, 5000}, {trillion, trillion / 3}, {1, 50_001}, {9, 4}} { // first by a table
			position := board(t, parse(t, text), size[0], size[1])
			own := grundy(position.N()-1, position.M()-1)
			if got := value(t, solver, position, custom.Grundy); got != own {
				t.Fatalf("%s on %d by %d has %d, want %d", text, position.N(), position.M(), got, own)
			}
			wanted := random.Int64N(own)
			move, err := solver.MoveToGrundy(t.Context(), position, wanted)
			_, illegal := position.Play(move)
			if errors.Join(err, illegal) != nil || grundy(position.N()-move.Row, position.M()-move.Col) != wanted {
				t.Errorf("%s on %d by %d: the move to %d is %v, %v", text, position.N(), position.M(), wanted, move, err)
			}
			if _, err := solver.MoveToGrundy(t.Context(), position, own); err == nil {
				t.Errorf("%s has a move to its own value", text)
			}
		}
	}
}

// Blocks have no room for so many rides, though all but two add nothing.
const crowded = "rook 0,2* 0,3* 0,4* 0,5* 0,6* 0,7* 0,8* 2,0* 3,0* 4,0* 5,0* 6,0* 7,0*"

func TestAProvedFormulaGivesOutcomesAndWinningMoves(t *testing.T) {
	solver, mover := fresh(), parse(t, crowded+" misere")
	got, err := reports(t, solver, board(t, mover, trillion, 123_456_789))
	want := analysis.Move{Cell: cell(trillion-123_456_788, 1), Value: analysis.Value{Outcome: analysis.Win}}
	if !errors.Is(err, analysis.ErrOutOfReach) || len(got) == 0 || got[0] != want {
		t.Fatalf("got %v, %v", got, err)
	}
	position, view := board(t, mover, 30, 30), analysis.Grid(30, 30)
	if !slices.Equal(values(t, solver, position, custom.Wins, view), values(t, fresh(), position, custom.Wins, view)) {
		t.Error("the formula and the table differ")
	}
}

func TestACancelledSearchForAFormulaIsTriedAgain(t *testing.T) {
	solver, position := fresh(), board(t, parse(t, "rook"), trillion, 2)
	hasty, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	_, _ = solver.Values(hasty, position, custom.Grundy, start) // a fast machine may succeed
	var callers sync.WaitGroup
	for range 3 {
		callers.Go(func() {
			if got, err := solver.Values(t.Context(), position, custom.Grundy, start); err != nil || got[0] != trillion-2 {
				t.Errorf("got %v, %v", got, err)
			}
		})
	}
	callers.Wait()
}
