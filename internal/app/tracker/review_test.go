package tracker

import (
	"math/rand/v2"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/background/queue"
	"github.com/plyscope/plyscope/internal/game"
)

// The boards differ only in size, so their trees have the same first moves and other positions.
func TestEveryPositionOfAnyTreeIsReviewed(t *testing.T) {
	random, events := rand.New(rand.NewPCG(3, 4)), queue.New()
	reviewer := New(game.Limits{}, events.Dispatch, func() {}).Reviewer
	var trees []study.Tree
	for size := range int64(4) {
		start, _ := piece.New(40+size, 50, 2)
		trees = append(trees, study.NewTree(start))
	}
	for range 600 {
		tree := &trees[random.IntN(len(trees))]
		*tree = tree.ToPly(random.IntN(12))
		for range 3 {
			moves := tree.Position().Moves()
			*tree, _ = tree.Play(moves[random.IntN(len(moves))])
		}
		reviewer.Review(*tree)
		if random.IntN(4) == 0 {
			continue // the user goes on before the review is done
		}
		events.RunUntil(t, func() bool { return !reviewer.slot.Busy() })
		reviewer.Review(*tree)
		for _, entry := range tree.Entries() {
			if reviewer.Outcome(entry.Before) == analysis.Unknown || reviewer.Outcome(entry.Node.Position) == analysis.Unknown {
				t.Fatalf("%v from %v was not reviewed", entry.Node.Move, entry.Before)
			}
		}
	}
}
