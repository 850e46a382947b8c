// Package formula reads, evaluates and writes an expression over integers, written as in C++ or Python.
package formula

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

// A formula has at most maxLength characters, and maxWords words once its named parts are written out.
const maxLength, maxWords = 4000, 10000

// The values of Op that are no operator's or function's spelling.
const (
	Number   = "number"
	Variable = "variable"
	// Named is its one argument, under a name.
	Named = "named"
	// Choice is its second argument if the first is true, and else its third. The other is not evaluated.
	Choice = "?"
)

// Expr is a formula, or a part of one. A condition is 1 or 0, and any number but 0 counts as true.
type Expr struct {
	// Op is one of the constants above, "!", a function's name, or a binary operator. -a is 0 - a, unless a is a number.
	// "/" and "%" round towards zero, as in C++, and "//" and "mod" downwards, as in Python.
	Op string
	// Value is the number, or the variable's index among those given to Parse.
	Value int64
	Name  string // of a Variable or a Named part
	Args  []*Expr

	at      word // that was typed for Op
	grouped bool // so that no operator beside it can take one of its arguments
}

// Num returns a number.
func Num(value int64) *Expr { return &Expr{Op: Number, Value: value} }

// Var returns the variable that has an index among a formula's values.
func Var(name string, index int) *Expr { return &Expr{Op: Variable, Value: int64(index), Name: name} }

// Apply returns an operator or a function of some arguments. A binary operator takes just two.
func Apply(op string, args ...*Expr) *Expr { return &Expr{Op: op, Args: args} }

// WithArgs returns the formula with each of its arguments changed.
func (e *Expr) WithArgs(change func(*Expr) *Expr) *Expr {
	result := &Expr{Op: e.Op, Value: e.Value, Name: e.Name}
	for _, arg := range e.Args {
		result.Args = append(result.Args, change(arg))
	}
	return result
}

// Substitute returns the formula with each variable replaced by the one of values that has its index.
func (e *Expr) Substitute(values ...*Expr) *Expr {
	if e.Op == Variable {
		return values[e.Value]
	}
	return e.WithArgs(func(arg *Expr) *Expr { return arg.Substitute(values...) })
}

// Unnamed returns the formula with its named parts written out.
func (e *Expr) Unnamed() *Expr {
	if e.Op == Named {
		return e.Args[0].Unnamed()
	}
	return e.WithArgs((*Expr).Unnamed)
}

// Parts lists all that some formulas are made of, each after its own parts. A nil formula has none.
func Parts(formulas ...*Expr) (parts []*Expr) {
	for _, e := range formulas {
		if e != nil {
			parts = append(append(parts, Parts(e.Args...)...), e)
		}
	}
	return parts
}

// Variables lists the indexes of those that the formula has, in ascending order.
func (e *Expr) Variables() (indexes []int) {
	for _, part := range Parts(e) {
		if part.Op == Variable {
			indexes = append(indexes, int(part.Value))
		}
	}
	slices.Sort(indexes)
	return slices.Compact(indexes)
}

// Parse reads a formula in some variables. It refuses what C++ and Python would read differently.
// Named parts may come first, each ended by a semicolon or a line end: "a = min(n, m); a % 3 == 0".
func Parse(text string, variables ...string) (*Expr, error) {
	if utf8.RuneCountInString(text) > maxLength {
		return nil, fmt.Errorf("a formula can have at most %d characters", maxLength)
	}
	words, err := split(text, variables)
	if err != nil {
		return nil, err
	}
	if words[0] == (word{}) {
		return nil, errors.New("the formula is empty: type a condition such as (n + m) % 2 == 1")
	}
	tree, err := (&parser{rest: words}).formula()
	if err != nil {
		return nil, err
	}
	return tree, tree.check(variables)
}
