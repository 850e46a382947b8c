package rulefile_test

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
)

func parse(tb testing.TB, rules *rulefile.Rules, text string) rulefile.Position {
	tb.Helper()
	position, err := rules.Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return position
}

func after(tb testing.TB, position rulefile.Position, move analysis.Cell) rulefile.Position {
	tb.Helper()
	next, err := position.After(move)
	if err != nil {
		tb.Fatal(err)
	}
	return next
}

func TestPositionsReadBackAsTheyAreWritten(t *testing.T) {
	one, two := load(t, nim), load(t, "def moves(a, b):\n return []")
	for _, test := range []struct {
		rules       *rulefile.Rules
		typed, want string
	}{
		{one, " 1e9 ", "1000000000"},
		{one, "-9223372036854775808", "-9223372036854775808"},
		{one, `'a"\né'`, `"a\"\né"`},
		{one, "[1, [], [True]]", "(1, (), (True,))"},
		{one, "split()", "split()"},
		{one, "split(4)", "4"},
		{one, "split([1, 2], 0)", "split((1, 2), 0)"},
		{two, "[1, 2], 256,", "(1, 2), 256"},
		{two, "(-1, 0)", "-1, 0"},
		{two, "split((1, 2), [3, ''])", `split((1, 2), (3, ""))`},
	} {
		position := parse(t, test.rules, test.typed)
		if position.String() != test.want || parse(t, test.rules, test.want) != position {
			t.Errorf("%s: got %v, want %s", test.typed, position, test.want)
		}
	}
	for _, typed := range []string{"", "1, 2", "1 2", "2.5", "1e-1", "9223372036854775808", "1e19", "x", "None", "1 + 1", "1], [2", "b'a'", "split(n=1)"} {
		if position, err := one.Parse(typed); err == nil {
			t.Errorf("%q is read as %v", typed, position)
		}
	}
	if parse(t, one, "True") == parse(t, one, "1") {
		t.Error("True is 1")
	}
}

func TestArgumentsKeepTheirTypes(t *testing.T) {
	given := []rulefile.Argument{rulefile.Int(math.MaxInt64), rulefile.Text("ab"), rulefile.Tuple(rulefile.Int(0), rulefile.Int(-257))}
	position, err := load(t, "def moves(a, b, c):\n return []").At(given...)
	if err != nil {
		t.Fatal(err)
	}
	got := position.Parts()[0]
	n, _ := got[0].Int()
	text, _ := got[1].Text()
	items, _ := got[2].Items()
	_, textIsInt := got[1].Int()
	if n != math.MaxInt64 || text != "ab" || items[0] != (rulefile.Argument{}) || items[1] != rulefile.Int(-257) || textIsInt {
		t.Errorf("got %v", got)
	}
}

func TestMovesAreTheDistinctValidOptions(t *testing.T) {
	rules := load(t, movesOf("return [n - 1, n - 9, n - 1, split(1, n - 2), split(n - 2, 1), split(0, -1)]")+"def valid(n):\n return n >= 0")
	position := parse(t, rules, "split(0, 4, 1)")
	var got []string
	for _, move := range position.Moves() {
		next := after(t, position, move)
		got = append(got, fmt.Sprint(move, ": ", next))
		if back, found := position.MoveTo(next); back != move || !found || next.Turn() != analysis.Second {
			t.Errorf("the move to %v is %v, want %v", next, back, move)
		}
	}
	if want := "[2 1: split(0, 3, 1) 2 4: split(0, 1, 2, 1) 3 1: split(0, 4, 0)]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, move := range []analysis.Cell{{}, {Row: 2, Col: 2}, {Row: 2, Col: 7}, {Row: 4, Col: 1}} {
		if _, err := position.Play(move); !errors.Is(err, analysis.ErrIllegalMove) {
			t.Errorf("%v: got %v", move, err)
		}
	}
	if move, _ := position.MoveTo(parse(t, load(t, nim), "split(2, 1, 1, 0)")); move != (analysis.Cell{Row: 2, Col: 4}) {
		t.Errorf("under other rules and in another order, got %v", move)
	}
	if _, err := rules.Parse("-1"); !errors.Is(err, rulefile.ErrInvalid) {
		t.Errorf("got %v", err)
	}
}

func TestAHugeHeapListsFewMovesAndPlaysAny(t *testing.T) {
	for _, text := range []string{nim, interpreted(nim)} {
		rules := load(t, text)
		position, middle := parse(t, rules, "1e12"), parse(t, rules, "123456789012")
		move, found := position.MoveTo(middle)
		if len(position.Moves()) != 16 || !position.HasMoreMoves() || !found || after(t, position, move) != middle.WithTurn(analysis.Second) {
			t.Errorf("got the moves %v, and %v to the middle", position.Moves(), move)
		}
		if move, found := position.MoveTo(position); found {
			t.Errorf("%v leaves the heap whole", move)
		}
	}
}

func TestTheLongLoopsOfPlainRulesAreNotGoneThrough(t *testing.T) {
	for _, test := range []struct{ file, from, legal, illegal string }{
		{"poj-1067.star", "1e9, 2e9", "400, 1000000400", "400, 1000000401"},
		{"poj-1067.star", "1e9, 2e9", "1e9, 1234567", "999999999, 5"},
		{"codeforces-1719a.star", "1e9, 1e9", "1e9, 500000001", "1e9, 500000000"},
		{"codeforces-959a.star", "1e9, 0", "500000000, 1", "500000001, 1"},
		{"hdu-2516.star", "2e9, 1e9", "1500000000, 1e9", "1500000000, 5"},
		{"project-euler-306-one-strip.star", "1e6", "split(400000, 599998)", "split(400000, 599999)"},
	} {
		rules := load(t, readFile(t, test.file))
		position, legal := parse(t, rules, test.from), parse(t, rules, test.legal)
		move, found := position.MoveTo(legal)
		if !found || after(t, position, move) != legal.WithTurn(analysis.Second) {
			t.Errorf("%s: no move to %v", test.file, legal)
		}
		if move, found := position.MoveTo(parse(t, rules, test.illegal)); found {
			t.Errorf("%s: %v leads to %s", test.file, move, test.illegal)
		}
		if count := len(position.Moves()); count < 16 || count > 48 || !position.HasMoreMoves() {
			t.Errorf("%s: %d moves are listed", test.file, count)
		}
	}
}

func TestAnEndlessListingIsAnErrorAndNoResult(t *testing.T) {
	position := parse(t, load(t, movesOf("while True:; divisors(10000000019)")), "1")
	if !errors.Is(position.Err(), analysis.ErrOutOfReach) || position.Moves() != nil || position.Result() != analysis.Unknown {
		t.Errorf("got %v, %v, %v", position.Err(), position.Moves(), position.Result())
	}
}
