package sandbox

import (
	"errors"
	"math/big"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A guard checks an operand, and gives it back or a stand-in for it. The operand y becomes guard[y]: indexing is several times
// cheaper than a call. No file can spell the guards' names.
type guard func(starlark.Value) (starlark.Value, error)

const (
	copied    = "<copied>"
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

// insertGuards guards the operands in a file that need it, and returns the guards by name.
func insertGuards(file *syntax.File) starlark.StringDict {
	var nodes []syntax.Node
	syntax.Walk(file, func(node syntax.Node) bool {
		nodes = append(nodes, node)
		return true
	})
	for _, node := range nodes {
		guardOperands(node)
	}
	return starlark.StringDict{
		copied: guard(checkCopied), traversed: guard(checkTraversed), searched: guard(checkSearched),
		formatted: guard(checkFormatted), factor: guard(asFactor), receiver: guard(asReceiver),
	}
}

func guardOperands(node syntax.Node) {
	switch node := node.(type) {
	case *syntax.BinaryExpr:
		guardOperation(node.Op, &node.X, &node.Y)
	case *syntax.AssignStmt:
		guardOperation(node.Op, &node.LHS, &node.RHS)
	case *syntax.IndexExpr:
		guardUnlessNumber(traversed, &node.Y)
	case *syntax.DictEntry:
		guardUnlessNumber(traversed, &node.Key)
	case *syntax.DotExpr:
		if node.Name.Name != "append" {
			wrap(receiver, &node.X)
		}
	case *syntax.CallExpr:
		for _, argument := range node.Args {
			if spread, ok := argument.(*syntax.UnaryExpr); ok && spread.Op == syntax.STAR {
				wrap(copied, &spread.X)
			}
		}
	}
}

func guardOperation(op syntax.Token, x, y *syntax.Expr) {
	switch op {
	case syntax.STAR, syntax.STAR_EQ:
		wrap(factor, y)
	case syntax.IN, syntax.NOT_IN:
		guardUnlessNumber(traversed, x)
		wrap(searched, y)
	}
	if isNumber(*x) {
		return
	}
	switch op {
	case syntax.PLUS, syntax.PLUS_EQ:
		guardUnlessNumber(copied, y)
	case syntax.PERCENT, syntax.PERCENT_EQ:
		guardUnlessNumber(formatted, y)
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		guardUnlessNumber(traversed, y)
	}
}

// isNumber reports whether an expression is surely no list, tuple or string.
func isNumber(expr syntax.Expr) bool {
	switch expr := expr.(type) {
	case *syntax.Literal:
		return expr.Token == syntax.INT || expr.Token == syntax.FLOAT
	case *syntax.ParenExpr:
		return isNumber(expr.X)
	case *syntax.UnaryExpr:
		return true
	case *syntax.BinaryExpr:
		return expr.Op == syntax.MINUS || expr.Op == syntax.SLASHSLASH || expr.Op == syntax.PLUS && isNumber(expr.Y)
	default:
		return false
	}
}

func guardUnlessNumber(name string, operand *syntax.Expr) {
	if !isNumber(*operand) {
		wrap(name, operand)
	}
}

func wrap(name string, operand *syntax.Expr) {
	at := syntax.Start(*operand)
	*operand = &syntax.IndexExpr{X: &syntax.Ident{NamePos: at, Name: name}, Lbrack: at, Y: *operand, Rbrack: at}
}

func checkCopied(value starlark.Value) (starlark.Value, error) {
	if length(value) > MostItems {
		return nil, ErrTooLarge
	}
	return value, nil
}

func checkTraversed(value starlark.Value) (starlark.Value, error) {
	if _, isInt := value.(starlark.Int); isInt {
		return value, nil
	}
	_, err := weigh(value)
	return value, err
}

func checkFormatted(value starlark.Value) (starlark.Value, error) {
	if _, isDict := value.(*starlark.Dict); isDict {
		return nil, errors.New("% takes a value or a tuple here, and no dict")
	}
	return checkTraversed(value)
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

// checkedFactor stands in for the right operand of *, since its cost depends on both.
type checkedFactor struct{ starlark.Value }

func asFactor(value starlark.Value) (starlark.Value, error) { return checkedFactor{value}, nil }

func (f checkedFactor) Binary(op syntax.Token, left starlark.Value, _ starlark.Side) (starlark.Value, error) {
	x, leftIsInt := left.(starlark.Int)
	y, rightIsInt := f.Value.(starlark.Int)
	switch {
	case leftIsInt && rightIsInt && bits(x)+bits(y) > mostBits:
		return nil, errHugeInteger
	case leftIsInt && repeatsTooOften(f.Value, x), rightIsInt && repeatsTooOften(left, y):
		return nil, ErrTooLarge
	default:
		return starlark.Binary(op, left, f.Value)
	}
}

func repeatsTooOften(value starlark.Value, times starlark.Int) bool {
	items := length(value)
	return items > 0 && times.BigInt().Cmp(big.NewInt(int64(MostItems/items))) > 0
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
