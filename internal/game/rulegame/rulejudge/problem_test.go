package rulejudge

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/rulegame"
	"github.com/plyscope/plyscope/internal/judge"
)

// parity is lost at even numbers. Its main starts on line 3.
const parity = "def moves(n):\n    return [n - 1] if n > 0 else []\n"

// The mains read in every way that there is.
const (
	counted = `def main():
    for _ in range(readln(1, 6)):
        print(wins(read(0, 99) + readln(-5, 5)))`
	lists = `def main():
    for _ in range(readln(1, 6)):
        print(xor([grundy(n) for n in read_list(readln(0, 8), 1, 99)]))`
	untilZeros = `def main():
    while more("0 0"):
        a, b = read(0, 30), readln(0, 30)
        require(a <= b)
        print(wins(b - a))`
	withWords = `def main():
    while more():
        print(wins(read(0, 9) + read_word("aéb", 1, 12).count("b")))`
)

func load(t *testing.T, text string) problem {
	t.Helper()
	rules, err := rulefile.Load("game.star", text)
	if err != nil {
		t.Fatal(err)
	}
	return problem{rules: rules}
}

func newSolver() game.Solver { return rulegame.Game.NewSolver(game.Limits{}) }

func strongTests(t *testing.T, p problem, seed uint64) []judge.Test {
	t.Helper()
	tests, err := judge.MakeTests(t.Context(), nil, p, judge.Strong, seed)
	if err != nil {
		t.Fatal(err)
	}
	return tests
}

func TestRun(t *testing.T) {
	for _, test := range []struct{ main, input, want string }{
		{counted, "2\n1 0\n2 0\n", "True False"},
		{counted, "\ufeff2\r\n\t1e0\u00a00 \r\n\r\n+2 0\x1a", "True False"},
		{counted, "\xff\xfe1\x00 \x003\x00 \x000\x00", "True"},
		{counted, "1\r\r101 0", "in:3: 101 is out of bounds: line 5 of the rules reads from 0 to 99 True"},
		{counted, "2\n1 0\n2\n", "True in:3: the input ends, but line 5 of the rules reads a number"},
		{counted, "1\n1  x", `in:2:4: "x" is not a whole number, but line 5 of the rules reads a number`},
		{counted, "1\n1 0\n 7", `True in:3:2: main has ended, but the input goes on with "7"`},
		{untilZeros, "1,100 200", `in:1:1: "1,100" has a separator other than a space, but line 5 of the rules reads a number`},
		{untilZeros, "1 000", `in:1:3: "000" looks like a group of digits; write a number without spaces or leading zeros`},
		{untilZeros, "0 1 0\n0", "True"},
		{counted, "1\n1\x000", "in: this is not a text file in UTF-8; if it holds text, save the file as UTF-8"},
		{"def main():\n    print([read_word('a', 0, 9) for _ in range(4)])", "\naa\r\n\r\na", `["", "aa", "", "a"]`},
		{withWords, "\n", "in: the input is empty"},
		{untilZeros, "0 2", `in:1: the input ends without its last line, "0 0" False`},
		{withWords, "0 bxb", `in:1: the word has 'x', but its letters must be among "a\u00e9b", by line 5 of the rules False`},
	} {
		var notices, output strings.Builder
		gaps, err := load(t, parity+test.main).Run(t.Context(), newSolver(), judge.Stream{
			Source: "in", Input: strings.NewReader(test.input), Output: &output,
			OnNotice: func(notice importexport.Notice) { fmt.Fprintln(&notices, notice) },
		})
		if err := errors.Join(gaps, err); err != nil {
			output.WriteString(err.Error())
		}
		if got := strings.Join(strings.Fields(notices.String()+output.String()), " "); got != test.want {
			t.Errorf("%q gives\n%s, want\n%s", test.input, got, test.want)
		}
	}
}

func TestValidate(t *testing.T) {
	const ifWon = "def main():\n    if wins(readln(1, 9)):\n        readln(1, 9)"
	for _, test := range []struct{ main, input, want string }{
		{counted, "1\n99 -5\n", "<nil>"},
		{counted, "1\n100 0\n", "line 2: the number read at 5:24 is 100, but must be from 0 to 99"},
		{counted, "1\n01 0\n", "must be a plain number"},
		{counted, "1\n1  0\n", "a space too many"},
		{counted, "1\n1\n0\n", "but the line ends"},
		{counted, "1 1 0\n", "line 1: expected the end of the line"},
		{counted, "1\r\n1 0\r\n", "carriage return"},
		{counted, "1\n1 0", "does not end in a line feed"},
		{counted, "1\n1 0\n\n", "line 3: expected the end of the file"},
		{lists, "2\n0\n\n1\n5\n", "<nil>"},
		{lists, "2\n0\n1\n5\n", "line 3: "},
		{untilZeros, "1 2\n2 1\n0 0\n", "line 2: the input breaks what line 6 of the rules requires"},
		{untilZeros, "1 2\n", `line 2: expected a case or the last line, "0 0", but the file ends`},
		{withWords, "1 abc\n", "the word has 'c'"},
		{ifWon, "1\n1\n", "<nil>"},
		{ifWon, "2\n", "<nil>"},
		{ifWon, "2\n1\n", "expected the end of the file"},
		{"def main():\n    1 // readln(0, 1)", "0\n", judge.ErrRules.Error()},
	} {
		if _, err := judge.Validate(load(t, parity+test.main), []byte(test.input)); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%q gives %v, want %s", test.input, err, test.want)
		}
	}
}

