package ttt_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
)

var rounds = flag.Int("rounds", 1, "how many batches of random positions to check against the plain minimax")

var outcomes = map[string]analysis.Outcome{"win": analysis.Win, "draw": analysis.Draw, "loss": analysis.Loss}

func TestEveryJudgePosition(t *testing.T) {
	type totals struct {
		positions, moves int
		outcomes         [analysis.Win + 1]int
		byMarks          [9]int
	}
	solver, plain, got := ttt.NewSolver(ttt.Options{}), minimax{}, totals{}
	for _, b := range judgePositions() {
		check(t, solver, b, plain.moves(b))
		annotations := annotate(t, solver, b)
		got.positions++
		got.moves += len(annotations.Moves)
		got.outcomes[annotations.Value().Outcome]++
		got.byMarks[b.marks()]++
	}
	want := totals{
		positions: 4037, moves: 15078,
		outcomes: [...]int{analysis.Win: 2620, analysis.Draw: 893, analysis.Loss: 524},
		byMarks:  [...]int{0, 1, 24, 144, 582, 1032, 1336, 696, 222},
	}
	if got != want {
		t.Errorf("totals = %+v, want %+v", got, want)
	}
}

func TestRandomPositionsAgainstPlainMinimax(t *testing.T) {
	// One solver serves all rules in turn, so a key that forgot one of them would show.
	solver := ttt.NewSolver(ttt.Options{})
	for round := range uint64(*rounds) {
		for _, b := range slices.Concat(randomPositions(3*round, 40, 5, 9), randomPositions(3*round+1, 40, 7, 8), randomPositions(3*round+2, 20, 12, 8)) {
			check(t, solver, b, minimax{}.moves(b))
		}
	}
}

func TestReferenceValues(t *testing.T) {
	for _, name := range []string{"testdata/judge.jsonl", "testdata/windows.jsonl", "testdata/middle-games.jsonl"} {
		solver := ttt.NewSolver(ttt.Options{})
		for line := range strings.Lines(readFile(t, name)) {
			b, want := parseReference(t, line)
			check(t, solver, b, want)
		}
	}
}

func parseReference(t *testing.T, line string) (board, []analysis.Move) {
	t.Helper()
	record := struct {
		Window, Input string
		Line          int
		Moves         [][4]json.RawMessage
	}{Window: "3x3", Line: 3}
	if err := json.Unmarshal([]byte(line), &record); err != nil {
		t.Fatal(err)
	}
	rules := ttt.Rules{Line: record.Line}
	if _, err := fmt.Sscanf(record.Window, "%dx%d", &rules.Rows, &rules.Cols); err != nil {
		t.Fatal(err)
	}
	var moves []analysis.Move
	for _, m := range record.Moves {
		moves = append(moves, parseMove(t, fmt.Sprintf("%s %s %s %s", m[0], m[1], strings.Trim(string(m[2]), `"`), m[3])))
	}
	_, picture, _ := strings.Cut(record.Input, "\n")
	return drawn(rules, picture), moves
}

// parseMove reads "ROW COL OUTCOME PLIES".
func parseMove(tb testing.TB, line string) analysis.Move {
	tb.Helper()
	var (
		move    analysis.Move
		outcome string
	)
	if _, err := fmt.Sscan(line, &move.Cell.Row, &move.Cell.Col, &outcome, &move.Plies); err != nil {
		tb.Fatal(err)
	}
	move.Outcome = outcomes[outcome]
	return move
}

func readFile(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// opening is a game's first position with a choice of moves.
type opening struct {
	rules  ttt.Rules
	walled bool
}

func (o opening) board() board {
	if o.walled {
		return emptyBoard(o.rules, o.rules.Rows, o.rules.Cols)
	}
	return firstMark(o.rules)
}

func (o opening) String() string {
	kind := "floating"
	if o.walled {
		kind = "fixed"
	}
	return fmt.Sprintf("%dx%d-%d-%s", o.rules.Rows, o.rules.Cols, o.rules.Line, kind)
}

// answers reads the values that an independent solver gave.
func (o opening) answers(tb testing.TB) []analysis.Move {
	tb.Helper()
	var moves []analysis.Move
	for line := range strings.Lines(readFile(tb, "testdata/"+o.String()+".ans")) {
		moves = append(moves, parseMove(tb, line))
	}
	return moves
}

func fixed(rows, cols, line int) opening    { return opening{window(rows, cols, line), true} }
func floating(rows, cols, line int) opening { return opening{window(rows, cols, line), false} }

func TestOpenings(t *testing.T) {
	for _, o := range []opening{floating(4, 5, 4), fixed(5, 5, 4), fixed(6, 6, 5), fixed(5, 6, 4), floating(5, 5, 4)} {
		t.Run(o.String(), func(t *testing.T) {
			check(t, ttt.NewSolver(ttt.Options{}), o.board(), o.answers(t))
		})
	}
}

func TestPublishedValues(t *testing.T) {
	for o, want := range map[opening]analysis.Outcome{
		fixed(3, 3, 3): analysis.Draw,
		fixed(4, 4, 4): analysis.Draw, // Uiterwijk, arXiv 1703.10678
		fixed(5, 5, 4): analysis.Draw, // Charatsidis, 2017
		fixed(8, 4, 4): analysis.Draw, // the same
		fixed(6, 5, 4): analysis.Win,  // the same
		fixed(7, 7, 5): analysis.Draw, // Hsu et al., 2020
	} {
		if got, err := fresh().Outcome(t.Context(), o.board().position(t)); err != nil || got != want {
			t.Errorf("%v: Outcome = %v, %v; want %v", o, got, err, want)
		}
	}
}

func TestNewGame(t *testing.T) {
	for _, rules := range []ttt.Rules{ttt.JudgeRules(), window(3, 4, 3)} {
		game, err := ttt.NewGame(rules)
		if err != nil {
			t.Fatal(err)
		}
		b := emptyBoard(rules, 2*rules.Rows-1, 2*rules.Cols-1)
		want := minimax{}.moves(b)[len(b.cells)/2]
		best, err := fresh().Best(t.Context(), game)
		all, _ := analysis.Annotate(t.Context(), fresh(), game)
		if err != nil || best != want || !slices.Equal(all.Moves, []analysis.Move{want}) {
			t.Errorf("%v: Best = %v, %v and Annotate = %v; want %v", rules, best, err, all.Moves, want)
		}
		if outcome, err := fresh().Outcome(t.Context(), game); err != nil || outcome != want.Outcome {
			t.Errorf("%v: Outcome = %v, %v; want %v", rules, outcome, err, want.Outcome)
		}
	}
}

// On one thread the search is deterministic. A change that is only meant to
// be faster, or tidier, leaves this number alone; any other must update it.
func TestSignature(t *testing.T) {
	const signature = 120_001
	solver := ttt.NewSolver(ttt.Options{Threads: 1})
	for _, o := range []opening{fixed(5, 6, 4), floating(4, 5, 4), floating(6, 6, 5), floating(7, 7, 3)} {
		annotate(t, solver, o.board())
	}
	if solver.Nodes() != signature {
		t.Errorf("the search took %d nodes, want %d", solver.Nodes(), signature)
	}
}
