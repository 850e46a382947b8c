// Package games is the one list of the games.
package games

import (
	"fmt"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chesspiece"
	"github.com/plyscope/plyscope/internal/game/rulegame"
	"github.com/plyscope/plyscope/internal/game/sum"
	"github.com/plyscope/plyscope/internal/game/tictactoe"
	"github.com/plyscope/plyscope/internal/words"
)

// DefaultMemoryMB is what a solver takes unless told otherwise.
const DefaultMemoryMB = ttt.DefaultMemoryMB

// WholeLine is enough plies for any game on a board that is shown whole.
const WholeLine = tictactoe.MaxPlies

// All lists the games, in the order that they are offered.
func All() []game.Game { return []game.Game{tictactoe.Game, chesspiece.Game, rulegame.Game} }

// Judged lists those that have a judge of their own, and so need no rule file.
func Judged() []game.Game { return []game.Game{tictactoe.Game, chesspiece.Game} }

// Gallery is the rule files to start from.
func Gallery() []game.Example { return rulegame.Game.Examples() }

// NoRules is the text that stands in for rules that have never loaded.
const NoRules = rulegame.NoRules

// DecodeRules gives the text of a saved rule file, even if that does not load.
func DecodeRules(saved string) (string, error) { return rulefile.Decode(saved) }

// ReadRules loads the text of a rule file.
func ReadRules(text string) (game.Rulebook, error) { return rulegame.Read(text) }

// Locate words an error for someone who has the rules before them, and gives the line of those that is at fault, or 0.
func Locate(err error) (line int, text string) { return rulegame.Locate(err) }

// Names lists the names of the Judged games.
func Names() (names []string) {
	for _, g := range Judged() {
		names = append(names, g.String())
	}
	return names
}

// Named returns the Judged game with a name.
func Named(name string) (game.Game, error) {
	for _, g := range Judged() {
		if g.String() == name {
			return g, nil
		}
	}
	return nil, fmt.Errorf("the game is %q, but must be %s", name, strings.Join(Names(), " or "))
}

// Of returns what a position's game knows about it, or nil if it belongs to none.
func Of(position analysis.Position) game.Board {
	for _, g := range All() {
		if board := g.Board(position); board != nil {
			return board
		}
	}
	return sum.Game.Board(position)
}

// Boards lists the boards of a position: itself, unless it is a game.Compound.
func Boards(position analysis.Position) []analysis.Position {
	if compound, ok := Of(position).(game.Compound); ok {
		return compound.Parts()
	}
	return []analysis.Position{position}
}

// Parts lists the boards of some positions with their games, for a sum.
func Parts(positions []analysis.Position) (parts []sum.Part) {
	for _, position := range positions {
		for _, board := range Boards(position) {
			parts = append(parts, sum.Part{Game: Of(board).Game(), Position: board})
		}
	}
	return parts
}

// MoveName is the text of a move from any position.
func MoveName(position analysis.Position, move analysis.Cell) string {
	return Of(position).MoveName(move)
}

// Headline states any position's result in one sentence: "O to move: draw", "X has won".
func Headline(position analysis.Position, value analysis.Value) string {
	switch {
	case position.Result() == analysis.Draw:
		return "The game is drawn"
	case position.Result() != analysis.Unknown:
		return words.Result(position)
	case value.Outcome == analysis.Unknown:
		return words.Turn(position)
	default:
		return Of(position).Headline(value)
	}
}
