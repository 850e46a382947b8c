package app

import "github.com/plyscope/plyscope/analysis/formula"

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
		first := clause{condition.Body() + " ? " + then.Body(), where(condition)}
		if !numeric {
			first.cells = formula.Apply("&&", first.cells, then)
		}
		return append([]clause{first}, casesOf(otherwise, where(formula.Apply("!", condition)), numeric)...)
	case numeric:
		return []clause{{part.Body(), reached}}
	}
	for _, operand := range operandsOf(part, part.Op) {
		clauses = append(clauses, clause{operand.Body(), where(operand)})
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
