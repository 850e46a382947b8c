package sandbox

import (
	"fmt"

	"go.starlark.net/starlark"
)

// MostItems is the most that one step may make or go through.
const MostItems = 2_000_000

const (
	deepestValue = 100
	mostBits     = 1 << 14
	// An item of a set or a dict takes many times the room of one in a list.
	mostHashed = 250_000
)

// The bytes that it takes to make an item, with the garbage on the way.
const (
	bytesPerItem = 16
	// appendedBytes is in a list or a text whose length is not known at first.
	appendedBytes = 64
	pairBytes     = 80
	hashedBytes   = 240
	// boxedBytes is more for a large number of a range, or a letter of a string.
	boxedBytes = 80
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
	case *starlark.Dict, *starlark.Set:
		return s.takeHashed(value.(starlark.Iterable), depth+1)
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

// takeHashed counts what a set or a dict holds, without a copy of that.
func (s *allowance) takeHashed(table starlark.Iterable, depth int) error {
	keys := table.Iterate()
	defer keys.Done()
	dict, isDict := table.(*starlark.Dict)
	var key starlark.Value
	for keys.Next(&key) {
		err := s.take(key, depth)
		if isDict && err == nil {
			value, _, _ := dict.Get(key)
			err = s.take(value, depth)
		}
		if err != nil {
			return err
		}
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
	switch value := value.(type) {
	case starlark.Int:
		return 0
	case starlark.Tuple:
		return len(value)
	case starlark.String, starlark.Bytes:
		return (starlark.Len(value) + bytesPerItem - 1) / bytesPerItem
	default:
		return max(0, starlark.Len(value))
	}
}

// copyBytes is what it takes to go through a value, and to keep each item in so many bytes.
func copyBytes(value starlark.Value, each int) int {
	items := length(value)
	switch value := value.(type) {
	case starlark.Tuple, *starlark.List, *starlark.Set, *starlark.Dict, starlark.String, starlark.Bytes:
	case starlark.Indexable:
		if items > 0 && (isBoxed(value.Index(0)) || isBoxed(value.Index(items-1))) {
			each += boxedBytes
		}
	case starlark.Iterable:
		return count(value) * (each + appendedBytes)
	}
	return items * each
}

func isBoxed(item starlark.Value) bool {
	_, err := starlark.AsInt32(item)
	return err != nil
}

func count(items starlark.Iterable) (n int) {
	for range starlark.Elements(items) {
		n++
	}
	return n
}

// bits is the length of an integer, or 64 if it is less.
func bits(n starlark.Int) int {
	if _, fits := n.Int64(); fits {
		return 64
	}
	return n.BigInt().BitLen()
}
