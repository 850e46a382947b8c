package induction

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/pool"
)

// What things cost in bytes, with room for slices to grow and for the collector.
const (
	nodeCost    = 56 // beside its key
	keyByteCost = 2
	frameCost   = 96
	edgeCost    = 8
	// heldEdgeCost is for an edge that is kept for retrograde analysis.
	heldEdgeCost = 16
)

const (
	// The plies of a sum take a search of all its parts together, which soon has no end.
	mostSumOptions = 200_000
	workPerCheck   = 256
)

var errSumPlies = fmt.Errorf("the plies of so large a sum are %w", analysis.ErrOutOfReach)

// Question is the use of a table by one goroutine.
type Question struct {
	Context context.Context
	Game    Game
	Table   *Table
	Lease   *pool.Lease
	// Nodes follows the work: it counts positions and their options, and long ones several times.
	Nodes *atomic.Uint64

	work          int   // since the last check
	kept, scratch int64 // bytes not yet told to the lease
	sumOptions    int
	parts         []id
	searches      [Grundy + 1]*search
}

// Ask proves a quantity of a position or a sum. The answer is the zero Answer if a part is not valid.
// After an error the Question is spent, but the table is sound.
func (q *Question) Ask(key []byte, quantity Quantity) (Answer, error) {
	q.Table.mu.Lock()
	defer q.Table.mu.Unlock()
	edges, err := q.appendOption(nil, key, quantity)
	if err != nil || len(edges) == 0 {
		return Answer{}, err
	}
	var answer Answer
	for _, edge := range edges {
		if err := q.prove(edge.to(), quantity); err != nil {
			return Answer{}, err
		}
		proved := q.Table.nodes[edge.to()]
		answer.Value = analysis.Value{Outcome: proved.outcome, Plies: int64(proved.plies)}
		answer.Grundy ^= int64(proved.grundy)
	}
	if quantity == Grundy {
		answer.Value = analysis.Value{Outcome: outcomeOf(answer.Grundy != 0)}
	}
	return answer, q.check()
}

func outcomeOf(wins bool) analysis.Outcome {
	if wins {
		return analysis.Win
	}
	return analysis.Loss
}

// check is where a question learns that its time or its memory has run out.
func (q *Question) check() error {
	kept, scratch := q.kept, q.scratch
	q.work, q.kept, q.scratch = 0, 0, 0
	if kept != 0 || scratch != 0 {
		if err := q.Lease.Grow(kept, scratch); err != nil {
			return err
		}
	}
	return q.Context.Err()
}

func (q *Question) intern(key []byte) id {
	at, added := q.Table.intern(key)
	if added {
		q.kept += nodeCost + keyByteCost*int64(len(key))
	}
	return at
}

// classify finds the node of a position, and asks the game about it the first time.
func (q *Question) classify(key []byte) (id, error) {
	q.work += 1 + len(key)/64
	if q.work > workPerCheck {
		if err := q.check(); err != nil {
			return 0, err
		}
	}
	at := q.intern(key)
	if q.Table.nodes[at].is(classified) {
		return at, nil
	}
	q.Table.mu.Unlock()
	valid, result, err := q.Game.Classify(key)
	q.Table.mu.Lock()
	if err != nil {
		return 0, err
	}
	n := &q.Table.nodes[at]
	n.facts |= classified
	if !valid {
		n.facts |= invalid
	} else if result != analysis.Unknown {
		n.end(result)
	}
	return at, nil
}

func (n *node) end(result analysis.Outcome) {
	n.outcome = result
	n.facts |= over | hasPlies
	if result == analysis.Loss {
		n.facts |= hasGrundy
	}
}

// options asks the game for those of a position. For a sum they are those of each part, beside the other parts.
func (q *Question) options(at id) ([][]byte, error) {
	key, sum := q.Table.key(at), q.Table.nodes[at].is(isSum)
	q.Table.mu.Unlock()
	defer q.Table.mu.Lock()
	if !sum {
		return q.Game.Options(key)
	}
	var all [][]byte
	for start := 0; start < len(key); {
		part, rest := q.Game.Cut(key[start:])
		options, err := q.Game.Options(part)
		if err != nil {
			return nil, err
		}
		for _, option := range options {
			all = append(all, slices.Concat(key[:start], option, rest))
			q.sumOptions += 1 + len(key)/64
			if q.sumOptions > mostSumOptions {
				return nil, errSumPlies
			}
		}
		start += len(part)
	}
	return all, nil
}

// edge leads to a node. Where an option has an edge for each part, all but the last are the complement of their id.
type edge id

func (e edge) to() id { return id(max(e, ^e)) }

// appendOption adds the edges of an option, or none if it is not valid. Only a search for Grundy values gets one for each part.
func (q *Question) appendOption(edges []edge, key []byte, quantity Quantity) ([]edge, error) {
	start := len(edges)
	for len(key) > 0 {
		var part []byte
		part, key = q.Game.Cut(key)
		at, err := q.classify(part)
		if err != nil || q.Table.nodes[at].is(invalid) {
			return edges[:start], err
		}
		edges = append(edges, ^edge(at))
	}
	count := len(edges) - start
	switch {
	case count == 0:
		return append(edges, edge(nothing)), nil
	case count == 1 || quantity == Grundy:
		edges[len(edges)-1] = ^edges[len(edges)-1]
		return edges, nil
	default:
		sum, err := q.join(edges[start:], quantity)
		return append(edges[:start], edge(sum)), err
	}
}

// join gives one node that stands for several parts.
func (q *Question) join(parts []edge, quantity Quantity) (id, error) {
	var grundy int32
	q.parts = q.parts[:0]
	for _, part := range parts {
		if err := q.prove(part.to(), Grundy); err != nil {
			return 0, err
		}
		proved := &q.Table.nodes[part.to()]
		grundy ^= proved.grundy
		if !proved.is(over) {
			q.parts = append(q.parts, part.to())
		}
	}
	switch {
	case quantity == Outcome && grundy != 0:
		return winning, nil
	case quantity == Outcome || len(q.parts) == 0:
		return nothing, nil
	case len(q.parts) == 1:
		return q.parts[0], nil
	}
	keys := make([][]byte, len(q.parts))
	for i, part := range q.parts {
		keys[i] = q.Table.key(part)
	}
	slices.SortFunc(keys, bytes.Compare)
	at := q.intern(slices.Concat(keys...))
	q.Table.nodes[at].facts |= classified | isSum
	return at, nil
}
