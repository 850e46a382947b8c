package rulefile_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
)

// graph is a game on the numbers below its size. An option is the numbers that it leaves.
type graph struct {
	options [][][]int
	results []analysis.Outcome
	invalid []bool
	misere  bool
}

func randomGraph(random *rand.Rand, splits bool) graph {
	size := 3 + random.IntN(20)
	if splits {
		size = 7
	}
	g := graph{options: make([][][]int, size), results: make([]analysis.Outcome, size), invalid: make([]bool, size)}
	g.misere = !splits && random.IntN(2) == 0
	for n := range size {
		g.invalid[n] = random.IntN(12) == 0
		if random.IntN(8) == 0 {
			g.results[n] = analysis.Loss
			if !splits {
				g.results[n] += analysis.Outcome(random.IntN(3))
			}
		}
		for range min(n, random.IntN(4)) {
			option := []int{random.IntN(n)}
			if splits {
				option = []int{option[0], random.IntN(n - option[0]), 0}[:random.IntN(4)]
			} else if random.IntN(3) == 0 {
				option[0] = random.IntN(size)
			}
			g.options[n] = append(g.options[n], option)
		}
	}
	return g
}

func joined(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}

func (g graph) text() string {
	var moves, results, valid string
	for n, options := range g.options {
		moves += "["
		for _, option := range options {
			if len(option) == 1 {
				moves += joined(option) + ", "
			} else {
				moves += "split(" + joined(option) + "), "
			}
		}
		moves += "], "
		results += [...]string{"None, ", "LOSS, ", "DRAW, ", "WIN, "}[g.results[n]]
		valid += map[bool]string{false: "True, ", true: "False, "}[g.invalid[n]]
	}
	return fmt.Sprintf("M, R, V = [%s], [%s], [%s]\nmisere = %s\n", moves, results, valid, map[bool]string{true: "True", false: "False"}[g.misere]) +
		"def moves(n): return M[n]\ndef result(n): return R[n]\ndef valid(n): return V[n]\n"
}

// next plays a sum as one game, with no use of Grundy values.
func (g graph) next(sum []int) (sums [][]int) {
	for i, n := range sum {
		for _, option := range g.options[n] {
			if g.results[n] == analysis.Unknown && !slices.ContainsFunc(option, func(m int) bool { return g.invalid[m] }) {
				sums = append(sums, slices.Sorted(slices.Values(slices.Concat(sum[:i], option, sum[i+1:]))))
			}
		}
	}
	return sums
}

// value looks so many plies ahead, and calls the rest a draw.
func (g graph) value(sum []int, plies int, memo map[string]analysis.Value) analysis.Value {
	name := fmt.Sprint(sum, plies)
	if value, ok := memo[name]; ok {
		return value
	}
	var moves []analysis.Move
	next := g.next(sum)
	switch {
	case len(sum) == 1 && g.results[sum[0]] != analysis.Unknown:
		return analysis.Value{Outcome: g.results[sum[0]]}
	case len(next) == 0 && g.misere:
		return analysis.Value{Outcome: analysis.Win}
	case len(next) == 0:
		return analysis.Value{Outcome: analysis.Loss}
	case plies == 0:
		return analysis.Value{Outcome: analysis.Draw}
	}
	for _, option := range next {
		moves = append(moves, analysis.Move{Value: ofMove(g.value(option, plies-1, memo))})
	}
	memo[name] = slices.MinFunc(moves, analysis.Move.Compare).Value
	return memo[name]
}

func ofMove(after analysis.Value) analysis.Value {
	if after.Outcome == analysis.Draw {
		return after
	}
	return analysis.Value{Outcome: after.Outcome.Opposite(), Plies: after.Plies + 1}
}

func (g graph) grundy(sum []int, memo map[string]int64) int64 {
	grundy, known := memo[fmt.Sprint(sum)]
	if known {
		return grundy
	}
	var taken []int64
	for _, option := range g.next(sum) {
		taken = append(taken, g.grundy(option, memo))
	}
	for slices.Contains(taken, grundy) {
		grundy++
	}
	memo[fmt.Sprint(sum)] = grundy
	return grundy
}

func sumOf(position rulefile.Position) (sum []int) {
	for _, part := range position.Parts() {
		n, _ := part[0].Int()
		sum = append(sum, int(n))
	}
	return sum
}

