package sandbox

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"
)

// MostItems is the most that one step may make or go through.
const MostItems = 2_000_000

const (
	deepestValue = 100
	mostBits     = 1 << 14
	bytesPerItem = 16
	// An item of a set or a dict takes many times the room of one in a list.
	mostHashed = 250_000
)

// ErrTooLarge is for a value of more than MostItems.
var ErrTooLarge error = LimitError(fmt.Sprintf("a value of over %d items is too large", MostItems))

var (
	errTooDeep     = fmt.Errorf("a value holds itself, or is nested over %d deep", deepestValue)
	errHugeSet     = LimitError(fmt.Sprintf("a set or a dict of over %d items is too large to make at once", mostHashed))
	errHugeInteger = LimitError(fmt.Sprintf("an integer of over %d bits is too large", mostBits))
)

// Holder is a value of the caller's own type that holds others.
type Holder interface{ Held() []starlark.Value }

// allowance is how many more items there is room for.
type allowance int

// take counts a value with all that it holds. What it holds twice counts twice, as when it is printed, hashed or compared.
func (s *allowance) take(value starlark.Value, depth int) error {
	if depth > deepestValue {
		return errTooDeep
	}
	*s--
	var held []starlark.Value
	switch value := value.(type) {
	case starlark.Int:
		// Shifts can build one up, a few bytes a step.
		if bits(value) > mostBits {
			return errHugeInteger
		}
		*s -= allowance(bits(value) / 65)
	case starlark.String, starlark.Bytes:
		*s -= allowance(length(value))
	case starlark.Tuple:
		held = value
	case *starlark.Dict:
		for _, pair := range value.Items() {
			held = append(held, pair...)
		}
	case *starlark.Set:
		held = slices.Collect(value.Elements())
	case *starlark.List:
		// An iterator here would cost every call of take its allocations.
		for i := range value.Len() {
			if err := s.take(value.Index(i), depth+1); err != nil {
				return err
			}
		}
	case *starlark.Function:
		held = captured(value)
	case *starlark.Builtin:
		held = append(held, value.Receiver())
	case Holder:
		held = value.Held()
	case starlark.Sequence:
		// A range costs only where it is gone through, which it is not inside another value.
		if depth == 0 {
			*s -= allowance(min(uint(value.Len()), MostItems+1))
		}
	}
	for _, item := range held {
		if err := s.take(item, depth+1); err != nil {
			return err
		}
	}
	if *s < 0 {
		return ErrTooLarge
	}
	return nil
}

func captured(function *starlark.Function) (values []starlark.Value) {
	for i := range function.NumParams() {
		values = append(values, function.ParamDefault(i))
	}
	for i := range function.NumFreeVars() {
		_, value := function.FreeVar(i)
		values = append(values, value)
	}
	return values
}

// weigh counts the items of some values, which must be MostItems at most.
func weigh(values ...starlark.Value) (int, error) {
	room := allowance(MostItems + len(values))
	for _, value := range values {
		if err := room.take(value, 0); err != nil {
			return 0, err
		}
	}
	return MostItems + len(values) - int(room), nil
}

// length counts a value's own items.
func length(value starlark.Value) int {
	switch value.(type) {
	case starlark.Int:
		return 0
	case starlark.String, starlark.Bytes:
		return (starlark.Len(value) + bytesPerItem - 1) / bytesPerItem
	default:
		return max(0, starlark.Len(value))
	}
}

// bits is the length of an integer, or 64 if it is less.
func bits(n starlark.Int) int {
	if _, fits := n.Int64(); fits {
		return 64
	}
	return n.BigInt().BitLen()
}
