package lower_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
)

// grammar writes rule files in n and m. Many are not plain, or fail, in the ways that lowering must notice.
var grammar = map[string][]string{
	"file": {`STEPS = [(1, 0), (2, -1), (0, 3)]
K = 3
def helper(n, m = 2):
    x, y = n, <small>
    if <condition>:
        return <number>
    x = <simple>
    return <simple>
def some(n, m):
    x, y = m, n
    return [<option> for y in <range>]
def valid(n, m):
    x, y = 1, m
    return <validity>
def result(n, m):
    x, y = n, 2
    <ending>
def moves(n, m):
    x, y = n, m
    out, other = [], [(0, 0)]
    <block>
    <statement>
    return <returned>
`},
	"validity": {"True", "min(n, m) >= -1", "bool(<condition>)", "<condition>"},
	"ending":   {"pass", "return LOSS if <condition> else None", "if <condition>:\n    return WIN\nelif n == 4:\n    return DRAW"},
	"returned": {"out", "out", "out + other", "out + <list>", "[p for p in out if p[0] != <simple>]", "out if <condition> else other"},
	"block":    {"<statement>", "<statement>\n<statement>"},
	"statement": {
		"out.append(<option>)", "out.append(<option>)", "x = <number>", "y = <number>", "x += <simple>", "x, y = y, <simple>",
		"if <condition>:\n    <block>", "if <condition>:\n    <block>\nelse:\n    <block>", "if <condition>:\n    return <returned>",
		"for <variable> in <numbers>:\n    <turn>", "for <variable> in <numbers>:\n    <turn>\n    out.append(<option>)",
		"for x, y in <pairs>:\n    <turn>", "<sharing>", "out += <list>", "out.extend(<list>)",
	},
	"sharing":  {"other = out", "other = out + []", "other = list(out)", "out = out + other", "other.append(<option>)", "out = other", "other, y = out, 1"},
	"turn":     {"<block>", "if <condition>:\n    <leave>\n<statement>", "y = <simple>\nout.append(<option>)"},
	"leave":    {"continue", "continue", "break", "y = 1\ncontinue", "out.append(<option>)\ncontinue"},
	"variable": {"x", "x", "y", "_"},
	"list": {
		"[<option>, <option>]", "[<option> for x in <numbers> if <condition>]", "[<option> for x in <numbers> for y in <range>]",
		"[<option> for x, y in <pairs>]", "some(<simple>, <simple>)", "([<option>] if <condition> else [])", "other",
	},
	"pairs":   {"STEPS", "[(<simple>, m), (n, <simple>)]", "zip((1, n), [m, 2])", "other", "some(n, m)"},
	"numbers": {"<range>", "<range>", "[1, <simple>]", "(K, 2)", "divisors(<simple>)", "[y for y in range(n) if <condition>]"},
	"range":   {"range(<simple>)", "range(1, <number>)", "range(<simple>, -1, -2)", "range(<small>, <simple>, 2)", "range(3)"},
	"option": {
		"(<number>, <simple>)", "(n - x, m - y)", "(x, y)", "[<simple>, <number>]", "((x, m) if <condition> else (n, y))",
		"tuple(sorted((x, <simple>)))", "(split((x, 1), (y, 0)) if <condition> else (0, x))",
	},
	"condition": {
		"<simple> <comparison> <simple>", "<number> <comparison> <simple>", "<number>", "not <simple>", "(<condition> and <condition>)",
		"(<condition> or <condition>)", "<simple> in <members>", "<simple> not in <members>", "(x, y) == (n, <simple>)",
		"(x > 0) == (y > 0)", "any([x > z for z in (n, m) if z != 1])", "all([x, <simple>])", "max(x, y) < 3",
	},
	"members":    {"[1, 3, m]", "(0, K)", "range(1, 5)", "range(m, -2, -2)", "range(-1, n, 3)"},
	"comparison": {"<", "<=", ">", ">=", "==", "!="},
	"number": {
		"<simple>", "(<simple> <operator> <simple>)", "(<number> <operator> <small>)", "(<number> if <condition> else <simple>)",
		"(<simple> and <number>)", "(<simple> or <simple>)", "min(<simple>, <number>)", "max([x, y, <simple>])", "abs(<number>)",
		"gcd(x, <simple>)", "isqrt(<simple>)", "-<simple>", "~<simple>", "int(x < y)", "sum([x, <simple>])", "xor((x, y))", "helper(<simple>)",
	},
	"operator": {"+", "-", "+", "-", "*", "//", "%", "&", "|", "^", "<<", ">>"},
	"simple":   {"n", "m", "x", "y", "x", "y", "<small>", "(n - 1)", "K"},
	"small":    {"0", "1", "2", "3"},
}

var symbol = regexp.MustCompile(`<[a-z]+>`)

// randomRules expands the grammar. Deep down it takes each first choice, which ends.
func randomRules(random *rand.Rand, name string, depth int) string {
	choice := grammar[name][0]
	if depth < 7 || name == "simple" || name == "small" {
		choice = grammar[name][random.IntN(len(grammar[name]))]
	}
	lines := strings.Split(choice, "\n")
	for i, line := range lines {
		indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
		lines[i] = symbol.ReplaceAllStringFunc(line, func(found string) string {
			return strings.ReplaceAll(randomRules(random, strings.Trim(found, "<>"), depth+1), "\n", "\n"+indent)
		})
	}
	return strings.Join(lines, "\n")
}
