package lower

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/script"
)

// value is what an expression gives, in terms of the arguments and of the loops around it.
type value interface{ describe() string }

type (
	number  struct{ *formula.Expr }
	boolean struct{ *formula.Expr }
	// split is the move that split(...) makes.
	split []value
	// ending is WIN, LOSS or DRAW, or None for Unknown.
	ending   analysis.Outcome
	function struct{ *starlark.Function }
	builtin  string
	// either is one of two values that have no common shape.
	either struct {
		condition *formula.Expr
		yes, no   value
	}
	// unknown describes a value that lowering cannot follow. A file that uses one is not plain.
	unknown string
)

type kind string

const (
	listKind  kind = "a list"
	tupleKind kind = "a tuple"
	rangeKind kind = "a range"
	mixedKind kind = "a list, tuple or range, by a condition,"
)

type sequence struct {
	kind  kind
	items []item
	// private is set for a list that nothing else refers to, so that a change to it shows nowhere else.
	private bool
	// span is set for a range that is written in a function.
	span *loop
}

// item is an element for each way through its path.
type item struct {
	path  []step
	value value
}

// step is a condition or a loop.
type step struct {
	condition *formula.Expr
	loop      *loop
}

// loop is over a range. Its variable's index is unique in the whole lowering.
type loop struct {
	variable, from, before *formula.Expr
	step                   int64
}

const none = ending(analysis.Unknown)

func (number) describe() string     { return "a number" }
func (boolean) describe() string    { return "a bool" }
func (split) describe() string      { return "a split" }
func (ending) describe() string     { return "an outcome or None" }
func (b builtin) describe() string  { return "the function " + string(b) }
func (function) describe() string   { return "a function" }
func (e *either) describe() string  { return "either " + e.yes.describe() + " or " + e.no.describe() }
func (u unknown) describe() string  { return string(u) }
func (s sequence) describe() string { return string(s.kind) }

func sequenceOf(k kind, elements ...value) sequence {
	s := sequence{kind: k, private: k == listKind}
	for _, element := range elements {
		s.items = append(s.items, item{value: shared(element)})
	}
	return s
}

// shared is a value that something else refers to as well.
func shared(v value) value {
	if s, ok := v.(sequence); ok {
		s.private = false
		return s
	}
	return v
}

// constant converts the value of a global.
func (l *lowering) constant(v starlark.Value, depth int) value {
	l.spend(1)
	k := listKind
	switch v := v.(type) {
	case script.Outcome:
		return ending(v)
	case starlark.NoneType:
		return none
	case *starlark.Function:
		return function{v}
	case starlark.Int:
		if n, fits := v.Int64(); fits {
			return number{formula.Num(n)}
		}
		return unknown("a number beyond 64 bits")
	case starlark.Bool:
		if v {
			return boolean{always}
		}
		return boolean{never}
	case starlark.Tuple:
		k = tupleKind
	case *starlark.List:
	default:
		if v.Type() != "range" {
			return unknown("a value of type " + v.Type())
		}
		k = rangeKind
	}
	if depth > maxCalls {
		l.refuse("a constant is nested too deeply")
	}
	var elements []value
	for element := range starlark.Elements(v.(starlark.Iterable)) {
		elements = append(elements, l.constant(element, depth+1))
	}
	return shared(sequenceOf(k, elements...))
}

func (l *lowering) integer(v value) *formula.Expr {
	n, ok := v.(number)
	if !ok {
		l.refuse("it has %s where a number is needed", v.describe())
	}
	return n.Expr
}

func (l *lowering) sequence(v value) sequence {
	if n, ok := v.(number); ok && n.Op == formula.Variable && slices.Contains(l.arguments, n.Name) {
		l.refuse("it uses %s as a list or a string, and plain arguments are integers", n.Name)
	}
	s, ok := v.(sequence)
	if !ok {
		l.refuse("it has %s where a list or a range is needed", v.describe())
	}
	return s
}

// known refuses a list that holds what earlier turns of a loop have added.
func (l *lowering) known(v value) sequence {
	s := l.sequence(v)
	l.spend(len(s.items))
	if slices.ContainsFunc(s.items, isEarlier) {
		l.refuse("it reads a list that the loop around it adds to")
	}
	return s
}

func (s sequence) isListOrTuple() bool { return s.kind == listKind || s.kind == tupleKind }

func (s sequence) isFixed() bool {
	return !slices.ContainsFunc(s.items, func(it item) bool { return len(it.path) > 0 || isEarlier(it) })
}

// elements are those of a sequence whose length is known.
func (l *lowering) elements(v value) []value {
	s := l.known(v)
	if !s.isFixed() {
		l.refuse("the length of %s depends on the position", s.kind)
	}
	var elements []value
	for _, it := range s.items {
		elements = append(elements, it.value)
	}
	return elements
}

// holds is a value's truth.
func (l *lowering) holds(v value) *formula.Expr {
	switch v := v.(type) {
	case boolean:
		return v.Expr
	case number:
		if v.Op == formula.Choice {
			return l.chooseCondition(v.Args[0], l.holds(number{v.Args[1]}), l.holds(number{v.Args[2]}))
		}
		return l.node("!=", v.Expr, zero)
	case *either:
		return l.chooseCondition(v.condition, l.holds(v.yes), l.holds(v.no))
	case sequence:
		return l.some(v, func(value) *formula.Expr { return always })
	}
	l.refuse("it has %s where a condition is needed", v.describe())
	return nil
}

// some is the condition that an element passes a test.
func (l *lowering) some(v value, test func(value) *formula.Expr) *formula.Expr {
	found := never
	for _, it := range l.known(v).items {
		present := always
		for _, s := range it.path {
			if s.loop != nil {
				l.refuse("it searches a list whose length depends on the position")
			}
			present = l.and(present, s.condition)
		}
		found = l.or(found, l.and(present, test(it.value)))
	}
	return found
}
