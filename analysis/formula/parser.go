package formula

import "slices"

// parser reads words into a tree, by precedence climbing.
type parser struct {
	last word
	rest []word // ends with the zero word

	parts []*part
	size  int // of the statement being read, in words, with its named parts written out
}

// part is what a name was given to.
type part struct {
	named *Expr
	size  int
	used  bool
}

const useEquals = "does not compare: write =="

func (p *parser) peek() word { return p.rest[0] }

func (p *parser) take() word {
	p.last, p.rest = p.rest[0], p.rest[1:]
	p.size++
	return p.last
}

func (p *parser) atNewLine() bool { return p.peek().line > p.last.line }

// formula = {definition} choice [';']
func (p *parser) formula() (*Expr, error) {
	for p.peek().op == Variable && p.rest[1].op == "=" {
		if err := p.definition(); err != nil {
			return nil, err
		}
	}
	p.size = 0
	tree, err := p.choice()
	if err != nil {
		return nil, err
	}
	if p.peek().op == ";" && p.rest[1].op == "" {
		p.take()
	}
	if err := p.close("", word{}); err != nil {
		return nil, err
	}
	for _, part := range p.parts {
		if !part.used {
			return nil, part.named.at.refuse("names a part that is never used: to compare, write ==")
		}
	}
	return tree, nil
}

// definition = NAME '=' choice (';' | LINE_END)
//
// From there on, the name hides a variable or an earlier part that has it.
func (p *parser) definition() error {
	name, equals := p.take(), p.take()
	p.size = 0
	value, err := p.choice()
	if err != nil {
		return err
	}
	if p.peek().op != "" && (p.peek().op == ";" || !p.atNewLine()) {
		if err := p.close(";", equals); err != nil {
			return err
		}
	}
	if p.peek().op == "" {
		return equals.refuse(useEquals)
	}
	named := &Expr{Op: Named, Name: name.spelling(), Args: []*Expr{value}, at: name}
	p.parts = append(p.parts, &part{named: named, size: p.size})
	return nil
}

// choice = binary ['?' choice ':' choice | 'if' choice 'else' choice]
func (p *parser) choice() (*Expr, error) {
	first, err := p.binary(disjunction)
	if err != nil || p.peek().op != "?" && p.peek().op != "if" {
		return first, err
	}
	at := p.take()
	second, err := p.choice()
	if err != nil {
		return nil, err
	}
	divider := ":"
	if at.op == "if" {
		first, second, divider = second, first, "else"
	}
	if p.take().op != divider {
		return nil, at.refuse("needs a second case: write c ? a : b, or a if c else b")
	}
	third, err := p.choice()
	return &Expr{Op: Choice, Args: []*Expr{first, second, third}, at: at}, err
}

// binary = unary {OPERATOR unary}
//
// It stops at an operator of a precedence below least. Those of one precedence group from the left.
func (p *parser) binary(least int) (*Expr, error) {
	left, err := p.unary()
	for err == nil && operations[p.peek().op].precedence >= least {
		at := p.take()
		var right *Expr
		right, err = p.binary(operations[at.op].precedence + 1)
		left = &Expr{Op: at.op, Args: []*Expr{left, right}, at: at}
	}
	return left, err
}

// unary = ('+' | '-' | '!') unary | 'not' group | group | call | NUMBER | NAME
func (p *parser) unary() (*Expr, error) {
	next := p.peek()
	switch {
	case next.op == "":
		return nil, p.last.refuse("needs a value after it")
	case p.last.text == "not" && next.op != "(":
		return nil, p.last.refuse("needs parentheses round all that it denies, as in not (n == m)")
	}
	switch p.take().op {
	case "+", "-":
		operand, err := p.unary()
		if err == nil && next.op == "-" && operand.Op == Number {
			return Num(-operand.Value), nil
		}
		return &Expr{Op: next.op, Args: []*Expr{{Op: Number}, operand}, at: next, grouped: true}, err
	case "!":
		operand, err := p.unary()
		return &Expr{Op: next.op, Args: []*Expr{operand}, at: next}, err
	case "(":
		return p.group(next)
	case Number, Variable:
		if p.peek().op == "(" && (!p.atNewLine() || operations[next.text].arguments > 0) {
			return p.call(next)
		}
		return p.leaf(next)
	default:
		return nil, next.refuse("needs a value before it")
	}
}

// leaf is a number, a variable, or the latest part that has the word as its name.
func (p *parser) leaf(w word) (*Expr, error) {
	for _, part := range slices.Backward(p.parts) {
		if part.named.Name != w.spelling() {
			continue
		}
		part.used = true
		p.size += part.size
		if p.size > maxWords {
			return nil, w.refuse("makes the formula too long, once its named parts are written out")
		}
		return part.named, nil
	}
	return &Expr{Op: w.op, Value: w.value, Name: w.name, at: w}, nil
}

// group = '(' choice ')'
func (p *parser) group(opening word) (*Expr, error) {
	inner, err := p.choice()
	if err != nil {
		return nil, err
	}
	inner.grouped = true
	return inner, p.close(")", opening)
}

// call = NAME '(' choice {',' choice} ')'
func (p *parser) call(name word) (*Expr, error) {
	if operations[name.text].arguments == 0 {
		return nil, name.refuse("is not a function: write * for a product, or use min, max, abs, gcd or isqrt")
	}
	call, opening := &Expr{Op: name.text, at: name}, p.peek()
	for len(call.Args) == 0 || p.peek().op == "," {
		p.take()
		argument, err := p.choice()
		if err != nil {
			return nil, err
		}
		call.Args = append(call.Args, argument)
	}
	return call, p.close(")", opening)
}

// close takes the word that must follow a whole expression.
func (p *parser) close(wanted string, opening word) error {
	found := p.take()
	switch found.op {
	case wanted:
		return nil
	case "":
		return opening.refuse("is never closed")
	case ")":
		return found.refuse("closes nothing")
	case "=":
		return found.refuse(useEquals)
	case ";":
		return found.refuse("may only end a named part, as in a = n - 1; a % 2 == 0: join conditions with && or ||")
	case ":", "else":
		return found.refuse("belongs to no choice: write c ? a : b, or a if c else b")
	case ",":
		return found.refuse("is not between a function's arguments: join conditions with && or ||, and write 1000 without a comma")
	default:
		return found.refuse("needs an operator before it, such as * or &&")
	}
}
