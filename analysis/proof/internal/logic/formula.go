package logic

import (
	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
)

// Of is a formula's value, given those of its variables. Its integers have no bounds.
func (s *Space) Of(e *formula.Expr, variables []Value) Value {
	return s.of(e, variables, map[*formula.Expr]Value{})
}

func (s *Space) of(e *formula.Expr, variables []Value, seen map[*formula.Expr]Value) Value {
	if v, ok := seen[e]; ok {
		return v
	}
	args := make([]Value, len(e.Args))
	for i, arg := range e.Args {
		args[i] = s.of(arg, variables, seen)
	}
	switch e.Op {
	case formula.Number:
		seen[e] = s.Number(e.Value)
	case formula.Variable:
		seen[e] = variables[e.Value]
	case formula.Named:
		seen[e] = args[0]
	case formula.Choice:
		seen[e] = s.If(args[0], args[1], args[2])
	default:
		seen[e] = s.Apply(e.Op, args...)
	}
	return seen[e]
}

// Apply is an operator or a function of package formula. More than two arguments are folded from the left.
func (s *Space) Apply(op string, args ...Value) Value {
	if len(args) == 1 {
		return s.binary(op, args[0], s.Number(0))
	}
	result := args[0]
	for _, next := range args[1:] {
		result = s.binary(op, result, next)
	}
	return result
}

// And is the first of some conditions that is not True, or True.
func (s *Space) And(first Value, others ...Value) Value {
	for _, next := range others {
		first = s.binary("&&", first, next)
	}
	return first
}

// Not is 1 where a value is 0, and else 0.
func (s *Space) Not(v Value) Value { return s.Apply("!", v) }

// Truth is 0 where a value is 0, and else 1.
func (s *Space) Truth(v Value) Value { return s.Apply("!=", v, s.Number(0)) }

// Known is True but for a value's gaps.
func (s *Space) Known(v Value) Value { return s.each(v, func(form) Value { return s.Number(1) }) }

// If is a choice. Gaps in the side that is not taken do not count.
func (s *Space) If(condition, ifTrue, ifFalse Value) Value {
	return s.remember(question{op: formula.Choice, a: condition, b: ifTrue, c: ifFalse}, func() Value {
		return s.either(s.Truth(condition), func(holds bool) Value {
			if holds {
				return ifTrue
			}
			return ifFalse
		})
	})
}

// Any holds where one of two conditions does. Unlike ||, it keeps the gaps of both.
func (s *Space) Any(a, b Value) Value {
	return s.build.Combine(a, b, func(x, y automaton.Label) automaton.Label { return max(x, y) })
}

// Doubt is True where a condition holds or has a gap.
func (s *Space) Doubt(condition Value) Value {
	return s.build.Map(condition, func(label automaton.Label) automaton.Label { return min(label, True) })
}

// Where is True where a value has a label.
func (s *Space) Where(v Value, wanted automaton.Label) Value {
	return s.branch(v, func(label automaton.Label) Value { return s.truthOf(label == wanted) })
}

func (s *Space) binary(op string, a, b Value) Value {
	return s.remember(question{op: op, a: a, b: b}, func() Value {
		if op != "&&" && op != "||" {
			return s.eachPair(a, b, func(f, g form) Value { return s.operate(op, f, g) })
		}
		return s.build.Combine(s.Truth(a), s.Truth(b), func(x, y automaton.Label) automaton.Label {
			if x == True && op == "&&" || x == False && op == "||" {
				return y
			}
			return x
		})
	})
}

// operate applies an operator to two pieces. One that takes a single argument is given 0 as its second.
func (s *Space) operate(op string, f, g form) Value {
	switch op {
	case "+":
		return s.piece(f.plus(1, g))
	case "-":
		return s.piece(f.plus(-1, g))
	case "<", ">", "<=", ">=", "==", "!=", "!":
		return s.compare(op, f.plus(-1, g))
	case "min", "max":
		return s.either(s.negative(f.plus(-1, g)), func(less bool) Value {
			if less == (op == "min") {
				return s.piece(f)
			}
			return s.piece(g)
		})
	case "abs":
		return s.operate("max", f, f.times(-1))
	case "*":
		return s.product(f, g)
	case "//":
		return s.quotient(f, g)
	case "/":
		return s.truncated(f, g)
	case "mod":
		return s.rest(f, g, s.quotient(f, g))
	case "%":
		return s.rest(f, g, s.truncated(f, g))
	case "<<", ">>":
		return s.each(s.cases(g), func(bits form) Value { return s.shifted(op, f, bits.low.Constant) })
	case "&", "|", "^":
		return s.bitwise(op, f, g)
	default:
		return s.eachPair(s.cases(f), s.cases(g), func(f, g form) Value { return s.evaluate(op, f.low.Constant, g.low.Constant) })
	}
}

func (s *Space) evaluate(op string, a, b int64) Value {
	value, err := formula.Apply(op, formula.Num(a), formula.Num(b)).Compile()(nil)
	if err != nil {
		return automaton.Constant(Undefined)
	}
	return s.Number(value)
}

// compare compares a piece with 0.
func (s *Space) compare(op string, f form) Value {
	switch op {
	case "<":
		return s.negative(f)
	case "<=":
		return s.negative(f.shift(-1))
	case ">":
		return s.Not(s.compare("<=", f))
	case ">=":
		return s.Not(s.negative(f))
	}
	if value, ok := f.constant(); ok {
		return s.truthOf((value != 0) == (op == "!="))
	}
	return s.build.Combine(s.negative(f), s.compare("<=", f), func(below, atMost automaton.Label) automaton.Label {
		switch {
		case isGap(below) || isGap(atMost):
			return max(below, atMost)
		case (below == atMost) == (op == "!="):
			return True
		default:
			return False
		}
	})
}

func (s *Space) truthOf(holds bool) Value {
	if holds {
		return s.Number(1)
	}
	return s.Number(0)
}
