package formula

import (
	"slices"
	"strconv"
	"strings"
)

// String writes the formula on one line, so that Parse reads the same tree. A part whose name is taken gets another.
func (e *Expr) String() string {
	parts, body := e.definitions("; ")
	return parts + body.Body()
}

// Body is String without the definitions of the named parts.
func (e *Expr) Body() string { return likeCPP.write(e) }

// Lines is String with a line for each named part and, if the body is long, for each of its outermost alternatives.
func (e *Expr) Lines() string {
	const longestLine = 40
	parts, body := e.definitions(";\n")
	if len(body.Body()) <= longestLine {
		return parts + body.Body()
	}
	return parts + body.alternatives()
}

// definitions writes the named parts, and returns the formula with their final names.
func (e *Expr) definitions(end string) (string, *Expr) {
	parts := newPartList(e.variableNames())
	body := parts.collect(e)
	var text strings.Builder
	for _, part := range parts.inOrder {
		text.WriteString(part.Name + " = " + part.Args[0].Body() + end)
	}
	return text.String(), body
}

func (e *Expr) alternatives() string {
	switch {
	case e.Op == "!" && e.encloses(0):
		return "!(" + e.Args[0].alternatives() + ")"
	case e.Op == Choice:
		return likeCPP.operand(e, 0) + " ? " + likeCPP.operand(e, 1) + " :\n" + e.Args[2].alternatives()
	case e.Op == "||" && e.Args[0].Op == "||":
		return e.Args[0].alternatives() + " ||\n" + likeCPP.operand(e, 1)
	case e.Op == "||":
		return likeCPP.operand(e, 0) + " ||\n" + likeCPP.operand(e, 1)
	}
	return e.Body()
}

func (e *Expr) variableNames() (names []string) {
	if e.Op == Variable {
		return []string{e.Name}
	}
	for _, arg := range e.Args {
		names = append(names, arg.variableNames()...)
	}
	return names
}

// partList holds a formula's named parts, each once, and after those that it uses.
type partList struct {
	inOrder      []*Expr
	byDefinition map[[2]string]*Expr
	taken        map[string]bool
}

func newPartList(taken []string) *partList {
	list := &partList{byDefinition: map[[2]string]*Expr{}, taken: map[string]bool{}}
	for _, name := range taken {
		list.taken[name] = true
	}
	return list
}

// collect adds a formula's parts, and returns it with their final names.
func (l *partList) collect(e *Expr) *Expr {
	result := e.WithArgs(l.collect)
	if e.Op != Named {
		return result
	}
	definition := [2]string{e.Name, likeCPP.write(result.Args[0])}
	if l.byDefinition[definition] == nil {
		result.Name = l.claim(e.Name)
		l.byDefinition[definition] = result
		l.inOrder = append(l.inOrder, result)
	}
	return l.byDefinition[definition]
}

// claim takes a name, or the first of name2, name3 and so on that is free.
func (l *partList) claim(wanted string) string {
	name := wanted
	for i := 2; l.taken[name]; i++ {
		name = wanted + strconv.Itoa(i)
	}
	l.taken[name] = true
	return name
}

// notation is how conditions and choices are spelt.
type notation uint8

const (
	likeCPP notation = iota
	likePython
)

func (n notation) spell(op string) string {
	word, differs := map[string]string{"&&": "and", "||": "or", "!": "not "}[op]
	if n == likePython && differs {
		return word
	}
	return op
}

// write gives a named part as its name.
func (n notation) write(e *Expr) string {
	switch {
	case e.Op == Number:
		return strconv.FormatInt(e.Value, 10)
	case e.Op == Variable || e.Op == Named:
		return e.Name
	case e.Op == Choice && n == likePython:
		return n.operand(e, 1) + " if " + n.operand(e, 0) + " else " + n.operand(e, 2)
	case e.Op == Choice:
		return n.operand(e, 0) + " ? " + n.operand(e, 1) + " : " + n.operand(e, 2)
	case e.Op == "!":
		return n.spell(e.Op) + n.operand(e, 0)
	case e.isNegation():
		return "-" + n.operand(e, 1)
	case e.isBinary():
		return n.operand(e, 0) + " " + n.spell(e.Op) + " " + n.operand(e, 1)
	}
	var args []string
	for _, arg := range e.Args {
		args = append(args, n.write(arg))
	}
	return e.Op + "(" + strings.Join(args, ", ") + ")"
}

func (n notation) operand(e *Expr, index int) string {
	if e.encloses(index) {
		return "(" + n.write(e.Args[index]) + ")"
	}
	return n.write(e.Args[index])
}

// encloses reports whether an operand needs parentheses: for Parse, for C++ or Python, or for a reader.
func (e *Expr) encloses(index int) bool {
	inner := e.Args[index]
	switch {
	case inner.Op == Choice:
		return e.Op != Choice || index < 2
	case e.Op == Choice:
		return false
	case inner.Op == "!":
		return !e.isLogical()
	case inner.isNegation():
		return e.isNegation()
	case !inner.isBinary():
		return false
	case !e.isBinary():
		return true
	case e.isLogical():
		return inner.isLogical() && (inner.Op != e.Op || index > 0)
	case e.Op != inner.Op && (e.isBitwise() || inner.isBitwise()), inner.Op == "mod" && !e.isComparison(), inner.isComparison():
		return true
	}
	// Operators of one precedence group from the left.
	return operations[inner.Op].precedence < operations[e.Op].precedence+index
}

// isNegation reports whether the formula is written -a.
func (e *Expr) isNegation() bool { return e.Op == "-" && e.Args[0].isZero() && e.Args[1].Op != Number }

func (e *Expr) isZero() bool { return e.Op == Number && e.Value == 0 }

func (e *Expr) isBinary() bool { return operations[e.Op].precedence > 0 && !e.isNegation() }

func (e *Expr) isAny(ops ...string) bool { return slices.Contains(ops, e.Op) }
