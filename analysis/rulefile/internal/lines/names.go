package lines

import (
	"iter"
	"strings"

	"go.starlark.net/syntax"
)

// trait is what calling something may do.
type trait uint8

const (
	asks   trait = 1 << iota
	acts         // reads, prints, or changes a value
	prints       // and so acts too
)

// traits has those of builtins, methods and the file's own functions, by name.
type traits map[string]trait

func traitsOf(file *syntax.File) traits {
	t := traits{"print": acts | prints}
	for name := range strings.FieldsSeq("wins outcome grundy best") {
		t[name] = asks
	}
	for name := range strings.FieldsSeq(`read readln read_list read_word more require
		add append clear discard extend insert pop popitem remove setdefault update`) {
		t[name] = acts
	}
	for changed := true; changed; {
		changed = false
		for _, statement := range file.Stmts {
			if def, ok := statement.(*syntax.DefStmt); ok {
				before := t[def.Name.Name]
				t[def.Name.Name] = t.within(def)
				changed = changed || t[def.Name.Name] != before
			}
		}
	}
	return t
}

// within gathers the traits of all that is named in some code.
func (t traits) within(code syntax.Node) (all trait) {
	for node := range nodes(code) {
		switch node := node.(type) {
		case *syntax.Ident:
			all |= t[node.Name]
		case *syntax.AssignStmt:
			if mayChangeInPlace(node) {
				all |= acts
			}
		}
	}
	return all
}

// areHidden reports whether something with a trait could be called by another name.
func (t traits) areHidden(file *syntax.File) bool {
	called := map[syntax.Node]bool{}
	for _, statement := range file.Stmts {
		if def, ok := statement.(*syntax.DefStmt); ok {
			called[def], called[def.Name] = true, true
		}
	}
	for node := range nodes(file) {
		switch node := node.(type) {
		case *syntax.CallExpr:
			called[callee(node)] = true
		case *syntax.Ident, *syntax.LambdaExpr, *syntax.DefStmt:
			if !called[node] && t.within(node) != 0 {
				return true
			}
		}
	}
	return false
}

// callee is the name of the function or method that is called, or nil.
func callee(call *syntax.CallExpr) *syntax.Ident {
	if method, ok := call.Fn.(*syntax.DotExpr); ok {
		return method.Name
	}
	name, _ := call.Fn.(*syntax.Ident)
	return name
}

func (t traits) ofCall(call *syntax.CallExpr) trait {
	if name := callee(call); name != nil {
		return t[name.Name]
	}
	return 0
}

// mayChangeInPlace reports whether an assignment may change a list, a set or a dict that has other names too.
func mayChangeInPlace(assignment *syntax.AssignStmt) bool {
	for node := range nodes(assignment.LHS) {
		if _, indexed := node.(*syntax.IndexExpr); indexed {
			return true
		}
	}
	if assignment.Op != syntax.PLUS_EQ && assignment.Op != syntax.PIPE_EQ {
		return false
	}
	switch added := assignment.RHS.(type) {
	case *syntax.Literal:
		return false
	case *syntax.CallExpr:
		name, _ := added.Fn.(*syntax.Ident)
		return name == nil || name.Name != "grundy" && name.Name != "int"
	default:
		return true
	}
}

func nodes(code syntax.Node) iter.Seq[syntax.Node] {
	return func(yield func(syntax.Node) bool) {
		more := true
		syntax.Walk(code, func(node syntax.Node) bool {
			more = more && (node == nil || yield(node))
			return more
		})
	}
}
