package rulefile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/key"
	"github.com/plyscope/plyscope/internal/words"
)

var errNoRules = errors.New("the position has no rules")

// Position is the arguments of moves and the side to move. After a split it has several parts, which are played at once.
//
// A move is a Cell whose Row is the part, and whose Col is the option's place in what moves returns, both from 1.
// To store a move so that it outlasts an edit of the rules, store the position after it, and ask MoveTo.
type Position struct {
	rules *Rules
	parts string // the key of each in turn
	turn  analysis.Side
}

// Rules are the game's.
func (p Position) Rules() *Rules { return p.rules }

// Parts gives the arguments of each part.
func (p Position) Parts() [][]Argument {
	var parts [][]Argument
	for _, part := range key.Split(p.parts) {
		arguments, _ := Argument{part}.Items()
		parts = append(parts, arguments)
	}
	return parts
}

// String gives "5, 7", or "split((5, 7), (1, 2))" unless there is one part. It leaves out the side to move.
func (p Position) String() string {
	parts := key.Split(p.parts)
	if len(parts) == 1 {
		return key.Format(parts[0])
	}
	for i, part := range parts {
		parts[i] = key.Format(part)
		if len(p.rules.script.Arguments) > 1 {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	return "split(" + strings.Join(parts, ", ") + ")"
}

// Turn is the side to move.
func (p Position) Turn() analysis.Side { return p.turn }

// WithTurn returns the position with that side to move.
func (p Position) WithTurn(side analysis.Side) Position {
	p.turn = side
	return p
}

// Player gives "First player" or "Second player".
func (Position) Player(side analysis.Side) string { return words.Player(side) }

// Moves lists the legal moves, or only the first and the last few if HasMoreMoves.
// Options of a part that leave the same are one move.
func (p Position) Moves() []analysis.Cell { return slices.Clone(p.listing().moves) }

// HasMoreMoves reports whether there are too many for Moves to list. A Solver then also reports the best of the others.
func (p Position) HasMoreMoves() bool { return p.listing().hasMore }

// Result is the outcome of a finished game for the side to move, and Unknown until then.
func (p Position) Result() analysis.Outcome { return p.listing().result }

// Err says why the moves cannot be listed, if they cannot. The position then has neither moves nor a result.
func (p Position) Err() error { return p.listing().err }

// Play is After.
func (p Position) Play(move analysis.Cell) (analysis.Position, error) {
	next, err := p.After(move)
	if err != nil {
		return nil, err
	}
	return next, nil
}

// After returns the position after a move, whether Moves lists it or not.
func (p Position) After(move analysis.Cell) (Position, error) {
	listing := p.listing()
	if listing.err != nil {
		return Position{}, fmt.Errorf("%v is %w: %w", move, analysis.ErrIllegalMove, listing.err)
	}
	option, legal := listing.option(p.rules, move)
	if !legal {
		return Position{}, fmt.Errorf("%v is %w", move, analysis.ErrIllegalMove)
	}
	return p.replace(listing.parts[move.Row-1], option), nil
}

// replace gives the position after a move in one part.
func (p Position) replace(part partOptions, option string) Position {
	p.parts = p.parts[:part.start] + option + p.parts[part.start+len(part.key):]
	p.turn = p.turn.Other()
	return p
}

// MoveTo finds a move, listed or not, after which the parts are those of next. Its rules and its side to move do not count.
func (p Position) MoveTo(next Position) (move analysis.Cell, found bool) {
	listing := p.listing()
	before, after := key.Split(p.parts), key.Split(next.parts)
	added := len(after) - len(before) + 1 // in place of one part
	for i := range listing.parts {
		if added >= 0 && slices.Equal(before[:i], after[:i]) && slices.Equal(before[i+1:], after[i+added:]) {
			if move, found := listing.find(p.rules, i, strings.Join(after[i:i+added], "")); found {
				return move, true
			}
		}
	}
	// The parts may be in another order.
	sorted := inOrder(next.parts)
	for _, move := range listing.moves {
		option, _ := listing.option(p.rules, move)
		part := listing.parts[move.Row-1]
		if len(p.parts)-len(part.key)+len(option) == len(sorted) && inOrder(p.replace(part, option).parts) == sorted {
			return move, true
		}
	}
	return analysis.Cell{}, false
}

// inOrder sorts the parts of a sum.
func inOrder(parts string) string {
	each := key.Split(parts)
	slices.Sort(each)
	return strings.Join(each, "")
}
