package formula

// parser reads words into a tree, by precedence climbing.
type parser struct {
	last word
	rest []word // ends with the zero word
}

func (p *parser) peek() word { return p.rest[0] }

func (p *parser) take() word {
	p.last, p.rest = p.rest[0], p.rest[1:]
	return p.last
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
		return &Expr{Op: next.op, Args: []*Expr{{Op: Number}, operand}, at: next, grouped: true}, err
	case "!":
		operand, err := p.unary()
		return &Expr{Op: next.op, Args: []*Expr{operand}, at: next}, err
	case "(":
		return p.group(next, ")")
	case Number, Variable:
		if p.peek().op == "(" {
			return p.call(next)
		}
		return &Expr{Op: next.op, Value: next.value, Name: next.name, at: next}, nil
	default:
		return nil, next.refuse("needs a value before it")
	}
}

// group = '(' binary ')'
//
// A whole formula is a group too, with the zero word at both ends.
func (p *parser) group(opening word, closing string) (*Expr, error) {
	inner, err := p.binary(disjunction)
	if err != nil {
		return nil, err
	}
	inner.grouped = true
	return inner, p.close(closing, opening)
}

// call = NAME '(' binary {',' binary} ')'
func (p *parser) call(name word) (*Expr, error) {
	if operations[name.text].arguments == 0 {
		return nil, name.refuse("is not a function: write * for a product, or use min, max, abs, gcd or isqrt")
	}
	call, opening := &Expr{Op: name.text, at: name}, p.peek()
	for len(call.Args) == 0 || p.peek().op == "," {
		p.take()
		argument, err := p.binary(disjunction)
		if err != nil {
			return nil, err
		}
		call.Args = append(call.Args, argument)
	}
	return call, p.close(")", opening)
}

// close takes the word that must follow a whole expression.
func (p *parser) close(wanted string, opening word) error {
	switch found := p.take(); found.op {
	case wanted:
		return nil
	case "":
		return opening.refuse("is never closed")
	case ")":
		return found.refuse("closes nothing")
	case ",":
		return found.refuse("is not between a function's arguments: join conditions with && or ||, and write 1000 without a comma")
	default:
		return found.refuse("needs an operator before it, such as * or &&")
	}
}
