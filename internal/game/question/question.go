// Package question is what the window and the command line share about a formula for a game of numbers:
// how it is typed, what is said of it, and the solution that is written from it.
package question

import (
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof"
)

// Question asks for a formula in a game's arguments.
type Question struct {
	// Title names the game in a solution's first line. Rules is any text that differs when the rules do.
	Title, Rules string
	Arguments    []string
	// Shorthands are Named formulas in the arguments, which a typed formula may use too.
	Shorthands []*formula.Expr
	// Game is nil if the rules are not guarded moves. NoGame then says why.
	Game   *guarded.Game
	NoGame error
	// Fixed has the board's values of the arguments that no move changes. Without it, the question is about all their values.
	Fixed map[string]int64
	// Grundy asks for the Grundy value, in place of whether the first player wins.
	Grundy bool
	// MoveName, if set, words a move as the board would: "go 1 down".
	MoveName func(guarded.Destination) string
	// Program makes a whole solution around the formula's function.
	Program func(Source) (string, error)
}

// Key is equal for two questions exactly when they ask the same.
func (q Question) Key() string { return fmt.Sprintf("%v %v %s", q.Grundy, q.Fixed, q.Rules) }

// Options puts the question to the prover.
func (q Question) Options() proof.Options { return proof.Options{Grundy: q.Grundy, Fixed: q.Fixed} }

// Parse reads a typed formula into one whose variables are the arguments.
func (q Question) Parse(text string) (*formula.Expr, error) {
	names := slices.Clone(q.Arguments)
	for _, shorthand := range q.Shorthands {
		names = append(names, shorthand.Name)
	}
	typed, err := formula.Parse(text, names...)
	if err != nil {
		return nil, err
	}
	return typed.Substitute(append(q.variables(), q.Shorthands...)...), nil
}

func (q Question) variables() (variables []*formula.Expr) {
	for i, name := range q.Arguments {
		variables = append(variables, formula.Var(name, i))
	}
	return variables
}
