package rulefile

import (
	"errors"
	"fmt"
	"math"

	"go.starlark.net/starlark"

	"github.com/plyscope/plyscope/analysis/rulefile/internal/sandbox"
)

// reads are the builtins that go to an Input, with the least and the most arguments of each.
var reads = map[string]struct {
	least, most int
	call        func(*mainRun, starlark.Tuple) (starlark.Value, error)
}{
	"read":      {2, 2, func(m *mainRun, args starlark.Tuple) (starlark.Value, error) { return m.readNumber(args, false) }},
	"readln":    {2, 2, func(m *mainRun, args starlark.Tuple) (starlark.Value, error) { return m.readNumber(args, true) }},
	"read_list": {3, 3, (*mainRun).readList},
	"read_word": {3, 3, (*mainRun).readWord},
	"more":      {0, 1, (*mainRun).more},
	"require":   {1, 1, (*mainRun).require},
}

func (m *mainRun) readNumber(args starlark.Tuple, endsLine bool) (starlark.Value, error) {
	bounds, err := wholeNumbers(args)
	if err != nil {
		return nil, err
	}
	m.thread.Renew()
	n, err := m.Input.Number(bounds[0], bounds[1], endsLine)
	return starlark.MakeInt64(n), err
}

func (m *mainRun) readList(args starlark.Tuple) (starlark.Value, error) {
	bounds, err := wholeNumbers(args)
	switch {
	case err != nil:
		return nil, err
	case bounds[0] < 0:
		return nil, fmt.Errorf("a list cannot have %d numbers", bounds[0])
	case bounds[0] > sandbox.MostItems:
		return nil, sandbox.ErrTooLarge
	case bounds[0] > 0:
		m.thread.Renew()
	}
	numbers, err := m.Input.List(bounds[0], bounds[1], bounds[2])
	items := make([]starlark.Value, len(numbers))
	for i, n := range numbers {
		items[i] = starlark.MakeInt64(n)
	}
	m.thread.Charge(uint64(len(items)))
	return starlark.NewList(items), err
}

func (m *mainRun) readWord(args starlark.Tuple) (starlark.Value, error) {
	letters, _ := starlark.AsString(args[0])
	if letters == "" {
		return nil, errors.New(`read_word takes the allowed letters first, such as "abc"`)
	}
	lengths, err := wholeNumbers(args[1:])
	if err != nil {
		return nil, err
	}
	m.thread.Renew()
	word, err := m.Input.Word(letters, lengths[0], lengths[1])
	return starlark.String(word), err
}

func (m *mainRun) more(args starlark.Tuple) (starlark.Value, error) {
	var last string
	if err := starlark.UnpackPositionalArgs("more", args, nil, 0, &last); err != nil {
		return nil, err
	}
	follows, err := m.Input.More(last)
	return starlark.Bool(follows), err
}

func (m *mainRun) require(args starlark.Tuple) (starlark.Value, error) {
	return starlark.None, m.Input.Require(bool(args[0].Truth()))
}

// wholeNumbers reads up to three bounds, which may be whole floats such as 1e18.
func wholeNumbers(args starlark.Tuple) (numbers [3]int64, err error) {
	for i, argument := range args {
		fraction, _ := argument.(starlark.Float)
		whole, err := starlark.NumberToInt(argument)
		if err != nil || float64(fraction) != math.Trunc(float64(fraction)) {
			return numbers, fmt.Errorf("argument %d must be a whole number, not this %s", i+1, argument.Type())
		}
		n, fits := whole.Int64()
		if !fits {
			return numbers, fmt.Errorf("argument %d has more than 64 bits", i+1)
		}
		numbers[i] = n
	}
	return numbers, nil
}
