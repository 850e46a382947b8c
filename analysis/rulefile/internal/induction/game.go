// Package induction solves a game that is given by its moves, from the end backwards. It does not recurse.
package induction

import (
	"errors"
	"fmt"
	"strings"

	"github.com/plyscope/plyscope/analysis"
)

var (
	// ErrNoGrundy is wrapped by the error that shows why a position has no Grundy value.
	ErrNoGrundy = errors.New("no Grundy value")
	// ErrSplit is for an option of several parts, which only a table of Grundy values can take.
	ErrSplit = errors.New("a move splits the game")
)

// ID is the number that a Game gives a position. A Table has room for every ID up to the largest that it has met.
type ID int32

// Nothing is what split() leaves. No position has this ID.
const Nothing ID = 0

// NoValue is the value of a position that is not valid.
const NoValue = -1

// Game is the rules. Its errors are also how a search learns that its time or its memory has run out.
type Game interface {
	// Result is Unknown unless the game is over at a position whatever its moves.
	Result(at ID) (analysis.Outcome, error)
	// Options calls visit with the parts of each legal option, until it returns false.
	Options(at ID, visit func(parts []ID) bool) error
	IsSmaller(a, b ID) bool
	// Name shows a position in an error.
	Name(at ID) string
	Misere() bool
}

// Quantity is what a table holds.
type Quantity uint8

// The quantities.
const (
	Outcome Quantity = iota
	Plies
	Grundy
)

// OutcomeOf takes a Grundy value, or any other number that is 0 just where the side to move loses.
func OutcomeOf(grundy int64) analysis.Outcome {
	if grundy == 0 {
		return analysis.Loss
	}
	return analysis.Win
}

// AsOutcomes replaces Grundy values with their outcomes.
func AsOutcomes(values []int64) {
	for i, grundy := range values {
		if grundy != NoValue {
			values[i] = int64(OutcomeOf(grundy))
		}
	}
}

// ResultError is for a win or a draw where Grundy values are needed.
func ResultError(position string, result analysis.Outcome) error {
	return fmt.Errorf("there is %w, since the result at %s is %s", ErrNoGrundy, position, strings.ToUpper(result.String()))
}