func TestNoRulesAreLostAfterANul(t *testing.T) {
	if _, err := rulefile.Load("game.star", parity+"\x00misere = True"); !strings.Contains(fmt.Sprint(err), "line 3 has a NUL") {
		t.Error(err)
	}
}

func TestJudgeDecodesItsInput(t *testing.T) {
	const utf16 = "\xff\xfe1\x00 \x003\x00 \x000\x00"
	report, err := load(t, parity+counted).Judge(t.Context(), newSolver(), judge.Test{Input: utf16}, []byte("False"))
	if err != nil || report[0].Message != `expected "True" at 3, found "False"` {
		t.Error(report, err)
	}
}

func TestReadNeedsNoValues(t *testing.T) {
	p := load(t, "def moves(n):\n    return [n + 1]\n"+counted)
	input := p.Read(t.Context(), strings.NewReader("2\n1 2\n\n7 0"), "in")
	if got := fmt.Sprint(input.Cases, input.Err()); got != "[{in 2 3} {in 4 7}] <nil>" {
		t.Error(got)
	}
}

func TestTestsAreValidRightAndSeeded(t *testing.T) {
	for _, main := range []string{strings.Replace(counted, "-5", "0", 1), lists, untilZeros, withWords} {
		p := load(t, parity+main)
		tests := strongTests(t, p, 1)
		for _, test := range tests {
			if _, err := judge.Validate(p, []byte(test.Input)); err != nil {
				t.Errorf("%q: %v", test.Input, err)
			}
			kept, _ := p.Solve(t.Context(), nil, test)
			if report, err := p.Judge(t.Context(), newSolver(), judge.Test{Input: "\ufeff" + strings.ReplaceAll(test.Input, "\n", "\r\n")}, kept); err != nil || report[0].Verdict != judge.Accepted {
				t.Errorf("%q: %v, %v", test.Input, report, err)
			}
		}
		sameInput := func(a, b judge.Test) bool { return a.Input == b.Input }
		if len(tests) < 15 || main == lists && (!slices.EqualFunc(tests, strongTests(t, p, 1), sameInput) || sameInput(tests[0], strongTests(t, p, 2)[0])) {
			t.Errorf("the %d tests are few, or do not follow the seed", len(tests))
		}
	}
}

func TestRareAnswersAndBoundsAreMet(t *testing.T) {
	p := load(t, `
def moves(n):
    return [n - n % 100] if n % 100 else []
def main():
    for _ in range(readln(1, 6)):
        print(wins(readln(1, 999999999999)))`)
	var lost, all int
	var inputs string
	for _, test := range strongTests(t, p, 1) {
		inputs += test.Input
		for _, reply := range test.Replies {
			if len(fmt.Sprint(reply.Positions[0])) > 6 {
				all++
				lost += strings.Count(reply.Text, "False")
			}
		}
	}
	if 4*lost < all || 4*lost > 3*all || !strings.Contains(inputs, "\n999999999999\n") || !strings.Contains(inputs, "\n999999999998\n") {
		t.Errorf("%d of %d large positions are lost, or the bound is missed", lost, all)
	}
}

func TestAListThatMustAscendGetsLong(t *testing.T) {
	p := load(t, parity+`def main():
    numbers = read_list(readln(1, 16), 1, 999)
    require(numbers == sorted(set(numbers)))
    print(wins(numbers[0]))`)
	if !slices.ContainsFunc(strongTests(t, p, 1), func(test judge.Test) bool { return strings.HasPrefix(test.Input, "16\n") }) {
		t.Error("no list has 16 numbers")
	}
}

func TestTestsEndWhenNoInputWillDo(t *testing.T) {
	for body, want := range map[string]string{
		"require(readln(1, 2) > 2)": "meets every require",
		"read_list(1000000, 1, 2)":  "more values than a test may have",
		"print(9 // readln(0, 9))":  `division by zero; that is on an input that starts "0\n"`,
	} {
		p := load(t, parity+"def main():\n    "+body)
		if _, err := judge.MakeTests(t.Context(), nil, p, judge.Strong, 1); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v", body, err)
		}
	}
}

func TestShrink(t *testing.T) {
	hasLarge := func(test judge.Test) bool {
		return slices.ContainsFunc(test.Positions, func(position analysis.Position) bool {
			n, _ := strconv.Atoi(fmt.Sprint(position))
			return n >= 7
		})
	}
	for _, test := range []struct{ main, input, want string }{
		{counted, "4\n1 1\n2 -1\n88 -4\n3 3\n", "1\n7 0\n"},
		{lists, "3\n2\n1 2\n5\n3 4 90 5 6\n0\n\n", "1\n1\n7\n"},
		{untilZeros, "1 2\n3 4\n10 25\n5 5\n0 0\n", "0 7\n0 0\n"},
		{withWords, "1 aa\n2 ébbabbébab\n0 b\n", "0 bbbbbbb\n|2 bbbbb\n|1 bbbbbb\n"},
	} {
		smallest, runs := test.input, 0
		load(t, parity+test.main).Shrink(t.Context(), newSolver(), judge.Test{Input: test.input}, func(smaller judge.Test) bool {
			runs++
			if hasLarge(smaller) {
				smallest = smaller.Input
			}
			return hasLarge(smaller)
		})
		if !slices.Contains(strings.Split(test.want, "|"), smallest) || runs > 100 {
			t.Errorf("%q shrinks to %q in %d runs", test.input, smallest, runs)
		}
	}
}
