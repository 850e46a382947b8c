package rulefile_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis/rulefile"
)

// tokens is an Input that checks nothing.
type tokens []string

func (t *tokens) Word(string, int64, int64) (string, error) {
	if len(*t) == 0 {
		return "", io.ErrUnexpectedEOF
	}
	word := (*t)[0]
	*t = (*t)[1:]
	return word, nil
}

func (t *tokens) Number(int64, int64, bool) (int64, error) {
	word, err := t.Word("", 0, 0)
	if err != nil {
		return 0, err
	}
	return strconv.ParseInt(word, 10, 64)
}

func (t *tokens) List(count, _, _ int64) (numbers []int64, err error) {
	numbers = make([]int64, count)
	for i := 0; i < len(numbers) && err == nil; i++ {
		numbers[i], err = t.Number(0, 0, false)
	}
	return numbers, err
}

func (t *tokens) More(last string) (bool, error) {
	return len(*t) > 0 && !slices.Equal(*t, strings.Fields(last)), nil
}

func (*tokens) Require(holds bool) error {
	if !holds {
		return errors.New("a promise is broken")
	}
	return nil
}

func load(tb testing.TB, text string) *rulefile.Rules {
	tb.Helper()
	rules, err := rulefile.Load("game.star", text)
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}

func readFile(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// interpreted is the same game in a file that is not plain.
func interpreted(text string) string {
	return strings.Replace(text, "def moves(", "def listed(", 1) + "\nmoves = {0: listed}[0]\n"
}

func runMain(tb testing.TB, rules *rulefile.Rules, run rulefile.Run, input string) (string, error) {
	tb.Helper()
	var output bytes.Buffer
	words := tokens(strings.Fields(input))
	run.Input, run.Output = &words, &output
	if run.Oracle == nil {
		run.Oracle = rulefile.NewSolver(rulefile.Options{})
	}
	err := rules.Main(tb.Context(), run)
	return output.String(), err
}

func TestSmallTestsOfRealProblems(t *testing.T) {
	for line := range strings.Lines(readFile(t, "tests.jsonl")) {
		var problem struct {
			File  string
			Small [][2]string
		}
		if err := json.Unmarshal([]byte(line), &problem); err != nil {
			t.Fatal(err)
		}
		rules := load(t, interpreted(readFile(t, problem.File)))
		for _, test := range problem.Small {
			if got, err := runMain(t, rules, rulefile.Run{}, test[0]); got != test[1] || err != nil {
				t.Errorf("%s on %q: got %q, %v; want %q", problem.File, test[0], got, err, test[1])
			}
		}
	}
}
