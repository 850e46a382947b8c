package script

import (
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

var (
	// harmless builtins read nothing, print nothing, change nothing, and call nothing unless it is passed by name.
	harmless = strings.Fields("wins outcome grundy best abs all any bool gcd int isqrt len list max min range str sum tuple xor")
	reading  = strings.Fields("read readln read_list read_word")
)

// AffectsOneLine reports whether the answer to the call at a place surely bears on nothing but the next printed line.
// It does in a statement that prints one line and does nothing else, but for reading the arguments of that call, once.
func (s *Script) AffectsOneLine(call syntax.Position) (alone bool) {
	syntax.Walk(s.Syntax, func(node syntax.Node) bool {
		if statement, ok := node.(syntax.Stmt); ok && spans(statement, call) {
			alone = alone || printsOneLine([]syntax.Stmt{statement}, call)
		}
		return !alone
	})
	return alone
}

// printsOneLine reports whether statements are one print, or a choice among such.
func printsOneLine(statements []syntax.Stmt, question syntax.Position) bool {
	if len(statements) != 1 {
		return false
	}
	switch s := statements[0].(type) {
	case *syntax.IfStmt:
		return isHarmless(s.Cond, question) && printsOneLine(s.True, question) && printsOneLine(s.False, question)
	case *syntax.ExprStmt:
		call, isCall := s.X.(*syntax.CallExpr)
		return isCall && builtinOf(call) == "print" && isHarmless(&syntax.ListExpr{List: call.Args}, question)
	default:
		return false
	}
}

func isHarmless(expr syntax.Expr, question syntax.Position) bool {
	var asking syntax.Node
	acts, reads, loops := false, false, false
	syntax.Walk(expr, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.CallExpr:
			if node.Lparen.Line == question.Line && node.Lparen.Col == question.Col {
				asking = node
			}
			readsArgument := slices.Contains(reading, builtinOf(node)) && asking != nil && spans(asking, node.Lparen)
			reads = reads || readsArgument
			acts = acts || !readsArgument && !slices.Contains(harmless, builtinOf(node))
		case *syntax.Comprehension:
			loops = true
			acts = acts || slices.ContainsFunc(node.Clauses, assignsAnItem)
		case *syntax.BinaryExpr:
			acts = acts || node.Op == syntax.EQ
		case *syntax.UnaryExpr:
			acts = acts || node.Op == syntax.STARSTAR
		}
		return true
	})
	return !acts && (!reads || !loops)
}

// assignsAnItem reports whether a clause may change a list, as "for a[0] in b" does.
func assignsAnItem(clause syntax.Node) bool {
	loop, isLoop := clause.(*syntax.ForClause)
	if !isLoop {
		return false
	}
	_, isName := loop.Vars.(*syntax.Ident)
	return !isName
}

// builtinOf is "" for a method, or a function of the file's own.
func builtinOf(call *syntax.CallExpr) string {
	name, isName := call.Fn.(*syntax.Ident)
	if !isName || name.Binding.(*resolve.Binding).Scope != resolve.Predeclared {
		return ""
	}
	return name.Name
}

func spans(node syntax.Node, place syntax.Position) bool {
	start, end := node.Span()
	isBefore := func(a, b syntax.Position) bool { return a.Line < b.Line || a.Line == b.Line && a.Col < b.Col }
	return isBefore(start, place) && isBefore(place, end)
}
