package ttt_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
)

func window(rows, cols, line int) ttt.Rules { return ttt.Rules{Rows: rows, Cols: cols, Line: line} }

// classic is the empty m,n,k board.
func classic(rows, cols, line int) board { return emptyBoard(window(rows, cols, line), rows, cols) }

func cell(row, col int64) analysis.Cell { return analysis.Cell{Row: row, Col: col} }

func (b board) setup() ttt.Setup {
	setup := ttt.Setup{Rules: b.rules, Rows: b.rows, Cols: b.cols}
	for i, mark := range b.cells {
		switch mark {
		case 'X':
			setup.X = append(setup.X, b.cell(i))
		case 'O':
			setup.O = append(setup.O, b.cell(i))
		}
	}
	return setup
}

func (b board) position(tb testing.TB) ttt.Position {
	tb.Helper()
	position, err := ttt.New(b.setup())
	if err != nil {
		tb.Fatalf("%v%v", b, err)
	}
	return position
}

func (b board) marks() int { return len(b.cells) - strings.Count(b.cells, ".") }

// pliesLeft is the most moves that the game can still last.
func (b board) pliesLeft() int {
	return min(b.rows, b.rules.Rows)*min(b.cols, b.rules.Cols) - b.marks()
}

func annotate(tb testing.TB, solver *ttt.Solver, b board) analysis.Annotations {
	tb.Helper()
	annotations, err := analysis.Annotate(tb.Context(), solver, b.position(tb))
	if err != nil {
		tb.Fatalf("%v%v", b, err)
	}
	return annotations
}

// check compares Outcome, Best and Solve with the moves wanted, which may come in any order.
func check(t *testing.T, solver *ttt.Solver, b board, want []analysis.Move) {
	t.Helper()
	want = slices.SortedFunc(slices.Values(want), analysis.Move.Compare)
	// The smaller questions go first, while the table does not yet hold the answers.
	if outcome, err := solver.Outcome(t.Context(), b.position(t)); err != nil || outcome != want[0].Outcome {
		t.Errorf("%vOutcome = %v, %v; want %v", b, outcome, err, want[0].Outcome)
	}
	if best, err := solver.Best(t.Context(), b.position(t)); err != nil || best != want[0] {
		t.Errorf("%vBest = %v, %v; want %v", b, best, err, want[0])
	}
	if got := annotate(t, solver, b).Moves; !slices.Equal(got, want) {
		t.Fatalf("%vmoves (-want +got):\n%s", b, cmp.Diff(want, got))
	}
}

// judgePositions lists every input that the judge could give.
func judgePositions() []board {
	positions := []board{firstMark(ttt.JudgeRules())}
	seen := map[board]bool{}
	for next := 0; next < len(positions); next++ {
		b := positions[next]
		for _, i := range b.legal() {
			after := b.play(i)
			if child := after.cropped(); !after.lineThrough(i) && len(child.legal()) > 0 && !seen[child] {
				seen[child] = true
				positions = append(positions, child)
			}
		}
	}
	return positions
}

// randomStart is an endless, a classic or an oddly walled board under random rules.
func randomStart(random *rand.Rand, maxWindow int) board {
	between := func(low, high int) int { return low + random.IntN(high-low+1) }
	rows, cols := between(ttt.MinWindow, maxWindow), between(ttt.MinWindow, maxWindow)
	rules := window(rows, cols, between(ttt.MinLine, min(rows, cols)))
	if rules.Validate() != nil {
		cols = min(cols, ttt.MaxWalledCells/rows)
		return classic(rows, cols, min(rules.Line, cols))
	}
	switch random.IntN(4) {
	case 0:
		return emptyBoard(rules, rows, cols)
	case 1:
		return emptyBoard(rules, between(1, 2*rows), between(2, 2*cols))
	default:
		return firstMark(rules)
	}
}

// randomPosition plays on until the game can last no more than pliesLeft. Its moves tend to stay
// close together, so that the area can still shrink, and to leave the opponent no win at once.
func randomPosition(random *rand.Rand, b board, pliesLeft int) board {
	closeness := 1 + random.IntN(6)
	for b.pliesLeft() > pliesLeft {
		next, best := b, 0
		legal := b.legal()
		for range closeness {
			i := legal[random.IntN(len(legal))]
			after := b.play(i)
			replies := after.legal()
			merit := len(replies)
			if !slices.ContainsFunc(replies, func(j int) bool { return after.play(j).lineThrough(j) }) {
				merit += len(b.cells)
			}
			if len(replies) > 0 && !after.lineThrough(i) && merit > best {
				next, best = after, merit
			}
		}
		if next == b && !slices.ContainsFunc(legal, func(i int) bool { return !b.play(i).lineThrough(i) }) {
			return board{}
		}
		b = next
	}
	return b
}

// randomPositions returns seeded positions that are not over.
func randomPositions(seed uint64, count, maxWindow, pliesLeft int) []board {
	random := rand.New(rand.NewPCG(seed, 0))
	var positions []board
	for len(positions) < count {
		if b := randomPosition(random, randomStart(random, maxWindow), pliesLeft-random.IntN(3)); b != (board{}) {
			positions = append(positions, b)
		}
	}
	return positions
}
