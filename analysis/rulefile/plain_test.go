package rulefile_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
)

func loadPlain(tb testing.TB, text string) *rulefile.Rules {
	tb.Helper()
	rules := load(tb, text)
	if _, err := rules.Guarded(); err != nil {
		tb.Fatal(err)
	}
	return rules
}

// board is the slice of the first two arguments, with the others as given.
func board(rules *rulefile.Rules, first, last analysis.Cell, others ...rulefile.Argument) rulefile.Slice {
	arguments := append(make([]rulefile.Argument, 2), others...)
	return rulefile.Slice{Rules: rules, Arguments: arguments, Row: 0, Col: 1, Cells: analysis.Rect{Min: first, Max: last}}
}

// randomPlainGame may have results, splits, misère play and cycles.
func randomPlainGame(random *rand.Rand) string {
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	options := []string{
		"[(n - 1, m)]", "[(n, m - 2), (n - 3, m - 1)]", "[(i, m) for i in range(-3, n, 2)]", "[(n - i, m - i) for i in range(1, m)]",
		"[(n - 2, m + 1)] if m < 9 else []", "[(n - 1 - m % (n + 4), m)]", "[(n - 17, 0)]",
		pick("[]", "[]", "[split((i, 0), (n - 2 - i, 0)) for i in range(n - 1)] if n < 7 else []", "[(m, n)] if n == 5 else []"),
	}
	return fmt.Sprintf("def moves(n, m):\n  return (%s) + (%s) + (%s)\n", pick(options...), pick(options...), pick(options...)) +
		"def valid(n, m):\n  return min(n, m) >= -3 and (n, m) != (2, 2)\n" +
		"def result(n, m):\n  return " + pick("None", "None", "LOSS", "WIN", "DRAW") + " if (n + 2 * m) % 7 == 0 else None\n" +
		"misere = " + pick("False", "False", "False", "True")
}

func TestPlainTablesAgreeWithTheInterpreter(t *testing.T) {
	solver := rulefile.NewSolver(rulefile.Options{})
	for seed := range uint64(40) {
		text := randomPlainGame(rand.New(rand.NewPCG(seed, 4)))
		rules, twin := load(t, text), load(t, interpreted(text))
		if _, err := rules.Guarded(); err != nil && !rules.Misere() {
			t.Fatal(err)
		}
		// The far cell is searched for from an empty table, and the board is then filled in a warm one.
		far := analysis.Cell{Row: 18, Col: 6}
		for _, first := range []analysis.Cell{far, {Row: -4, Col: -3}} {
			for quantity := range rulefile.Grundy + 1 {
				got, err := solver.Values(t.Context(), board(rules, first, far), quantity)
				want, fault := solver.Values(t.Context(), board(twin, first, far), quantity)
				// Which positions an outcome needs depends on the order of the search, and so does which faults are met.
				if fault != nil && quantity == rulefile.Outcomes {
					continue
				}
				if !slices.Equal(got, want) || (err == nil) != (fault == nil) {
					t.Fatalf("quantity %d from %v: got %v, %v; want %v, %v; in\n%s", quantity, first, got, err, want, fault, text)
				}
			}
		}
	}
}

