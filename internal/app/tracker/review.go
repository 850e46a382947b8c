package tracker

import (
	"context"
	"errors"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/background"
)

// Reviewer finds the best move in every position of a variation tree, which tells the mistakes.
type Reviewer struct {
	worker
	best   map[analysis.Position]analysis.Move
	wanted []analysis.Position // what the slot is working through
	// tree is the one last reviewed, and complete tells that all its positions were known.
	tree     study.Tree
	complete bool
}

// Review solves the positions of a tree that are not known yet, the later and so easier ones first.
func (r *Reviewer) Review(tree study.Tree) {
	if tree.SharesNodes(r.tree) && (r.complete || r.slot.Busy()) {
		return
	}
	var missing, solved []analysis.Position
	var visit func(node *study.Node)
	visit = func(node *study.Node) {
		for _, child := range node.Children {
			visit(child)
		}
		if _, known := r.best[node.Position]; known {
			solved = append(solved, node.Position)
		} else if node.Position.Result() == analysis.Unknown {
			missing = append(missing, node.Position)
		}
	}
	visit(tree.Root())
	r.tree, r.complete = tree, len(missing) == 0
	if len(r.best) > len(solved)+maxRemembered {
		kept := map[analysis.Position]analysis.Move{}
		for _, position := range solved {
			kept[position] = r.best[position]
		}
		r.best = kept
	}
	stillWanted := r.wanted[max(0, len(r.wanted)-len(missing)):]
	if len(missing) == 0 {
		r.slot.Stop()
	} else if !r.slot.Busy() || !slices.Equal(missing, stillWanted) {
		r.solve(missing)
	}
}

func (r *Reviewer) solve(positions []analysis.Position) {
	r.wanted = positions
	r.slot.Start(func(ctx context.Context, post background.Post) func() {
		var update func()
		found := make([]analysis.Move, len(positions))
		for i, position := range positions {
			best, err := r.solver.Best(ctx, position)
			if err != nil && !errors.Is(err, analysis.ErrOutOfReach) { // what is out of reach is kept as unknown
				return nil
			}
			found[i] = best
			update = func() {
				for j, known := range found[:i+1] {
					r.best[positions[j]] = known
				}
				r.onChange()
			}
			// Only the last few, nearest the start of a game, can be slow enough to be worth showing one by one.
			if len(positions)-i <= maxLine {
				post(update)
			}
		}
		return update
	})
}

// Outcome is a position's outcome for the side to move, if it is known.
func (r *Reviewer) Outcome(position analysis.Position) analysis.Outcome {
	return max(r.best[position].Outcome, position.Result())
}

// Mistake reports whether the move from one position to the next worsened the
// outcome for the mover, and if so, what was best. A slower win is no mistake.
func (r *Reviewer) Mistake(before, after analysis.Position) (better analysis.Move, mistake bool) {
	better, reached := r.best[before], r.Outcome(after).Opposite()
	return better, reached != analysis.Unknown && reached < better.Outcome
}
