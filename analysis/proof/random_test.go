package proof_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis/proof"
	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
)

func pick(r *rand.Rand, texts ...string) string { return texts[r.IntN(len(texts))] }

// randomRules makes a game of n, m and a parameter k, which may loop, draw or divide by zero.
func randomRules(r *rand.Rand) rules {
	game := rules{
		arguments: "n m k", misere: r.IntN(4) == 0,
		valid:  pick(r, "n >= 0 && m >= 0", "n >= 1 && m >= 0 && k >= 1", "m >= 0 && n >= m", "m >= 0 && n >= 0 && n != 3", "m >= 0 && n >= -2"),
		result: pick(r, "", "", "", "n <= 0", "n <= 0 ? 3 : 0", "n < 0 ? 1 : m == 2 ? 3 : 0", "n == k", "n == 4 && m == 1 ? 2 : 0"),
	}
	for range 1 + r.IntN(3) {
		guard := pick(r, "", "", "", "", "n % 2 == 0", "n > m", "(n - m) % 3 != -1", "k > 0 && n % k == 0", "n != k", "(n - 3) // 2 != m", "m / k < 2")
		game.moves = append(game.moves, guard+pick(r,
			"=> n - 1; m; k", "=> n; m - 1; k", "=> n - 2; m + 1; k", "=> n - k; m - 1; k", "=> n - k - 1; m; k", "=> n / 2; m - 1; k", "=> m; n - 1; k"))
		if r.IntN(3) == 0 {
			game.moves = append(game.moves, "i in "+pick(r, "1..k + 1", "1..n + 1", "n..0..-2", "1..4", "2..m..3", "-1..2")+pick(r, "", "", "; i != 2")+pick(r,
				"=> n - i; m; k", "=> n; m - i; k", "=> n - i; m - 1; k", "=> n - i; m - 1; k | i - 1; m - 1; k", "; n == i =>"))
		}
	}
	return game
}

// A game that is cut down to a box has its table as a formula. That must not be refuted, and with one entry changed, only there.
func TestTablesOfRandomGamesAreJudgedRightly(t *testing.T) {
	const randomGames = 16
	r, counts := rand.New(rand.NewPCG(7, 8)), map[proof.Status]int{}
	for range randomGames {
		stated, k := randomRules(r), 1+r.Int64N(2)
		options := withK(k)
		options.Grundy = r.IntN(3) == 0
		stated.valid += " && n <= 4 && m <= 2"
		game := stated.game(t)
		box := samples.Box{Low: []int64{0, 0, k}, High: []int64{4, 2, k}}
		table, err := samples.Solve(t.Context(), game, box, samples.Options{Grundy: options.Grundy, Bytes: 1 << 20})
		if err != nil {
			continue
		}
		var entries strings.Builder
		var changed proof.Counterexample
		for position, value := range table.All() {
			fmt.Fprintf(&entries, "n + 5 * m == %d ? %d : ", position[0]+5*position[1], value)
			if changed.Position == nil || r.IntN(8) == 0 {
				changed = proof.Counterexample{Position: slices.Clone(position), Right: value, Said: value ^ 1}
			}
		}
		truth, at := entries.String()+"0", changed.Position
		falsehood := fmt.Sprintf("n == %d && m == %d ? %d : %s", at[0], at[1], changed.Said, truth)
		right := proof.Decide(t.Context(), game, parsed(t, truth, game.Arguments), options)
		wrong := proof.Decide(t.Context(), game, parsed(t, falsehood, game.Arguments), options)
		counts[right.Status]++
		if right.Status == proof.Refuted || wrong.Status == proof.Proved || wrong.Status == proof.Refuted && fmt.Sprint(*wrong.Counterexample) != fmt.Sprint(changed) {
			t.Errorf("%+v: its table is %s, and with %v it is %s by %v", stated, right.Status, changed, wrong.Status, wrong.Counterexample)
		}
	}
	if counts[proof.Proved] < randomGames/3 {
		t.Errorf("the tables were %v", counts)
	}
}
