package judge

import (
	"github.com/spf13/pflag"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/question"
)

// Choices is the annotation of a flag that lists values for a shell to offer.
const Choices = "choices"

// Flags are some flags of the command line. Every error about them is one of usage.
type Flags interface {
	VisitAll(func(*pflag.Flag))
}

// RuleFlags name a game's rules, alike in every command.
type RuleFlags interface {
	Flags
	Game() game.Game
	// Problem is that of the game's own judge if no flag is given.
	Problem() (Problem, error)
	// Configure gives the reader the rules for files that name none. Amend changes what it has read, for a flag that overrules files.
	Configure(*importexport.Options) error
	Amend(importexport.Input) error
}

// TableFlags name a game that has a value for every n and m.
type TableFlags interface {
	Flags
	Board(n, m int64) (analysis.Position, error)
	// Question asks for the game's formula. If no flag is given, that is for all values of its parameters.
	Question() (question.Question, error)
}
