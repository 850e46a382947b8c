// Package play is the perfect opponent and the maker of practice positions.
package play

import (
	"math/rand/v2"

	"github.com/plyscope/plyscope/analysis"
)

// Reply picks at random among the best moves: the quickest wins, else the draws, else the
// slowest losses. It has none until some are proved.
func Reply(best []analysis.Move, random *rand.Rand) (analysis.Cell, bool) {
	if len(best) == 0 {
		return analysis.Cell{}, false
	}
	return best[random.IntN(len(best))].Cell, true
}