func TestAFaultOfPlainRulesIsToldAsByTheInterpreter(t *testing.T) {
	// The first option of 3 wins, but the second has no value.
	rules := loadPlain(t, "def moves(n):\n  return [n - 1, n // (n - 3) % 2] if n > 2 else []")
	_, err := rulefile.NewSolver(rulefile.Options{}).Outcome(t.Context(), parse(t, rules, "3"))
	if want := "game.star:2:20: at 3: floored division by zero"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestOverflowIsLeftToTheInterpreter(t *testing.T) {
	rules := loadPlain(t, "def moves(n):\n  return [n // 2] if n * n > 0 else []")
	got, err := rulefile.NewSolver(rulefile.Options{}).Value(t.Context(), parse(t, rules, "4294967296"))
	if want := (analysis.Value{Outcome: analysis.Win, Plies: 33}); got != want || err != nil {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestAFormulaAnswersAndMovesBeyondTables(t *testing.T) {
	rules := loadPlain(t, "def moves(n):\n  return [n - i for i in range(1, n + 1)]")
	solver := rulefile.NewSolver(rulefile.Options{MemoryMB: 8})
	heap := parse(t, rules, "1e9")
	if got, err := solver.Value(t.Context(), heap); got != (analysis.Value{Outcome: analysis.Win}) || err != nil {
		t.Errorf("got %v, %v; want a win without plies", got, err)
	}
	move, found, err := solver.MoveToGrundy(t.Context(), heap, 123456789)
	if !found || err != nil || after(t, heap, move).String() != "123456789" {
		t.Errorf("got %v, %v, %v; want the move to 123456789", move, found, err)
	}
	sum := parse(t, rules, "split(1000000000, 77777777)")
	best, err := solver.Best(t.Context(), sum)
	if err != nil || after(t, sum, best.Cell).String() != "split(77777777, 77777777)" {
		t.Errorf("got %v, %v; want the move to equal heaps", best, err)
	}
}

func TestAnObservedFormulaGivesNoValue(t *testing.T) {
	// Only parity shows on small heaps, and the square is beyond the prover.
	rules := loadPlain(t, "def moves(n):\n  return [n - 1] + ([0] if n * n == 4000000000000 else []) if n > 0 else []")
	solver := rulefile.NewSolver(rulefile.Options{MemoryMB: 4})
	_, err := solver.Outcome(t.Context(), parse(t, rules, "3000001"))
	if !errors.Is(err, analysis.ErrOutOfReach) || !strings.Contains(err.Error(), "no formula was proved") {
		t.Errorf("got %v, want no formula", err)
	}
	if got, err := solver.Outcome(t.Context(), parse(t, rules, "1001")); got != analysis.Win || err != nil {
		t.Errorf("a small heap afterwards: got %v, %v", got, err)
	}
}

func TestALoopThatFindsNoMoveCanBeStopped(t *testing.T) {
	rules := loadPlain(t, "def moves(n):\n  return [0 for i in range(1 << 60) if i * n < 0]")
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := rulefile.NewSolver(rulefile.Options{}).Outcome(ctx, parse(t, rules, "1")); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestAFormulaNeverCallsADrawALoss(t *testing.T) {
	rules := loadPlain(t, "def moves(n):\n  return [n - 1]\ndef result(n):\n  return DRAW if n <= 0 else None")
	got, err := rulefile.NewSolver(rulefile.Options{MemoryMB: 1}).Outcome(t.Context(), parse(t, rules, "1e9"))
	if got != analysis.Draw && !errors.Is(err, analysis.ErrOutOfReach) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestSparsePositionsFitInLittleMemory(t *testing.T) {
	// The 5,000 positions would take 5 MB as tiles.
	text := readFile(t, "codeforces-1451d.star")
	const start = "-7, 3, 80000, 1000"
	want, err := rulefile.NewSolver(rulefile.Options{}).Value(t.Context(), parse(t, load(t, interpreted(text)), start))
	if err != nil {
		t.Fatal(err)
	}
	got, err := rulefile.NewSolver(rulefile.Options{MemoryMB: 1}).Value(t.Context(), parse(t, loadPlain(t, text), start))
	if got != want || err != nil {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestGoroutinesShareTablesAndAFormula(t *testing.T) {
	rules := loadPlain(t, readFile(t, "cses-1098.star"))
	solver := rulefile.NewSolver(rulefile.Options{MemoryMB: 16})
	var all sync.WaitGroup
	for _, heap := range []int64{1e9 + 1, 3002, 1e12 + 3, 2000} {
		position := parse(t, rules, strconv.FormatInt(heap, 10))
		all.Go(func() {
			if got, err := solver.Grundy(t.Context(), position); got != heap%4 || err != nil {
				t.Errorf("%d: got %d, %v", heap, got, err)
			}
		})
	}
	all.Wait()
}

func TestAFormulaNeedsNoValidForTheSideToMove(t *testing.T) {
	rules := loadPlain(t, "def moves(n, side):\n  return [(n - s, 1 - side) for s in ([1, 2] if side else [1]) if s <= n]")
	solver := rulefile.NewSolver(rulefile.Options{MemoryMB: 8})
	// Whoever may take 2 can always mend the parity.
	for position, want := range map[string]analysis.Outcome{"1e18, 0": analysis.Loss, "1e18, 1": analysis.Win} {
		if got, err := solver.Outcome(t.Context(), parse(t, rules, position)); got != want || err != nil {
			t.Errorf("%s: got %v, %v; want %v", position, got, err, want)
		}
	}
}

func TestAFormulaKeepsToItsScope(t *testing.T) {
	// With side = 2 both players take 2 or 3, and below 0 the game is over. A formula that was proved first must not say otherwise.
	rules := loadPlain(t, "def moves(n, side):\n  return [(n - s, 1 - side) for s in ([2, 3] if side else [1, 4]) if s <= n]")
	solver := rulefile.NewSolver(rulefile.Options{MemoryMB: 8})
	if _, err := solver.Outcome(t.Context(), parse(t, rules, "1e18, 0")); err != nil {
		t.Fatal(err)
	}
	for _, side := range []int64{-1, 2} {
		for n := int64(-5); n < 30; n++ {
			got, err := solver.Outcome(t.Context(), parse(t, rules, fmt.Sprint(n, ",", side)))
			if wins := n%5 >= 2; wins != (got == analysis.Win) || err != nil {
				t.Errorf("%d, %d: got %v, %v", n, side, got, err)
			}
		}
	}
}

func TestRidesSpareAWonPositionItsOptions(t *testing.T) {
	rules, solver := loadPlain(t, readFile(t, "poj-1067.star")), rulefile.NewSolver(rulefile.Options{})
	// The ratio 1.618 first goes wrong here. Listing the options of each position takes 100 million tries.
	for position, want := range map[string]analysis.Outcome{"377, 610": analysis.Loss, "376, 609": analysis.Win} {
		if got, err := solver.Outcome(t.Context(), parse(t, rules, position)); got != want || err != nil || solver.Nodes() > 5e6 {
			t.Errorf("%s: got %v, %v after %d tries; want %v", position, got, err, solver.Nodes(), want)
		}
	}
}

func TestAHintOfARideIsNoMove(t *testing.T) {
	// The lost position on a line is often beyond a ride's end, between its steps, behind its start, or barred. Some rides bend.
	for _, rides := range []string{
		"[(n - i, m) for i in range(1, min(n, 45) + 1)] + [(n, i) for i in range(m - 1, -1, -2)]",
		"[(n - i, m) for i in range(3, n + 1) if i != m] + [(n - i, m - i) for i in range(2, min(n, m) + 1)]",
		"[(i, m - 1) for i in range(n + 5) if m > 0 and i < 60] + [(n, m - i * i) for i in range(1, m + 1) if i * i <= m]",
		"[(n - i, m + i // 4 * i % 23) for i in range(1, n + 1) if i > 33 or i % 5 == 0]\ndef result(n, m):\n  return LOSS if (n + m) % 37 == 0 else None",
	} {
		text, solver := "def moves(n, m):\n  return "+rides, rulefile.NewSolver(rulefile.Options{})
		// It starts far out, so that hints also lead to positions that are new.
		slice := board(loadPlain(t, text), analysis.Cell{Row: 90}, analysis.Cell{Row: 100, Col: 70})
		outcomes, err := solver.Values(t.Context(), slice, rulefile.Outcomes)
		grundies, fault := solver.Values(t.Context(), slice, rulefile.Grundy)
		agree := func(outcome, grundy int64) bool { return (analysis.Outcome(outcome) == analysis.Loss) == (grundy == 0) }
		if !slices.EqualFunc(outcomes, grundies, agree) || err != nil || fault != nil {
			t.Errorf("%s: the outcomes are not those of the Grundy values (%v, %v)", rides, err, fault)
		}
	}
}
