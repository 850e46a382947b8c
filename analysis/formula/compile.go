package formula

// Func is a compiled formula. It takes the variables' values, and fails where the arithmetic has no answer in 64 bits.
type Func func(values []int64) (int64, error)

// Compile returns a function that allocates nothing, and is safe for several goroutines at once.
func (e *Expr) Compile() Func {
	value := e.Value
	switch e.Op {
	case Number:
		return func([]int64) (int64, error) { return value, nil }
	case Variable:
		return func(values []int64) (int64, error) { return values[value], nil }
	case Named:
		return e.Args[0].Compile()
	case Choice:
		return choose(e.Args[0].Compile(), e.Args[1].Compile(), e.Args[2].Compile())
	case "&&", "||":
		if minimums := e.minimums(); minimums != nil {
			return atLeast(minimums)
		}
		return shortCircuit(e.Op == "||", e.Args[0].Compile(), e.Args[1].Compile())
	}
	op, first := operations[e.Op].do, e.Args[0]
	switch {
	case len(e.Args) == 1:
		return applyToConstant(op, first.Compile(), 0)
	case len(e.Args) > 2:
		last := len(e.Args) - 1
		return Apply(e.Op, Apply(e.Op, e.Args[:last]...), e.Args[last]).Compile()
	}
	// Most of a game's formulas are leaves like n - 1, so it pays to save their calls.
	second := e.Args[1]
	a, b := first.Value, second.Value
	switch {
	case first.Op == Variable && second.Op == Number:
		return variableAndConstant(e.Op, a, b)
	case first.Op == Variable && second.Op == Variable:
		return func(values []int64) (int64, error) { return op(values[a], values[b]) }
	case second.Op == Number:
		return applyToConstant(op, first.Compile(), b)
	}
	return apply(op, first.Compile(), second.Compile())
}

func variableAndConstant(name string, index, constant int64) Func {
	switch name {
	case "-":
		return func(values []int64) (int64, error) { return subtract(values[index], constant) }
	case ">":
		return func(values []int64) (int64, error) { return oneIf(values[index] > constant), nil }
	case ">=":
		return func(values []int64) (int64, error) { return oneIf(values[index] >= constant), nil }
	}
	op := operations[name].do
	return func(values []int64) (int64, error) { return op(values[index], constant) }
}

// minimum is a variable's least value.
type minimum struct{ index, least int64 }

// minimums is nil unless the formula is like n >= 1 && m >= 0, as most conditions for a valid position are.
func (e *Expr) minimums() []minimum {
	if e.Op == ">=" && e.Args[0].Op == Variable && e.Args[1].Op == Number {
		return []minimum{{e.Args[0].Value, e.Args[1].Value}}
	}
	if e.Op != "&&" {
		return nil
	}
	last := e.Args[1].minimums()
	if last == nil {
		return nil
	}
	first := e.Args[0].minimums()
	if first == nil {
		return nil
	}
	return append(first, last...)
}

func atLeast(minimums []minimum) Func {
	return func(values []int64) (int64, error) {
		for _, m := range minimums {
			if values[m.index] < m.least {
				return 0, nil
			}
		}
		return 1, nil
	}
}

func applyToConstant(op operator, left Func, constant int64) Func {
	return func(values []int64) (int64, error) {
		a, err := left(values)
		if err != nil {
			return 0, err
		}
		return op(a, constant)
	}
}

func apply(op operator, left, right Func) Func {
	return func(values []int64) (int64, error) {
		a, err := left(values)
		if err != nil {
			return 0, err
		}
		b, err := right(values)
		if err != nil {
			return 0, err
		}
		return op(a, b)
	}
}

func choose(condition, ifTrue, ifFalse Func) Func {
	return func(values []int64) (int64, error) {
		holds, err := condition(values)
		switch {
		case err != nil:
			return 0, err
		case holds != 0:
			return ifTrue(values)
		default:
			return ifFalse(values)
		}
	}
}

// shortCircuit is || when true decides and && when false does, so that y != 0 can guard x % y.
func shortCircuit(decides bool, left, right Func) Func {
	return func(values []int64) (int64, error) {
		value, err := left(values)
		if err == nil && (value != 0) != decides {
			value, err = right(values)
		}
		return oneIf(value != 0), err
	}
}
