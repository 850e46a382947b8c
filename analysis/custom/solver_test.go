package custom_test

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
)

var start = analysis.Grid(1, 1)

func TestValuesRefuses(t *testing.T) {
	king := board(t, parse(t, "king"), trillion, trillion)
	for name, test := range map[string]struct {
		position   custom.Position
		quantity   custom.Quantity
		cells      analysis.Rect
		outOfReach bool
	}{
		"no piece":             {custom.Position{}, custom.Wins, start, false},
		"no such quantity":     {king, custom.Grundy + 1, start, false},
		"beyond the goal":      {king, custom.Wins, analysis.Around(cell(1, trillion+1)), false},
		"too many cells":       {king, custom.Wins, king.Grid(), true},
		"too far behind":       {king, custom.Wins, analysis.Around(cell(math.MinInt64, 1), cell(1, 1)), true},
		"Grundy in misère":     {board(t, parse(t, "king misere"), 2, 2), custom.Grundy, start, true},
		"a rider's huge plies": {board(t, parse(t, "rook"), trillion, 2), custom.Plies, start, true},
	} {
		_, err := fresh().Values(t.Context(), test.position, test.quantity, test.cells)
		if err == nil || errors.Is(err, analysis.ErrOutOfReach) != test.outOfReach {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if got := values(t, fresh(), king, custom.Wins, analysis.Around()); len(got) != 0 {
		t.Errorf("no cells give %v", got)
	}
}

func TestLittleMemoryIsNeverWrong(t *testing.T) {
	small, large := custom.NewSolver(custom.Options{MemoryMB: 1}), fresh()
	answered, refused := 0, 0
	for _, piece := range randomPieces()[:24] {
		for _, side := range []int64{100, 100_000, 400} {
			for _, quantity := range quantities(piece) {
				position, view := board(t, piece, side, side), analysis.Grid(9, 9)
				switch got, err := small.Values(t.Context(), position, quantity, view); {
				case errors.Is(err, analysis.ErrOutOfReach) && side > 100:
					refused++
				case err != nil || !slices.Equal(got, values(t, large, position, quantity, view)):
					t.Fatalf("%v on %d: quantity %d gives %v, %v", piece, side, quantity, got, err)
				default:
					answered++
				}
			}
		}
	}
	if answered == 0 || refused == 0 {
		t.Errorf("%d were answered and %d refused", answered, refused)
	}
}

func TestAFailureIsRemembered(t *testing.T) {
	solver, rider := custom.NewSolver(custom.Options{MemoryMB: 4}), parse(t, irregular)
	var nodes []uint64
	for _, side := range []int64{trillion, trillion, 1_000_000} {
		if _, err := solver.Best(t.Context(), board(t, rider, side, side)); !errors.Is(err, analysis.ErrOutOfReach) {
			t.Fatalf("%d a side gives %v", side, err)
		}
		nodes = append(nodes, solver.Nodes())
	}
	if nodes[0] == 0 || nodes[2] != nodes[0] {
		t.Errorf("the nodes were %v", nodes)
	}
	value(t, solver, board(t, rider, 3000, 3000), custom.Wins)
	value(t, solver, board(t, rider, 3, trillion), custom.Wins)
}

func TestAFailureComesDespiteCancels(t *testing.T) {
	solver, position := custom.NewSolver(custom.Options{MemoryMB: 2}), board(t, parse(t, irregular), trillion, trillion)
	for range 1000 {
		if _, err := solver.Best(impatient{t.Context(), solver, solver.Nodes()}, position); errors.Is(err, analysis.ErrOutOfReach) {
			return
		}
	}
	t.Error("the same hopeless work is done again and again")
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestManyPiecesShareTheMemory(t *testing.T) {
	const megabytes = 4
	pieces, king := randomPieces()[:12], board(t, parse(t, "king"), trillion, trillion)
	solver, before := custom.NewSolver(custom.Options{MemoryMB: megabytes}), liveBytes()
	value(t, solver, king, custom.Wins)
	for _, piece := range pieces {
		for _, side := range []int64{500, trillion} {
			_, _ = solver.Values(t.Context(), board(t, piece, side, side), custom.Plies, start)
			nodes := solver.Nodes()
			if value(t, solver, king, custom.Wins); solver.Nodes() != nodes {
				t.Fatalf("%v evicted what was used last", piece)
			}
			if used := liveBytes() - before; used > megabytes<<20 {
				t.Fatalf("after %v, %d bytes are in use", piece, used)
			}
		}
	}
}

// impatient is cancelled once a solver has done some work.
type impatient struct {
	context.Context
	solver *custom.Solver
	nodes  uint64
}

func (c impatient) Err() error {
	if c.solver.Nodes() > c.nodes {
		return context.Canceled
	}
	return nil
}

func TestCancelledWorkIsResumed(t *testing.T) {
	for quantity, side := range map[custom.Quantity]int64{custom.Wins: 20_000, custom.Plies: 600, custom.Grundy: 400} {
		position, whole, resumed := board(t, parse(t, irregular), side, side), fresh(), fresh()
		want, cancels := value(t, whole, position, quantity), 0
		for ; ; cancels++ {
			if _, err := resumed.Values(impatient{t.Context(), resumed, resumed.Nodes()}, position, quantity, start); !errors.Is(err, context.Canceled) {
				break
			}
		}
		if cancels == 0 || resumed.Nodes() != whole.Nodes() || value(t, resumed, position, quantity) != want {
			t.Errorf("quantity %d took %d nodes with %d cancels, and %d without", quantity, resumed.Nodes(), cancels, whole.Nodes())
		}
	}
}

func TestACheapQuestionOvertakesALongOne(t *testing.T) {
	solver, rider := fresh(), parse(t, irregular)
	ctx, cancel := context.WithCancel(t.Context())
	long, ended := board(t, rider, trillion, trillion), make(chan error)
	go func() {
		_, err := solver.Values(ctx, long, custom.Wins, start)
		ended <- err
	}()
	for solver.Nodes() == 0 {
		runtime.Gosched()
	}
	value(t, solver, board(t, rider, 50, 50), custom.Wins)
	cancel()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("the long question ended first, with %v", err)
	}
}

// Each table fits alone, but no two do, so the callers evict each other's work.
func TestRivalsForMemoryAllFinish(t *testing.T) {
	solver := custom.NewSolver(custom.Options{MemoryMB: 4})
	var callers sync.WaitGroup
	for _, text := range []string{irregular, "rook", "rook misere", irregular + " misere", irregular} {
		position, hopeless := board(t, parse(t, text), 890, 890), board(t, parse(t, text), trillion, trillion)
		want := value(t, fresh(), position, custom.Plies)
		callers.Go(func() { _, _ = solver.Best(t.Context(), hopeless) })
		callers.Go(func() {
			if got, err := solver.Values(t.Context(), position, custom.Plies, start); err != nil || got[0] != want {
				t.Errorf("%s: got %v, %v, want %d", text, got, err, want)
			}
		})
	}
	callers.Wait()
}
