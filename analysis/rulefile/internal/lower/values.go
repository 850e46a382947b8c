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
	// unknown stands for a value that cannot be told, and says what it is. To use it is to be refused.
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

// merge is yes if the condition holds, and else no. A nil is a variable that has not been set.
func (l *lowering) merge(condition *formula.Expr, yes, no value) value {
	l.spend(1)
	if yes == nil || no == nil {
		return unknown("a variable that is not always set")
	}
	switch yes := yes.(type) {
	case number:
		if no, ok := no.(number); ok {
			return number{l.choose(condition, yes.Expr, no.Expr)}
		}
	case boolean:
		if no, ok := no.(boolean); ok {
			return boolean{l.chooseCondition(condition, yes.Expr, no.Expr)}
		}
	case sequence:
		if no, ok := no.(sequence); ok {
			return l.mergeSequences(condition, yes, no)
		}
	}
	if identical(yes, no) {
		return yes
	}
	l.spend(len(yes.describe()) + len(no.describe())) // as the size of each, written out
	return &either{condition, shared(yes), shared(no)}
}

func (l *lowering) mergeSequences(condition *formula.Expr, yes, no sequence) value {
	merged := sequence{kind: yes.kind, private: yes.private && no.private}
	if yes.kind != no.kind {
		merged.kind = mixedKind
	}
	if yes.kind == tupleKind && yes.isFixed() && no.isFixed() && len(yes.items) == len(no.items) {
		for i, it := range yes.items {
			merged.items = append(merged.items, item{value: l.merge(condition, it.value, no.items[i].value)})
		}
		return merged
	}
	common := 0
	for common < min(len(yes.items), len(no.items)) && identicalItems(yes.items[common], no.items[common]) {
		common++
	}
	merged.items = l.join(
		yes.items[:common],
		l.under(step{condition: condition}, yes.items[common:]),
		l.under(step{condition: l.not(condition)}, no.items[common:]),
	)
	return merged
}

func (l *lowering) join(parts ...[]item) []item {
	items := slices.Concat(parts...)
	if len(items) > maxItems {
		l.refuse("a list grows too large when loops are written out")
	}
	l.spend(len(items) / 16)
	return items
}

// under puts a step before the path of each item.
func (l *lowering) under(first step, items []item) []item {
	var result []item
	for _, it := range items {
		l.spend(len(it.path) + 1)
		l.checkNotWithin(first, it.path)
		result = append(result, item{append([]step{first}, it.path...), it.value})
	}
	return result
}

// checkNotWithin refuses a loop within itself, where its variable would have two meanings.
func (l *lowering) checkNotWithin(s step, path []step) {
	if s.loop != nil && slices.Contains(path, s) {
		l.refuse("it goes through a list within a loop over the same list")
	}
}

func identicalItems(a, b item) bool {
	return slices.Equal(a.path, b.path) && identical(a.value, b.value)
}

// identical tells that one value is a copy of the other, which is quicker than to tell that they are equal.
func identical(a, b value) bool {
	switch a := a.(type) {
	case sequence:
		b, ok := b.(sequence)
		return ok && a.kind == b.kind && a.private == b.private && a.span == b.span && isOneSlice(a.items, b.items)
	case split:
		b, ok := b.(split)
		return ok && isOneSlice(a, b)
	}
	return a == b
}

func isOneSlice[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }
