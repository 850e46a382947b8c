package app

import (
	"strings"

	"github.com/plyscope/plyscope/analysis/formula"
)

// clause is a part of a formula, and a condition for the cells that it speaks of.
type clause struct {
	text  string
	cells *formula.Expr
}

// clausesOf cuts a formula into its cases, and a condition also at its outermost || or &&. A formula of one piece has none.
func clausesOf(whole *formula.Expr, numeric bool) []clause {
	clauses := casesOf(whole, formula.Num(1), numeric)
	if len(clauses) < 2 {
		return nil
	}
	return clauses
}

// casesOf is for a part that decides the cells where reached holds.
func casesOf(part, reached *formula.Expr, numeric bool) (clauses []clause) {
	where := func(condition *formula.Expr) *formula.Expr { return formula.Apply("&&", reached, condition) }
	if !numeric && part.Op == "!" && (isJoined(part.Args[0]) || part.Args[0].Op == formula.Choice) {
		part = part.Args[0]
	}
	switch {
	case part.Op == formula.Choice:
		condition, then, otherwise := part.Args[0], part.Args[1], part.Args[2]
		first := clause{bodyOf(condition) + " ? " + bodyOf(then), where(condition)}
		if !numeric {
			first.cells = formula.Apply("&&", first.cells, then)
		}
		return append([]clause{first}, casesOf(otherwise, where(formula.Apply("!", condition)), numeric)...)
	case numeric:
		return []clause{{bodyOf(part), reached}}
	}
	for _, operand := range operandsOf(part, part.Op) {
		clauses = append(clauses, clause{bodyOf(operand), where(operand)})
	}
	return clauses
}

func isJoined(part *formula.Expr) bool { return part.Op == "||" || part.Op == "&&" }

func operandsOf(part *formula.Expr, op string) []*formula.Expr {
	if part.Op != op || !isJoined(part) {
		return []*formula.Expr{part}
	}
	return append(operandsOf(part.Args[0], op), operandsOf(part.Args[1], op)...)
}

// bodyOf leaves out the definitions of named parts.
func bodyOf(part *formula.Expr) string {
	text := part.String()
	return strings.TrimSpace(text[strings.LastIndex(text, ";")+1:])
}

// inLines gives each named part a line, and in a long formula also each of its outermost alternatives.
func inLines(whole *formula.Expr) string {
	const longestLine = 40
	body := bodyOf(whole)
	parts := strings.ReplaceAll(strings.TrimSuffix(whole.String(), body), "; ", ";\n")
	if len(body) <= longestLine {
		return parts + body
	}
	lines, depth := []byte(body), 0
	if whole.Op == "!" {
		depth = -1
	}
	for i, char := range lines {
		switch {
		case char == '(':
			depth++
		case char == ')':
			depth--
		case depth == 0 && (strings.HasSuffix(body[:i], "||") || strings.HasSuffix(body[:i], ":")):
			lines[i] = '\n'
		}
	}
	return parts + string(lines)
}
