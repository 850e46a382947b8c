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
	for _, node := range nodes {
		if list, ok := node.(*syntax.Comprehension); ok {
			moveFilter(list)
		}
	}
	hasSets := slices.ContainsFunc(nodes, func(node syntax.Node) bool { return isName(node, "set") })
	for _, statement := range file.Stmts {
		known := knownNames{counters: counters, hasSets: hasSets}
		if function, ok := statement.(*syntax.DefStmt); ok && slices.Contains(entries, function.Name.Name) {
			known.arguments = outsideArguments(function, nodes)
		}
		for _, node := range nodesOf(statement) {
			known.guardOperands(node)
		}
	}
	for _, node := range nodes {
		if function, ok := node.(*syntax.DefStmt); ok {
			makeGuardsOnce(function)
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
	case *syntax.SliceExpr:
		if node.Step != nil || !k.isFromOutside(node.X) { // a part of a tuple or a string is no copy
			wrap(sliced, &node.X)
		}
	case *syntax.DictEntry:
		k.guardUnlessKnown(traversed, &node.Key)
	case *syntax.DotExpr:
		if node.Name.Name != "append" {
			wrap(receiver, &node.X)
		}
	case *syntax.CallExpr:
		for _, argument := range node.Args {
			starred, ok := argument.(*syntax.UnaryExpr)
			if ok && (starred.Op == syntax.STAR || starred.Op == syntax.STARSTAR) {
				wrap(spread, &starred.X)
			}
		}
	}
}

// rightGuards has the operators that are cheap if either operand is a number, and the guard for the right one otherwise.
var rightGuards = map[syntax.Token]string{
	syntax.PLUS: operand, syntax.PLUS_EQ: added, syntax.PIPE: operand, syntax.PIPE_EQ: added,
	syntax.PERCENT: formatted, syntax.PERCENT_EQ: formatted,
	syntax.EQL: traversed, syntax.NEQ: traversed, syntax.LT: traversed, syntax.LE: traversed, syntax.GT: traversed, syntax.GE: traversed,
}

func (k knownNames) guardOperation(op syntax.Token, x, y *syntax.Expr) {
	switch op {
	case syntax.STAR, syntax.STAR_EQ:
		wrap(factor, y)
	case syntax.PLUS, syntax.PLUS_EQ:
		if !k.isNumber(*x) && !k.isNumber(*y) { // an argument too, since the left operand is copied with it
			wrap(rightGuards[op], y)
		}
	case syntax.MINUS, syntax.MINUS_EQ, syntax.AMP, syntax.AMP_EQ, syntax.CIRCUMFLEX, syntax.CIRCUMFLEX_EQ:
		if k.hasSets && !k.isNumber(*x) && !k.isFromOutside(*x) {
			k.guardUnlessKnown(operand, y)
		}
	case syntax.IN, syntax.NOT_IN:
		k.guardUnlessKnown(traversed, x)
		wrap(searched, y)
	default:
		if name, ok := rightGuards[op]; ok && !k.isNumber(*x) {
			k.guardUnlessKnown(name, y)
		}
	}
}

func (k knownNames) guardUnlessKnown(name string, expr *syntax.Expr) {
	if !k.isNumber(*expr) && !k.isFromOutside(*expr) {
		wrap(name, expr)
	}
}

func wrap(name string, expr *syntax.Expr) {
	at := syntax.Start(*expr)
	var check syntax.Expr = &syntax.Ident{NamePos: at, Name: name}
	if _, isReady := guards[name].(guard); !isReady {
		check = &syntax.CallExpr{Fn: check, Lparen: at, Rparen: at}
	}
	*expr = &syntax.IndexExpr{X: check, Lbrack: at, Y: *expr, Rbrack: at}
}

// makeGuardsOnce moves the calls that make guards to the start of a function. A function within it keeps its own,
// since it may be called on another thread.
func makeGuardsOnce(function *syntax.DefStmt) {
	made := map[string]bool{}
	visit := func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.DefStmt, *syntax.LambdaExpr:
			return false
		case *syntax.IndexExpr:
			name := makerName(node.X)
			if name == "" {
				break
			}
			if !made[name] {
				making := &syntax.AssignStmt{Op: syntax.EQ, LHS: &syntax.Ident{Name: name + "1"}, RHS: node.X}
				function.Body = slices.Insert(function.Body, 0, syntax.Stmt(making))
			}
			made[name] = true
			node.X = &syntax.Ident{NamePos: node.Lbrack, Name: name + "1"}
		}
		return true
	}
	for _, statement := range slices.Clone(function.Body) {
		syntax.Walk(statement, visit)
	}
}

// makerName is "" unless an expression makes a guard.
func makerName(expr syntax.Expr) string {
	call, ok := expr.(*syntax.CallExpr)
	if !ok {
		return ""
	}
	name, ok := call.Fn.(*syntax.Ident)
	if !ok || !guards.Has(name.Name) {
		return ""
	}
	return name.Name
}
