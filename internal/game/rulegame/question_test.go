package rulegame

import (
	"fmt"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/internal/game"
)

func TestQuestionOfABoard(t *testing.T) {
	for _, test := range []struct{ option, at, want string }{
		{"(a - 1, b, c)", "5, 6, 7", "[a b c] map[c:7] <nil>"},
		{"(a, b, c - 1)", "5, 6, 7", "[a b c] map[] <nil>"},
		{"(a, b, len(str(c)))", "5, 6, 7", "[a b c] map[c:7] line 2"},
		{"(a - 1, b, c)", "5, 'word', 7", "[a c] map[] not every argument"},
	} {
		rules, err := Read("def moves(a, b, c):\n    return [" + test.option + "]")
		if err != nil {
			t.Fatal(err)
		}
		position, err := rules.Parse(test.at)
		if err != nil {
			t.Fatal(err)
		}
		q := Game.Board(position).(game.Mapped).Question()
		if got := fmt.Sprint(q.Arguments, q.Fixed, q.NoGame); !strings.HasPrefix(got, test.want) {
			t.Errorf("%s at %s: %s; want %s", test.option, test.at, got, test.want)
		}
	}
}
