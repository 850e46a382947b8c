package rulefile

import (
	"strings"

	"go.starlark.net/starlark"

	"github.com/plyscope/plyscope/analysis/rulefile/internal/key"
)

// Argument is an integer, a boolean, a string or a tuple of such. It is comparable, and True is not 1. The zero Argument is 0.
type Argument struct {
	key string // "" for 0
}

func argumentOf(encoded string) Argument {
	if n, isInt := key.Int(encoded); isInt && n == 0 {
		return Argument{}
	}
	return Argument{encoded}
}

func (a Argument) encoded() string {
	if a.key == "" {
		return string(key.AppendInt(nil, 0))
	}
	return a.key
}

// Int returns an integer.
func Int(n int64) Argument { return argumentOf(string(key.AppendInt(nil, n))) }

// Text returns a string.
func Text(text string) Argument { return Argument{string(key.AppendString(nil, text))} }

// Tuple returns a tuple.
func Tuple(items ...Argument) Argument {
	var joined strings.Builder
	for _, item := range items {
		joined.WriteString(item.encoded())
	}
	return Argument{key.Tuple(joined.String())}
}

// Int gives the argument if it is an integer.
func (a Argument) Int() (int64, bool) { return key.Int(a.encoded()) }

// Text gives the argument if it is a string.
func (a Argument) Text() (string, bool) { return starlark.AsString(key.Value(a.encoded())) }

// Items gives those of the argument if it is a tuple.
func (a Argument) Items() ([]Argument, bool) {
	keys, isTuple := key.Items(a.key)
	items := make([]Argument, len(keys))
	for i, item := range keys {
		items[i] = argumentOf(item)
	}
	return items, isTuple
}

// String writes the argument as Starlark does.
func (a Argument) String() string { return key.Value(a.encoded()).String() }
