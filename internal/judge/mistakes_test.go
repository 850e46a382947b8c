package judge_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/internal/game/chesspiece"
	"github.com/plyscope/plyscope/internal/game/tictactoe"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/judgetest/roles"
)

type pieceSolution func(n, m, k int64) bool

func (wins pieceSolution) solve(test judge.Test) string {
	var output strings.Builder
	for _, position := range test.Positions {
		board := position.(piece.Position)
		fmt.Fprintln(&output, map[bool]string{true: "+", false: "-"}[wins(board.N(), board.M(), board.K())])
	}
	return output.String()
}

func isCaught(t *testing.T, tests []judge.Test, solve func(judge.Test) string) bool {
	t.Helper()
	return slices.ContainsFunc(tests, func(test judge.Test) bool { return failures(t, []judge.Test{test}, solve) > 0 })
}

func TestPieceMistakesAreCaught(t *testing.T) {
	right := pieceSolution(roles.FirstPlayerWins)
	mistakes := map[string]pieceSolution{
		"the remainder rule": func(n, m, k int64) bool { return n%(k+1) != m%(k+1) },
		"no diagonal move":   func(n, m, _ int64) bool { return (n+m)%2 == 1 },
		"k = 1 is not special": func(n, m, k int64) bool {
			return min(n, m)%(k+1) == 0 || (n+m+min(n, m)/(k+1))%2 == 1
		},
		"no flip after a stripe": func(n, m, k int64) bool {
			return k == 1 && right(n, m, k) || k > 1 && (min(n, m)%(k+1) == 0 || (n+m)%2 == 1)
		},
		"stripes on both sides": func(n, m, k int64) bool { return right(n, m, k) || k > 1 && max(n, m)%(k+1) == 0 },
		"only the first stripe": func(n, m, k int64) bool {
			return k == 1 && right(n, m, k) || k > 1 && (min(n, m) == k+1 || (n+m+min(n, m)/(k+1))%2 == 1)
		},
		"a diagonal of k+1":  func(n, m, k int64) bool { return k == 1 && right(n, m, k) || k > 1 && right(n, m, k+1) },
		"assumes n <= m":     func(n, m, k int64) bool { return right(n, max(m, n+(n+m)%2), k) },
		"single precision":   func(n, m, k int64) bool { return right(int64(float32(n)), int64(float32(m)), k) },
		"n*m in 32 bits":     func(n, m, k int64) bool { return k == 1 && int32(n*m)%2 != 1 || k > 1 && right(n, m, k) },
		"a table up to 1000": func(n, m, k int64) bool { return right(n, m, min(k, 1000)) },
	}
	for seed := range uint64(10 * seeds) {
		tests := generate(t, chesspiece.Game, seed)
		if failed := failures(t, tests, right.solve); failed > 0 {
			t.Errorf("seed %d: the right solution fails %d tests", seed, failed)
		}
		for name, mistake := range mistakes {
			if !isCaught(t, tests, mistake.solve) {
				t.Errorf("seed %d: %q passes", seed, name)
			}
		}
	}
}

// player is a contestant's minimax for tic-tac-toe. Its zero value is right, and plays the first optimal move.
type player struct {
	// Matters of taste.
	last, middle bool
	// Mistakes.
	noShrink, rowsOnly, noAntidiagonal, alwaysX, drawIsLoss bool
	alwaysBlocks, silentWhenLost, transposed, fromZero      bool
	horizon                                                 int

	known map[grid]int
}

// grid has a rim of two cells all round.
type grid [9][9]byte

func (p player) solve(test judge.Test) string {
	input, _ := judge.WriteInput(test.Positions)
	var g grid
	for r, row := range strings.Fields(string(input))[2:] {
		copy(g[r+2][2:], row)
	}
	me := byte('X')
	if strings.Count(string(input), "X") > strings.Count(string(input), "O") && !p.alwaysX {
		me = 'O'
	}
	p.known = map[grid]int{}
	score, moves := p.search(g, me, 1)
	move := moves[0]
	switch {
	case p.last:
		move = moves[len(moves)-1]
	case p.middle:
		move = moves[len(moves)/2]
	}
	switch r, c := move[0]-1, move[1]-1; {
	case p.silentWhenLost && score < 0:
		return "-1 -1"
	case p.transposed:
		return fmt.Sprint(c, r)
	case p.fromZero:
		return fmt.Sprint(r-1, c-1)
	default:
		return fmt.Sprint(r, c)
	}
}

