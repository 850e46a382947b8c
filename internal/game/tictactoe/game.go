// Package tictactoe is all that the program knows about bounded tic-tac-toe, beyond the rules and the solver in analysis/ttt.
package tictactoe

import (
	"math/rand/v2"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/game"
)

// Game is bounded tic-tac-toe.
const Game definition = "ttt"

type definition string

func (d definition) String() string { return string(d) }

func (definition) About() game.About {
	return game.About{
		Title: "Tic-tac-toe", Adjective: "tic-tac-toe", Noun: "tic-tac-toe", Players: [...]string{"X", "O"},
		Primer:    "In tic-tac-toe, all the marks must fit in one window, and a line of marks wins.",
		TimeLimit: time.Second, MemoryLimitMB: 256,
	}
}

func (definition) Examples() []game.Example {
	return []game.Example{
		{Title: "shrinking the area is the only draw", Input: "3 4 .XX. .... .O.."},
		{Title: "four replies hold the first mark", Input: "5 5 ..... ..... ..X.. ..... ....."},
		{Title: "a straight reply loses", Input: "4 5 ..... ..X.. ..O.. ....."},
		{Title: "the classic game, with walls", Input: "3 3 ... ... ..."},
		{Title: "a floating 4×4 window", Input: "# window 4x4 line 3\n6 6 ...... ...... ..X... ...O.. ...... ......"},
	}
}

func (definition) NewSolver(limits game.Limits) game.Solver {
	return ttt.NewSolver(ttt.Options(limits))
}

func (definition) Board(position analysis.Position) game.Board {
	if own, ok := position.(ttt.Position); ok {
		return board{own}
	}
	return nil
}

type board struct{ ttt.Position }

func (board) Game() game.Game { return Game }

func (b board) Posed() (analysis.Position, analysis.Cell) { return b.Cropped(), b.Area().Min }

func (b board) Quick() bool { return b.Rules() == ttt.JudgeRules() }

func (b board) SameRules(other analysis.Position) bool {
	own, ok := other.(ttt.Position)
	return ok && own.Rules() == b.Rules()
}

func (b board) Fresh() analysis.Position {
	start, _ := NewGame(b.Rules(), b.Walled()) // the rules come from a legal position
	return start
}

// Random plays random moves on an empty board like this one. Fuller boards are easier, and a lone mark is always the same puzzle.
func (b board) Random(random *rand.Rand, ease int) analysis.Position {
	empty := b.draft()
	empty.X, empty.O = nil, nil
	position, _ := empty.start() // the rules and the grid come from a legal position
	for range 2 + ease + random.IntN(empty.Rules.Rows*empty.Rules.Cols/2+1) {
		if moves := position.Moves(); len(moves) > 0 {
			position = played(position, moves[random.IntN(len(moves))])
		}
	}
	if b.Walled() {
		return position // cropping would move the walls in, for the next puzzle too
	}
	return position.Cropped()
}

// played returns the position after a move, or the same one if that is illegal.
func played(position ttt.Position, move analysis.Cell) ttt.Position {
	after, _ := position.Play(move)
	if own, ok := after.(ttt.Position); ok {
		return own
	}
	return position
}
