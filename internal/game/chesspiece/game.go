// Package chesspiece is all that the program knows about the piece's game, beyond the rules and the solvers in
// analysis/piece and analysis/custom. Only rules.go and solver.go tell those two apart.
package chesspiece

import (
	"time"

	"github.com/plyscope/plyscope/internal/game"
)

// Game is the game of the chess piece.
const Game definition = "piece"

type definition string

func (d definition) String() string { return string(d) }

func (definition) About() game.About {
	return game.About{
		Title: "Chess piece", Adjective: "chess-piece", Noun: "the chess piece", Players: [...]string{"P1", "P2"},
		Primer: "Players take turns to move the piece, never past the last row or column; whoever cannot move loses, or in misère play wins. " +
			"Dots show where it can go now. A move a,b goes a down and b right. With * it may be repeated at will, and with *n up to n times.",
		TimeLimit: 2 * time.Second, MemoryLimitMB: 64,
		PliesOptional: true, TooWideToSearch: true,
	}
}

func (definition) Examples() []game.Example {
	return []game.Example{
		{Title: "a small board", Input: "1 2\n8 11"},
		{Title: "the Codeforces sample", Input: "10 2\n1 1\n1 2\n2 1\n2 2\n1 3\n2 3\n3 1\n3 2\n3 3\n4 3"},
		{Title: "stripes at multiples of k+1", Input: "1 5\n24 30"},
		{Title: "a billion cells a side", Input: "1 7\n1000000000 1000000000"},
		{Title: "stripes a thousand cells apart", Input: "1 1000\n4000 6000"},
		{Title: "Wythoff's queen", Input: "# piece queen\n2\n21 34\n1000 1000"},
		{Title: "a king, where the last move loses", Input: "# piece king misere\n1\n12 16"},
		{Title: "a knight that can go back, on a huge board", Input: "# piece wide-knight\n2\n12 12\n1e12 1e12"},
		{Title: "three rooks, to be played at once", Input: "# piece rook\n3\n4 6\n8 2\n5 5"},
	}
}
