// Package judge says what a contest's problem is, and does what is alike for all: it reads outputs, holds an
// input to its format, and keeps tests in folders. Each game has its Problem in its own folder.
//
// Below it, command and process start a contestant's program, stress tests one, and report words the result.
package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/question"
)

// Checker is the part of a Problem that judges an output.
type Checker interface {
	// Read reads an input leniently, under the problem's rules unless the text names its own. source is for messages.
	Read(ctx context.Context, r io.Reader, source string) importexport.Input
	// Judge rules on an output for a test. An error is never the output's fault.
	Judge(ctx context.Context, solver game.Solver, test Test, output []byte) (Report, error)
}

// Problem is a game under some rules, as a contest sets it. It is comparable, and prints as "the queen in misère play".
// It is a Lister or a Script, and may also be a YesOrNo, a Shrinker, a Hinter and an Exhibitor.
type Problem interface {
	fmt.Stringer
	Checker
	About() About
	// Covers reports whether a position is under the problem's rules.
	Covers(analysis.Position) bool
	// Solve gives a right output.
	Solve(ctx context.Context, solver game.Solver, test Test) ([]byte, error)
	// Validate reads one input strictly, and returns its first fault.
	Validate(*Lines) error
	// Tests makes a set of tests. Extent says in a sentence how far some go, and so what passing them shows.
	Tests(ctx context.Context, solver game.Solver, set Set, random *rand.Rand) ([]Test, error)
	Extent([]Test) string
}

// Lister is a Problem whose input is a list of positions with one answer each, so that any of them make a test.
type Lister interface {
	BoardChecker
	// Answer is the line of a right output for a position.
	Answer(ctx context.Context, solver game.Solver, position analysis.Position) (string, error)
	// Bulk is lower for a position that makes a simpler failure.
	Bulk(analysis.Position) int64
}

// Script is a Problem that a rule file states. Its input is whatever the file's main reads, and the one right output is what that prints.
type Script interface {
	Problem
	// Run is Solve for an input that is still to be read. If some lines are "?", gaps says why.
	Run(ctx context.Context, solver game.Solver, stream Stream) (gaps, err error)
	// At reads a position as it is typed: "5, 7, 2".
	At(text string) (analysis.Position, error)
	// Starts gives a position whose map has some cells or, if the game has no map, some small positions to play from.
	// at may be empty, a position, or the arguments that follow the first two.
	Starts(ctx context.Context, at string, cells analysis.Rect) ([]analysis.Position, error)
	// Question asks for the formula that main needs.
	Question() question.Question
}

// ErrAt is in an error of Script.Starts that another at would mend.
var ErrAt = errors.New("--at")

// Stream is an input and its output. Source is for messages.
type Stream struct {
	Source   string
	Input    io.Reader
	Output   io.Writer
	OnNotice func(importexport.Notice)
}

// BoardChecker is the part of a Lister that judges an output.
type BoardChecker interface {
	// Check takes one position's answer from an output, and rules on it. An error is never the output's fault.
	Check(ctx context.Context, solver game.Solver, position analysis.Position, printed *Tokens) (Ruling, error)
}

// ErrNoLister is the error for asking a problem that is no Lister about a position alone.
var ErrNoLister = errors.New("this game's judge answers a whole input, and not a position alone; give the input to plyjudge with --rules")

// About is the facts of a problem.
type About struct {
	Game game.Game
	// UsualRules is set if the rules are those of the game's own judge.
	UsualRules bool
	// Sample is a small input of that judge's.
	Sample string
	// Flags name the problem on the command line. They leave nothing to a default, not even the game.
	Flags []string
	// Statement is a template of the statement in LaTeX, which package kattis fills in.
	Statement string
	// RuleFile is the text of a file that holds the rules, if no flags can.
	RuleFile string
}

// YesOrNo is a Problem that asks who wins each of many boards. Only such a problem takes Options.
type YesOrNo interface {
	Options() Options
	With(Options) Problem
	// LongestSide is the Max of its Options, or else a default that can take seconds to find.
	LongestSide(context.Context) (int64, error)
}

// Shrinker is a Problem that can make a failed test smaller.
type Shrinker interface {
	// Shrink offers ever smaller tests to stillFails, and goes on from each that it accepts. A Lister is given a test of one position.
	Shrink(ctx context.Context, solver game.Solver, failed Test, stillFails func(Test) bool)
}

// Hinter is a Problem that knows the other ways in which judges pose its game.
type Hinter interface {
	// Hint looks for a way in which a program gets some tests right. What it has found holds despite an error.
	Hint(ctx context.Context, solver game.Solver, tests []Test, run Run) (Hint, error)
}

// Exhibitor is a Problem that can show a failed position in a terminal.
type Exhibitor interface {
	Exhibit(ctx context.Context, solver game.Solver, failed Ruling, color bool) (Exhibit, error)
}

// Exhibit shows a failed position. Any part may be empty.
type Exhibit struct {
	Drawing []string
	// Refutation tells what a wrong answer leads to, and Right describes each right answer.
	Refutation string
	Right      []string
}
