package sandbox

import (
	"errors"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A guard checks an operand, and gives it back or a stand-in for it. The operand y becomes guard[y]: indexing is several times
// cheaper than a call. No file can spell the guards' names.
type guard func(starlark.Value) (starlark.Value, error)

const (
	spread    = "<spread>"
	operand   = "<operand>"
	added     = "<added>"
	sliced    = "<sliced>"
	traversed = "<traversed>"
	searched  = "<searched>"
	formatted = "<formatted>"
	factor    = "<factor>"
	receiver  = "<receiver>"
)

func (g guard) Get(operand starlark.Value) (starlark.Value, bool, error) {
	value, err := g(operand)
	return value, true, err
}

func (guard) String() string        { return "guard" }
func (guard) Type() string          { return "guard" }
func (guard) Freeze()               {}
func (guard) Truth() starlark.Bool  { return true }
func (guard) Hash() (uint32, error) { return 0, nil }

var guards = starlark.StringDict{
	traversed: guard(checkTraversed), searched: guard(checkSearched), receiver: guard(asReceiver),
	spread: makerOf(checkSpread), formatted: makerOf(checkFormatted), sliced: makerOf(asSliced),
	factor: operandMaker(syntax.STAR), operand: operandMaker(syntax.PLUS), added: operandMaker(syntax.PLUS_EQ),
	filtered: starlark.NewBuiltin(filtered, filter),
}

func checkTraversed(value starlark.Value) (starlark.Value, error) {
	if _, isInt := value.(starlark.Int); isInt {
		return value, nil
	}
	_, err := weigh(value)
	return value, err
}

func checkSearched(value starlark.Value) (starlark.Value, error) {
	switch value.Type() {
	case "list", "tuple":
		return checkTraversed(value)
	case "range":
		return wideRange{value.(starlark.Indexable)}, nil
	default:
		return value, nil
	}
}

// wideRange stands in for a range after "in", where Starlark's own finds no number beyond 32 bits.
type wideRange struct{ starlark.Indexable }

func (r wideRange) Has(value starlark.Value) (bool, error) {
	if r.Len() < 2 {
		if r.Len() <= 0 {
			return false, nil
		}
		return starlark.Equal(r.Index(0), value)
	}
	n, err := starlark.NumberToInt(value)
	if err != nil {
		return false, errors.New("only a number can be in a range")
	}
	first := r.Index(0).(starlark.Int)
	step := r.Index(1).(starlark.Int).Sub(first)
	i, fits := n.Sub(first).Div(step).Int64()
	if !fits || i < 0 || i >= int64(r.Len()) {
		return false, nil
	}
	return starlark.Equal(r.Index(int(i)), value)
}

// checkedReceiver stands in for a value before a dot, and gives its methods their checks.
type checkedReceiver struct{ starlark.HasAttrs }

func asReceiver(value starlark.Value) (starlark.Value, error) {
	if owner, ok := value.(starlark.HasAttrs); ok {
		return checkedReceiver{owner}, nil
	}
	return value, nil
}

func (r checkedReceiver) Attr(name string) (starlark.Value, error) {
	attribute, err := r.HasAttrs.Attr(name)
	if method, ok := attribute.(*starlark.Builtin); ok {
		return Checked(method), nil
	}
	return attribute, err
}
