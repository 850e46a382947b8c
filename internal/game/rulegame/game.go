// Package rulegame is all that the program knows about the games of rule files, beyond the rules and the solver in analysis/rulefile.
package rulegame

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/examples"
	"github.com/plyscope/plyscope/internal/game"
)

// Game stands for all the games that rule files state.
const Game definition = "rules"

type definition string

func (d definition) String() string { return string(d) }

func (definition) About() game.About {
	return game.About{
		Title: "Your rules", Adjective: "rule-file", Noun: "a rule file", Players: [...]string{"P1", "P2"},
		Primer: "Players take turns, and a move is named by the position that it leads to. " +
			"Positions joined by + are played at once: each turn, a player moves in one of them.",
		TimeLimit: 2 * time.Second, MemoryLimitMB: 256,
		PliesOptional: true, TooWideToSearch: true,
	}
}

func (definition) Examples() (gallery []game.Example) {
	for _, text := range examples.Rules() {
		title, inWords := heading(text)
		gallery = append(gallery, game.Example{Title: title, Rules: text, InWords: inWords})
	}
	return gallery
}

func (definition) Board(position analysis.Position) game.Board {
	own, ok := position.(rulefile.Position)
	if !ok {
		return nil
	}
	if plane, found := planeOf(own); found {
		return mappedBoard{board{own}, plane}
	}
	return board{own}
}

func (definition) Decode(json.RawMessage) (analysis.Position, error) {
	return nil, errors.New("it names no rules")
}
