package tictactoe_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/tictactoe/tttjudge"
	"github.com/plyscope/plyscope/internal/words"
)

func annotate(t *testing.T, solver analysis.Solver, position analysis.Position) analysis.Annotations {
	t.Helper()
	annotations, err := analysis.Annotate(t.Context(), solver, position)
	if err != nil {
		t.Fatal(err)
	}
	return annotations
}

// facts is what the solver knows about a move. The checks use it, and none of the package's own reasoning.
type facts struct {
	before, after ttt.Position
	move          analysis.Move
	replies       analysis.Annotations
	sentence      string
}

func study(t *testing.T, solver analysis.Solver, position analysis.Position, move analysis.Move) facts {
	t.Helper()
	after, err := position.Play(move.Cell)
	if err != nil {
		t.Fatal(err)
	}
	f := facts{move: move, replies: annotate(t, solver, after)}
	f.before, _ = position.(ttt.Position)
	f.after, _ = after.(ttt.Position)
	line := []analysis.Cell{move.Cell}
	if len(f.replies.Moves) > 0 {
		line = append(line, f.replies.Moves[0].Cell)
	}
	f.sentence = words.Plain(games.Of(position).Explain(move, line))
	return f
}

// winningCells maps each legal cell on which a side would have three in a row to the names of those lines.
func winningCells(position ttt.Position, side analysis.Side) map[analysis.Cell][]string {
	cells := map[analysis.Cell][]string{}
	for _, cell := range position.Moves() {
		for step, name := range map[[2]int64]string{
			{0, 1}: fmt.Sprint("row ", cell.Row), {1, 0}: fmt.Sprint("column ", cell.Col), {1, 1}: "a diagonal", {1, -1}: "a diagonal",
		} {
			owned := func(n int64) bool {
				owner, marked := position.At(analysis.Cell{Row: cell.Row + n*step[0], Col: cell.Col + n*step[1]})
				return marked && owner == side
			}
			if owned(-2) && owned(-1) || owned(-1) && owned(1) || owned(1) && owned(2) {
				cells[cell] = append(cells[cell], name)
			}
		}
	}
	return cells
}

func cellOf(text string) (cell analysis.Cell) {
	_, _ = fmt.Sscan(text, &cell.Row, &cell.Col)
	return cell
}

const (
	aLine = `(row \d|column \d|a diagonal)`
	aCell = `(\d \d)`
)

// claims pairs every phrase that a sentence may hold with the test of its truth.
func claims() map[string]func(f facts, match []string) bool {
	mine := func(f facts) map[analysis.Cell][]string { return winningCells(f.after, f.before.Turn()) }
	counts := map[string]int{"two": 2, "three": 3, "four": 4, "5": 5}
	return map[string]func(facts, []string) bool{
		`wins at once: it completes ` + aLine: func(f facts, m []string) bool {
			return f.move.Plies == 1 && slices.Contains(winningCells(f.before, f.before.Turn())[f.move.Cell], m[1])
		},
		`leaves no legal cell`: func(f facts, _ []string) bool { return len(f.replies.Moves) == 0 },
		`lets ([XO]) complete ` + aLine + ` at ` + aCell: func(f facts, m []string) bool {
			reply, _ := f.replies.Find(cellOf(m[3]))
			return m[1] == f.after.Player(f.after.Turn()) && reply.Plies == 1 && slices.Contains(winningCells(f.after, f.after.Turn())[reply.Cell], m[2])
		},
		`blocks ` + aLine: func(f facts, m []string) bool {
			return f.move.Plies != 2 && slices.Contains(winningCells(f.before, f.after.Turn())[f.move.Cell], m[1])
		},
		`stops the (?:other )?threat(s?) by cutting (.*?) off`: checkCut,
		`threatens ` + aLine + ` at ` + aCell: func(f facts, m []string) bool {
			return len(mine(f)) == 1 && slices.Contains(mine(f)[cellOf(m[2])], m[1])
		},
		`makes (\w+) threats that no one move can stop`: func(f facts, m []string) bool {
			return len(mine(f)) == counts[m[1]] && f.move.Value == analysis.Value{Outcome: analysis.Win, Plies: 3}
		},
		`makes (\w+) threats, which ` + aCell + ` stops at one stroke`: func(f facts, m []string) bool {
			reply, legal := f.replies.Find(cellOf(m[2]))
			return len(mine(f)) == counts[m[1]] && legal && reply.Plies != 2
		},
		`but lets ([XO]) fork at ` + aCell: func(f facts, m []string) bool {
			reply, _ := f.replies.Find(cellOf(m[2]))
			return m[1] == f.after.Player(f.after.Turn()) && reply.Value == analysis.Value{Outcome: analysis.Win, Plies: 3}
		},
		`but ([XO]) refutes it at ` + aCell: func(f facts, m []string) bool {
			reply, _ := f.replies.Find(cellOf(m[2]))
			return m[1] == f.after.Player(f.after.Turn()) && reply.Outcome == analysis.Win
		},
		`makes no threat`: func(f facts, _ []string) bool { return len(mine(f)) == 0 },
		`shrinks the area to (\d×\d)`: func(f facts, m []string) bool {
			area := f.after.Area()
			return area != f.before.Area() && m[1] == fmt.Sprintf("%d×%d", area.Rows(), area.Cols())
		},
		`: draw`: func(f facts, _ []string) bool { return f.move.Outcome == analysis.Draw },
		`: ([XO]) wins in (\d+) plies`: func(f facts, m []string) bool {
			moverWins := m[1] == f.before.Player(f.before.Turn())
			return f.move.Outcome != analysis.Draw && moverWins == (f.move.Outcome == analysis.Win) && m[2] == strconv.FormatInt(f.move.Plies, 10)
		},
	}
}

