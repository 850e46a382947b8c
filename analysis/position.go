// Package analysis holds what all games share: cells, the values of moves, the
// interfaces that a game and its solver meet, and the background annotator.
//
// The games themselves are in the packages ttt, piece, custom and rulefile.
package analysis

import (
	"cmp"
	"context"
	"errors"
	"strconv"
)

// Errors that positions and solvers return, possibly wrapped.
var (
	ErrIllegalMove = errors.New("not a legal move")
	ErrGameOver    = errors.New("the game is over")
	// ErrOutOfReach says that no more can be proved within the solver's limits. What it has reported holds.
	ErrOutOfReach = errors.New("out of the solver's reach")
)

// Cell is a place on a board, counted from 1 at the top left. It also names the move onto it.
type Cell struct {
	Row, Col int64
}

// String gives the cell as a judge writes it: "2 3".
func (c Cell) String() string {
	return strconv.FormatInt(c.Row, 10) + " " + strconv.FormatInt(c.Col, 10)
}

// Compare orders cells as they are read: row by row, left to right.
func (c Cell) Compare(other Cell) int {
	return cmp.Or(cmp.Compare(c.Row, other.Row), cmp.Compare(c.Col, other.Col))
}

// Side is one of the two players.
type Side uint8

// The players, in the order in which they move. In tic-tac-toe, First is X.
const (
	First Side = iota
	Second
)

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

// Position is a legal state of a game. Positions are immutable and comparable
// with ==, so they are safe to hand to a goroutine or to use as map keys.
type Position interface {
	// Turn is the side to move, or that would move if the game were not over.
	Turn() Side
	// Player names a side, as a sentence would start: "X", "First player".
	Player(side Side) string
	// Moves lists the legal moves in reading order. A finished game has none.
	Moves() []Cell
	// Play returns the position after a move, or an error that wraps ErrIllegalMove.
	Play(move Cell) (Position, error)
	// Result is the outcome of a finished game for Turn, and Unknown until then.
	Result() Outcome
}

// Winner tells who has won a finished game. That need not be whoever moved last.
func Winner(position Position) (side Side, decided bool) {
	if position.Result() == Loss {
		return position.Turn().Other(), true
	}
	return position.Turn(), position.Result() == Win
}

// Solver proves the values of moves. Its methods may be called from several goroutines at once.
type Solver interface {
	// Solve calls report, one call at a time, whenever it has proved more about a
	// legal move: the outcome may come first and the plies in a later call.
	// It returns nil once every move is settled, or ctx's error, or ErrOutOfReach.
	Solve(ctx context.Context, position Position, report func(Move)) error
	// Best returns the settled move that would lead complete Annotations, without
	// proving more than that takes. A finished game gives ErrGameOver.
	Best(ctx context.Context, position Position) (Move, error)
	// Nodes counts the positions searched since the solver was made.
	Nodes() uint64
}
