// Package script loads a rule file, and calls its functions with their answers checked.
package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/plyscope/plyscope/analysis/rulefile/internal/sandbox"
	"github.com/plyscope/plyscope/internal/words"
)

const longestText = 256 << 10

// Script is a rule file whose top level has run. It does not change.
type Script struct {
	Name, Text string
	Arguments  []string
	Misere     bool
	HasSplits  bool
	Globals    starlark.StringDict
	Main       *starlark.Function // or nil
	// Syntax is the file as it was written, with its names resolved.
	Syntax *syntax.File

	moves, valid, result *starlark.Function
}

// Load runs a file's top level, with the builtins of rule files and some more. Its values may take so many bytes.
func Load(name, saved string, more starlark.StringDict, bytes int64) (*Script, error) {
	s := &Script{Name: name}
	if err := s.load(saved, more, bytes); err != nil {
		return nil, s.Locate(err, syntax.Position{}, "")
	}
	return s, nil
}

// Decode gives a saved file as UTF-8 with plain line ends.
func Decode(saved string) (string, error) {
	if len(saved) > longestText {
		return "", fmt.Errorf("a rule file may have %d KB at most", longestText>>10)
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), saved)
	text = words.PlainLineEnds(text)
	if before, _, found := strings.Cut(text, "\x00"); found { // Starlark would take it for the end
		return "", fmt.Errorf("line %d has a NUL character, which no text has; save the file as UTF-8", 1+strings.Count(before, "\n"))
	}
	return text, err
}

func (s *Script) load(saved string, more starlark.StringDict, bytes int64) (err error) {
	s.Text, err = Decode(saved)
	if err != nil {
		return err
	}
	file, err := sandbox.Parse(s.Name, s.Text)
	if err != nil {
		return err
	}
	builtins := commonBuiltins()
	maps.Copy(builtins, more)
	limits := sandbox.Limits{Steps: 50_000_000, Time: 3 * time.Second, Bytes: bytes}
	s.Globals, err = sandbox.NewThread(context.Background(), limits).Run(file, builtins, "moves", "valid", "result")
	if err != nil {
		return err
	}
	// The tree that was run has guards in it. It has also shown that any name that the file does not define is built in.
	s.Syntax, _ = sandbox.Parse(s.Name, s.Text)
	isBuiltin := func(string) bool { return true }
	return cmp.Or(resolve.File(s.Syntax, isBuiltin, isBuiltin), s.readDefinitions())
}

func (s *Script) readDefinitions() error {
	var first error
	syntax.Walk(s.Syntax, func(node syntax.Node) bool {
		if assignment, ok := node.(*syntax.AssignStmt); ok && setsLocalMisere(assignment) {
			first = syntax.Error{Pos: assignment.OpPos, Msg: "misere counts only at the top level of the file"}
		}
		if name, ok := node.(*syntax.Ident); ok && first == nil {
			if err := s.readName(name); err != nil {
				first = syntax.Error{Pos: name.NamePos, Msg: err.Error()}
			}
		}
		return true
	})
	if first != nil {
		return first
	}
	if s.moves == nil {
		return errors.New("the file defines no function moves")
	}
	for i := range s.moves.NumParams() {
		name, _ := s.moves.Param(i)
		s.Arguments = append(s.Arguments, name)
	}
	return s.checkParameters()
}

func setsLocalMisere(assignment *syntax.AssignStmt) bool {
	name, ok := assignment.LHS.(*syntax.Ident)
	return ok && name.Name == "misere" && name.Binding.(*resolve.Binding).Scope != resolve.Global
}

// readName takes what a name in the file says of the game.
func (s *Script) readName(name *syntax.Ident) error {
	binding, _ := name.Binding.(*resolve.Binding)
	if binding == nil {
		return nil
	}
	meant := strings.ReplaceAll(strings.ToLower(name.Name), "è", "e")
	functions := map[string]**starlark.Function{"moves": &s.moves, "valid": &s.valid, "result": &s.result, "main": &s.Main}
	value := s.Globals[name.Name]
	function, isFunction := value.(*starlark.Function)
	switch {
	case binding.Scope == resolve.Predeclared && name.Name == "split":
		s.HasSplits = true
	case binding.Scope != resolve.Global:
	case name.Name == "misere":
		misere, isBool := value.(starlark.Bool)
		if !isBool {
			return errors.New("misere must be True or False")
		}
		s.Misere = bool(misere)
	case functions[name.Name] != nil:
		if !isFunction {
			return fmt.Errorf("%s must be a function", name.Name)
		}
		*functions[name.Name] = function
	case s.Globals[meant] == nil && (meant == "misere" || isFunction && functions[meant] != nil):
		return fmt.Errorf("%s has no meaning in a rule file: write %s", name.Name, meant)
	}
	return nil
}

func (s *Script) checkParameters() error {
	for _, function := range []*starlark.Function{s.moves, s.valid, s.result, s.Main} {
		var problem string
		switch {
		case function == nil:
		case function.HasVarargs() || function.HasKwargs() || function.NumKwonlyParams() > 0:
			problem = "takes no * or **: several heaps are one argument, a tuple"
		case function == s.Main && function.NumParams() > 0:
			problem = "takes no arguments"
		case function != s.Main && function.NumParams() == 0:
			problem = "needs the position as its arguments"
		case function != s.Main && function.NumParams() != len(s.Arguments):
			problem = "must take the arguments of moves: " + strings.Join(s.Arguments, ", ")
		}
		if problem != "" {
			return syntax.Error{Pos: function.Position(), Msg: function.Name() + " " + problem}
		}
	}
	return nil
}
