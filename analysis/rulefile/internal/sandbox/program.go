// Package sandbox runs Starlark that someone else wrote, within limits of time and memory.
//
// The interpreter has no such limits, and cannot be stopped inside a step. So a Thread looks at the clock and the heap
// between steps, and each step that could take far more than its operands hold is made to check them first.
package sandbox

import (
	"fmt"
	"maps"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

const deepestSource = 1000

// Parse reads a file in the dialect of rule files.
func Parse(name, text string) (*syntax.File, error) {
	options := syntax.FileOptions{Set: true, While: true, Recursion: true, TopLevelControl: true}
	file, err := options.Parse(name, text, 0)
	if err != nil {
		return nil, err
	}
	depth := 0
	syntax.Walk(file, func(node syntax.Node) bool {
		_, loads := node.(*syntax.LoadStmt)
		literal, _ := node.(*syntax.Literal)
		switch {
		case node == nil:
			depth--
		case err != nil:
			return false
		case loads:
			err = syntax.Error{Pos: syntax.Start(node), Msg: "load is refused: a rule file reads no other file"}
			return false
		case literal != nil && strings.ContainsRune(literal.Raw, utf8.RuneError):
			err = syntax.Error{Pos: literal.TokenPos, Msg: "this string has bytes that are not UTF-8; save the file as UTF-8"}
			return false
		case depth == deepestSource:
			err = syntax.Error{Pos: syntax.Start(node), Msg: "this is nested too deeply"}
			return false
		default:
			depth++
		}
		return true
	})
	return file, err
}

// Run runs the top level of a file, whose tree it changes. The globals come back frozen, so any goroutine may use them.
// The functions named as entries must be called only on arguments that cannot change, and have MostItems at most.
func (t *Thread) Run(file *syntax.File, builtins starlark.StringDict, entries ...string) (starlark.StringDict, error) {
	predeclared := checkedUniverse()
	maps.Copy(predeclared, builtins)
	maps.Copy(predeclared, insertGuards(file, entries))
	program, err := starlark.FileProgram(file, predeclared.Has)
	if err != nil {
		return nil, err
	}
	var globals starlark.StringDict
	err = t.protect(func() error {
		globals, err = program.Init(&t.thread, predeclared)
		return err
	})
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(globals, func(name string, _ starlark.Value) bool { return guards.Has(name) })
	// Freezing recurses, and has no end in a function that holds itself.
	room := allowance(8 * MostItems)
	for _, name := range globals.Keys() {
		if err := room.take(globals[name], 0); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	globals.Freeze()
	return globals, nil
}
