package search

import (
	"math/rand/v2"
	"testing"
)

// The solver as a whole is tested through package ttt. Here are the parts that it cannot see.

func randomKeys(count int) []key {
	random, keys := rand.New(rand.NewPCG(1, 2)), make([]key, count)
	for i := range keys {
		keys[i] = key{bitboard(random.Uint64()), bitboard(random.Uint64()), baseShape(4, attacker)}
	}
	return keys
}

// fill stores a proof for each key, growing the table as a worker would.
func fill(table *table, keys []key) {
	for _, k := range keys {
		if table.store(k, k.hash(), 2, 1, 1) {
			table.grow(1)
		}
	}
}

func TestTableKeepsProofsAsItGrows(t *testing.T) {
	table, keys, kept := newTable(64<<20), randomKeys(100_000), 0
	fill(table, keys)
	for _, k := range keys {
		if table.load(k, k.hash()) != nothingProved {
			kept++
		}
	}
	// A few are lost to full buckets.
	if kept < len(keys)*9/10 {
		t.Errorf("the table kept %d of %d proofs", kept, len(keys))
	}
}

func TestTableStaysWithinItsMemory(t *testing.T) {
	for _, limit := range []int{100_000, 1_000_000, 3_333_333} {
		table := newTable(limit)
		fill(table, randomKeys(100_000))
		if size := (len(*table.pages.Load()) + len(table.slab)/pageBuckets) * pageBytes; size > limit || size < limit-2*pageBytes {
			t.Errorf("a full table takes %d of %d bytes", size, limit)
		}
	}
}

func TestEqualHashesDoNotConfuseKeys(t *testing.T) {
	const hash = 7
	table, stored := newTable(0), key{1, 2, baseShape(3, attacker)}
	table.store(stored, hash, 3, 5, 1)
	table.store(stored, hash, 2, 1, 1)
	if got := table.load(stored, hash); got != (bounds{lower: 2, upper: 3}) {
		t.Errorf("the stored key has %+v", got)
	}
	for _, k := range []key{{3, 2, stored.shape}, {1, 3, stored.shape}, {1, 2, baseShape(3, defender)}} {
		if got := table.load(k, hash); got != nothingProved {
			t.Errorf("%+v has %+v", k, got)
		}
	}
}
