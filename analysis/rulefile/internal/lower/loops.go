package lower

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/plyscope/plyscope/analysis/formula"
)

// earlier is an item's value that stands for all that a list held before this turn of a loop.
type earlier struct {
	loop *loop
	list *resolve.Binding
}

func (earlier) describe() string { return "a list that the loop around it adds to" }

func isEarlier(it item) bool {
	_, ok := it.value.(earlier)
	return ok
}

func (l *lowering) forLoop(s *syntax.ForStmt) {
	l.turns(s, l.known(l.eval(s.X)).items)
	l.breaking = never
}

// turns runs a loop's body once for each item.
func (l *lowering) turns(s *syntax.ForStmt, items []item) {
	for i, it := range items {
		l.follow(s, it.path, it.value)
		if !is(l.returning, 0) || !is(l.breaking, 0) {
			l.unlessLeaving(func() { l.turns(s, items[i+1:]) })
			return
		}
	}
}

func (l *lowering) follow(s *syntax.ForStmt, path []step, element value) {
	l.line = int(s.For.Line)
	switch {
	case len(path) == 0:
		l.assign(s.Vars, element)
		l.block(s.Body)
		l.continuing = never
	case path[0].loop == nil:
		l.branch(path[0].condition, func() { l.follow(s, path[1:], element) }, func() {})
	default:
		l.anyTurn(s, path[0].loop, func() { l.follow(s, path[1:], element) })
	}
}

// anyTurn runs one turn that stands for all. So a turn may leave nothing to the next, but for items at the end of a list.
func (l *lowering) anyTurn(s *syntax.ForStmt, over *loop, turn func()) {
	carried := func(variable *resolve.Binding) value {
		return unknown(variable.First.Name + ", which changes from one turn of a loop to the next")
	}
	changed := l.changedBy(s)
	lists := map[*resolve.Binding]sequence{}
	for _, variable := range changed {
		list, ok := l.locals[variable].(sequence)
		if ok && list.kind == listKind {
			lists[variable] = list
			l.locals[variable] = sequence{kind: listKind, items: []item{{value: earlier{over, variable}}}, private: list.private}
		} else {
			l.locals[variable] = carried(variable)
		}
	}

	l.within(step{loop: over}, turn)

	l.line = int(s.For.Line)
	if !is(l.returning, 0) || !is(l.breaking, 0) {
		l.refuse("it leaves a loop early: put the condition in the range, or in an if")
	}
	for _, variable := range changed {
		before, wasList := lists[variable]
		after, _ := l.locals[variable].(sequence)
		if !wasList {
			l.locals[variable] = carried(variable)
			continue
		}
		start := item{value: earlier{over, variable}}
		grew := after.kind == listKind && len(after.items) > 0 && identicalItems(after.items[0], start)
		if !grew || before.private && !after.private || slices.ContainsFunc(after.items[1:], isEarlier) {
			l.refuse("the loop does more to %s than add to it", variable.First.Name)
		}
		before.items = l.join(before.items, l.under(step{loop: over}, after.items[1:]))
		l.locals[variable] = before
	}
}

// changedBy lists the variables that some code may assign or add to.
func (l *lowering) changedBy(code syntax.Node) []*resolve.Binding {
	var changed []*resolve.Binding
	add := func(node syntax.Node) bool {
		name, ok := node.(*syntax.Ident)
		if ok && name.Binding != nil && bindingOf(name).First != nil && !slices.Contains(changed, bindingOf(name)) {
			changed = append(changed, bindingOf(name))
		}
		return true
	}
	syntax.Walk(code, func(node syntax.Node) bool {
		l.spend(1)
		switch node := node.(type) {
		case *syntax.AssignStmt:
			syntax.Walk(node.LHS, add)
		case *syntax.ForStmt:
			syntax.Walk(node.Vars, add)
		case *syntax.DotExpr:
			syntax.Walk(node.X, add)
		}
		return true
	})
	return changed
}

// comprehension is run as the loops that it is short for.
func (l *lowering) comprehension(c *syntax.Comprehension) value {
	if c.Curly {
		l.refuse("it makes a dict")
	}
	result := &syntax.Ident{NamePos: syntax.Start(c.Body), Name: "the list"}
	result.Binding = &resolve.Binding{Scope: resolve.Local, First: result}
	var code syntax.Stmt = &syntax.AssignStmt{
		LHS: result, Op: syntax.PLUS_EQ, RHS: &syntax.ListExpr{Lbrack: result.NamePos, List: []syntax.Expr{c.Body}},
	}
	for _, clause := range slices.Backward(c.Clauses) {
		switch clause := clause.(type) {
		case *syntax.ForClause:
			code = &syntax.ForStmt{For: clause.For, Vars: clause.Vars, X: clause.X, Body: []syntax.Stmt{code}}
		case *syntax.IfClause:
			code = &syntax.IfStmt{If: clause.If, Cond: clause.Cond, True: []syntax.Stmt{code}}
		}
	}
	l.assign(result, sequenceOf(listKind))
	l.statement(code)
	list := l.peek(result)
	for _, variable := range l.changedBy(code) {
		delete(l.locals, variable)
	}
	return list
}

// newLoop is a loop whose variable no other has.
func (l *lowering) newLoop(from, before *formula.Expr, step int64) *loop {
	variable := formula.Var("i", len(l.arguments)+l.loops)
	l.loops++
	return &loop{variable, from, before, step}
}