// check asks about each position in a random order, so that each question meets a table that others have half filled.
func (g graph) check(t *testing.T, solver *rulefile.Solver, random *rand.Rand, splits bool) {
	t.Helper()
	rules, values, grundies := load(t, g.text()), map[string]analysis.Value{}, map[string]int64{}
	want := func(p rulefile.Position) analysis.Value { return g.value(sumOf(p), 24, values) }
	for _, n := range random.Perm(len(g.options)) {
		p, err := rules.At(rulefile.Int(int64(n)))
		if g.invalid[n] && errors.Is(err, rulefile.ErrInvalid) {
			continue
		}
		if got, err := solver.Outcome(t.Context(), p); got != want(p).Outcome || err != nil {
			t.Errorf("at %v: got %v, %v; want %v, in\n%s", p, got, err, want(p), g.text())
		}
		if splits {
			if got, err := solver.Grundy(t.Context(), p); got != g.grundy(sumOf(p), grundies) || err != nil {
				t.Errorf("at %v: got the Grundy value %v, %v, in\n%s", p, got, err, g.text())
			}
		}
		if random.IntN(2) == 0 {
			continue
		}
		got, err := solver.Value(t.Context(), p)
		moves, movesErr := analysis.Annotate(t.Context(), solver, p)
		if got != want(p) || moves.Value() != got || err != nil || movesErr != nil {
			t.Errorf("at %v: got %v, %v and %v, %v; want %v, in\n%s", p, got, err, moves.Moves, movesErr, want(p), g.text())
		}
		for _, move := range moves.Moves {
			if next := after(t, p, move.Cell); move.Value != ofMove(want(next)) {
				t.Errorf("from %v to %v: got %v, in\n%s", p, next, move.Value, g.text())
			}
		}
	}
}

const randomGraphs = 90

func TestRandomGraphsAgainstAPlainSearch(t *testing.T) {
	solver := rulefile.NewSolver(rulefile.Options{})
	for seed := uint64(0); seed < randomGraphs && !t.Failed(); seed++ {
		random, splits := rand.New(rand.NewPCG(seed, 1)), seed%3 == 0
		randomGraph(random, splits).check(t, solver, random, splits)
	}
}

func TestGoroutinesShareATable(t *testing.T) {
	solver := rulefile.NewSolver(rulefile.Options{})
	for seed := range uint64(4) {
		g := randomGraph(rand.New(rand.NewPCG(seed, 2)), seed == 0)
		var group sync.WaitGroup
		for order := range uint64(4) {
			group.Go(func() { g.check(t, solver, rand.New(rand.NewPCG(order, 3)), seed == 0) })
		}
		group.Wait()
	}
}

// upward never ends from a positive number, and counts up to 0 from a negative one.
var upward = interpreted(movesOf("return [n + 1] if n else []"))

func TestWhatIsProvedOutlastsLoadingTheRulesAgain(t *testing.T) {
	solver := rulefile.NewSolver(rulefile.Options{})
	for range 2 {
		got, err := solver.Value(t.Context(), parse(t, load(t, upward), "-5001"))
		if got != (analysis.Value{Outcome: analysis.Win, Plies: 5001}) || err != nil || solver.Nodes() > 4*5002 {
			t.Errorf("got %v, %v after %d nodes", got, err, solver.Nodes())
		}
	}
}

func TestEndlessPositionsEndAtTheMemoryLimit(t *testing.T) {
	solver, rules := rulefile.NewSolver(rulefile.Options{MemoryMB: 1}), load(t, upward)
	if _, err := solver.Outcome(t.Context(), parse(t, rules, "1")); !errors.Is(err, analysis.ErrOutOfReach) || !strings.Contains(err.Error(), "1 MB") {
		t.Errorf("got %v", err)
	}
	// Each of these fits alone, under the same rules or new ones.
	for i := range 8 {
		rules := load(t, interpreted(fmt.Sprintf("def moves(n, k): return [(n - 1, k)] if n else [] # %d", i/6*i)))
		if got, err := solver.Outcome(t.Context(), parse(t, rules, fmt.Sprint("3000,", i))); got != analysis.Loss || err != nil {
			t.Errorf("question %d: got %v, %v", i, got, err)
		}
	}
}

