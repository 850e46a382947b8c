package guarded

import (
	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/formula"
)

// Compiled runs a game. It keeps scratch space, so it is for one goroutine.
type Compiled struct {
	arguments     int
	valid, result formula.Func
	moves         []compiledMove
	values, to    []int64
}

type compiledMove struct {
	choices []compiledChoice
	guard   formula.Func
	to      []formula.Func // the arguments of each destination in turn
}

type compiledChoice struct {
	from, before formula.Func
	step         int64
}

// Compile prepares a game to be run.
func (g *Game) Compile() *Compiled {
	c := &Compiled{arguments: len(g.Arguments), valid: compileOr(g.Valid, 1), result: compileOr(g.Result, 0)}
	depth := 0
	for _, move := range g.Moves {
		compiled := compiledMove{guard: compileOr(move.Guard, 1)}
		for _, choice := range move.Choices {
			compiled.choices = append(compiled.choices, compiledChoice{choice.From.Compile(), choice.Before.Compile(), choice.Step})
		}
		for _, destination := range move.To {
			for _, argument := range destination {
				compiled.to = append(compiled.to, argument.Compile())
			}
		}
		c.moves = append(c.moves, compiled)
		depth = max(depth, len(move.Choices))
	}
	c.values = make([]int64, c.arguments+depth)
	return c
}

func compileOr(expr *formula.Expr, otherwise int64) formula.Func {
	if expr == nil {
		expr = formula.Num(otherwise)
	}
	return expr.Compile()
}

// Valid reports whether a position exists.
func (c *Compiled) Valid(position []int64) (bool, error) {
	holds, err := c.valid(position)
	return holds != 0, err
}

// Result is that of the game's Result formula: Unknown unless it ends the game there.
func (c *Compiled) Result(position []int64) (analysis.Outcome, error) {
	outcome, err := c.result(position)
	return analysis.Outcome(outcome), err
}

// Options calls visit with each option until it returns false, whatever the position's Result. An option is the arguments
// of each position that it leaves, in one slice that the next call overwrites. visit must not call Options itself.
func (c *Compiled) Options(position []int64, visit func(option []int64) bool) error {
	copy(c.values, position)
	for i := range c.moves {
		more, err := c.choose(&c.moves[i], 0, visit)
		if !more {
			return err
		}
	}
	return nil
}

func (c *Compiled) choose(move *compiledMove, depth int, visit func([]int64) bool) (more bool, err error) {
	if depth == len(move.choices) {
		legal, err := c.follow(move)
		return err == nil && (!legal || visit(c.to)), err
	}
	choice := move.choices[depth]
	value, err := choice.from(c.values)
	if err != nil {
		return false, err
	}
	before, err := choice.before(c.values)
	if err != nil {
		return false, err
	}
	for ; choice.step > 0 && value < before || choice.step < 0 && value > before; value += choice.step {
		c.values[c.arguments+depth] = value
		more, err := c.choose(move, depth+1, visit)
		if !more {
			return false, err
		}
	}
	return true, nil
}

// follow fills in where a move leads, once its choices are made.
func (c *Compiled) follow(move *compiledMove) (legal bool, err error) {
	holds, err := move.guard(c.values)
	if holds == 0 || err != nil {
		return false, err
	}
	c.to = c.to[:0]
	for _, argument := range move.to {
		value, err := argument(c.values)
		if err != nil {
			return false, err
		}
		c.to = append(c.to, value)
	}
	for start := 0; start < len(c.to); start += c.arguments {
		valid, err := c.Valid(c.to[start:])
		if !valid || err != nil {
			return false, err
		}
	}
	return true, nil
}
