// Package game is all that the program needs from a game, beyond the rules and the solver in package analysis.
// Each game meets it in a folder below, and package games lists them. docs/architecture.md tells how to add one.
package game

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game/chart"
)

// Game is a game as a whole. It is comparable, and prints as its name in files and on the command line.
type Game interface {
	fmt.Stringer
	About() About
	// Examples show something worth knowing. A first launch shows the first.
	Examples() []Example
	NewSolver(Limits) Solver
	// Board returns nil for a position of another game.
	Board(analysis.Position) Board
	// Decode reads what Board.Record wrote.
	Decode(json.RawMessage) (analysis.Position, error)
}

// Solver can also prove an outcome alone, which mostly takes less than a best move.
type Solver interface {
	analysis.Solver
	Outcome(ctx context.Context, position analysis.Position) (analysis.Outcome, error)
}

// Unmarshal is json.Unmarshal that refuses a field it does not know: that is a misspelt one, whose content would be lost.
func Unmarshal[T any](text []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// About is what holds for all of a game's boards.
type About struct {
	Title     string    // "Chess piece"
	Adjective string    // as in "a chess-piece input"
	Noun      string    // as in "does not apply to the chess piece"
	Players   [2]string // briefly, by side
	Primer    string    // the rules in a few sentences, for a worksheet
	// TimeLimit and MemoryLimitMB are what the game's judge allows one run.
	TimeLimit     time.Duration
	MemoryLimitMB int
	// PliesOptional is set if a search can end with the outcomes proved and the plies out of reach.
	PliesOptional bool
	// TooWideToSearch is set if a position can have too many moves to look even a few plies ahead.
	TooWideToSearch bool
}

// Example is a judge's input with a title, or else the text of some rules, and those in words.
type Example struct{ Title, Input, Rules, InWords string }

// Limits is what a solver may use. The zero value means all cores and the usual memory.
type Limits struct{ Threads, MemoryMB int }

// Board is what a game knows about one of its positions.
type Board interface {
	Game() Game
	// Record is the position as the JSON of a case's start. One that no case can start from is an error.
	Record() (json.RawMessage, error)
	Diagram(View) draw.Diagram
	// Edit applies a stroke to the position, or to its draft if it has one. It returns the new start, which
	// stays legal while the draft is not, and whether anything changed.
	Edit(draft Draft, stroke Stroke, cell analysis.Cell) (start analysis.Position, edited Draft, changed bool)
	SameRules(other analysis.Position) bool
	// Quick reports whether the position is sure to be solved at once.
	Quick() bool
	// Endless reports whether its only move stands for every cell.
	Endless() bool
	ProblemMaker
	Narrator
}

// ProblemMaker derives positions to pose from this one.
type ProblemMaker interface {
	// Posed is the position as a judge would pose it, and the cell of this board that is 1 1 there.
	Posed() (posed analysis.Position, origin analysis.Cell)
	// Fresh is the start of another game like this one, and Random a candidate for a puzzle: the more ease, the easier to solve.
	Fresh() analysis.Position
	Random(random *rand.Rand, ease int) analysis.Position
}

// Narrator puts a position into words. In sentences, words.Mark sets off each move, so a file needs words.Plain.
type Narrator interface {
	// RulesName is short, and RulesInFull is sentences for someone who does not know that name.
	RulesName() string
	RulesInFull() string
	// MoveName is the text of a move from this position. The Cell may be a mere token, so never show that.
	MoveName(move analysis.Cell) string
	// Label names a case in the list, unless its file's name serves better, and notes what is special about its rules.
	Label() (name, note string)
	// Headline states the result of a game that is not over, as far as it is proved, and Detail says how it comes about.
	Headline(analysis.Value) string
	Detail(analysis.Annotations) string
	// Explain says in one sentence what a legal move does. line is as much as is known of the best line that starts with it.
	Explain(move analysis.Move, line []analysis.Cell) string
	// Remark describes the chosen cell, or else says what the user can do.
	Remark(View) (text string, describes bool)
}

// View is how a board is to be shown.
type View struct {
	// Start is where its game began, and Previous the position before the last move, if there was one.
	Start, Previous analysis.Position
	Draft           Draft
	Editing, Hints  bool
	draw.Overlay
	// Chosen is the move at the cursor, on a Placer.
	Chosen analysis.Cell
	// The rest is for Mapped boards. ForMover colours a cell for the player to move from it, not the one who lands
	// on it. FromGoal numbers the axes by the board that is left.
	Layer              draw.Layer
	ForMover, FromGoal bool
	Wrap               int64 // the width of a strip
	Formula            *chart.Guess
	Look               chart.Look
}
