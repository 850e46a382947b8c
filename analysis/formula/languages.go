package formula

import "strconv"

// language is all in which C++ and Python differ within an expression.
type language struct {
	notation
	truths    [2]string
	wrapped   string // the format of an expression of several lines
	reserved  string // names that a variable cannot have
	operators map[string]spelling
	// arithmetic adapts an operator or a function whose arguments are translated.
	arithmetic func(*Expr) *Expr
}

// spelling is an operator or a function in a language. ifNotNegative is a plainer one, where no operand is below 0.
type spelling struct{ op, ifNotNegative, imports, helper string }

var cpp = &language{
	notation: likeCPP, truths: [...]string{"false", "true"}, wrapped: "%s", arithmetic: inLongLong,
	reserved: `alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept const consteval
		constexpr constinit continue decltype default delete do double else enum explicit export extern false float for friend goto if
		inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register requires
		return short signed sizeof static struct switch template this throw true try typedef typeid typename typeof union unsigned using
		virtual void volatile while xor xor_eq errno linux unix stdin stdout stderr EOF NAN NULL floor_div floor_mod isqrt`,
	operators: map[string]spelling{
		"abs": {op: "std::abs", imports: "#include <cstdlib>"},
		"min": {op: "std::min", imports: "#include <algorithm>"},
		"max": {op: "std::max", imports: "#include <algorithm>"},
		"gcd": {op: "std::gcd", imports: "#include <numeric>"},
		"//": {op: "floor_div", ifNotNegative: "/", helper: `long long floor_div(long long a, long long b) {
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}`},
		"mod": {op: "floor_mod", ifNotNegative: "%", helper: `long long floor_mod(long long a, long long b) {
    return a % b != 0 && (a < 0) != (b < 0) ? a % b + b : a % b;
}`},
		"isqrt": {op: "isqrt", imports: "#include <cmath>", helper: `long long isqrt(long long a) {
    long long root = std::sqrt(a);
    return root * root > a ? root - 1 : root;
}`},
	},
}

var python = &language{
	notation: likePython, truths: [...]string{"False", "True"}, wrapped: "(\n        %s\n    )", arithmetic: func(e *Expr) *Expr { return e },
	reserved: `False None True and as assert async await break class continue def del elif else except finally for from global if
		import in is lambda nonlocal not or pass raise return try while with yield abs int math max min div_to_zero rem_to_zero`,
	operators: map[string]spelling{
		"mod":   {op: "%"},
		"gcd":   {op: "math.gcd", imports: "import math"},
		"isqrt": {op: "math.isqrt", imports: "import math"},
		"/": {op: "div_to_zero", ifNotNegative: "//", helper: `def div_to_zero(a, b):
    return a // b if (a < 0) == (b < 0) else -(-a // b)`},
		"%": {op: "rem_to_zero", ifNotNegative: "%", helper: `def rem_to_zero(a, b):
    return a % abs(b) if a >= 0 else -(-a % abs(b))`},
	},
}

// inLongLong makes C++ compute in 64 bits, and gives its functions two arguments at most, of one type.
func inLongLong(e *Expr) *Expr {
	switch {
	case e.isNegation():
	case e.isBinary() && (e.isAny("<<", ">>") || e.Args[1].isInt()):
		e.Args[0] = e.Args[0].widened()
	case e.isAny("std::min", "std::max", "std::gcd"):
		result := e.Args[0].widened()
		for _, next := range e.Args[1:] {
			result = Apply(e.Op, result, next.widened())
		}
		return result
	case e.Op == "std::abs":
		return e.WithArgs((*Expr).widened)
	}
	return e
}

// isInt reports whether a number in C++ may have another type than long long.
func (e *Expr) isInt() bool {
	return e.isAny(Number, "int") || e.isNegation() && e.Args[1].isInt() || e.Op == Choice && e.Args[1].isInt() && e.Args[2].isInt()
}

func (e *Expr) widened() *Expr {
	switch {
	case e.Op == Number:
		return Var(strconv.FormatInt(e.Value, 10)+"LL", 0)
	case e.Op == "int":
		return Apply("(long long)", e.Args[0])
	case e.isInt():
		return Apply("(long long)", e)
	}
	return e
}
