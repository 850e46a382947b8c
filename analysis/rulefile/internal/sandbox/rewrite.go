package sandbox

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// insertGuards guards the operands in a file that need it, and returns what must be predeclared.
func insertGuards(file *syntax.File) starlark.StringDict {
	var nodes []syntax.Node
	syntax.Walk(file, func(node syntax.Node) bool {
		nodes = append(nodes, node)
		return true
	})
	known := countersOf(nodes)
	for _, node := range nodes {
		known.guardOperands(node)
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

// counters has the names that a file binds only in loops over a range. They are integers, and need no guard.
type counters map[string]bool

func countersOf(nodes []syntax.Node) counters {
	known := counters{}
	bind := func(targets syntax.Node, counts bool) {
		syntax.Walk(targets, func(node syntax.Node) bool {
			if name, ok := node.(*syntax.Ident); ok {
				counted, bound := known[name.Name]
				known[name.Name] = counts && (counted || !bound)
			}
			_, indexes := node.(*syntax.IndexExpr)
			return !indexes
		})
	}
	for _, node := range nodes {
		switch node := node.(type) {
		case *syntax.ForStmt:
			bind(node.Vars, isRange(node.X))
		case *syntax.ForClause:
			bind(node.Vars, isRange(node.X))
		case *syntax.AssignStmt:
			bind(node.LHS, false)
		case *syntax.LambdaExpr:
			bind(&syntax.TupleExpr{List: node.Params}, false)
		case *syntax.DefStmt:
			bind(&syntax.TupleExpr{List: append([]syntax.Expr{node.Name}, node.Params...)}, false)
		}
	}
	if _, rebound := known["range"]; rebound {
		return nil
	}
	return known
}

func isRange(expr syntax.Expr) bool {
	call, isCall := expr.(*syntax.CallExpr)
	if !isCall {
		return false
	}
	name, isName := call.Fn.(*syntax.Ident)
	return isName && name.Name == "range"
}

func (c counters) guardOperands(node syntax.Node) {
	switch node := node.(type) {
	case *syntax.BinaryExpr:
		c.guardOperation(node.Op, &node.X, &node.Y)
	case *syntax.AssignStmt:
		c.guardOperation(node.Op, &node.LHS, &node.RHS)
	case *syntax.IndexExpr:
		c.guardUnlessNumber(traversed, &node.Y)
	case *syntax.DictEntry:
		c.guardUnlessNumber(traversed, &node.Key)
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

func (c counters) guardOperation(op syntax.Token, x, y *syntax.Expr) {
	switch op {
	case syntax.STAR, syntax.STAR_EQ:
		wrap(factor, y)
	case syntax.IN, syntax.NOT_IN:
		c.guardUnlessNumber(traversed, x)
		wrap(searched, y)
	default:
		if name, ok := rightGuards[op]; ok && !c.isNumber(*x) {
			c.guardUnlessNumber(name, y)
		}
	}
}

// isNumber reports whether an expression is surely no list, tuple or string.
func (c counters) isNumber(expr syntax.Expr) bool {
	switch expr := expr.(type) {
	case *syntax.Literal:
		return expr.Token == syntax.INT || expr.Token == syntax.FLOAT
	case *syntax.Ident:
		return c[expr.Name]
	case *syntax.ParenExpr:
		return c.isNumber(expr.X)
	case *syntax.UnaryExpr:
		return true
	case *syntax.BinaryExpr:
		return expr.Op == syntax.MINUS || expr.Op == syntax.SLASHSLASH || expr.Op == syntax.PLUS && c.isNumber(expr.Y)
	default:
		return false
	}
}

func (c counters) guardUnlessNumber(name string, operand *syntax.Expr) {
	if !c.isNumber(*operand) {
		wrap(name, operand)
	}
}

func wrap(name string, operand *syntax.Expr) {
	at := syntax.Start(*operand)
	*operand = &syntax.IndexExpr{X: &syntax.Ident{NamePos: at, Name: name}, Lbrack: at, Y: *operand, Rbrack: at}
}
