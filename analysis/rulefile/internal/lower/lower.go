// Package lower turns a plain rule file into guarded moves, by running its functions once on unknown arguments.
//
// The game has the same options as the file, though perhaps in another order, and fails wherever the interpreter fails.
// It may also fail on overflow. Whatever could break that promise is refused.
package lower

import (
	"fmt"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/script"
)

const (
	// A constant range this short becomes a move for each number, which makes n * i and 1 << i linear.
	shortRange = 64
	// With more moves than this, short ranges stay loops after all.
	fewMoves = 128

	maxFormula = 4000    // nodes in one formula
	maxItems   = 4096    // in one list
	maxWork    = 150_000 // steps of lowering, and nodes in all formulas
	maxCalls   = 16      // one within another
)

// Error says why a file is not plain.
type Error struct {
	Line int
	Why  string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d is not plain: %s", e.Line, e.Why) }

// Game returns the file's game, or an *Error.
func Game(file *script.Script) (*guarded.Game, error) {
	functions := functionsOf(file.Syntax)
	attempt := func(unroll int64) (*guarded.Game, error) {
		l := &lowering{file: file, arguments: file.Arguments, functions: functions, unroll: unroll, line: 1, sizes: map[*formula.Expr]int{}}
		return l.run()
	}
	game, err := attempt(shortRange)
	if err == nil && len(game.Moves) <= fewMoves {
		return game, nil
	}
	if looped, err := attempt(0); err == nil {
		return looped, nil
	}
	return game, err
}

// lowering is one attempt.
type lowering struct {
	file      *script.Script
	unroll    int64 // the longest constant range to unroll
	functions map[syntax.Position]*resolve.Function
	arguments []string

	frame
	calls int
	path  []step // how the code at hand is reached, from the start of the outermost call
	line  int

	loops   int // made so far
	hazards []hazard
	sizes   map[*formula.Expr]int
	work    int
}

// run is where refusals end up: as in Starlark's parser, they are panics, so that no step needs to pass them on.
func (l *lowering) run() (game *guarded.Game, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Error:
			game, err = nil, cause
		default:
			panic(cause)
		}
	}()
	game = &guarded.Game{Arguments: l.arguments, Misere: l.file.Misere}
	game.Moves = l.moves(l.onArguments(l.rule("moves")))
	game.Valid = l.formulaOf("valid", l.validity)
	game.Result = l.formulaOf("result", l.outcome)
	return game, nil
}

func functionsOf(tree *syntax.File) map[syntax.Position]*resolve.Function {
	functions := map[syntax.Position]*resolve.Function{}
	syntax.Walk(tree, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.DefStmt:
			functions[place(node.Def)] = node.Function.(*resolve.Function)
		case *syntax.LambdaExpr:
			functions[place(node.Lambda)] = node.Function.(*resolve.Function)
		}
		return true
	})
	return functions
}

// place drops the file's name, which is a pointer.
func place(at syntax.Position) syntax.Position { return syntax.MakePosition(nil, at.Line, at.Col) }

func (l *lowering) refuse(format string, args ...any) {
	panic(&Error{Line: l.line, Why: fmt.Sprintf(format, args...)})
}

func (l *lowering) spend(work int) {
	l.work += work
	if l.work > maxWork {
		l.refuse("the rules grow too large when loops and calls are written out")
	}
}

func (l *lowering) rule(name string) *starlark.Function {
	function := l.file.Globals[name].(*starlark.Function)
	l.line = int(function.Position().Line)
	if function.Name() != name {
		l.refuse("%s is not made by def %s", name, name)
	}
	return function
}

func (l *lowering) onArguments(function *starlark.Function) value {
	var arguments []value
	for i, name := range l.arguments {
		arguments = append(arguments, number{formula.Var(name, i)})
	}
	l.hazards = nil
	return l.inline(function, arguments)
}

// formulaOf lowers an optional function.
func (l *lowering) formulaOf(name string, convert func(value) *formula.Expr) *formula.Expr {
	if !l.file.Globals.Has(name) {
		return nil
	}
	expr := convert(l.onArguments(l.rule(name)))
	l.checkHazards([]item{{value: number{expr}}})
	return expr
}

func (l *lowering) validity(v value) *formula.Expr {
	valid, ok := v.(boolean)
	if !ok {
		l.refuse("valid gives %s, not True or False", v.describe())
	}
	return valid.Expr
}

func (l *lowering) outcome(v value) *formula.Expr {
	switch v := v.(type) {
	case *either:
		return l.choose(v.condition, l.outcome(v.yes), l.outcome(v.no))
	case ending:
		return formula.Num(int64(v))
	}
	l.refuse("result gives %s, not WIN, LOSS, DRAW or None", v.describe())
	return nil
}
