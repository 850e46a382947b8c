package rulefile_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
)

// movesOf is a game of n whose moves have this body. Semicolons end its lines.
func movesOf(body string) string {
	return "def moves(n):\n    " + strings.ReplaceAll(body, ";", "\n    ") + "\n"
}

// firstError loads a file and runs its main, or else asks for the Grundy value with each argument 3.
func firstError(tb testing.TB, text string) error {
	tb.Helper()
	rules, err := rulefile.Load("game.star", text)
	if err != nil {
		return err
	}
	if rules.HasMain() {
		_, err = runMain(tb, rules, rulefile.Run{}, "3")
		return err
	}
	position, err := rules.Parse(strings.Repeat("3,", len(rules.Arguments())))
	if err == nil {
		_, err = rulefile.NewSolver(rulefile.Options{}).Grundy(tb.Context(), position)
	}
	return err
}

func TestErrorsGiveThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		movesOf("return [n ** 2]"):                    "game.star:2:* (there is no **",
		movesOf("return [0] if 1 <= n <= 9 else []"):  "game.star:2:* do not chain",
		movesOf("return [sum(i for i in [1])]"):       "game.star:2:* no generator",
		movesOf("yield n - 1"):                        "game.star:2:* no yield",
		movesOf(`return [c for c in "ab"]`):           "game.star:2:* at 3: * s.elems()",
		movesOf(`return sorted("ab")`):                "game.star:2:* s.elems()",
		movesOf(`return set("ab")`):                   "game.star:2:* s.elems()",
		movesOf(`return [f"{n}"]`):                    "game.star:2:* no f-strings",
		movesOf("return [] if n is None else []"):     "game.star:2:* x == None",
		movesOf("return [n / 2]"):                     "game.star:1:* at 3: in move 1: * // an integer",
		movesOf("return range(n / 2)"):                "game.star:2:* // an integer",
		movesOf("return [n - (n > 1)]"):               "game.star:2:* True is not 1",
		"import math\n" + nim:                         "game.star:1:* no import",
		"from math import gcd\n" + nim:                "game.star:1:* no import",
		`load("x.star", "x")` + "\n" + nim:            "game.star:1:1: load is refused",
		"# S\xed\nyes = \"S\xed\"\n" + nim:            "game.star:2:7: * save the file as UTF-8",
		"seen = {}\n" + movesOf("seen[n] = 1"):        "game.star:3:* constants",
		movesOf("return [6 // (n - 1) * 0 + n - 1]"):  "game.star:2:15: at 1: floored division by zero",
		movesOf("pass"):                               "game.star:1:1: at 3: moves must return a list of positions, not None",
		movesOf("return n - 1"):                       "not a value of type int",
		movesOf(`return "ab"`):                        "not a value of type string",
		movesOf("return {1: 2}"):                      "not a value of type dict",
		movesOf(`return ["é"[1:]]`):                   "cut inside a letter",
		movesOf("return [None]"):                      "and no NoneType",
		movesOf("return [1 << 63]"):                   "more than 64 bits",
		movesOf("return [split(split())]"):            "and no split",
		movesOf("a = [];a.append(a);return a"):        "holds itself",
		movesOf("return [wins(n)]"):                   "wins works only while main runs",
		movesOf("return [n - 1] if n > 1 else [3]"):   "no Grundy value, since play can go round: 3 -> 2 -> 1 -> 3",
		movesOf("misere = True;return []"):            "game.star:2:* top level",
		"def moves(a, b):\n return [(a,)]":            "at 3, 3: in move 1: a position has 2 values (a, b), not 1",
		"def moves(a, b):\n return (a - 1, b)":        "a position has 2 values (a, b), not a value of type int",
		"def moves(*heaps):\n return []":              "game.star:1:1: moves takes no *",
		"def move(n):\n return []":                    "game.star: the file defines no function moves",
		nim + "def result(n):\n return n == 0":        "game.star:3:1: at 3: result must return WIN, LOSS, DRAW or None, not False",
		nim + "def result(n):\n if n < 1: return WIN": "no Grundy value, since the result at 0 is WIN",
		nim + "def valid(n):\n n > 0":                 "valid must return True or False, not None",
		nim + "def valid(n, m):\n return True":        "game.star:3:1: valid must take the arguments of moves: n",
		nim + "def Valid(n):\n return True":           "game.star:3:5: Valid has no meaning in a rule file: write valid",
		nim + "Misere = True":                         "game.star:3:1: Misere has no meaning in a rule file: write misere",
		nim + "misère = True":                         "write misere",
		nim + "misere = 1":                            "game.star:3:1: misere must be True or False",
		nim + "misere = True":                         "no Grundy value in misère play",
		nim + "result = 1":                            "result must be a function",
		withMain(nim, "print(wins(1, 2))"):            "game.star:4:15: a position has 1 value (n), not 2",
		withMain(nim, "print(best(0))"):               "game.star:4:15: at 0: the game is over",
		withMain(nim, "read(1, 2.5)"):                 "argument 2 must be a whole number",
		withMain(nim, "read(1, 1e19)"):                "more than 64 bits",
		withMain(nim, "read(1, 9)") + "main()":        "main is called for you",

		withMain(nim+"def valid(n):\n return n > 0\n", "wins(0)"):              "game.star:6:9: 0 is not a valid position",
		withMain("misere = True\n"+movesOf("return [split(0, 0)]"), "wins(1)"): "and so no split",
		"x = 1" + strings.Repeat(" - 1", 2000):                                 "nested too deeply",
		"x = " + strings.Repeat("[", 5000):                                     "game.star:1:",
		strings.Repeat("#", 1<<19):                                             "256 KB at most",
	} {
		err := firstError(t, text)
		if err == nil {
			t.Errorf("no error for\n%.200s", text)
			continue
		}
		rest := err.Error()
		for piece := range strings.SplitSeq(want, "* ") {
			_, following, found := strings.Cut(rest, piece)
			rest = following
			if !found {
				t.Errorf("got %q, want %q, for\n%.200s", err, want, text)
				break
			}
		}
	}
}

