package sandbox

import (
	"slices"

	"go.starlark.net/syntax"
)

// knownNames are those whose values need no guard.
type knownNames struct {
	// counters are bound only in loops over a range, so they are integers.
	counters map[string]bool
	// arguments come from outside the file, so they are within the limits and cannot change.
	arguments []string
	// hasSets is false if the file never names set, so that -, & and ^ are on numbers.
	hasSets bool
}

func nodesOf[Root syntax.Node](roots ...Root) (nodes []syntax.Node) {
	for _, root := range roots {
		syntax.Walk(root, func(node syntax.Node) bool {
			nodes = append(nodes, node)
			return true
		})
	}
	return nodes
}

// bindings has each name that some code binds, and says whether it does so only in loops over a range.
func bindings(nodes []syntax.Node) map[string]bool {
	known := map[string]bool{}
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
	return known
}

func isRange(expr syntax.Expr) bool {
	call, isCall := expr.(*syntax.CallExpr)
	return isCall && isName(call.Fn, "range")
}

func isName(node syntax.Node, name string) bool {
	ident, ok := node.(*syntax.Ident)
	return ok && ident.Name == name
}

// outsideArguments lists the parameters that a function never binds anew, if nothing in its file can call it.
func outsideArguments(function *syntax.DefStmt, file []syntax.Node) (names []string) {
	if slices.ContainsFunc(file, func(node syntax.Node) bool { return node != function.Name && isName(node, function.Name.Name) }) {
		return nil
	}
	inside := bindings(nodesOf(function.Body...))
	for _, parameter := range function.Params {
		name, isPlain := parameter.(*syntax.Ident)
		if !isPlain {
			return nil // in a default value, the same names are globals
		}
		if _, rebound := inside[name.Name]; !rebound {
			names = append(names, name.Name)
		}
	}
	return names
}

// isNumber reports whether an expression is surely no list, tuple or string.
func (k knownNames) isNumber(expr syntax.Expr) bool {
	switch expr := expr.(type) {
	case *syntax.Literal:
		return expr.Token == syntax.INT || expr.Token == syntax.FLOAT
	case *syntax.Ident:
		return k.counters[expr.Name]
	case *syntax.ParenExpr:
		return k.isNumber(expr.X)
	case *syntax.UnaryExpr:
		return true
	case *syntax.BinaryExpr:
		return k.givesNumber(expr)
	default:
		return false
	}
}

func (k knownNames) givesNumber(expr *syntax.BinaryExpr) bool {
	switch expr.Op {
	case syntax.SLASHSLASH, syntax.LTLT, syntax.GTGT:
		return true
	case syntax.MINUS:
		return !k.hasSets || k.isNumber(expr.Y)
	default:
		return expr.Op == syntax.PLUS && k.isNumber(expr.Y)
	}
}

// isFromOutside reports whether an expression is one of the arguments, or a part of one.
func (k knownNames) isFromOutside(expr syntax.Expr) bool {
	switch expr := expr.(type) {
	case *syntax.Ident:
		return slices.Contains(k.arguments, expr.Name)
	case *syntax.IndexExpr:
		return k.isFromOutside(expr.X)
	case *syntax.SliceExpr:
		return k.isFromOutside(expr.X)
	default:
		return false
	}
}
