package pysource

import (
	"cmp"
	"slices"

	"go.starlark.net/syntax"
)

// inPython is the file's lines, with the calls changed that mean something else in Python.
func (m *Main) inPython() ([]string, error) {
	t := translation{looped: map[syntax.Expr]bool{}, unordered: map[syntax.Expr]bool{}}
	m.walk(t.visit)
	// From the end backwards, no edit moves the place of a later one.
	slices.SortStableFunc(t.edits, func(a, b edit) int { return cmp.Compare(b.at.Col, a.at.Col) })
	lines := slices.Clone(m.lines)
	for _, e := range t.edits {
		line, column := []rune(lines[e.at.Line-1]), int(e.at.Col)-1
		lines[e.at.Line-1] = string(line[:column]) + e.insert + string(line[column+e.remove:])
	}
	return lines, t.err
}

type edit struct {
	at     syntax.Position
	remove int
	insert string
}

type translation struct {
	// looped has what a loop goes through, and unordered what a function takes in any order.
	looped, unordered map[syntax.Expr]bool
	edits             []edit
	err               error
}

func (t *translation) visit(node syntax.Node) {
	switch node := node.(type) {
	case *syntax.ForStmt:
		t.looped[node.X] = true
	case *syntax.ForClause:
		t.looped[node.X] = true
	case *syntax.CallExpr:
		t.call(node)
	}
}

func (t *translation) call(call *syntax.CallExpr) {
	name := builtinOf(call)
	method, isMethod := call.Fn.(*syntax.DotExpr)
	if isMethod {
		name = "." + method.Name.Name
	}
	switch name {
	case "len", "sorted", "sum", "xor", "min", "max", "any", "all":
		if len(call.Args) == 1 {
			t.unordered[call.Args[0]] = true
		}
	case "set":
		if !t.unordered[call] {
			t.err = cmp.Or(t.err, refuse(call.Lparen, "a set has another order in Python: use a dict, or sorted(set(...))"))
		}
	case ".elem_ords", ".codepoint_ords":
		t.err = cmp.Or(t.err, refuse(call.Lparen, "Python has no "+name+"(): use ord on each of .elems()"))
	case ".elems", ".codepoints": // Python goes through a string itself
		t.edits = append(t.edits,
			edit{at: method.Dot, remove: 1}, edit{at: method.Name.NamePos, remove: len(method.Name.Name)},
			edit{at: call.Lparen, remove: 1}, edit{at: call.Rparen, remove: 1})
	case "zip", "enumerate", "reversed", ".keys", ".values", ".items": // which are lists in Starlark
		if !t.looped[call] {
			t.edits = append(t.edits, edit{at: syntax.Start(call), insert: "list("}, edit{at: call.Rparen, insert: ")"})
		}
	}
}
