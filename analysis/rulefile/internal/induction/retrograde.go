package induction

import (
	"cmp"
	"slices"

	"github.com/plyscope/plyscope/analysis"
)

// heldGraph is the positions that depend on a cycle. Once a search is over, each of their options is solved or held too.
type heldGraph struct {
	positions []ID
	// undecided counts the options of each that are not known to be won.
	undecided []int32
	// parents has, for each option, the places in positions of those that lead to it.
	parents map[ID][]int32
	edges   int
}

func (g *heldGraph) add(at ID, options []edge) {
	if g.parents == nil {
		g.parents = map[ID][]int32{}
	}
	for _, option := range options {
		g.parents[ID(option)] = append(g.parents[ID(option)], int32(len(g.positions)))
	}
	g.positions = append(g.positions, at)
	g.undecided = append(g.undecided, int32(len(options)))
	g.edges += len(options)
}

func (g *heldGraph) bytes() int64 { return int64(16*len(g.positions) + 64*len(g.parents) + 6*g.edges) }

// settleHeld passes wins and losses back, those of the fewest plies first. So the first lost option
// of a position is its quickest win, and its last won option is its slowest loss. What is left is a draw.
func (t *Table) settleHeld() {
	held := t.held
	t.held = heldGraph{}
	byPlies := func(a, b ID) int { return cmp.Compare(t.entry(a).number(), t.entry(b).number()) }
	var given, found []ID // each in order of plies
	for option := range held.parents {
		outcome := t.entry(option).outcome()
		if outcome == analysis.Win || outcome == analysis.Loss {
			given = append(given, option)
		}
	}
	slices.SortFunc(given, byPlies)
	for len(given)+len(found) > 0 {
		var option ID
		if len(found) == 0 || len(given) > 0 && byPlies(given[0], found[0]) < 0 {
			option, given = given[0], given[1:]
		} else {
			option, found = found[0], found[1:]
		}
		after := *t.entry(option)
		for _, i := range held.parents[option] {
			parent := held.positions[i]
			held.undecided[i]--
			if *t.entry(parent) == waiting && (after.outcome() == analysis.Loss || held.undecided[i] == 0) {
				*t.entry(parent) = entryOf(after.outcome().Opposite(), after.number()+1)
				found = append(found, parent)
			}
		}
	}
	for _, at := range held.positions {
		if *t.entry(at) == waiting {
			*t.entry(at) = entryOf(analysis.Draw, 0)
		}
	}
}
