package sandbox

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

const (
	filtered = "<filtered>"
	// filterRun is how many items are compared between two polls.
	filterRun = longestStride / 2
)

var comparisons = []syntax.Token{syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE}

// moveFilter takes the test of [... for x in items if x < bound], with any comparison, out of the interpreter, which
// would work out the bound anew for each item. It becomes [... for x in <filtered>(items, op, lambda: bound)].
func moveFilter(list *syntax.Comprehension) {
	loop := list.Clauses[0].(*syntax.ForClause)
	item, isNamed := loop.Vars.(*syntax.Ident)
	condition, isFiltered := list.Clauses[len(list.Clauses)-1].(*syntax.IfClause)
	if !isNamed || !isFiltered || len(list.Clauses) != 2 {
		return
	}
	test, isBinary := condition.Cond.(*syntax.BinaryExpr)
	if !isBinary || !slices.Contains(comparisons, test.Op) || !isName(test.X, item.Name) {
		return
	}
	if _, isLiteral := test.Y.(*syntax.Literal); isLiteral {
		return // the interpreter is quicker on a short list
	}
	bound := nodesOf(test.Y)
	usesItem := slices.ContainsFunc(bound, func(node syntax.Node) bool { return isName(node, item.Name) })
	// Only a call can change the bound on the way.
	if usesItem || slices.ContainsFunc(bound, isCall) || slices.ContainsFunc(nodesOf(list.Body), isCall) {
		return
	}
	at := test.OpPos
	op := &syntax.Literal{Token: syntax.INT, TokenPos: at, Value: int64(test.Op)}
	arguments := []syntax.Expr{loop.X, op, &syntax.LambdaExpr{Lambda: at, Body: test.Y}}
	loop.X = &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: filtered}, Lparen: at, Args: arguments, Rparen: at}
	list.Clauses = list.Clauses[:1]
}

func isCall(node syntax.Node) bool {
	_, ok := node.(*syntax.CallExpr)
	return ok
}

func filter(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	items := starlark.Iterate(args[0])
	if items == nil {
		return nil, fmt.Errorf("%s value is not iterable", args[0].Type())
	}
	defer items.Done()
	var item starlark.Value
	if !items.Next(&item) {
		return starlark.Tuple{}, nil // and the bound may have no value
	}
	bound, err := starlark.Call(thread, args[2], nil, nil)
	if err == nil {
		_, err = checkTraversed(bound)
	}
	op, _ := starlark.AsInt32(args[1])
	kept := make(starlark.Tuple, 0, min(length(args[0]), fewBytes/bytesPerItem))
	for seen, more := 1, true; more && err == nil; seen, more = seen+1, items.Next(&item) {
		var passes bool
		passes, err = starlark.Compare(syntax.Token(op), item, bound)
		if passes {
			kept = append(kept, item)
		}
		if seen%filterRun == 0 && err == nil {
			err = threadOf(thread).advance(longestStride)
		}
	}
	return kept, err
}
