package app

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

const (
	exampleTitle  = "Example"
	newGameTitle  = "New game"
	newStudyTitle = "New study"
)

// unusedTitle numbers a title from its second use on.
func unusedTitle(title string, inUse func(string) bool) string {
	numbered := title
	for number := 2; inUse(numbered); number++ {
		numbered = fmt.Sprint(title, " ", number)
	}
	return numbered
}

// Incoming turns the cases of a judge's input into a list. That takes a while for many, and may run on any goroutine.
func Incoming(kind study.Kind, cases []importexport.Case) study.List {
	var batch study.Batch
	for _, c := range cases {
		batch.Add(study.Case{Kind: kind, Source: c.Source, Line: c.Line, Tree: study.NewTree(c.Position)})
	}
	return batch.List()
}

// Example is the document of an example.
func Example(example game.Example) study.Document {
	if example.Rules != "" {
		return FromRules(context.Background(), example.Rules)
	}
	input := importexport.Read(strings.NewReader(example.Input), exampleTitle, importexport.Options{})
	return study.Document{Cases: Incoming(study.Example, input.Cases)}
}

// exampleOf is a game's first example, as a blank case. A sum has none, and takes the first game's.
func exampleOf(g game.Game) study.Case {
	if !slices.Contains(games.All(), g) {
		g = games.All()[0]
	}
	return study.NewCase(study.NewGame, exampleTitle, Example(g.Examples()[0]).OnBoard().Tree.Start())
}

// blankOf is a new game under the rules of that example.
func blankOf(g game.Game) study.Case {
	return study.NewCase(study.NewGame, newGameTitle, games.Of(exampleOf(g).Tree.Start()).Fresh())
}

// isStandIn reports whether a case is still one of those two, of which the user has chosen nothing.
func isStandIn(c study.Case) bool {
	start := c.Tree.Start()
	if text, scripted := c.RulesText(); scripted { // its positions differ with each loading
		return c.IsBlank() && (c.Source == exampleTitle || c.Source == newGameTitle) && text == c.Game().Examples()[0].Rules
	}
	return c.IsBlank() && (start == exampleOf(c.Game()).Tree.Start() || start == blankOf(c.Game()).Tree.Start())
}
