package formula

import (
	"cmp"
	"fmt"

	"github.com/plyscope/plyscope/internal/words"
)

// check refuses unknown names, wrong calls, and what C++ and Python read differently.
func (e *Expr) check(variables []string) error {
	wanted := operations[e.at.text].arguments
	switch {
	case e.Op == Named, e.Op == Variable && e.Value >= 0:
	case e.Op == Variable && wanted > 0:
		return e.at.refuse("needs its arguments in parentheses")
	case e.Op == Variable:
		return e.at.refuse("is not a variable: use " + cmp.Or(words.List(variables, "or"), "numbers"))
	case wanted == 1 && len(e.Args) != 1:
		return e.at.refuse("takes one argument")
	case wanted == 2 && len(e.Args) < 2:
		return e.at.refuse("takes two or more arguments")
	}
	for _, operand := range e.Args {
		if err := e.checkGrouping(operand); err != nil {
			return err
		}
	}
	for i, operand := range e.Args {
		// As a number, "n or m" is one of the operands in Python, and 0 or 1 in C++.
		at, asNumber := operand.at, !e.isLogical() && (e.Op != Choice || i > 0)
		if asNumber && (at.text == "and" || at.text == "or") && !operand.isZeroOrOne() {
			return at.refuse("gives different numbers in python and c++: compare each side, as in n != 0")
		}
		if err := operand.check(variables); err != nil {
			return err
		}
	}
	return nil
}

// checkGrouping refuses an operand without parentheses that a reader could group in another way.
func (e *Expr) checkGrouping(inner *Expr) error {
	mixed := func(mend string) error {
		return inner.at.refuse(fmt.Sprintf("is ambiguous beside %q: add parentheses, as in %s", e.at.text, mend))
	}
	switch {
	case inner.grouped || e.isAny("&&", "||", Choice, Named) || operations[e.Op].arguments > 0:
	case inner.at.text == "not":
		return inner.at.refuse("may deny more than its parentheses: write (not (a)) == b or not (a == b)")
	case operations[inner.Op].precedence == 0:
	case e.isComparison() && inner.isComparison():
		return e.at.refuse("chains two comparisons: write 1 < n && n < 5, or put one in parentheses")
	case e.Op != inner.Op && (e.Op == "^" || inner.Op == "^"):
		return mixed("(n ^ m) != 0, where ^ is xor and not a power")
	case e.Op != inner.Op && (e.isBitwise() || inner.isBitwise()):
		return mixed("(n & 1) == 0")
	case inner.Op == "mod" && !e.isComparison():
		// In mathematics, mod takes in the whole sum or product.
		return mixed("(n + m) mod (k + 1)")
	}
	return nil
}

func (e *Expr) isZeroOrOne() bool {
	switch e.Op {
	case "&&", "||":
		return e.Args[0].isZeroOrOne() && e.Args[1].isZeroOrOne()
	case Choice:
		return e.Args[1].isZeroOrOne() && e.Args[2].isZeroOrOne()
	case Named:
		return e.Args[0].isZeroOrOne()
	}
	return e.isComparison() || e.Op == "!" || e.at.text == "true" || e.at.text == "false"
}

func (e *Expr) isLogical() bool { return e.Op == "&&" || e.Op == "||" || e.Op == "!" }

func (e *Expr) isComparison() bool { return operations[e.Op].precedence == comparison }

func (e *Expr) isBitwise() bool { return e.isAny("&", "|", "^", "<<", ">>") }
