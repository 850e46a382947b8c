package induction

import (
	"cmp"
	"slices"

	"github.com/plyscope/plyscope/analysis"
)

// heldGraph is the positions that depend on a cycle. Once a search is over, each of their options is proved or held too.
type heldGraph struct {
	nodes   []id
	ends    []int // of each node's options
	options []edge
}

func (g *heldGraph) add(at id, options []edge) {
	g.nodes = append(g.nodes, at)
	g.options = append(g.options, options...)
	g.ends = append(g.ends, len(g.options))
}

// vertex is a held position, or a proved option of one.
type vertex struct {
	analysis.Value
	parents []int32
	// undecided counts the options that are not known to be won.
	undecided int
}

// settleHeld gives each held position its value.
func (s *search) settleHeld() {
	held := s.held
	s.held = heldGraph{}
	s.Table.mu.Unlock()
	vertices, proved := held.reversed()
	s.Table.mu.Lock()
	for i, at := range proved {
		n := s.Table.nodes[at]
		vertices[len(held.nodes)+i].Value = analysis.Value{Outcome: n.outcome, Plies: int64(n.plies)}
	}
	s.Table.mu.Unlock()
	retrograde(vertices)
	s.Table.mu.Lock()
	for i, at := range held.nodes {
		value := vertices[i].Value
		value.Outcome = cmp.Or(value.Outcome, analysis.Draw)
		s.record(at, value)
	}
}

// reversed has a vertex for each held node, and then one for each of the proved nodes that they lead to.
func (g *heldGraph) reversed() (vertices []vertex, proved []id) {
	vertices = make([]vertex, len(g.nodes))
	places := make(map[id]int, len(g.nodes))
	for i, at := range g.nodes {
		places[at] = i
	}
	start := 0
	for parent, end := range g.ends {
		vertices[parent].undecided = end - start
		for _, option := range g.options[start:end] {
			place, found := places[option.to()]
			if !found {
				place = len(vertices)
				places[option.to()] = place
				vertices = append(vertices, vertex{})
				proved = append(proved, option.to())
			}
			vertices[place].parents = append(vertices[place].parents, int32(parent))
		}
		start = end
	}
	return vertices, proved
}

// retrograde passes wins and losses back, those of the fewest plies first. So the first lost option
// of a position is its quickest win, and its last won option is its slowest loss. What stays Unknown is a draw.
func retrograde(vertices []vertex) {
	var given, found []*vertex // each in order of plies
	for i := range vertices {
		if outcome := vertices[i].Outcome; outcome == analysis.Win || outcome == analysis.Loss {
			given = append(given, &vertices[i])
		}
	}
	slices.SortFunc(given, func(a, b *vertex) int { return cmp.Compare(a.Plies, b.Plies) })
	for len(given)+len(found) > 0 {
		var option *vertex
		if len(found) == 0 || len(given) > 0 && given[0].Plies < found[0].Plies {
			option, given = given[0], given[1:]
		} else {
			option, found = found[0], found[1:]
		}
		for _, i := range option.parents {
			parent := &vertices[i]
			parent.undecided--
			if parent.Outcome == analysis.Unknown && (option.Outcome == analysis.Loss || parent.undecided == 0) {
				parent.Value = analysis.Value{Outcome: option.Outcome.Opposite(), Plies: option.Plies + 1}
				found = append(found, parent)
			}
		}
	}
}
