// Package pysource turns a rule file's main into a Python program, in which a formula stands for the rules.
package pysource

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/plyscope/plyscope/internal/game/question"
)

// Main is what a rule file's main needs of the file.
type Main struct {
	lines      []string
	statements []syntax.Stmt
	// builtins has the first use of each name that the file does not define.
	builtins map[string]*syntax.Ident
}

// Read takes the text of rules that have been loaded.
func Read(text string) (*Main, error) {
	options := syntax.FileOptions{Set: true, While: true, TopLevelControl: true, Recursion: true}
	file, err := options.Parse("", text, 0)
	if err != nil {
		return nil, err
	}
	always := func(string) bool { return true }
	if err := resolve.File(file, always, always); err != nil {
		return nil, err
	}
	m := &Main{lines: strings.Split(text, "\n"), builtins: map[string]*syntax.Ident{}}
	globals := map[string]bool{"main": true}
	isNeeded := func(statement syntax.Stmt) bool {
		name, onlyDefines := definedBy(statement)
		return !onlyDefines || globals[name]
	}
	for known := 0; known < len(globals); {
		known = len(globals)
		m.statements = slices.DeleteFunc(slices.Clone(file.Stmts), func(statement syntax.Stmt) bool { return !isNeeded(statement) })
		m.walk(func(node syntax.Node) {
			name, scope := nameOf(node)
			switch {
			case scope == resolve.Global:
				globals[name.Name] = true
			case scope == resolve.Predeclared && m.builtins[name.Name] == nil:
				m.builtins[name.Name] = name
			}
		})
	}
	return m, nil
}

// definedBy is the name that a statement defines, if that is all that it can do.
func definedBy(statement syntax.Stmt) (name string, onlyDefines bool) {
	switch statement := statement.(type) {
	case *syntax.DefStmt:
		return statement.Name.Name, true
	case *syntax.AssignStmt:
		target, isName := statement.LHS.(*syntax.Ident)
		if isName && statement.Op == syntax.EQ && !callsOwnCode(statement.RHS) {
			return target.Name, true
		}
	}
	return "", false
}

// callsOwnCode reports whether an expression calls anything but a built-in function, and so may change a list.
func callsOwnCode(expression syntax.Expr) (calls bool) {
	syntax.Walk(expression, func(node syntax.Node) bool {
		call, isCall := node.(*syntax.CallExpr)
		calls = calls || isCall && builtinOf(call) == ""
		return true
	})
	return calls
}

func nameOf(node syntax.Node) (*syntax.Ident, resolve.Scope) {
	name, isName := node.(*syntax.Ident)
	if !isName || name.Binding == nil {
		return nil, resolve.Undefined
	}
	return name, name.Binding.(*resolve.Binding).Scope
}

// builtinOf is the name of the built-in function that is called, if it is one.
func builtinOf(call *syntax.CallExpr) string {
	name, scope := nameOf(call.Fn)
	if scope != resolve.Predeclared {
		return ""
	}
	return name.Name
}

// walk visits each node before those within it.
func (m *Main) walk(visit func(syntax.Node)) {
	for _, statement := range m.statements {
		syntax.Walk(statement, func(node syntax.Node) bool {
			visit(node)
			return true
		})
	}
}

// AsksForGrundy reports whether main may call grundy.
func (m *Main) AsksForGrundy() bool { return m.builtins["grundy"] != nil }

// Program is the formula's function, the built-in functions that main uses, and main with what it uses of its file.
func (m *Main) Program(source question.Source) (string, error) {
	imports, definitions, err := m.library(source)
	if err != nil {
		return "", err
	}
	lines, err := m.inPython()
	if err != nil {
		return "", err
	}
	function := strings.TrimSpace(source.Function)
	if rest, found := strings.CutPrefix(function, "import math"); found {
		imports, function = append(imports, "import math"), strings.TrimSpace(rest)
	}
	slices.Sort(imports)
	blocks := append([]string{strings.Join(slices.Compact(imports), "\n"), function}, definitions...)
	next := 0
	for _, statement := range m.statements {
		start, end := statement.Span()
		// Statements can share a line.
		blocks = append(blocks, strings.Join(lines[max(next, int(start.Line)-1):end.Line], "\n"))
		next = int(end.Line)
	}
	blocks = slices.DeleteFunc(blocks, func(block string) bool { return block == "" })
	return strings.Join(append(blocks, "main()\n"), "\n\n\n"), nil
}

func refuse(at syntax.Position, why string) error { return fmt.Errorf("line %d: %s", at.Line, why) }