func TestACheapQuestionPassesADearOne(t *testing.T) {
	solver, rules := rulefile.NewSolver(rulefile.Options{}), load(t, upward)
	ctx, cancel := context.WithCancel(t.Context())
	dear, endless := make(chan error), parse(t, rules, "1")
	go func() {
		_, err := solver.Outcome(ctx, endless)
		dear <- err
	}()
	for solver.Nodes() == 0 {
		runtime.Gosched()
	}
	got, err := solver.Outcome(t.Context(), parse(t, rules, "-3"))
	cancel()
	if stopped := <-dear; got != analysis.Win || err != nil || !errors.Is(stopped, context.Canceled) {
		t.Errorf("got %v, %v, and %v for the dear one", got, err, stopped)
	}
}

func TestTheBestOfManyMovesIsReported(t *testing.T) {
	// From -1 there is a move to each odd number below 8000, and those count down.
	const text = "def moves(n): return range(1, 8000, 2) if n == -1 else [] if n == 0 else [n - 1]\n"
	for result, want := range map[string]string{"": "7999 {loss 8000}", "def result(n): return LOSS if n == 2001 else None": "2001 {win 1}"} {
		position := parse(t, load(t, interpreted(text+result)), "-1")
		best, err := rulefile.NewSolver(rulefile.Options{}).Best(t.Context(), position)
		if got := fmt.Sprint(after(t, position, best.Cell), best.Value); got != want || err != nil || !position.HasMoreMoves() {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}

func TestALargeSumHasOutcomesWithoutPlies(t *testing.T) {
	solver := rulefile.NewSolver(rulefile.Options{MemoryMB: 1})
	position := parse(t, load(t, interpreted(nim)), "split(40, 30, 20, 10, 5)")
	moves, err := analysis.Annotate(t.Context(), solver, position)
	if moves.Value() != (analysis.Value{Outcome: analysis.Win}) || !errors.Is(err, analysis.ErrOutOfReach) {
		t.Errorf("got %v, %v", moves.Value(), err)
	}
	for grundy, want := range map[int64]string{0: "split(5, 30, 20, 10, 5)", 47: "split(40, 28, 20, 10, 5)", 45: "", 64: ""} {
		move, found, err := solver.MoveToGrundy(t.Context(), position, grundy)
		if err != nil || found != (want != "") || found && after(t, position, move).String() != want {
			t.Errorf("to %d: got %v, %v, %v", grundy, move, found, err)
		}
	}
}

func TestValuesOfASlice(t *testing.T) {
	rules := load(t, interpreted(readFile(t, "codeforces-36d.star")))
	slice := rulefile.Slice{
		Rules: rules, Arguments: []rulefile.Argument{{}, {}, rulefile.Int(2)}, Row: 1, Col: 0,
		Cells: analysis.Rect{Min: analysis.Cell{Row: 2}, Max: analysis.Cell{Row: 3, Col: 3}},
	}
	solver := rulefile.NewSolver(rulefile.Options{})
	for quantity, want := range []string{"[-1 3 1 3 -1 1 3 3]", "[-1 1 2 3 -1 2 3 1]", "[-1 1 0 1 -1 0 1 2]"} {
		if got, err := solver.Values(t.Context(), slice, rulefile.Quantity(quantity)); fmt.Sprint(got) != want || err != nil {
			t.Errorf("quantity %d: got %v, %v; want %s", quantity, got, err, want)
		}
	}
}

func TestAMoveThatEndsTheGameIsFoundBesideEndlessPlay(t *testing.T) {
	for _, text := range []string{
		movesOf("return [n + 1, -1, n + 2]") + "def result(n): return LOSS if n < 0 else None",
		movesOf("return [n + 1, 0] if n else []"),
		movesOf("return [0, n + 1] if n else []"),
		movesOf("return [n, split()]"),
	} {
		for _, rules := range []*rulefile.Rules{loadPlain(t, text), load(t, interpreted(text))} {
			got, err := rulefile.NewSolver(rulefile.Options{MemoryMB: 1}).Outcome(t.Context(), parse(t, rules, "5"))
			if got != analysis.Win || err != nil {
				t.Errorf("got %v, %v, in\n%s", got, err, rules.Text())
			}
		}
	}
}
