package pysource

import (
	"strings"
	"testing"

	"github.com/plyscope/plyscope/internal/game/question"
)

func program(t *testing.T, text string) (string, error) {
	t.Helper()
	main, err := Read(text)
	if err != nil {
		t.Fatal(err)
	}
	return main.Program(question.Source{Name: "wins", Function: "import math\n\n\ndef wins(n):\n    return math.isqrt(n) > 1\n"})
}

func TestProgramHasOnlyWhatMainUses(t *testing.T) {
	got, err := program(t, `STEPS = list(range(3))
NAMES = ["é"]; NAMES.append("B")
def moves(n):
    return [split(n - i) for i in STEPS]

def name(best):
    return NAMES[int(best)] # a local name is no built-in one

def main():
    word = read_word("é", 1, 1e2)
    for i, c in enumerate(word.elems()):
        print("é", reversed(sorted(set(word.elems())))[0], name(wins(i)))
`)
	const want = `import math
import sys


def wins(n):
    return math.isqrt(n) > 1


_tokens = sys.stdin.read().split()[::-1]


def read_word(letters, shortest, longest):
    return _tokens.pop()


NAMES = ["é"]; NAMES.append("B")


def name(best):
    return NAMES[int(best)] # a local name is no built-in one


def main():
    word = read_word("é", 1, 1e2)
    for i, c in enumerate(word):
        print("é", list(reversed(sorted(set(word))))[0], name(wins(i)))


main()
`
	if got != want || err != nil {
		t.Errorf("%v:\n%s", err, got)
	}
}

func TestRefusals(t *testing.T) {
	for line, want := range map[string]string{
		"best(1)": "best move", "grundy(1)": "Grundy values", "outcome(1)": "draw", "type(1)": "type cannot",
		"list(set([2, 1]))": "order", `"a".elem_ords()`: "use ord",
	} {
		if _, err := program(t, "def main():\n    print("+line+")"); err == nil || !strings.HasPrefix(err.Error(), "line 2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v; want %q", line, err, want)
		}
	}
}
