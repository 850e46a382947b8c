// Package lines tells from the text of a rule file whether main can go on when an answer is not known.
//
// It can if each answer bears on nothing but the next printed line: not on what is read, on how many lines
// are printed, or on any later line. Where the text leaves a doubt, it cannot.
package lines

import (
	"maps"
	"slices"

	"go.starlark.net/syntax"
)

// mostVisits bounds the check, which goes through nested loops again and again.
const mostVisits = 10_000

// dependence is how a value depends on answers.
type dependence uint8

const (
	none    dependence = iota
	current            // on those since the last printed line
	stale              // on earlier ones
)

type variables map[string]dependence

func (v variables) merge(other variables) {
	for name, level := range other {
		if level > v[name] {
			v[name] = level
		}
	}
}

// checker follows one function.
type checker struct {
	traits    traits
	variables variables
	jumps     variables // as they are at any break or continue
	visits    int
	doubt     bool
}

// Apart reports whether each answer that main asks for bears only on the next line that it prints.
func Apart(file *syntax.File) bool {
	known := traitsOf(file)
	if known.areHidden(file) {
		return false
	}
	for _, statement := range file.Stmts {
		def, isDef := statement.(*syntax.DefStmt)
		if !isDef || known[def.Name.Name]&asks == 0 || known[def.Name.Name]&acts == 0 {
			continue
		}
		c := checker{traits: known, variables: variables{}, jumps: variables{}}
		c.block(def.Body, false)
		if c.doubt {
			return false
		}
	}
	return true
}

func (c *checker) doubtIf(condition bool) { c.doubt = c.doubt || condition }

// block follows statements. They are steered if an answer decides whether they run.
func (c *checker) block(statements []syntax.Stmt, steered bool) {
	for _, statement := range statements {
		c.visits++
		c.doubtIf(c.visits > mostVisits)
		if !c.doubt {
			c.statement(statement, steered)
		}
	}
}

func (c *checker) statement(statement syntax.Stmt, steered bool) {
	switch s := statement.(type) {
	case *syntax.ExprStmt:
		c.call(s.X, steered)
	case *syntax.AssignStmt:
		c.assignment(s, steered)
	case *syntax.IfStmt:
		steered = c.value(s.Cond, steered)
		c.doubtIf(steered && c.traits.within(s)&prints != 0 && !printsOneLine([]syntax.Stmt{s}))
		before := maps.Clone(c.variables)
		c.block(s.True, steered)
		before, c.variables = c.variables, before
		c.block(s.False, steered)
		c.variables.merge(before)
	case *syntax.ForStmt:
		steered = c.value(s.X, steered)
		c.doubtIf(steered && c.traits.within(s)&prints != 0)
		c.loop(func() {
			c.assign(s.Vars, steered)
			c.block(s.Body, steered)
		})
	case *syntax.WhileStmt:
		c.loop(func() {
			c.doubtIf(c.value(s.Cond, steered))
			c.block(s.Body, steered)
		})
	case *syntax.BranchStmt:
		c.doubtIf(steered && s.Token != syntax.PASS)
		c.jumps.merge(c.variables)
	case *syntax.ReturnStmt:
		c.doubtIf(steered)
		if s.Result != nil {
			c.value(s.Result, steered)
		}
	default:
		c.doubt = true
	}
}

// loop follows a body until another round would change nothing.
func (c *checker) loop(body func()) {
	for !c.doubt {
		before := maps.Clone(c.variables)
		body()
		c.variables.merge(before)
		c.variables.merge(c.jumps)
		if maps.Equal(before, c.variables) {
			return
		}
	}
}

// printsOneLine reports whether statements are one print, or a choice among such.
func printsOneLine(statements []syntax.Stmt) bool {
	if len(statements) != 1 {
		return false
	}
	if choice, ok := statements[0].(*syntax.IfStmt); ok {
		return printsOneLine(choice.True) && printsOneLine(choice.False)
	}
	statement, ok := statements[0].(*syntax.ExprStmt)
	return ok && isPrint(statement.X)
}

func isPrint(expr syntax.Expr) bool {
	call, ok := expr.(*syntax.CallExpr)
	return ok && callee(call) != nil && callee(call).Name == "print"
}

// call follows an expression that is a statement, which is the only place where a line may be printed.
func (c *checker) call(expr syntax.Expr, steered bool) {
	call, isCall := expr.(*syntax.CallExpr)
	if !isCall || c.traits.ofCall(call)&prints == 0 {
		c.value(expr, steered)
		return
	}
	dependent := c.value(&syntax.TupleExpr{List: call.Args}, steered)
	c.doubtIf(dependent && !isPrint(call))
	for name := range c.variables {
		c.variables[name] = stale
	}
}

func (c *checker) assignment(assignment *syntax.AssignStmt, steered bool) {
	dependent := c.value(assignment.RHS, steered)
	inPlace := mayChangeInPlace(assignment)
	if assignment.Op != syntax.EQ || inPlace {
		dependent = c.value(assignment.LHS, steered) || dependent
	}
	c.doubtIf(dependent && inPlace)
	c.assign(assignment.LHS, dependent)
}

func (c *checker) assign(targets syntax.Expr, dependent bool) {
	for node := range nodes(targets) {
		name, isName := node.(*syntax.Ident)
		if isName && dependent {
			c.variables[name.Name] = current
		} else if isName {
			delete(c.variables, name.Name)
		}
	}
}

// value follows an expression, and reports whether its value depends on an answer, as it does if it is steered.
func (c *checker) value(expr syntax.Expr, steered bool) bool {
	level, does := c.dependence(expr), c.traits.within(expr)
	c.doubtIf(level == stale || does&prints != 0 || steered && does&acts != 0)
	for node := range nodes(expr) {
		c.doubtIf(c.actsOnAnswer(node))
	}
	return steered || level != none
}

// actsOnAnswer reports whether an answer decides if, or with what, a part of an expression acts.
func (c *checker) actsOnAnswer(node syntax.Node) bool {
	depends := func(code syntax.Node) bool { return c.dependence(code) != none }
	acting := func(code syntax.Node) bool { return c.traits.within(code)&acts != 0 }
	switch node := node.(type) {
	case *syntax.CondExpr:
		return depends(node.Cond) && (acting(node.True) || acting(node.False))
	case *syntax.BinaryExpr:
		return (node.Op == syntax.AND || node.Op == syntax.OR) && depends(node.X) && acting(node.Y)
	case *syntax.Comprehension:
		return slices.ContainsFunc(node.Clauses, depends) && acting(node)
	case *syntax.CallExpr:
		method, isMethod := node.Fn.(*syntax.DotExpr)
		return c.traits.ofCall(node)&acts != 0 && (depends(&syntax.TupleExpr{List: node.Args}) || isMethod && depends(method.X))
	case *syntax.LambdaExpr:
		return true // it sees variables as they will be
	default:
		return false
	}
}

func (c *checker) dependence(code syntax.Node) (level dependence) {
	for node := range nodes(code) {
		if name, ok := node.(*syntax.Ident); ok {
			level = max(level, c.variables[name.Name])
		}
	}
	if c.traits.within(code)&asks != 0 {
		return max(level, current)
	}
	return level
}