// checkCut holds when the named rows and columns are gone, and are exactly where the unblocked threats were.
func checkCut(f facts, m []string) bool {
	threats, area := winningCells(f.before, f.after.Turn()), f.after.Area()
	delete(threats, f.move.Cell)
	named := regexp.MustCompile(`(row|column) \d`).FindAllString(m[2], -1)
	used := map[string]bool{}
	for cell := range threats {
		row, col := fmt.Sprint("row ", cell.Row), fmt.Sprint("column ", cell.Col)
		switch {
		case slices.Contains(named, row) && (cell.Row < area.Min.Row || cell.Row > area.Max.Row):
			used[row] = true
		case slices.Contains(named, col) && (cell.Col < area.Min.Col || cell.Col > area.Max.Col):
			used[col] = true
		default:
			return false
		}
	}
	return len(used) == len(named) && (m[1] == "s") == (len(threats) > 1) && f.move.Plies != 2
}

func TestEverySentenceOnEveryJudgePositionIsTrue(t *testing.T) {
	solver, patterns, seen, moves := games.NewSolver(game.Limits{}), map[string]*regexp.Regexp{}, map[string]int{}, 0
	checks := claims()
	for pattern := range checks {
		patterns[pattern] = regexp.MustCompile(pattern)
	}
	for _, position := range tttjudge.JudgePositions() {
		for _, move := range annotate(t, solver, position).Moves {
			moves++
			f := study(t, solver, position, move)
			rest := strings.TrimPrefix(f.sentence, move.Cell.String())
			for pattern, holds := range checks {
				if match := patterns[pattern].FindStringSubmatch(f.sentence); match != nil {
					if seen[pattern]++; !holds(f, match) {
						t.Fatalf("%q is false in %q, on %+v", match[0], f.sentence, position.Setup())
					}
					rest = strings.Replace(rest, match[0], "", 1)
				}
			}
			if strings.Trim(strings.ReplaceAll(rest, " and ", ""), " ,.") != "" {
				t.Fatalf("%q is unchecked in %q", rest, f.sentence)
			}
			if phrase := map[int64]string{1: "wins at once", 2: "complete", 3: "no one move", 4: "fork"}[move.Plies]; !strings.Contains(f.sentence, phrase) {
				t.Fatalf("%q misses the point, %q", f.sentence, phrase)
			}
		}
	}
	if moves != 15_078 || len(seen) != len(checks) {
		t.Errorf("checked %d moves and met %d of %d phrases: %v", moves, len(seen), len(checks), seen)
	}
}

func read(t *testing.T, text string) analysis.Position {
	t.Helper()
	input := importexport.Read(strings.NewReader(text), "test", importexport.Options{})
	if err := input.Err(); err != nil {
		t.Fatal(err)
	}
	return input.Cases[0].Position
}

func TestMoveSentences(t *testing.T) {
	solver := games.NewSolver(game.Limits{})
	for _, test := range [][2]string{
		{"3 4 .XX. .... .O..", "1 1 blocks row 1 and stops the other threat by cutting column 4 off: draw."},
		{"3 4 .XX. .... .O..", "2 2 lets X complete row 1 at 1 1: X wins in 2 plies."},
		{"1 2\n3 3", "3 3 wins at once: it goes diagonally onto the goal."},
		{"1 2\n4 3", "1 2 steps right and leaves Second player no good reply: First player wins in 5 plies. Before stripe 1, landing wins only if n + m is even; there it is even."},
		{"1 2\n4 3", "2 1 steps down and lets Second player reach the goal: Second player wins in 2 plies. It is on stripe 1, where landing always loses."},
		{"1 2\n1 5", "1 2 steps right and allows the reply 1 3: Second player wins in 4 plies. Before stripe 1, landing wins only if n + m is even; there it is odd."},
	} {
		position := read(t, test[0])
		move, _ := annotate(t, solver, position).Find(cellOf(test[1][:3]))
		if got := study(t, solver, position, move).sentence; got != test[1] {
			t.Errorf("got %q, want %q", got, test[1])
		}
	}
}

func TestPositionSentences(t *testing.T) {
	solver := games.NewSolver(game.Limits{})
	for text, want := range map[string]string{
		"3 4 .XX. .... .O..":                "O to move: draw. Only 1 1 holds.",
		"5 5 ..... ..... ..X.. ..... .....": "O to move: draw. 4 of 24 moves hold.",
		"3 3 ..X O.. ..X":                   "O to move: X wins in 4 plies. Every move loses; none resists longer than 2 3.",
		"3 3 XXX OO. ...":                   "X has won. The line runs from 1 1 to 1 3.",
		"3 3 XOX XOO OXX":                   "The game is drawn. No legal cell is left.",
		"1 2\n3 3":                          "First player wins in 1 ply. First player to move. Only 3 3 wins.",
		"1 2\n1 1":                          "Second player has won. The piece is on the goal, and cannot move.",
		"1 1\n1 1000000":                    "First player wins in 999,999 plies. First player to move. 1 2 is the only move.",
	} {
		annotations := annotate(t, solver, read(t, text))
		if got := games.Headline(annotations.Position, annotations.Value()) + ". " + words.Plain(games.Of(annotations.Position).Detail(annotations)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := games.Headline(read(t, "3 4 .XX. .... .O.."), analysis.Value{}); got != "O to move" {
		t.Errorf("with nothing proved, got %q", got)
	}
}
