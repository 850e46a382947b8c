package game

import (
	"context"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/question"
)

// Resizable is a Board that is given by a few numbers.
type Resizable interface {
	Sizes() []Size
	// Resized starts the game anew with one size changed.
	Resized(index int, value int64) (analysis.Position, error)
}

// Impartial is a Board on which either side may be to move, with the same moves. Its Record leaves the side out.
type Impartial interface {
	WithTurn(analysis.Side) analysis.Position
}

// RuleSharer is a Board whose judge's files give the rules once, for many boards.
type RuleSharer interface {
	// UnderRules starts the game anew under the rules of another position.
	UnderRules(other analysis.Position) analysis.Position
}

// Mapped is a Board of a game of numbers, in which every cell of a map is a position with a value of its own.
// Its first two sizes span the map, or its only one a strip, and the others stay fixed. Its game's solver is a chart.Solver.
type Mapped interface {
	Board
	Resizable
	Slice() chart.Slice
	// At is the cell of this position.
	At() analysis.Cell
	// Question asks for a formula in its sizes. With guarded moves, one can be found and proved.
	Question() question.Question
	// DetailForMover and ExplainForMover stand in for Detail and Explain under View.ForMover, which turns each move's letter.
	DetailForMover(analysis.Annotations) string
	ExplainForMover(analysis.Move) string
}

// Striped is a Mapped board whose pattern may change at known cells.
type Striped interface {
	// NextStripe is the next such cell on the way from another to the goal, or the zero cell if there is none.
	NextStripe(from analysis.Cell) analysis.Cell
}

// Summable is a Board that can be played at once with others.
type Summable interface {
	Impartial
	// Grundy fails with chart.ErrNoGrundy in misère play. The solver is that of the board's own game.
	Grundy(context.Context, chart.Solver) (int64, error)
	// MoveToGrundy finds a move to a Grundy value below the position's own.
	MoveToGrundy(ctx context.Context, solver chart.Solver, wanted int64) (analysis.Cell, error)
}

// Compound is a Board that is made of Summable ones. It has no Record, as those are stored one by one.
type Compound interface {
	Parts() []analysis.Position
	// Split gives the index of a move's part and that part's own move. Join is its inverse.
	Split(move analysis.Cell) (index int, own analysis.Cell)
	Join(index int, own analysis.Cell) analysis.Cell
}

// MoveRanker is a Board that can tell which of many equally good moves a person would play.
type MoveRanker interface {
	// NaturalMoves lists the legal moves, those that a person would think of first.
	NaturalMoves() []analysis.Cell
}

// HasMoreMoves reports whether a position has too many for Moves to list.
func HasMoreMoves(position analysis.Position) bool {
	wide, ok := position.(interface{ HasMoreMoves() bool })
	return ok && wide.HasMoreMoves()
}

// Size is one of the numbers of a Resizable board. All the boards of a file have the same value for a shared one.
type Size struct {
	Name, Meaning string
	Value         int64
	Shared        bool
}
