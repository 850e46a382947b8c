package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/plyscope/plyscope/analysis/rulefile/internal/sandbox"
)

// Error is a fault in a rule file, or a limit that it ran into.
type Error struct {
	Name         string
	Line, Column int    // from 1, or 0 if no place is to blame
	Position     string // whose moves, result or validity were asked for, if any
	Err          error
}

// Error gives "game.star:3:14: at 5, 7: cause".
func (e *Error) Error() string {
	place := e.Name
	if e.Line > 0 {
		place = strings.TrimPrefix(fmt.Sprintf("%s:%d:%d", e.Name, e.Line, e.Column), ":")
	}
	if place != "" {
		place += ": "
	}
	if e.Position != "" {
		place += "at " + e.Position + ": "
	}
	return place + e.Err.Error()
}

// Unwrap gives the cause.
func (e *Error) Unwrap() error { return e.Err }

// Locate gives an error of Starlark's its place, or else the one given, and a hint if there is one.
func (s *Script) Locate(err error, place syntax.Position, position string) error {
	if located, ok := errors.AsType[*Error](err); ok {
		return located
	}
	var stack starlark.CallStack
	if parsing, ok := errors.AsType[syntax.Error](err); ok {
		place, err = parsing.Pos, errors.New(parsing.Msg)
	} else if resolving, ok := errors.AsType[resolve.ErrorList](err); ok {
		place, err = resolving[0].Pos, errors.New(resolving[0].Msg)
	} else if running, ok := errors.AsType[*starlark.EvalError](err); ok {
		stack, err = running.CallStack, running.Unwrap()
	} else if stop, ok := errors.AsType[*sandbox.StopError](err); ok {
		stack, err = stop.Stack, stop.Cause
	}
	for _, frame := range slices.Backward(stack) {
		if frame.Pos.Line > 0 {
			place = frame.Pos
			break
		}
	}
	return &Error{Name: s.Name, Line: int(place.Line), Column: int(place.Col), Position: position, Err: s.hinted(err, place)}
}

// hints are for what Python has and Starlark lacks. Each is given if its patterns match the error and the line.
var hints = []struct{ message, line, hint string }{
	{`^got '\*\*'`, ``, "there is no **: write x * x, 1 << n, or the number in full"},
	{`does not associate`, ``, "comparisons do not chain: write 1 <= x and x <= 9"},
	{`want indent$`, ``, "indent the lines that follow a colon"},
	{`^got indent`, ``, "this line is indented further than the one before"},
	{`^got for`, ``, "there are no generator expressions: put [ ] around it"},
	{`^got `, `\byield\b`, "there is no yield: return a list"},
	{`^got `, `^\s*(import|from)\b`, "there is no import: gcd, isqrt, divisors, sum and xor are built in"},
	{`^got |without else`, `\bis\b`, "there is no is: write x == None or x != None"},
	{`^got string literal`, `\bf["']`, `there are no f-strings: write "%d" % n or "{}".format(n)`},
	{`^got `, `^\s*(global|nonlocal)\b`, "a function cannot change outer names: make the value an argument"},
	{`^got `, `^\s*assert\b`, "there is no assert: call require in main, or fail elsewhere"},
	{`string.* not iterable|got string, want iterable|iterable, not string`, ``, "to loop over a string s, write s.elems()"},
	{`got float, want int`, `/`, "/ gives a float, and // an integer"},
	{`frozen`, ``, "values at the top level are constants, and positions are remembered for you"},
	{`unknown binary op: (tuple \+ list|list \+ tuple)|tuple value does not support item`, ``, "a list in a position arrives as a tuple: use list(x)"},
	{`unknown binary op: .*bool|bool . int|int . bool`, ``, "True is not 1 here: use int(x)"},
	{`^undefined: __name__`, ``, "main is called for you"},
	{`^undefined: input`, ``, "main reads with read, readln, read_list and read_word"},
}

func (s *Script) hinted(err error, place syntax.Position) error {
	lines := strings.Split(s.Text, "\n")
	if place.Line < 1 || int(place.Line) > len(lines) {
		return err
	}
	line, _, _ := strings.Cut(lines[place.Line-1], "#")
	for _, h := range hints {
		if regexp.MustCompile(h.message).MatchString(err.Error()) && regexp.MustCompile(h.line).MatchString(line) {
			return fmt.Errorf("%w (%s)", err, h.hint)
		}
	}
	return err
}
