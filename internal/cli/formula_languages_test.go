//go:build languages

package cli

import (
	"os/exec"
	"testing"
)

const unlikePython = `WORDS = {WIN: "W", LOSS: "L"}

def moves(new, math):
    return [(new - i, math) for i in [1, 2] if i <= new]

def main():
    while more("0"):
        heaps = read_list(readln(1, 4), 0, 50)
        word = read_word("ab", 1, 5)
        require(len(heaps) > 0)
        print(*[WORDS[outcome(n, 0)] for n in reversed(heaps)])
        print(zip(word.elems(), heaps)[0][0], gcd(*heaps), isqrt(heaps[0]), xor(divisors(heaps[0] + 1)), WORDS.keys()[1], wins(1, 1))
`

func TestLanguagesOfFormulas(t *testing.T) {
	inFolderWith(t, "game.star", unlikePython)
	const answers = ` --piece king --misere --yes 'é "??/' --no '%s\'`
	for _, line := range []string{
		"plyjudge formula -o a.cpp && plyjudge stress piece --flags='-Wall -Werror' -- a.cpp",
		"plyjudge formula --k 5 -o a.py && plyjudge stress piece -- a.py",
		"plyjudge formula -o a.cpp" + answers + " && plyjudge stress piece --tests . --flags='-Wall -Werror'" + answers + " -- a.cpp",
		"plyjudge formula -o a.py" + answers + " && plyjudge stress piece --tests ." + answers + " -- a.py",
		"plyjudge formula --rules game.star -o a.py && plyjudge stress --rules game.star -- a.py",
	} {
		if output, err := exec.CommandContext(t.Context(), "sh", "-c", line).CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", line, err, output)
		}
	}
}