// search returns 1, 0 or -1 and, at the first ply, all the moves that achieve it.
func (p player) search(g grid, me byte, ply int) (best int, bestMoves [][2]int) {
	moves, you := p.moves(g), 'X'+'O'-me
	wins := func(mark byte) func([2]int) bool { return func(move [2]int) bool { return p.completes(g, move, mark) } }
	if canWin := slices.ContainsFunc(moves, wins(me)); canWin && ply > 1 {
		return 1, nil
	} else if i := slices.IndexFunc(moves, wins(you)); p.alwaysBlocks && !canWin && i >= 0 {
		moves = moves[i : i+1]
	}
	for i, move := range moves {
		score := 1
		if !wins(me)(move) {
			score = p.after(g, move, me, ply)
		}
		if score == 0 && p.drawIsLoss && ply == 1 {
			score = -1
		}
		if i == 0 || score > best {
			best, bestMoves = score, nil
		}
		if score == best {
			bestMoves = append(bestMoves, move)
		}
		if best == 1 && ply > 1 {
			break
		}
	}
	return best, bestMoves
}

func (p player) after(g grid, move [2]int, me byte, ply int) int {
	if ply == p.horizon {
		return 0
	}
	g[move[0]][move[1]] = me
	reply, ok := p.known[g]
	if !ok {
		reply, _ = p.search(g, 'X'+'O'-me, ply+1)
		p.known[g] = reply
	}
	return -reply
}

func (p player) moves(g grid) (moves [][2]int) {
	top, left, bottom, right := 0, 0, 8, 8
	for i := range 81 {
		if r, c := i/9, i%9; !p.noShrink && (g[r][c] == 'X' || g[r][c] == 'O') {
			top, bottom = max(top, r-2), min(bottom, r+2)
			if !p.rowsOnly {
				left, right = max(left, c-2), min(right, c+2)
			}
		}
	}
	for r := top; r <= bottom; r++ {
		for c := left; c <= right; c++ {
			if g[r][c] == '.' {
				moves = append(moves, [2]int{r, c})
			}
		}
	}
	return moves
}

func (p player) completes(g grid, move [2]int, mark byte) bool {
	ways := [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}}
	if p.noAntidiagonal {
		ways = ways[:3]
	}
	return slices.ContainsFunc(ways, func(way [2]int) bool {
		has := func(steps int) bool { return g[move[0]+steps*way[0]][move[1]+steps*way[1]] == mark }
		return has(-2) && has(-1) || has(-1) && has(1) || has(1) && has(2)
	})
}

func TestTicTacToeMistakesAreCaught(t *testing.T) {
	mistakes := map[string]player{
		"the area never shrinks":  {noShrink: true},
		"only the rows shrink":    {rowsOnly: true},
		"one diagonal is missed":  {noAntidiagonal: true},
		"X is always to move":     {alwaysX: true},
		"a draw counts as a loss": {drawIsLoss: true},
		"a block is forced":       {alwaysBlocks: true},
		"no move when lost":       {silentWhenLost: true},
		"column before row":       {transposed: true},
		"counts from 0":           {fromZero: true},
		"looks 2 plies ahead":     {horizon: 2},
		"looks 4 plies ahead":     {horizon: 4},
	}
	for seed := range uint64(seeds) {
		tests := generate(t, tictactoe.Game, seed)
		for name, mistake := range mistakes {
			for _, mistake.last = range []bool{false, true} {
				if !isCaught(t, tests, mistake.solve) {
					t.Errorf("seed %d: %q passes (last move: %t)", seed, name, mistake.last)
				}
			}
		}
	}
}

func TestEveryOptimalMoveIsAccepted(t *testing.T) {
	tests, outputs := allTicTacToe(t), map[string]bool{}
	for _, right := range []player{{}, {middle: true}, {last: true}} {
		var all strings.Builder
		failed := failures(t, tests, func(test judge.Test) string {
			output := right.solve(test)
			all.WriteString(output)
			return output
		})
		if outputs[all.String()] = true; failed > 0 {
			t.Errorf("%+v fails %d tests", right, failed)
		}
	}
	if len(outputs) != 3 {
		t.Error("the players do not differ")
	}
}
