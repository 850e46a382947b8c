// Package induction solves a game that is given by its moves, from the end backwards. It does not recurse.
package induction

import (
	"bytes"
	"hash/maphash"
	"sync"

	"github.com/plyscope/plyscope/analysis"
)

// id is a position's place in a Table.
type id int32

// Every table starts with two nodes that stand for options, and have no key.
const (
	nothing id = iota // no parts, or parts whose Grundy values cancel
	winning           // parts whose Grundy values do not
)

type facts uint8

const (
	classified facts = 1 << iota // the game has said whether it is valid, and its result
	invalid
	over // it has a result, or no moves
	isSum
	hasPlies
	hasGrundy
)

type node struct {
	keyEnd        uint32 // its key starts where that of the node before it ends
	plies, grundy int32
	outcome       analysis.Outcome
	facts         facts
}

func (n *node) is(fact facts) bool { return n.facts&fact != 0 }

// Table holds what is proved about the positions of one game. It has no pointers for the collector to follow.
// Searches share it, and each lets go of it whenever it asks the game.
type Table struct {
	mu    sync.Mutex
	nodes []node
	keys  []byte
	slots []id // open addressing, at most half full; 0 is free
	seed  maphash.Seed
}

// NewTable returns an empty table.
func NewTable() *Table {
	return &Table{
		nodes: []node{
			nothing: {outcome: analysis.Loss, facts: classified | over | hasPlies | hasGrundy},
			winning: {outcome: analysis.Win, facts: classified},
		},
		slots: make([]id, 64),
		seed:  maphash.MakeSeed(),
	}
}

func (t *Table) key(at id) []byte {
	if at == nothing {
		return nil
	}
	return t.keys[t.nodes[at-1].keyEnd:t.nodes[at].keyEnd]
}

// intern finds the node of a key, or adds one.
func (t *Table) intern(key []byte) (at id, added bool) {
	slot := t.slot(key)
	if *slot != 0 {
		return *slot, false
	}
	at = id(len(t.nodes))
	*slot = at
	t.keys = append(t.keys, key...)
	t.nodes = append(t.nodes, node{keyEnd: uint32(len(t.keys))})
	if 2*len(t.nodes) > len(t.slots) {
		t.slots = make([]id, 2*len(t.slots))
		for old := winning + 1; old <= at; old++ {
			*t.slot(t.key(old)) = old
		}
	}
	return at, true
}

func (t *Table) slot(key []byte) *id {
	mask := uint64(len(t.slots) - 1)
	i := maphash.Bytes(t.seed, key) & mask
	for t.slots[i] != 0 && !bytes.Equal(t.key(t.slots[i]), key) {
		i = (i + 1) & mask
	}
	return &t.slots[i]
}
