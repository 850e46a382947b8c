// Package sum is boards of other games that are played at once: each turn, a player moves on one of them.
// It knows those games only by their game.Board.
package sum

import (
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/words"
)

// MaxBoards is the most boards of a Position, as more could not be shown side by side. Solver.Total takes any number.
const MaxBoards = 24

// Part is one of the boards.
type Part struct {
	Game     game.Game
	Position analysis.Position
}

func (p Part) board() game.Board { return p.Game.Board(p.Position) }

// piece returns the part as a map whose cells are its moves, if it is one.
func (p Part) piece() (board game.Mapped, ok bool) {
	board, mapped := p.board().(game.Mapped)
	_, hasTokens := board.(game.Placer)
	return board, mapped && !hasTokens
}

func (p Part) hasMoreMoves() bool { return game.HasMoreMoves(p.Position) }

// sideless has the first player to move, as in a sum a board has no turn of its own.
func (p Part) sideless() Part {
	p.Position = p.board().(game.Summable).WithTurn(analysis.First)
	return p
}

// Position is an analysis.Position. Whoever cannot move on any of its boards loses.
type Position struct {
	slots [MaxBoards]Part // an array, so that positions are comparable
	count int
	turn  analysis.Side
}

// New starts a game on some boards as they stand. Whether they have Grundy values is for the solver to find.
func New(parts []Part) (analysis.Position, error) {
	if len(parts) < 2 || len(parts) > MaxBoards {
		return nil, fmt.Errorf("from 2 to %d boards can be played at once, not %d", MaxBoards, len(parts))
	}
	p := Position{count: len(parts)}
	for i, part := range parts {
		if _, summable := part.board().(game.Summable); !summable {
			return nil, refusal(i, part, errNotSummable(part))
		}
		p.slots[i] = part.sideless()
	}
	return p, nil
}

func (p Position) parts() []Part { return p.slots[:p.count] }

// restarted begins a game on what becomes of each part.
func (p Position) restarted(change func(Part) analysis.Position) Position {
	for i, part := range p.parts() {
		p.slots[i].Position = change(part)
	}
	p.turn = analysis.First
	return p
}

// A move is that of one board, with the board's number, from 1, in the high bits of its row.
const boardShift = 56

func join(index int, move analysis.Cell) analysis.Cell {
	return analysis.Cell{Row: int64(index+1)<<boardShift + move.Row, Col: move.Col}
}

func split(move analysis.Cell) (index int, own analysis.Cell) {
	number := (move.Row + 1<<(boardShift-1)) >> boardShift // to the nearest, as a row may be negative
	return int(number) - 1, analysis.Cell{Row: move.Row - number<<boardShift, Col: move.Col}
}

// Turn implements analysis.Position.
func (p Position) Turn() analysis.Side { return p.turn }

// Player implements analysis.Position.
func (Position) Player(side analysis.Side) string { return words.Player(side) }

// Moves implements analysis.Position.
func (p Position) Moves() (moves []analysis.Cell) {
	for i, part := range p.parts() {
		for _, move := range part.Position.Moves() {
			moves = append(moves, join(i, move))
		}
	}
	return moves
}

// Play implements analysis.Position.
func (p Position) Play(move analysis.Cell) (analysis.Position, error) {
	index, own := split(move)
	if index < 0 || index >= p.count {
		return nil, fmt.Errorf("a move on board %d of %d is %w", index+1, p.count, analysis.ErrIllegalMove)
	}
	after, err := p.slots[index].Position.Play(own)
	if err != nil {
		return nil, fmt.Errorf("on board %d, %w", index+1, err)
	}
	p.slots[index], p.turn = Part{p.slots[index].Game, after}.sideless(), p.turn.Other()
	return p, nil
}

// Result implements analysis.Position.
func (p Position) Result() analysis.Outcome {
	if slices.ContainsFunc(p.parts(), func(part Part) bool { return part.Position.Result() == analysis.Unknown }) {
		return analysis.Unknown
	}
	return analysis.Loss
}
