package sandbox

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// insertGuards guards the operands in a file that need it, and returns what must be predeclared.
func insertGuards(file *syntax.File, entries []string) starlark.StringDict {
	nodes := nodesOf(file.Stmts...)
	counters := bindings(nodes)
	if _, rebound := counters["range"]; rebound {
		counters = nil
	}
	for _, statement := range file.Stmts {
		known := knownNames{counters: counters}
		if function, ok := statement.(*syntax.DefStmt); ok && slices.Contains(entries, function.Name.Name) {
			known.arguments = outsideArguments(function, nodes)
		}
		for _, node := range nodesOf(statement) {
			known.guardOperands(node)
		}
	}
	// A global is quicker to reach than a predeclared name.
	predeclared := starlark.StringDict{}
	for name, value := range guards {
		predeclared[name+"0"] = value
		copying := &syntax.AssignStmt{Op: syntax.EQ, LHS: &syntax.Ident{Name: name}, RHS: &syntax.Ident{Name: name + "0"}}
		file.Stmts = slices.Insert(file.Stmts, 0, syntax.Stmt(copying))
	}
	return predeclared
}

func (k knownNames) guardOperands(node syntax.Node) {
	switch node := node.(type) {
	case *syntax.BinaryExpr:
		k.guardOperation(node.Op, &node.X, &node.Y)
	case *syntax.AssignStmt:
		k.guardOperation(node.Op, &node.LHS, &node.RHS)
	case *syntax.IndexExpr:
		k.guardUnlessKnown(traversed, &node.Y)
	case *syntax.DictEntry:
		k.guardUnlessKnown(traversed, &node.Key)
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

// rightGuards has the operators that are cheap if either operand is a number, and the guard for the right one otherwise.
var rightGuards = map[syntax.Token]string{
	syntax.PLUS: copied, syntax.PLUS_EQ: copied,
	syntax.PERCENT: formatted, syntax.PERCENT_EQ: formatted,
	syntax.EQL: traversed, syntax.NEQ: traversed, syntax.LT: traversed, syntax.LE: traversed, syntax.GT: traversed, syntax.GE: traversed,
}

func (k knownNames) guardOperation(op syntax.Token, x, y *syntax.Expr) {
	switch op {
	case syntax.STAR, syntax.STAR_EQ:
		wrap(factor, y)
	case syntax.IN, syntax.NOT_IN:
		k.guardUnlessKnown(traversed, x)
		wrap(searched, y)
	default:
		if name, ok := rightGuards[op]; ok && !k.isNumber(*x) {
			k.guardUnlessKnown(name, y)
		}
	}
}

func (k knownNames) guardUnlessKnown(name string, operand *syntax.Expr) {
	if !k.isNumber(*operand) && !k.isFromOutside(*operand) {
		wrap(name, operand)
	}
}

func wrap(name string, operand *syntax.Expr) {
	at := syntax.Start(*operand)
	*operand = &syntax.IndexExpr{X: &syntax.Ident{NamePos: at, Name: name}, Lbrack: at, Y: *operand, Rbrack: at}
}
