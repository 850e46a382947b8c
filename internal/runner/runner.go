// Package runner lists the options of guarded moves, by closures over 64-bit integers.
package runner

import (
	"cmp"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

const triesBetweenChecks = 1 << 10

// Runner runs a game. It keeps scratch space, so it is for one goroutine.
type Runner struct {
	// Check, if set, is called every thousand tries or so. Its error ends Options, even in a long loop that finds none.
	Check func() error

	arguments     int
	valid, result formula.Func // or nil
	moves         []compiledMove
	values        []int64 // of the arguments and the choices
	tries         int64
}

type compiledMove struct {
	choices []compiledChoice
	guard   formula.Func // or nil
	to      []compiledArgument
	option  []int64
}

type compiledChoice struct {
	from, before formula.Func
	step         int64
	// worthwhile is the start of the guard, as far as it is the same in each turn of this loop. It may be nil.
	worthwhile formula.Func
}

// compiledArgument is a formula, or if that is nil a copy of a variable.
type compiledArgument struct {
	formula  formula.Func
	variable int64
}

// New compiles a game.
func New(g *guarded.Game) *Runner {
	r := &Runner{arguments: len(g.Arguments), valid: compileIfAny(g.Valid), result: compileIfAny(g.Result)}
	depth := 0
	for _, move := range g.Moves {
		r.moves = append(r.moves, compileMove(move, r.arguments))
		depth = max(depth, len(move.Choices))
	}
	r.values = make([]int64, r.arguments+depth)
	return r
}

func compileMove(move guarded.Move, arguments int) compiledMove {
	compiled := compiledMove{guard: compileIfAny(move.Guard)}
	for i, choice := range move.Choices {
		compiled.choices = append(compiled.choices, compiledChoice{
			from: choice.From.Compile(), before: choice.Before.Compile(), step: choice.Step,
			worthwhile: compileIfAny(startWithin(move.Guard, int64(arguments+i))),
		})
	}
	for _, argument := range slices.Concat(move.To...) {
		if argument.Op == formula.Variable {
			compiled.to = append(compiled.to, compiledArgument{variable: argument.Value})
		} else {
			compiled.to = append(compiled.to, compiledArgument{formula: argument.Compile()})
		}
	}
	compiled.option = make([]int64, len(compiled.to))
	return compiled
}

func compileIfAny(expr *formula.Expr) formula.Func {
	if expr == nil {
		return nil
	}
	return expr.Compile()
}

// startWithin is the longest start of a && b && c that has only the first so many variables, or nil.
func startWithin(guard *formula.Expr, variables int64) *formula.Expr {
	switch {
	case guard == nil || isWithin(guard, variables):
		return guard
	case guard.Op == "&&":
		return startWithin(guard.Args[0], variables)
	}
	return nil
}

func isWithin(expr *formula.Expr, variables int64) bool {
	if expr.Op == formula.Variable {
		return expr.Value < variables
	}
	return !slices.ContainsFunc(expr.Args, func(arg *formula.Expr) bool { return !isWithin(arg, variables) })
}

// Tries counts the moves that Options has looked at, legal or not.
func (r *Runner) Tries() int64 { return r.tries }

// Valid reports whether a position exists.
func (r *Runner) Valid(position []int64) (bool, error) {
	if r.valid == nil {
		return true, nil
	}
	holds, err := r.valid(position)
	return holds != 0, err
}

// Result is that of the game's Result formula: Unknown unless it ends the game there.
func (r *Runner) Result(position []int64) (analysis.Outcome, error) {
	if r.result == nil {
		return analysis.Unknown, nil
	}
	outcome, err := r.result(position)
	return analysis.Outcome(outcome), err
}

// Options calls visit with each option until it returns false, whatever the position's Result. An option is the arguments
// of each position that it leaves, in one slice that the next call overwrites. visit must not call Options itself.
func (r *Runner) Options(position []int64, visit func(option []int64) bool) error {
	copy(r.values, position)
	for i := range r.moves {
		more, err := r.try(&r.moves[i], 0, visit)
		if !more {
			return err
		}
	}
	return nil
}

// Option calls visit with the option that one of the game's moves gives for a value of its only choice, if that is legal.
func (r *Runner) Option(position []int64, move int, value int64, visit func(option []int64) bool) error {
	copy(r.values, position)
	choice := &r.moves[move].choices[0]
	from, badFrom := choice.from(r.values)
	before, badBefore := choice.before(r.values)
	turn := turns(from, value, choice.step)
	if badFrom != nil || badBefore != nil || turn >= turns(from, before, choice.step) || from+int64(turn)*choice.step != value {
		return cmp.Or(badFrom, badBefore)
	}
	r.values[r.arguments] = value
	_, err := r.try(&r.moves[move], 1, visit)
	return err
}

// try goes on with a move whose first so many choices are made.
func (r *Runner) try(move *compiledMove, chosen int, visit func([]int64) bool) (more bool, err error) {
	r.tries++
	if r.tries%triesBetweenChecks == 0 && r.Check != nil {
		if err := r.Check(); err != nil {
			return false, err
		}
	}
	if chosen < len(move.choices) {
		return r.choose(move, chosen, visit)
	}
	if move.guard != nil {
		holds, err := move.guard(r.values)
		if holds == 0 || err != nil {
			return err == nil, err
		}
	}
	option := move.option
	for i, argument := range move.to {
		if argument.formula == nil {
			option[i] = r.values[argument.variable]
			continue
		}
		option[i], err = argument.formula(r.values)
		if err != nil {
			return false, err
		}
	}
	for start := 0; r.valid != nil && start < len(option); start += r.arguments {
		holds, err := r.valid(option[start:])
		if holds == 0 || err != nil {
			return err == nil, err
		}
	}
	return visit(option), nil
}

func (r *Runner) choose(move *compiledMove, chosen int, visit func([]int64) bool) (more bool, err error) {
	choice := &move.choices[chosen]
	value, err := choice.from(r.values)
	if err != nil {
		return false, err
	}
	before, err := choice.before(r.values)
	if err != nil {
		return false, err
	}
	if choice.worthwhile != nil {
		holds, err := choice.worthwhile(r.values)
		if holds == 0 && err == nil {
			return true, nil
		}
	}
	for range turns(value, before, choice.step) {
		r.values[r.arguments+chosen] = value
		more, err := r.try(move, chosen+1, visit)
		if !more {
			return false, err
		}
		value += choice.step
	}
	return true, nil
}

// turns is the length of a range, which may not fit in an int64.
func turns(from, before, step int64) uint64 {
	if step < 0 {
		from, before, step = before, from, -step
	}
	if from >= before {
		return 0
	}
	return uint64(before-from-1)/uint64(step) + 1
}
