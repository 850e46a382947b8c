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
	// tree is the one last reviewed, and complete the last whose positions were all known.
	tree, complete study.Tree
}

// Review solves the positions of a tree that are not known yet, the later and so easier ones first.
func (r *Reviewer) Review(tree study.Tree) {
	if tree.SharesNodes(r.tree) && r.slot.Busy() {
		return
	}
	if tree.Start() != r.tree.Start() && len(r.best) > maxRemembered {
		r.keepOnly(tree)
	}
	r.tree = tree
	missing := r.appendMissing(nil, tree.Root(), r.complete.Root().Children)
	stillWanted := r.wanted[max(0, len(r.wanted)-len(missing)):]
	if len(missing) == 0 {
		r.complete = tree
		r.slot.Stop()
	} else if !r.slot.Busy() || !slices.Equal(missing, stillWanted) {
		r.solve(missing)
	}
}

// appendMissing passes over what a node shares with the children in its place in the complete tree, as there may be 100,000 moves.
func (r *Reviewer) appendMissing(missing []analysis.Position, node *study.Node, complete []*study.Node) []analysis.Position {
	for _, child := range node.Children {
		same := slices.IndexFunc(complete, func(old *study.Node) bool { return old.Move == child.Move })
		if same < 0 {
			missing = r.appendMissing(missing, child, nil)
		} else if complete[same] != child {
			missing = r.appendMissing(missing, child, complete[same].Children)
		}
	}
	if _, known := r.best[node.Position]; !known && node.Position.Result() == analysis.Unknown {
		missing = append(missing, node.Position)
	}
	return missing
}

// keepOnly forgets the positions that are not in a tree.
func (r *Reviewer) keepOnly(tree study.Tree) {
	kept := map[analysis.Position]analysis.Move{}
	for _, entry := range append(tree.Entries(), study.Entry{Node: tree.Root()}) {
		if best, known := r.best[entry.Node.Position]; known {
			kept[entry.Node.Position] = best
		}
	}
	r.best, r.complete = kept, study.Tree{}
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
