package induction

import (
	"errors"

	"github.com/plyscope/plyscope/analysis"
)

// ErrNoGrundy is wrapped by the error that shows why a position has no Grundy value.
var ErrNoGrundy = errors.New("no Grundy value")

// Game is the rules. A position is a key: some bytes, never none. The keys of a sum's parts, joined, are the sum's key.
type Game interface {
	// Classify says whether a position exists, and its result if the game is over there whatever its moves.
	Classify(key []byte) (valid bool, result analysis.Outcome, err error)
	// Options gives the key of each option, which may be invalid or a sum of any number of parts.
	Options(key []byte) ([][]byte, error)
	// Cut takes the first part off a key.
	Cut(key []byte) (part, rest []byte)
	// Name shows a position in an error.
	Name(key []byte) string
	Misere() bool
}

// Quantity is what a search is to prove.
type Quantity uint8

// The quantities. Each of the later ones brings the outcome with it.
const (
	Outcome Quantity = iota
	Plies
	Grundy
)

// Answer has the quantity that was asked for, and the outcome.
type Answer struct {
	analysis.Value
	Grundy int64
}
