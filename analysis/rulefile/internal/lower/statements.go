package lower

import (
	"maps"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/plyscope/plyscope/analysis/formula"
)

// frame is the state of a call.
type frame struct {
	locals map[*resolve.Binding]value
	// The conditions under which a return, a break or a continue is under way. At most one holds.
	returning, breaking, continuing *formula.Expr
	// returned is nil until there is a return.
	returned value
}

func (l *lowering) inline(function *starlark.Function, arguments []value) value {
	source := l.functions[place(function.Position())]
	switch {
	case source == nil || function.NumFreeVars() > 0:
		l.refuse("%s is made by another function", function.Name())
	case function.HasVarargs() || function.HasKwargs() || function.NumKwonlyParams() > 0:
		l.refuse("%s has a * among its parameters", function.Name())
	case len(arguments) > function.NumParams():
		l.refuse("%s is given too many arguments", function.Name())
	case l.calls == maxCalls:
		l.refuse("%s is recursive", function.Name())
	}
	caller, line := l.frame, l.line
	l.frame = frame{locals: map[*resolve.Binding]value{}, returning: never, breaking: never, continuing: never}
	for i, parameter := range source.Locals[:function.NumParams()] {
		switch {
		case i < len(arguments):
			l.locals[parameter] = arguments[i]
		case function.ParamDefault(i) != nil:
			l.locals[parameter] = l.constant(function.ParamDefault(i), 0)
		default:
			l.refuse("%s is given too few arguments", function.Name())
		}
	}
	l.calls++
	l.block(source.Body)
	l.unless(&l.returning, func() { l.returned, l.returning = none, always })
	l.calls--
	result := l.returned
	l.frame = caller
	if l.calls > 0 {
		l.line = line
	}
	return result
}

func (l *lowering) block(statements []syntax.Stmt) {
	for i, statement := range statements {
		l.statement(statement)
		if !is(l.returning, 0) || !is(l.breaking, 0) || !is(l.continuing, 0) {
			l.unlessLeaving(func() { l.block(statements[i+1:]) })
			return
		}
	}
}

// unlessLeaving runs code where no return, break or continue skips it.
func (l *lowering) unlessLeaving(code func()) {
	l.unless(&l.returning, func() { l.unless(&l.breaking, func() { l.unless(&l.continuing, code) }) })
}

func (l *lowering) unless(leaving **formula.Expr, code func()) {
	l.branch(*leaving, func() { *leaving = always }, func() {
		*leaving = never
		code()
	})
}

// branch runs each side on a copy of the frame, and merges the two.
func (l *lowering) branch(condition *formula.Expr, ifTrue, ifFalse func()) {
	if is(condition, 1) {
		ifTrue()
		return
	}
	if is(condition, 0) {
		ifFalse()
		return
	}
	l.spend(len(l.locals))
	before := l.frame
	l.locals = maps.Clone(l.locals)
	l.settle(condition, 1)
	l.within(step{condition: condition}, ifTrue)
	yes := l.frame
	l.frame = before
	l.settle(condition, 2)
	l.within(step{condition: l.not(condition)}, ifFalse)

	switch {
	case is(l.returning, 1):
		l.locals = yes.locals
	case !is(yes.returning, 1):
		l.mergeLocals(condition, yes.locals)
	}
	switch {
	case is(l.returning, 0):
		l.returned = yes.returned
	case !is(yes.returning, 0):
		l.returned = l.merge(condition, yes.returned, l.returned)
	}
	l.returning = l.chooseCondition(condition, yes.returning, l.returning)
	l.breaking = l.chooseCondition(condition, yes.breaking, l.breaking)
	l.continuing = l.chooseCondition(condition, yes.continuing, l.continuing)
}

// settle replaces each variable that is a choice by this very condition with one of its arguments.
func (l *lowering) settle(condition *formula.Expr, argument int) {
	for variable, v := range l.locals {
		if n, ok := v.(number); ok && n.Op == formula.Choice && same(n.Args[0], condition) {
			l.locals[variable] = number{n.Args[argument]}
		}
	}
}

