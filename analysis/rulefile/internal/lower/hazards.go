package lower

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

// hazard is an operation at which the interpreter may stop with an error. The game must then fail too, so it must
// evaluate the operation whenever the interpreter does.
type hazard struct {
	operation *formula.Expr
	path      []step
	line      int
}

// mayFail is about the last operation alone, and leaves out overflow, which the interpreter does not have.
func mayFail(expr *formula.Expr) bool {
	switch expr.Op {
	case "//", "mod":
		return !isConstant(expr.Args[1]) || is(expr.Args[1], 0)
	case "<<", ">>":
		bits := expr.Args[1]
		return !isConstant(bits) || bits.Value < 0 || bits.Value > 63
	}
	return expr.Op == "isqrt"
}

func canFail(expr *formula.Expr) bool {
	return mayFail(expr) || slices.ContainsFunc(expr.Args, canFail)
}

// CanFail reports whether the interpreter may find a fault while it lists the options of a position.
func CanFail(game *guarded.Game) bool {
	return slices.ContainsFunc(game.Moves, func(move guarded.Move) bool {
		formulas := slices.Concat(move.To...)
		for _, choice := range move.Choices {
			formulas = append(formulas, choice.From, choice.Before)
		}
		return move.Guard != nil && canFail(move.Guard) || slices.ContainsFunc(formulas, canFail)
	})
}

func (l *lowering) checkHazards(options []item) {
	for _, h := range l.hazards {
		l.line = h.line
		check := hazardCheck{lowering: l, operation: h.operation}
		for _, step := range h.path {
			check.assume(step)
		}
		if !slices.ContainsFunc(options, check.metBy) {
			l.refuse("an operation that can fail is not always used: compute it only where it is needed")
		}
	}
}

// hazardCheck looks for a hazard's operation in what is sure to be evaluated when its path is taken.
type hazardCheck struct {
	*lowering
	operation *formula.Expr
	entered   []*loop
	known     []*formula.Expr
}

func (c *hazardCheck) assume(s step) {
	switch {
	case s.loop != nil:
		c.entered = append(c.entered, s.loop)
	case s.condition.Op == "&&":
		c.assume(step{condition: s.condition.Args[0]})
		c.assume(step{condition: s.condition.Args[1]})
	default:
		c.known = append(c.known, s.condition)
	}
}

func (c *hazardCheck) follows(condition *formula.Expr) bool {
	c.spend(len(c.known))
	if condition.Op == "&&" {
		return c.follows(condition.Args[0]) && c.follows(condition.Args[1])
	}
	return is(condition, 1) || slices.ContainsFunc(c.known, func(known *formula.Expr) bool { return same(known, condition) })
}

// metBy goes through an option as a guarded move does: its loops, then its conditions, then its value.
func (c *hazardCheck) metBy(option item) bool {
	guard := always
	for _, s := range option.path {
		if s.loop == nil {
			guard = c.and(guard, s.condition)
			continue
		}
		if c.metIn(guard) || c.metIf(guard, s.loop.from) || c.metIf(guard, s.loop.before) {
			return true
		}
		if !slices.Contains(c.entered, s.loop) {
			return false
		}
	}
	return c.metIn(guard) || c.follows(guard) && c.metInValue(option.value)
}

func (c *hazardCheck) metInValue(v value) bool {
	switch v := v.(type) {
	case number:
		return c.metIn(v.Expr)
	case split:
		return slices.ContainsFunc(v, c.metInValue)
	}
	return slices.ContainsFunc(c.elements(v), c.metInValue)
}

func (c *hazardCheck) metIn(expr *formula.Expr) bool {
	c.spend(1)
	args := expr.Args
	switch expr.Op {
	case "&&":
		return c.metIn(args[0]) || c.metIf(args[0], args[1])
	case "||":
		return c.metIn(args[0]) || c.metIf(c.not(args[0]), args[1])
	case formula.Choice:
		return c.metIn(args[0]) || c.metIf(args[0], args[1]) || c.metIf(c.not(args[0]), args[2])
	}
	return same(expr, c.operation) || slices.ContainsFunc(args, c.metIn)
}

func (c *hazardCheck) metIf(condition, expr *formula.Expr) bool {
	return c.follows(condition) && c.metIn(expr)
}
