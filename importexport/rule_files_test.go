package importexport

import (
	"fmt"
	"strings"
	"testing"
)

func TestRulesAreNotTakenForCodeforces36D(t *testing.T) {
	const boards = "1 2\n3 3\n"
	for _, test := range []struct {
		source, text, want string
		cases              int
	}{
		{"in", "# rules game.star\n" + boards, "in:1: this line gives rules", 0},
		{"in", "1 2\r\n3 3 // def moves(n, m):\r\n", "in:2: this line gives rules", 0},
		{"Game.STAR", boards, "Game.STAR: this is a rule file", 0},
		{"stdin", "\ufeffdef moves(n):\n    return range(n)\n", "stdin: this is a rule file", 0},
		{"in", "\n# Rules: take one or two\n" + boards, "in:2: this comment does not change the rules", 1},
		{"in", "# default.start\n" + boards, "<nil> []", 1},
	} {
		input := Read(strings.NewReader(test.text), test.source, Options{})
		if said := fmt.Sprint(input.Err(), input.Notices); !strings.Contains(said, test.want) || len(input.Cases) != test.cases {
			t.Errorf("%q gives %d cases and %s", test.text, len(input.Cases), said)
		}
	}
}
