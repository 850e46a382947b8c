package search

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
)

// rootHaste is how many moves' share of the work goes to the position itself.
const rootHaste = 16

// survey is the campaign that proves the value of each move in a position. Beside the
// moves' tasks it has some whose answers serve many moves: the position's own, and the lemmas.
type survey struct {
	campaign
	position *Position
	moves    []surveyed
}

// surveyed is a move and its task.
type surveyed struct {
	task
	cell Cell
}

// addMove starts on a move, and calls report whenever more is known about it. s.moves must have room.
func (s *survey) addMove(cell Cell, report func(analysis.Value)) {
	s.moves = append(s.moves, surveyed{cell: cell})
	t, reported := &s.moves[len(s.moves)-1].task, analysis.Value{}
	t.initAfter(s.position, cell)
	t.learnt = func() {
		if value := t.moveValue(); value != reported {
			reported = value
			report(value)
		}
	}
	t.learnt()
	s.tasks = append(s.tasks, t)
}

// addRoot starts on the position's own outcome, after all the moves. Once that is a draw, lemmas follow.
func (s *survey) addRoot() {
	root, moves, drawn := new(task), s.tasks, false
	root.init(*s.position)
	root.haste = rootHaste
	root.wanted = func() bool { return root.undecided() && slices.ContainsFunc(moves, (*task).undecided) }
	root.learnt = func() {
		// No move leaves the mover more than one mark nearer to a win.
		needed := int(root.needs[mover].lower)
		if needed != never {
			needed = max(1, needed-1)
		}
		for _, t := range moves {
			if !t.done() {
				t.learn(other, needed, 0)
				t.learnt()
			}
		}
		if value, _ := root.value(); value.Outcome == analysis.Draw && !drawn {
			drawn = true
			s.addLemmas()
		}
	}
	s.tasks = append(s.tasks, root)
}
