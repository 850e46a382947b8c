package lower_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.starlark.net/starlark"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/key"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/lower"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/sandbox"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/script"
	"github.com/plyscope/plyscope/internal/runner"
)

var randomFiles = flag.Int("files", 150, "how many random rule files to lower")

func load(t *testing.T, text string) *script.Script {
	t.Helper()
	unused := starlark.StringDict{}
	for name := range strings.FieldsSeq("read readln read_list read_word more require wins outcome grundy best") {
		unused[name] = starlark.None
	}
	file, err := script.Load("game.star", text, unused, 1<<30)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return file
}

// interpret writes down all that the rules say of a position, with its options sorted.
func interpret(referee *script.Referee, position []int64) (string, error) {
	encoded := []byte(key.OfInts(position...))
	valid, result, err := referee.Classify(encoded)
	if !valid || err != nil {
		return "invalid", err
	}
	said := []string{result.String()}
	options, err := referee.Options(encoded)
	for _, option := range options {
		legal, numbers := true, []int64{}
		for _, part := range key.Split(string(option)) {
			arguments, _ := key.Ints(part)
			numbers = append(numbers, arguments...)
			if legal && err == nil {
				legal, err = referee.Valid([]byte(part))
			}
		}
		if legal {
			said = append(said, fmt.Sprint(numbers))
		}
	}
	slices.Sort(said)
	return fmt.Sprint(said), err
}

// run is interpret by guarded moves.
func run(rules *runner.Runner, position []int64) (string, error) {
	valid, err := rules.Valid(position)
	if !valid || err != nil {
		return "invalid", err
	}
	result, err := rules.Result(position)
	said := []string{result.String()}
	err = errors.Join(err, rules.Options(position, func(option []int64) bool {
		said = append(said, fmt.Sprint(option))
		return true
	}))
	slices.Sort(said)
	return fmt.Sprint(said), err
}

// compare tries some positions with arguments from -2 to most.
func compare(t *testing.T, file *script.Script, game *guarded.Game, random *rand.Rand, positions int, most int64) {
	t.Helper()
	referee := file.Referee(sandbox.NewThread(t.Context(), sandbox.Limits{Steps: 1e6, Time: 1e10, Bytes: 1 << 30}), true)
	rules := runner.New(game)
	position := make([]int64, len(game.Arguments))
	for range positions {
		for i := range position {
			position[i] = random.Int64N(most+3) - 2
		}
		want, fault := interpret(referee, position)
		if errors.Is(fault, analysis.ErrOutOfReach) {
			continue
		}
		got, err := run(rules, position)
		if err != nil && strings.Contains(err.Error(), " bits") {
			continue // overflow is left to the interpreter
		}
		if (err == nil) != (fault == nil) || err == nil && got != want {
			t.Fatalf("at %v: got %s, %v; want %s, %v; in\n%s", position, got, err, want, fault, file.Text)
		}
	}
}

func TestProblemsOfNumbersArePlain(t *testing.T) {
	ofLists := []string{"codeforces-276b", "codeforces-786a", "codeforces-914b", "hackerrank-stone-division"}
	paths, _ := filepath.Glob("../../testdata/*.star")
	if len(paths) < 23 {
		t.Fatalf("only %d problems", len(paths))
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		file := load(t, string(text))
		game, err := lower.Game(file)
		if (err != nil) != slices.Contains(ofLists, strings.TrimSuffix(filepath.Base(path), ".star")) {
			t.Errorf("%s: %v", path, err)
		} else if err == nil {
			compare(t, file, game, random, 40, 20)
		}
	}
}

func TestRandomRulesAgreeWithTheInterpreter(t *testing.T) {
	plain := 0
	for seed := range uint64(*randomFiles) {
		random := rand.New(rand.NewPCG(seed, 2))
		file := load(t, randomRules(random, "file", 0))
		if game, err := lower.Game(file); err == nil {
			plain++
			compare(t, file, game, random, 16, 6)
		}
	}
	t.Logf("%d of %d are plain", plain, *randomFiles)
	if plain < *randomFiles/2 {
		t.Errorf("only %d of %d are plain", plain, *randomFiles)
	}
}

func withMoves(body string) string {
	return "def moves(n, m):\n    out = []\n    " + strings.ReplaceAll(body, "\n", "\n    ") + "\n    return out\n"
}

