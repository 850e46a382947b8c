package proof_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/proof"
)

// rules states a game in text. A move is "i in 1..n; guard => n - i, m | a second part", and all before "=>" may be left out.
type rules struct {
	arguments, valid, result string
	moves                    []string
	misere                   bool
}

func parsed(tb testing.TB, text string, variables []string) *formula.Expr {
	tb.Helper()
	if strings.TrimSpace(text) == "" {
		return nil
	}
	e, err := formula.Parse(text, variables...)
	if err != nil {
		tb.Fatalf("%s: %v", text, err)
	}
	return e
}

func (r rules) game(tb testing.TB) *guarded.Game {
	tb.Helper()
	names := strings.Fields(r.arguments)
	game := &guarded.Game{Arguments: names, Valid: parsed(tb, r.valid, names), Result: parsed(tb, r.result, names), Misere: r.misere}
	for _, text := range r.moves {
		head, tail, _ := strings.Cut(text, "=>")
		move, variables := guarded.Move{}, slices.Clone(names)
		for clause := range strings.SplitSeq(head, ";") {
			name, bounds, chooses := strings.Cut(strings.TrimSpace(clause), " in ")
			if !chooses {
				move.Guard = parsed(tb, clause, variables)
				continue
			}
			parts := append(strings.Split(bounds, ".."), "1")
			step := parsed(tb, parts[2], nil).Compile()
			size, _ := step(nil)
			move.Choices = append(move.Choices, guarded.Choice{Name: name, From: parsed(tb, parts[0], variables), Before: parsed(tb, parts[1], variables), Step: size})
			variables = append(variables, name)
		}
		for part := range strings.FieldsFuncSeq(tail, func(r rune) bool { return r == '|' }) {
			var to guarded.Destination
			for argument := range strings.SplitSeq(part, ";") {
				to = append(to, parsed(tb, argument, variables))
			}
			move.To = append(move.To, to)
		}
		game.Moves = append(game.Moves, move)
	}
	return game
}

// gameNamed knows some games in text, 36D, and any piece.
func gameNamed(tb testing.TB, name string) *guarded.Game {
	tb.Helper()
	stated, ok := map[string]rules{
		"take 1 to m":     {arguments: "n m", valid: "m >= 1", moves: []string{"i in 1..min(n, m) + 1 => n - i; m"}},
		"take 1, 2 or k":  {arguments: "n k", valid: "n >= 0 && k >= 3", moves: []string{"=> n - 1; k", "=> n - 2; k", "=> n - k; k"}},
		"take below k":    {arguments: "n k", valid: "n >= 0", moves: []string{"i in 1..k => n - i; k"}},
		"take 1, 3 or 4":  {arguments: "n", valid: "n >= 0", moves: []string{"=> n - 1", "=> n - 3", "=> n - 4"}},
		"take a square":   {arguments: "n", moves: []string{"i in 1..isqrt(n) + 1 => n - i * i"}},
		"take under half": {arguments: "n", valid: "n >= 1", moves: []string{"i in 1..n / 2 + 1 => n - i"}},
		"take odd":        {arguments: "n", moves: []string{"left in n - 1..-1..-2 => left"}},
		"heap":            {arguments: "n", moves: []string{"left in 0..n => left"}},
		"nim":             {arguments: "a b c", moves: []string{"i in 0..a => i; b; c", "i in 0..b => a; i; c", "i in 0..c => a; b; i"}},
		"cut":             {arguments: "n", valid: "n >= 1", moves: []string{"a in 1..n => a | n - a"}},
		"halve":           {arguments: "n", moves: []string{"n > 0 => n - 1", "n > 0 && n % 2 == 0 =>"}},
		"sides":           {arguments: "n side", valid: "side == 0 || side == 1", moves: []string{"i in 1..n + 1; i % 2 == side => n - i; 1 - side"}},
		"turns":           {arguments: "n side", moves: []string{"n > side => n - 1; 1 - side"}},
		"count to 100":    {arguments: "n", valid: "n <= 100", moves: []string{"i in 1..11 => n + i"}},
		"count to goal":   {arguments: "n goal", result: "n >= goal", moves: []string{"i in 1..3 => n + i; goal"}},
		"refill":          {arguments: "a b", moves: []string{"b > 0 => a; b - 1", "i in 0..2 * b + 50; a > 0 => a - 1; i"}},
		"even out":        {arguments: "a b", moves: []string{"a > b + 1 => a - 1; b + 1", "b > a + 1 => a + 1; b - 1"}},
		"overshoot":       {arguments: "n", result: "n <= 0 ? 3 : 0", moves: []string{"=> n - 1", "=> n - 2"}},
		"fall through":    {arguments: "n", moves: []string{"n >= 0 => n - 2"}},
		"stand still":     {arguments: "n", moves: []string{"i in 0..n + 1 => i"}},
		"reset":           {arguments: "n", moves: []string{"i in 0..n + 9; n > 3 => i"}},
		"swing":           {arguments: "n", moves: []string{"n > 1000 => n ^ 1"}},
		"drawn":           {arguments: "n", result: "n == 1000000 ? 2 : 0", moves: []string{"n > 0 => n - 1"}},
		"faulty":          {arguments: "n", moves: []string{"n > 0 && 1 / (n != 9999999) => n - 1"}},
	}[name]
	if ok {
		return stated.game(tb)
	}
	if name == "36D" {
		return piece.Guarded()
	}
	mover, err := custom.ParsePiece(name)
	if err != nil {
		tb.Fatal(err)
	}
	return mover.Guarded()
}

// claim is a formula for a game.
type claim struct {
	game, formula string
	options       proof.Options
}

func (c claim) String() string { return c.game + ": " + c.formula }