func TestHugeValuesAreRefusedBeforeTheyAreMade(t *testing.T) {
	const doubled = "t = (0,) * 1000;t = (t,) * 1000;t = (t,) * 1000;"
	for _, body := range []string{
		"[0] * 1000000000", "1000000000 * (0,)", `"ab" * 500000000`, "a = [0];a *= 1000000000",
		"list(range(1 << 40))", "sorted(range(1 << 40))", "set(range(1000000))", "tuple(range(1 << 40))", "reversed(range(1 << 40))",
		"zip(range(1 << 40))", "enumerate(range(1 << 40))", "sum(range(1 << 40))", "max(range(1 << 40))", "all(range(1, 1 << 40))",
		"a = [];a += range(1 << 40)", "[].extend(range(1 << 40))", "set().union(range(1 << 40))", "max(*range(1 << 40))",
		"xor(range(1 << 40))",
		`s = "a" * 100000;s.replace("a", s)`, `s = "a" * 100000;s.join([""] * 100000)`, `s = "{0}" * 100000;s.format(s)`,
		`s = "a" * 100000;("%s" * 100000) % ((s,) * 100000)`,
		"for i in range(99):; n *= n", "for i in range(99):; n <<= 500;str(n)", `int("9" * 100000)`, "divisors(1 << 62)",
		"return range(1 << 40)", `return ["a" * 2000000]`, "return moves(n)",
		doubled + "str(t)", doubled + "{t: 1}", doubled + "t == t", doubled + "return [t]",
	} {
		err := firstError(t, interpreted(movesOf(body)))
		if located, ok := errors.AsType[*rulefile.Error](err); !ok || located.Line == 0 || !errors.Is(err, analysis.ErrOutOfReach) {
			t.Errorf("%s: got %v", body, err)
		}
	}
}

func TestArgumentsAreGuardedWhereTheyMayBeNoPosition(t *testing.T) {
	const huge = "def huge():\n return ((((0,) * 1000,) * 1000,) * 1000,)\n"
	for _, text := range []string{
		movesOf("n = huge();return [] if n == n[0] else []"),
		movesOf("return [0 for n in huge() if n == n]"),
		movesOf("return [(lambda n: n == n)(huge())]"),
		movesOf("return [] if n == n and n != 3 else moves(huge())"),
		withMain(movesOf("return [n == n]"), "moves(huge())"),
		"n = huge()\ndef moves(n, m = n == n):\n return []",
	} {
		if err := firstError(t, huge+text); err == nil || !strings.Contains(err.Error(), "items is too large") {
			t.Errorf("got %v for\n%s", err, text)
		}
	}
}

func TestValuesThatWouldOverflowTheStackAreRefused(t *testing.T) {
	const nested = "def nested():\n t = ()\n for _ in range(200): t = (t,)\n return t\n"
	for _, text := range []string{
		nested + "T = nested()\n" + nim,
		nested + movesOf("str(nested())"),
		nested + movesOf("{}[nested()]"),
		"def outer():\n def inner(): return inner\n return inner\nF = outer()\n" + nim,
	} {
		if err := firstError(t, text); err == nil || !strings.Contains(err.Error(), "nested over") {
			t.Errorf("got %v for\n%s", err, text)
		}
	}
}

func TestFilesLoadAsTheyAreSaved(t *testing.T) {
	const clean = "# misère\n" + nim
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	for _, saved := range []string{"\ufeff" + clean, windows, wide} {
		if got := load(t, saved).Text(); got != clean {
			t.Errorf("got %q for %q", got, saved)
		}
	}
}
