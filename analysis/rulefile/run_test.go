package rulefile_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
)

const nim = "def moves(n):\n    return range(n)\n"

// withMain adds a main to some rules. Semicolons end its lines.
func withMain(rules, body string) string {
	return rules + "def main():\n    " + strings.ReplaceAll(body, ";", "\n    ") + "\n"
}

// blindAt cannot answer for one position.
type blindAt struct {
	*rulefile.Solver
	position string
}

func (b blindAt) Outcome(ctx context.Context, p rulefile.Position) (analysis.Outcome, error) {
	if p.String() == b.position {
		return analysis.Unknown, analysis.ErrOutOfReach
	}
	return b.Solver.Outcome(ctx, p)
}

func (b blindAt) Grundy(ctx context.Context, p rulefile.Position) (int64, error) {
	if p.String() == b.position {
		return 0, analysis.ErrOutOfReach
	}
	return b.Solver.Grundy(ctx, p)
}

func TestMainGoesOnOnlyWhereNoLaterLineCanBeWrong(t *testing.T) {
	const helpers = `
def one():
    return grundy(read(0, 9))
def solve():
    print(grundy(read(0, 9)))
def say(x):
    print(x)
    print(x)
`
	const next = "for _ in range(3):; n = read(0, 9); "
	for body, want := range map[string]string{
		next + `print("W" if wins(n) else "L")`:                                           "W ? L",
		next + `if wins(n):;  print("W"); else:;  print("L")`:                             "W ? L",
		next + `print(n); print(grundy(n))`:                                               "1 1 7 ? 0 0",
		next + `print(xor([grundy(h) for h in [n, 1]]))`:                                  "0 ? 1",
		next + `if n == 0:;  print("-"); elif wins(n):;  print("W"); else:;  print("L")`:  "W ? -",
		`for _ in range(3):; solve()`:                                                     "1 ? 0",
		`print(xor([one() for _ in range(2)]));print(one())`:                              "? stop",
		`print([wins(read(0, 9)) for i in range(3) if i < 2 or grundy(1)]);print(more())`: "? stop",
		`a = [0];` + next + `print(a[0], [0 for a[0] in [grundy(n)]])`:                    "0 [0] ? stop",
		`a = [0, 1];` + next + `print(len(a), wins(n) and n > 1 and a.pop())`:             "2 False ? stop",
		next + `print(max([grundy(n)], key=say))`:                                         "1 1 1 ? stop",
		`x = 0;` + next + `x += grundy(n); print(x)`:                                      "1 ? stop",
		`s = "L";` + next + `if wins(n):;  s = "W"; print(s)`:                             "W ? stop",
		`all = [];` + next + `all.append(wins(n)); print(len(all))`:                       "1 ? stop",
		`a = [];b = a;` + next + `a += [wins(n)]; a = []; print(len(b))`:                  "1 ? stop",
		`a = [0];` + next + `a[0] += grundy(n); print(a[0])`:                              "1 ? stop",
		next + `x = wins(n); print("case"); print(x)`:                                     "case True ? stop",
		next + `if wins(n):;  print("W")`:                                                 "W ? stop",
		next + `if wins(n):;  print("W");  print(n); else:;  print("L")`:                  "W 1 ? stop",
		next + `if wins(n) and n > 1:;  break; print(n)`:                                  "1 ? stop",
		next + `print(read(0, 9) if grundy(n) == 7 else n)`:                               "1 ? stop",
		next + `say(grundy(n))`:                                                           "1 1 ? stop",
		next + `for i in range(grundy(n)):;  print(i)`:                                    "0 ? stop",
		`ask = wins;x = 0;` + next + `x += int(ask(n)); print(x)`:                         "1 ? stop",
		`x = 0;f = lambda: x;` + next + `x = grundy(n); print(0); print(f())`:             "0 1 ? stop",
		`x = 0;` + next + `print(x); x = grundy(n); print(0); if n:;  continue; x = 0`:    "0 0 1 ? stop",
	} {
		reasons := 0
		got, err := runMain(t, load(t, withMain(nim+helpers, body)), rulefile.Run{
			Oracle:     blindAt{rulefile.NewSolver(rulefile.Options{}), "7"},
			Unanswered: func(error) { reasons++ },
		}, "1 7 0")
		if errors.Is(err, analysis.ErrOutOfReach) {
			got += "stop"
		} else if err != nil {
			t.Errorf("%s: %v", body, err)
		}
		if got = strings.Join(strings.Fields(got), " "); got != want || reasons != 1 {
			t.Errorf("%s: got %q and %d reasons, want %q", body, got, reasons, want)
		}
	}
}

func TestMainPrints(t *testing.T) {
	const pair = "def moves(a, b):\n    print(a)\n    return [(i, b) for i in range(a)] + [(a, i) for i in range(b)]\nprint(0)\n"
	for _, test := range []struct{ rules, body, want string }{
		{pair, `print(best(5, 3), outcome(2, 2), grundy((5, 3)), wins(split((1, 0), (0, 1))))`, "(3, 3) LOSS 6 False"},
		{nim, `print(best(4), "a", [1, "b"], sep="|")`, `0|a|[1, "b"]`},
		{nim, `print(sum([1, True, 3]), xor(range(4)), gcd(12, -18), isqrt(99), divisors(36), divisors(0))`, "5 0 6 9 [1, 2, 3, 4, 6, 9, 12, 18, 36] []"},
		{nim, `print(min(3, -2, 1 << 70), max(3, 1 << 70), max([1, 2]), min("b", "a"), max(1, -5, key=abs))`, "-2 1180591620717411303424 2 a -5"},
		{nim, `print([n in range(0, 1 << 40, 2) for n in [1 << 35, (1 << 35) + 1, 1 << 40, -2]], 2 in range(5, 0, -3), 0 in range(0))`, "[True, False, False, False] True False"},
		{nim, `a = [1];b = a;a += [2];a *= 2;print(a, b, 2 * "ab", "%d-%s" % (1, "x"), 7 % 4, ",".join(["a", "b"]))`, "[1, 2, 1, 2] [1, 2] abab 1-x 3 a,b"},
	} {
		if got, err := runMain(t, load(t, withMain(test.rules, test.body)), rulefile.Run{}, ""); got != test.want+"\n" || err != nil {
			t.Errorf("%s: got %q, %v; want %q", test.body, got, err, test.want)
		}
	}
}

func TestMainTellsWhereItReads(t *testing.T) {
	var sites []string
	run := rulefile.Run{Site: func(line, column int) { sites = append(sites, fmt.Sprint(line, ":", column)) }}
	_, err := runMain(t, load(t, withMain(nim, "n = read(1, 1e18);require(n > 1)")), run, "1")
	if fmt.Sprint(sites, err) != "[4:13 5:12] game.star:5:12: a promise is broken" {
		t.Errorf("got %v, %v", sites, err)
	}
}
