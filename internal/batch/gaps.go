package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/words"
)

// gaps tallies what a report or a picture leaves unknown.
type gaps struct {
	cases int
	// stopped is why a search ended before all was proved, and moves counts those that are not settled.
	stopped error
	moves   int
	// cut counts the cases whose search ended so, and firstCut is the number of the first.
	cut, firstCut int
	// These count the cases in which the solver could not reach an outcome, or else some plies or the Grundy value.
	outcomes, details int
	// first is why the first of those outcomes is unknown.
	first error
}

// add counts the case with an index, given its search and what that returned.
func (g *gaps) add(search context.Context, index int, found analysis.Annotations, err error) {
	g.moves += len(found.Moves) - found.Solved()
	switch {
	case err == nil:
	case !errors.Is(err, analysis.ErrOutOfReach):
		g.stopped = context.Cause(search)
		g.cut++
		g.firstCut = cmp.Or(g.firstCut, index+1)
	case found.Value().Outcome == analysis.Unknown, // which it also is if the moves could not be listed
		slices.ContainsFunc(found.Moves, func(move analysis.Move) bool { return move.Outcome == analysis.Unknown }):
		g.outcomes++
		g.first = cmp.Or(g.first, err)
	default:
		g.details++
	}
}

// report returns the *IncompleteError, if there is one. Plies and Grundy values that are out of reach get only a note.
func (g *gaps) report(note func(string)) error {
	if g.details > 0 && note != nil {
		note(words.Plural(g.details,
			"in %d case, the outcomes are proved, but plies or the Grundy value are out of the solver's reach",
			"in %d cases, the outcomes are proved, but plies or Grundy values are out of the solver's reach"))
	}
	switch {
	case g.stopped != nil && g.moves > 0:
		return &IncompleteError{Cause: fmt.Errorf("%w, with %d of the moves not fully proved%s", g.stopped, g.moves, g.whereCut())}
	case g.stopped != nil:
		return &IncompleteError{Cause: fmt.Errorf("%w, before every value was proved%s", g.stopped, g.whereCut())}
	case g.outcomes > 0:
		return &IncompleteError{Cause: fmt.Errorf("%w; %s", g.first, words.Plural(g.outcomes, "%d case has unknown outcomes", "%d cases have unknown outcomes"))}
	default:
		return nil
	}
}

func (g *gaps) whereCut() string {
	switch {
	case g.cases == 1:
		return ""
	case g.cut == 1:
		return words.Format(" (in case %d)", g.firstCut)
	default:
		return words.Format(" (in case %d, and %d more after it)", g.firstCut, g.cut-1)
	}
}