func (l *lowering) mergeLocals(condition *formula.Expr, yes map[*resolve.Binding]value) {
	for variable := range yes {
		if l.locals[variable] == nil {
			l.locals[variable] = nil
		}
	}
	for variable, no := range l.locals {
		if !identical(yes[variable], no) {
			l.locals[variable] = l.merge(condition, yes[variable], no)
		}
	}
}

func (l *lowering) within(s step, code func()) {
	l.checkNotWithin(s, l.path)
	l.path = append(l.path, s)
	code()
	l.path = l.path[:len(l.path)-1]
}

func (l *lowering) statement(statement syntax.Stmt) {
	l.spend(1)
	l.line = int(syntax.Start(statement).Line)
	switch s := statement.(type) {
	case *syntax.AssignStmt:
		l.assignment(s)
	case *syntax.ExprStmt:
		l.effect(s.X)
	case *syntax.IfStmt:
		l.branch(l.holds(l.peek(s.Cond)), func() { l.block(s.True) }, func() { l.block(s.False) })
	case *syntax.ForStmt:
		l.forLoop(s)
	case *syntax.ReturnStmt:
		var result value = none
		if s.Result != nil {
			result = l.peek(s.Result)
		}
		l.returned, l.returning = result, always
	case *syntax.BranchStmt:
		switch s.Token {
		case syntax.BREAK:
			l.breaking = always
		case syntax.CONTINUE:
			l.continuing = always
		default:
		}
	case *syntax.WhileStmt:
		l.refuse("it has a while loop: use for, over a range")
	default:
		l.refuse("it defines a function within a function")
	}
}

func (l *lowering) assignment(s *syntax.AssignStmt) {
	targets, _ := s.LHS.(*syntax.TupleExpr)
	sources, _ := s.RHS.(*syntax.TupleExpr)
	if targets != nil && sources != nil {
		l.unpack(targets.List, l.evalAll(sources.List)) // no tuple is kept, so a, b = [], [] makes private lists
		return
	}
	if s.Op == syntax.EQ {
		l.assign(s.LHS, l.eval(s.RHS))
		return
	}
	old := l.peek(s.LHS)
	if list, ok := old.(sequence); ok && s.Op == syntax.PLUS_EQ && list.kind != tupleKind {
		l.extend(s.LHS, l.peek(s.RHS))
		return
	}
	// Starlark lists the augmented operators in the order of the plain ones.
	l.assign(s.LHS, l.binary(s.Op-syntax.PLUS_EQ+syntax.PLUS, old, l.peek(s.RHS)))
}

func (l *lowering) assign(target syntax.Expr, v value) {
	switch target := target.(type) {
	case *syntax.Ident:
		l.locals[bindingOf(target)] = v
	case *syntax.ParenExpr:
		l.assign(target.X, v)
	case *syntax.TupleExpr:
		l.unpack(target.List, l.elements(v))
	case *syntax.ListExpr:
		l.unpack(target.List, l.elements(v))
	default:
		l.refuse("it changes an element of a list")
	}
}

func (l *lowering) unpack(targets []syntax.Expr, elements []value) {
	if len(elements) != len(targets) {
		l.refuse("it unpacks %d values into %d variables", len(elements), len(targets))
	}
	for i, element := range elements {
		l.assign(targets[i], element)
	}
}

func bindingOf(name *syntax.Ident) *resolve.Binding { return name.Binding.(*resolve.Binding) }

// effect is an expression whose value is dropped.
func (l *lowering) effect(expr syntax.Expr) {
	if call, ok := expr.(*syntax.CallExpr); ok && len(call.Args) == 1 {
		method, ok := call.Fn.(*syntax.DotExpr)
		if ok && method.Name.Name == "append" {
			l.extend(method.X, sequenceOf(listKind, l.eval(call.Args[0])))
			return
		}
		if ok && method.Name.Name == "extend" {
			l.extend(method.X, l.peek(call.Args[0]))
			return
		}
	}
	l.eval(expr)
}

func (l *lowering) extend(target syntax.Expr, more value) {
	list := l.sequence(l.peek(target))
	if _, named := target.(*syntax.Ident); !named || !list.private {
		l.refuse("it adds to %s that is used elsewhere too", list.kind)
	}
	list.items = l.join(list.items, l.sequence(more).items)
	l.assign(target, list)
}
