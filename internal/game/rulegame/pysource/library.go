package pysource

import (
	"maps"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/internal/game/question"
)

// alike are the built-in names that need no definition in Python.
const alike = `None True False abs all any bool chr dict enumerate float int len list max min ord print range reversed set sorted str sum tuple zip`

// builtin is a name that rule files have, in Python.
type builtin struct {
	name, imports, code string
	needs               []string
}

// library has each name after those that it needs.
var library = []builtin{
	{name: "_tokens", imports: "import sys", code: "_tokens = sys.stdin.read().split()[::-1]"},
	{name: "read", needs: []string{"_tokens"}, code: "def read(low, high):\n    return int(_tokens.pop())"},
	{name: "readln", needs: []string{"_tokens"}, code: "def readln(low, high):\n    return int(_tokens.pop())"},
	{name: "read_list", needs: []string{"_tokens"}, code: "def read_list(count, low, high):\n    return [int(_tokens.pop()) for _ in range(int(count))]"},
	{name: "read_word", needs: []string{"_tokens"}, code: "def read_word(letters, shortest, longest):\n    return _tokens.pop()"},
	{name: "more", needs: []string{"_tokens"}, code: `def more(last=""):
    ending = last.split()[::-1]
    if ending and _tokens[-len(ending):] == ending:
        del _tokens[-len(ending):]
        return False
    return len(_tokens) > 0`},
	{name: "require", code: "def require(condition):\n    pass"},
	{name: "wins", code: "def wins(*position):\n    return grundy(*position) != 0"},
	{name: "grundy"},
	{name: "WIN", code: `WIN = "WIN"`},
	{name: "LOSS", code: `LOSS = "LOSS"`},
	{name: "DRAW", code: `DRAW = "DRAW"`},
	{name: "outcome", needs: []string{"wins", "WIN", "LOSS"}, code: "def outcome(*position):\n    return WIN if wins(*position) else LOSS"},
	{name: "gcd", imports: "from math import gcd"},
	{name: "isqrt", imports: "from math import isqrt"},
	{name: "divisors", imports: "import math", code: `def divisors(n):
    small = [d for d in range(1, math.isqrt(n) + 1) if n % d == 0]
    return small + [n // d for d in reversed(small) if d * d != n]`},
	{name: "xor", code: `def xor(values):
    total = 0
    for value in values:
        total ^= value
    return total`},
}

// library defines the built-in names that main uses, but for the formula's own.
func (m *Main) library(source question.Source) (imports, definitions []string, _ error) {
	wanted := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(m.builtins)) {
		at, i := m.builtins[name].NamePos, slices.IndexFunc(library, func(b builtin) bool { return b.name == name })
		switch {
		case name == "best":
			return nil, nil, refuse(at, "main asks for the best move, which a formula does not give")
		case name == "grundy" && source.Name != name:
			return nil, nil, refuse(at, "main calls grundy, so it needs a formula for Grundy values")
		case name == "outcome" && !source.Proved:
			return nil, nil, refuse(at, "main calls outcome, and only a proved formula rules out a draw")
		case i >= 0:
			for _, needed := range append([]string{name}, library[i].needs...) {
				wanted[needed] = true
			}
		case !slices.Contains(strings.Fields(alike), name):
			return nil, nil, refuse(at, name+" cannot be written in Python")
		}
	}
	for _, b := range library {
		if wanted[b.name] && b.name != source.Name {
			imports, definitions = append(imports, b.imports), append(definitions, b.code)
		}
	}
	return slices.DeleteFunc(imports, func(line string) bool { return line == "" }), definitions, nil
}
