package induction

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
)

// search goes depth first for one quantity. A position that depends on a cycle is held back for retrograde analysis.
type search struct {
	*Question
	quantity Quantity

	path  []frame
	edges []edge          // those of each frame in turn
	open  map[id]struct{} // on the path, or held
	held  heldGraph
	seen  []bool // for the least Grundy value that no option has
	paid  int64  // the most scratch bytes so far
}

type frame struct {
	at          id
	start, next int // in edges
}

// prove searches from a node, if its quantity is not known.
func (q *Question) prove(root id, quantity Quantity) error {
	if q.Table.nodes[root].knows(quantity) {
		return nil
	}
	if q.searches[quantity] == nil {
		q.searches[quantity] = &search{Question: q, quantity: quantity, open: map[id]struct{}{}}
	}
	return q.searches[quantity].run(root)
}

func (n *node) knows(quantity Quantity) bool {
	switch quantity {
	case Plies:
		return n.is(hasPlies) || n.outcome == analysis.Draw
	case Grundy:
		return n.is(hasGrundy)
	default:
		return n.outcome != analysis.Unknown
	}
}

func (s *search) run(root id) error {
	err := s.enter(root)
	for err == nil && len(s.path) > 0 {
		err = s.advance()
	}
	if err != nil || len(s.held.nodes) == 0 {
		return err
	}
	s.settleHeld()
	clear(s.open)
	return nil
}

// advance goes down to the next option that needs a search, or else finishes the last position of the path.
func (s *search) advance() error {
	top := &s.path[len(s.path)-1]
	for ; top.next < len(s.edges); top.next++ {
		at := s.edges[top.next].to()
		option := &s.Table.nodes[at]
		if s.quantity == Outcome && option.outcome == analysis.Loss {
			break
		}
		if option.knows(s.quantity) {
			continue
		}
		if _, open := s.open[at]; !open {
			return s.enter(at)
		}
		if s.quantity == Grundy {
			return s.cycleError(at)
		}
	}
	s.finish(top.at, s.edges[top.start:])
	s.edges = s.edges[:top.start]
	s.path = s.path[:len(s.path)-1]
	return nil
}

func (s *search) enter(at id) error {
	if ended := s.Table.nodes[at]; ended.is(over) {
		if ended.knows(s.quantity) {
			return nil
		}
		return fmt.Errorf("there is %w, since the result at %s is %s",
			ErrNoGrundy, s.Game.Name(s.Table.key(at)), strings.ToUpper(ended.outcome.String()))
	}
	options, err := s.options(at)
	if err != nil {
		return err
	}
	s.Nodes.Add(uint64(1 + len(options)*(1+len(s.Table.key(at))/16)))
	// Small positions tend to be near the end. To start with those keeps the path short.
	if len(options) > 1 && bytes.Compare(options[0], options[len(options)-1]) > 0 {
		slices.Reverse(options)
	}
	start := len(s.edges)
	for _, option := range options {
		s.edges, err = s.appendOption(s.edges, option, s.quantity)
		if err != nil {
			return err
		}
		last := len(s.edges) - 1
		if s.quantity == Outcome && last >= start && s.Table.nodes[s.edges[last]].outcome == analysis.Loss {
			s.edges = append(s.edges[:start], s.edges[last])
			break
		}
	}
	s.open[at] = struct{}{}
	s.path = append(s.path, frame{at: at, start: start, next: start})
	s.pay()
	return nil
}

func (s *search) pay() {
	cost := frameCost*int64(len(s.open)) + edgeCost*int64(len(s.edges)) + heldEdgeCost*int64(len(s.held.options))
	if cost > s.paid {
		s.scratch += cost - s.paid
		s.paid = cost
	}
}

func (s *search) finish(at id, edges []edge) {
	n := &s.Table.nodes[at]
	switch {
	case len(edges) == 0:
		n.end(outcomeOf(s.Game.Misere()))
	case s.quantity == Grundy:
		n.grundy = s.leastMissing(edges)
		n.outcome = outcomeOf(n.grundy != 0)
		n.facts |= hasGrundy
	default:
		value, proved := s.best(edges)
		if !proved {
			s.held.add(at, edges)
			return
		}
		s.record(at, value)
	}
	delete(s.open, at)
}

func (s *search) record(at id, value analysis.Value) {
	n := &s.Table.nodes[at]
	n.outcome = value.Outcome
	if s.quantity == Plies {
		n.plies = int32(value.Plies)
		n.facts |= hasPlies
	}
}

// best is the value of a position with these options, if enough is known of them.
func (s *search) best(edges []edge) (value analysis.Value, proved bool) {
	value, proved = analysis.Value{Outcome: analysis.Loss}, true
	for _, edge := range edges {
		option := &s.Table.nodes[edge]
		move := analysis.Value{Outcome: option.outcome.Opposite(), Plies: int64(option.plies) + 1}
		switch {
		case !option.knows(s.quantity):
			proved = false
		case move.Outcome == analysis.Win && s.quantity == Outcome:
			return move, true
		case move.Outcome > value.Outcome,
			move.Outcome == analysis.Win && move.Plies < value.Plies,
			value.Outcome == analysis.Loss && move.Plies > value.Plies:
			value = move
		}
	}
	if value.Outcome == analysis.Draw {
		value.Plies = 0
	}
	return value, proved
}

func (s *search) leastMissing(edges []edge) int32 {
	s.seen = append(s.seen[:0], make([]bool, len(edges)+1)...)
	var grundy int32
	for _, edge := range edges {
		grundy ^= s.Table.nodes[edge.to()].grundy
		if edge < 0 {
			continue
		}
		if int(grundy) < len(s.seen) {
			s.seen[grundy] = true
		}
		grundy = 0
	}
	return int32(slices.Index(s.seen, false))
}

func (s *search) cycleError(at id) error {
	const shown = 8
	cycle := s.path[slices.IndexFunc(s.path, func(f frame) bool { return f.at == at }):]
	var names []string
	for _, f := range cycle[:min(len(cycle), shown)] {
		names = append(names, s.Game.Name(s.Table.key(f.at)))
	}
	if len(cycle) > shown {
		names = append(names, fmt.Sprintf("%d more", len(cycle)-shown))
	}
	return fmt.Errorf("there is %w, since play can go round: %s -> %s", ErrNoGrundy, strings.Join(names, " -> "), names[0])
}
