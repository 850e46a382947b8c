package formula

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Function is a formula as source code, which gives the value of Compile wherever that has one.
type Function struct {
	Name       string
	Parameters []string // the formula's variables, by index
	// Given, if set, holds for every call. Knowing that nothing is negative makes the code plainer.
	Given *Expr
	// Asserted are conditions that the function checks first, unless Given makes that needless.
	Asserted []*Expr
	Body     *Expr
	// Numeric is set if the function returns the formula's number, and not whether it is true.
	Numeric bool
}

// CPP writes the function in C++17, after the headers and helpers that it needs.
func (f Function) CPP() string {
	s := f.translate(cpp)
	var parameters []string
	for _, name := range s.parameters {
		parameters = append(parameters, "long long "+name)
	}
	s.line("%s %s(%s) {", cppType(!f.Numeric), f.Name, strings.Join(parameters, ", "))
	for _, condition := range s.asserted {
		s.imports["#include <cassert>"] = true
		s.line("    assert(%s);", s.write(condition))
	}
	for _, part := range s.parts.inOrder {
		s.line("    %s %s = %s;", cppType(part.isCondition()), part.Name, s.write(part.Args[0]))
	}
	body := s.body
	for ; body.Op == Choice; body = body.Args[2] {
		s.line("    if (%s) return %s;", s.write(body.Args[0]), s.wrap(body.Args[1]))
	}
	s.line("    return %s;\n}", s.wrap(body))
	return s.text("\n")
}

func cppType(isCondition bool) string {
	if isCondition {
		return "bool"
	}
	return "long long"
}

// Python writes the function in Python 3.9, after the imports and helpers that it needs.
func (f Function) Python() string {
	s := f.translate(python)
	s.line("def %s(%s):", f.Name, strings.Join(s.parameters, ", "))
	for _, condition := range s.asserted {
		s.line("    assert %s", s.write(condition))
	}
	for _, part := range s.parts.inOrder {
		s.line("    %s = %s", part.Name, s.write(part.Args[0]))
	}
	body := s.body
	for ; body.Op == Choice; body = body.Args[2] {
		s.line("    if %s:\n        return %s", s.write(body.Args[0]), s.wrap(body.Args[1]))
	}
	s.line("    return %s", s.wrap(body))
	return s.text("\n\n")
}

// source is a function on its way into a language.
type source struct {
	*language
	bounds           bounds
	parameters       []string
	parts            *partList
	asserted         []*Expr
	body             *Expr
	imports, helpers map[string]bool
	lines            strings.Builder
}

func (f Function) translate(to *language) *source {
	s := &source{
		language: to, bounds: boundsGiven(f.Given, len(f.Parameters)), parts: newPartList(append(strings.Fields(to.reserved), f.Name)),
		imports: map[string]bool{}, helpers: map[string]bool{},
	}
	for _, name := range f.Parameters {
		s.parameters = append(s.parameters, s.parts.claim(name))
	}
	for _, condition := range f.Asserted {
		if !s.bounds.imply(condition) {
			s.asserted = append(s.asserted, s.condition(condition.Unnamed()))
		}
		s.bounds.assume(condition)
	}
	if f.Numeric {
		s.body = s.parts.collect(s.number(f.Body))
	} else {
		s.body = s.parts.collect(s.condition(f.Body))
	}
	return s
}

func (s *source) line(format string, args ...any) { fmt.Fprintf(&s.lines, format+"\n", args...) }

// text has a gap between the imports, each helper and the function.
func (s *source) text(gap string) string {
	blocks := slices.Sorted(maps.Keys(s.helpers))
	if len(s.imports) > 0 {
		blocks = slices.Insert(blocks, 0, strings.Join(slices.Sorted(maps.Keys(s.imports)), "\n"))
	}
	return strings.Join(append(blocks, s.lines.String()), "\n"+gap)
}

// wrap writes a long condition with a clause on each line.
func (s *source) wrap(e *Expr) string {
	const widest = 88
	text, op := s.write(e), e.Op
	if len(text) <= widest || !e.isAny("&&", "||") {
		return text
	}
	text = ""
	for ; e.Args[0].Op == op; e = e.Args[0] {
		text = "\n        " + s.spell(op) + " " + s.operand(e, 1) + text
	}
	return fmt.Sprintf(s.wrapped, s.operand(e, 0)+"\n        "+s.spell(op)+" "+s.operand(e, 1)+text)
}

// condition translates a formula whose truth is wanted.
func (s *source) condition(e *Expr) *Expr {
	switch {
	case e.Op == Number:
		return Var(s.truths[oneIf(e.Value != 0)], 0)
	case e.Op == "!" && !e.Args[0].isCondition():
		return s.condition(Apply("==", e.Args[0], Num(0)))
	case e.isLogical(), e.Op == Choice:
		return e.WithArgs(s.condition)
	case e.isAny("==", "!=") && e.Args[0].isAny("%", "mod") && e.Args[1].isZero():
		// Whether a remainder is 0 does not depend on rounding.
		return Apply(e.Op, s.arithmetic(Apply("%", e.Args[0].WithArgs(s.number).Args...)), e.Args[1])
	case e.isComparison():
		return e.WithArgs(s.number)
	case e.isCondition():
		return s.named(e, s.condition)
	}
	return s.condition(Apply("!=", e, Num(0)))
}

// number translates a formula whose value is wanted.
func (s *source) number(e *Expr) *Expr {
	switch {
	case e.isCondition():
		return Apply("int", s.condition(e))
	case e.Op == Number:
		return e
	case e.Op == Variable:
		return Var(s.parameters[e.Value], 0)
	case e.Op == Named:
		return s.named(e, s.number)
	case e.Op == Choice:
		return Apply(Choice, s.condition(e.Args[0]), s.number(e.Args[1]), s.number(e.Args[2]))
	}
	result := e.WithArgs(s.number)
	own, differs := s.operators[e.Op]
	if !differs {
		return s.arithmetic(result)
	}
	if own.ifNotNegative != "" && s.bounds.least(e.Args[0]) >= 0 && s.bounds.least(e.Args[1]) >= 0 {
		own = spelling{op: own.ifNotNegative}
	}
	if own.imports != "" {
		s.imports[own.imports] = true
	}
	if own.helper != "" {
		s.helpers[own.helper] = true
	}
	result.Op = own.op
	return s.arithmetic(result)
}

// named keeps a part's name only if it is harmless to compute that part first, whether it is needed or not.
func (s *source) named(e *Expr, translate func(*Expr) *Expr) *Expr {
	if s.bounds.mayFail(e) {
		return translate(e.Args[0])
	}
	return e.WithArgs(translate)
}