func (c claim) parts(tb testing.TB) (*guarded.Game, *formula.Expr) {
	tb.Helper()
	game := gameNamed(tb, c.game)
	return game, parsed(tb, c.formula, game.Arguments)
}

func (c claim) test(tb testing.TB) proof.Verdict {
	tb.Helper()
	game, e := c.parts(tb)
	return proof.Test(tb.Context(), game, e, c.options)
}

var grundy = proof.Options{Grundy: true}

func withK(k int64) proof.Options { return proof.Options{Fixed: map[string]int64{"k": k}} }

const (
	wins36D      = "k == 1 ? n % 2 == 0 || m % 2 == 0 : min(n, m) % (k + 1) == 0 || (n + m + min(n, m) / (k + 1)) % 2 == 1"
	published36D = "n % (k + 1) != m % (k + 1)"
)

func wins36DFor(k string) string { return strings.ReplaceAll(wins36D, "k", k) }

// truths are right for all sizes.
func truths() []claim {
	return []claim{
		{game: "king", formula: "n % 2 == 0 || m % 2 == 0"},
		{game: "king", formula: "2 * ((min(n, m) - 1) % 2) + (n + m) % 2", options: grundy},
		{game: "king misere", formula: "min(n, m) == 1 ? max(n, m) % 2 : min(n, m) == 2 || n % 2 == 0 || m % 2 == 0"},
		{game: "rook", formula: "n - m"},
		{game: "rook", formula: "(n - 1) ^ (m - 1)", options: grundy},
		{game: "rook misere", formula: "max(n, m) <= 2 ? n == m : n != m"},
		{game: "knight", formula: "min(n, m) % 3 == 0 || min(n, m) % 3 == 2 && n != m"},
		{game: "knight misere", formula: "s = min(n, m); d = abs(n - m); s == 1 || (s % 3 == 2 ? d == 0 : s % 3 == 0 ? d > 1 : 1)"},
		{game: "wide-knight misere", formula: "s = min(n, m); l = max(n, m); s == 1 ? l < 3 || l % 4 == 2 : s == 2 ? l % 4 != 0 : s == 3 || (n + m) % 2 == 1"},
		{game: "wide-knight", formula: "(n - 1) % 4 > 1 || (m - 1) % 4 > 1"},
		{game: "36D", formula: wins36D},
		{game: "36D", formula: wins36DFor("2"), options: withK(2)},
		{game: "36D", formula: wins36DFor("5000"), options: withK(5000)},
		{game: "take 1 to m", formula: "n % (m + 1) != 0"},
		{game: "take 1 to m", formula: "n % (m + 1)", options: grundy},
		{game: "take 1, 2 or k", formula: "k % 3 != 0 ? n % 3 != 0 : n % (k + 1) % 3 != 0 || n % (k + 1) == k"},
		{game: "take below k", formula: "k > 0 && n % k != 0"},
		{game: "take 1, 3 or 4", formula: "n % 7 != 0 && n % 7 != 2"},
		{game: "take under half", formula: "(n & (n + 1)) != 0"},
		{game: "take odd", formula: "n & 1", options: grundy},
		{game: "heap", formula: "n", options: grundy},
		{game: "nim", formula: "(a ^ b ^ c) != 0"},
		{game: "cut", formula: "1 - n % 2", options: grundy},
		{game: "halve", formula: "n > 2 ? 1 - n % 2 : n", options: grundy},
		{game: "sides", formula: "n > 0 && n * (1 - side) % 2 == 0"},
		{game: "count to 100", formula: "(100 - n) % 11"},
		{game: "count to goal", formula: "n < goal && (n - goal) % 3 != 0"},
		{game: "refill", formula: "a % 2 || b % 2"},
		{game: "even out", formula: "(abs(a - b) >> 1) % 2"},
		{game: "overshoot", formula: "n == 0 || n % 3 != 1"},
	}
}

// falsehood is a wrong claim, with its smallest counterexample and the right value there.
type falsehood struct {
	claim
	position []int64
	right    int64
}

func falsehoods() []falsehood {
	return []falsehood{
		{claim{game: "36D", formula: published36D}, []int64{2, 2, 1}, 1},
		{claim{game: "36D", formula: strings.SplitAfter(wins36D, ":")[1], options: withK(2)}, []int64{3, 3, 1}, 0},
		{claim{game: "36D", formula: "(n + m) % 2 == 1", options: withK(5000)}, []int64{5001, 5001, 5000}, 1},
		{claim{game: "36D", formula: "(n + m) % 2 == 1", options: withK(1e9)}, []int64{1e9 + 1, 1e9 + 1, 1e9}, 1},
		{claim{game: "king", formula: "n % 2 == 0 || m % 2 == 0 || n == 123456789"}, []int64{123456789, 1}, 0},
		{claim{game: "king", formula: "n % 2 == 0 || m % 2 == 0 || 0 / (n != 1000000000001)"}, []int64{1e12 + 1, 1}, 0},
		{claim{game: "king misere", formula: "n % 2 == 0 || m % 2 == 0"}, []int64{1, 1}, 1},
		{claim{game: "rook", formula: "n == 99999 && m == 3 ? 0 : (n - 1) ^ (m - 1)", options: grundy}, []int64{99999, 3}, 99998 ^ 2},
		{claim{game: "heap", formula: "min(n, 5000000000)", options: grundy}, []int64{5e9 + 1}, 5e9 + 1},
		{claim{game: "heap", formula: "n - 1", options: grundy}, []int64{0}, 0},
		{claim{game: "take 1 to m", formula: "n % (m + 1) != 0 && n % (m + 1) != 40"}, []int64{40, 40}, 1},
		{claim{game: "overshoot", formula: "n != 0 && n % 3 != 1"}, []int64{0}, 1},
	}
}
