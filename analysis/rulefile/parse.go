package rulefile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/plyscope/plyscope/analysis/rulefile/internal/key"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/script"
	"github.com/plyscope/plyscope/internal/number"
)

// ParseArguments reads values with commas between them, such as 5, "abc", [1, 2], True. An integer may be written as 1e9.
func ParseArguments(text string) ([]Argument, error) {
	values, err := parseValues(text)
	if err != nil {
		return nil, err
	}
	tuple, err := key.AppendTuple(nil, values)
	arguments, _ := Argument{string(tuple)}.Items()
	return arguments, err
}

// Parse reads a position as Position.String writes it: its arguments, or else split(...) with its parts.
// The first player is to move.
func (r *Rules) Parse(text string) (Position, error) {
	values, err := parseValues(text)
	if err != nil {
		return Position{}, err
	}
	return r.positionOf(r.quickReferee(), values)
}

// positionOf takes the arguments of moves, or else one option as moves would return it.
func (r *Rules) positionOf(referee *script.Referee, values starlark.Tuple) (Position, error) {
	var option starlark.Value = values
	if len(values) == 1 {
		option = values[0]
	} else if len(values) != len(r.script.Arguments) {
		return Position{}, r.script.CountError(len(values))
	}
	parts, err := r.script.AppendOption(nil, option)
	if err != nil {
		return Position{}, err
	}
	return r.position(referee, string(parts))
}

func parseValues(text string) (starlark.Tuple, error) {
	if len(text) > 8*key.Longest {
		return nil, key.ErrTooLong
	}
	// In brackets of its own line, the text may span lines and end in a comma.
	expr, err := new(syntax.FileOptions).ParseExpr("", "[\n"+text+"\n]", 0)
	list, isList := expr.(*syntax.ListExpr)
	if err != nil || !isList {
		return nil, errNoLiteral
	}
	return literals(list.List)
}

var errNoLiteral = errors.New(`a position is integers, booleans, strings and lists, with commas between them: 5, True, "ab", [1, 2]`)

func literals(exprs []syntax.Expr) (starlark.Tuple, error) {
	values := make(starlark.Tuple, len(exprs))
	for i, expr := range exprs {
		var err error
		values[i], err = literal(expr)
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}

func literal(expr syntax.Expr) (starlark.Value, error) {
	switch expr := expr.(type) {
	case *syntax.ParenExpr:
		return literal(expr.X)
	case *syntax.ListExpr:
		return literals(expr.List)
	case *syntax.TupleExpr:
		return literals(expr.List)
	case *syntax.Ident:
		if expr.Name == "True" || expr.Name == "False" {
			return starlark.Bool(expr.Name == "True"), nil
		}
	case *syntax.CallExpr:
		if name, ok := expr.Fn.(*syntax.Ident); ok && name.Name == "split" {
			parts, err := literals(expr.Args)
			return script.Split(parts), err
		}
	case *syntax.UnaryExpr:
		if digits, ok := expr.X.(*syntax.Literal); ok && expr.Op == syntax.MINUS {
			return integer("-" + digits.Raw)
		}
	case *syntax.Literal:
		if expr.Token == syntax.STRING {
			return starlark.String(expr.Value.(string)), nil
		}
		return integer(expr.Raw)
	}
	return nil, errNoLiteral
}

func integer(text string) (starlark.Value, error) {
	n, err := strconv.ParseInt(text, 0, 64)
	if err != nil && !strings.ContainsAny(text, "eE") {
		return nil, fmt.Errorf("%s is not an integer of 64 bits", text)
	}
	if err != nil {
		n, err = number.Parse(text)
	}
	return starlark.MakeInt64(n), err
}