func TestHabitsThatArePlain(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, text := range []string{
		withMoves("for d in range(1, n + 1):\n  if n % d != 0:\n    continue\n  out.append((n - d, m))"),
		withMoves("if m > 0 and n % m == 0:\n  for i in range(n // m):\n    out.append((i, m))"),
		withMoves("p = 1\nfor _ in range(30):\n  if p > n:\n    break\n  out.append((n - p, m))\n  p *= 2"),
		withMoves("if n > m:\n  n, m = m, n\nif n == 0:\n  return []\nout += [(n, m - n * i) for i in range(1, m // n + 1)]"),
		withMoves("for a in range(60):\n  for b in range(60):\n    if a + b == n:\n      out.append([a, b])"),
		withMoves("for d in range(2):\n  out.append((n + DX[d], m + DY[-d]))") + "DX, DY = (-1, 0), [0, -1]",
		withMoves("out = upto(n)\nout.append((0, min(m, 1)))") + "def upto(n, m = 1):\n  return [(i, m) for i in range(n)]\ndef min(a, b):\n  return 7",
		withMoves("out = [(n - s, m) for s in SQUARES if s <= n]") + "SQUARES = [i * i for i in range(1, 301)]",
		withMoves("if n * 10000000000 in range(m * 10000000000):\n  out.append((0, 0))"),
	} {
		file := load(t, text)
		game, err := lower.Game(file)
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		compare(t, file, game, random, 12, 9)
	}
}

func TestRefusalsSayWhereAndWhy(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{withMoves("out.append((n - 1, m > 0))"), "a bool where a number is needed"},
		{withMoves("out = [(x, m) for x in n]"), "line 3 is not plain: it uses n as a list or a string"},
		{withMoves("x = 0\nfor i in range(n):\n  x += i\n  out.append((x, m))"), "line 5 is not plain: it uses x, which changes"},
		{withMoves("for i in range(n):\n  pass\nout.append((i, m))"), "line 5 is not plain: it uses i, which changes"},
		{withMoves("for i in range(n):\n  if i > m:\n    break"), "line 3 is not plain: it leaves a loop early"},
		{withMoves("other = out\nother.append((0, 0))"), "line 4 is not plain: it adds to a list that is used elsewhere too"},
		{withMoves("add(out)") + "def add(out):\n  out.append((0, 0))", "line 6 is not plain: it adds to a list"},
		{withMoves("for i in range(n):\n  if (i, m) not in out:\n    out.append((i, m))"), "line 4 is not plain: it reads a list"},
		{withMoves("x = n // m\nif n > 5:\n  out.append((x, m))"), "line 3 is not plain: an operation that can fail"},
		{withMoves("if n > 0:\n  x = 1\nout.append((x, m))"), "line 5 is not plain: it uses a variable that is not always set"},
		{withMoves("r = range(n)\nout = [(a, b) for a in r for b in r if a < b]"), "line 4 is not plain: it goes through a list within"},
		{withMoves("while n > 0:\n  n -= 1"), "line 3 is not plain: it has a while loop"},
		{withMoves("out = moves(n - 1, m) if n else []"), "moves is recursive"},
		{withMoves(strings.Repeat("n = n * n + m\n", 30)), "grows too large"},
		{withMoves(strings.Repeat("out = out + out + [(n, m)]\n", 40)), "grows too large"},
		{withMoves("k = n\n" + strings.Repeat("n, m = (n, m), (m, n)\n", 60) + "out = n if k else m"), "grow too large"},
	} {
		if _, err := lower.Game(load(t, test.text)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q, for\n%s", err, test.want, test.text)
		}
	}
}

func TestFormulasAreFoldedAndLinear(t *testing.T) {
	game, err := lower.Game(load(t, `
STEP = 2
def moves(n, m):
    return [(n + 1 - STEP * i, m >> 1) for i in range(1, 3) if not n & 1 and i < 2]
def valid(n, m):
    return min(n, m) >= 1
`))
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(len(game.Moves), game.Moves[0].Guard, game.Moves[0].To, game.Valid)
	if want := "1 n mod 2 == 0 [[n - 1 m // 2]] n >= 1 && m >= 1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
