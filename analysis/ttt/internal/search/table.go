package search

import (
	"math/bits"
	"sync"
	"sync/atomic"
	"unsafe"
)

// bounds is what is proved about the marks that an attacker needs: lower <= needed <= upper.
type bounds struct {
	lower, upper uint8
}

var nothingProved = bounds{lower: 1, upper: never}

// answer answers a question with the given limit, if the bounds can.
func (b bounds) answer(limit int) (answer int, known bool) {
	if int(b.upper) <= limit {
		return int(b.upper), true
	}
	return int(b.lower), int(b.lower) > limit
}

// with adds the answer to a question with the given limit.
func (b bounds) with(answer, limit int) bounds {
	if answer <= limit {
		b.upper = min(b.upper, uint8(answer))
	} else {
		b.lower = max(b.lower, uint8(answer))
	}
	return b
}

const (
	bucketSize  = 5
	pageBits    = 9
	pageBuckets = 1 << pageBits
	slabPages   = 128
	pageBytes   = pageBuckets * int(unsafe.Sizeof(bucket{}))
)

// bucket fills two cache lines. A look-up that misses seldom needs the second.
type bucket struct {
	mu      sync.Mutex
	entries [bucketSize]entry
	boards  [bucketSize][2]bitboard
}

// entry is free while its shape is 0.
type entry struct {
	shape shape
	bounds
	check  uint8 // some bits of the hash
	effort uint8 // the logarithm of the nodes that the proof took
}

// page is a slice, since checking a pointer to an array for nil would touch memory of its own.
type page []bucket

// table remembers proofs for all goroutines. It holds whole keys and locks each bucket, so it
// can forget, but never mislead. It grows a page at a time, by linear hashing: nothing is
// thrown away, and nobody waits.
type table struct {
	pages    atomic.Pointer[[]page]
	maxPages int
	_        [64]byte // keeps the writes below off the cache line that every look-up reads
	used     atomic.Int64
	growing  sync.Mutex
	slab     []bucket // guarded by growing
}

func newTable(maxBytes int) *table {
	t := &table{maxPages: max(1, maxBytes/(pageBytes+64))}
	t.pages.Store(&[]page{make(page, pageBuckets)})
	return t
}

// pageOf places a hash among count pages. A page whose upper twin is yet to come stands in for it.
func pageOf(hash uint64, count int) int {
	mask := 1<<bits.Len(uint(count-1)) - 1
	index := int(hash>>pageBits) & mask
	if index >= count {
		index &= mask >> 1
	}
	return index
}

func (t *table) bucket(hash uint64) *bucket {
	pages := *t.pages.Load()
	return &pages[pageOf(hash, len(pages))][hash%pageBuckets]
}

func checkOf(hash uint64) uint8 { return uint8(hash >> 56) }

func (b *bucket) find(k key, check uint8) int {
	for i := range b.entries {
		if e := &b.entries[i]; e.check == check && e.shape == k.shape && b.boards[i] == [2]bitboard{k.attack, k.defence} {
			return i
		}
	}
	return -1
}

func (t *table) load(k key, hash uint64) bounds {
	b, proved := t.bucket(hash), nothingProved
	b.mu.Lock()
	if i := b.find(k, checkOf(hash)); i >= 0 {
		proved = b.entries[i].bounds
	}
	b.mu.Unlock()
	return proved
}

// store records a proof in place of the cheapest in its bucket. It reports whether that took a free entry.
func (t *table) store(k key, hash uint64, answer, limit int, nodes uint64) (added bool) {
	b, check := t.bucket(hash), checkOf(hash)
	b.mu.Lock()
	i := b.find(k, check)
	if i < 0 {
		i = 0
		for j := 1; j < bucketSize; j++ {
			if b.entries[j].effort < b.entries[i].effort {
				i = j
			}
		}
		added = b.entries[i].shape == 0
		b.entries[i], b.boards[i] = entry{shape: k.shape, bounds: nothingProved, check: check}, [2]bitboard{k.attack, k.defence}
	}
	e := &b.entries[i]
	e.bounds, e.effort = e.with(answer, limit), max(e.effort, uint8(bits.Len64(nodes|1)))
	b.mu.Unlock()
	return added
}

// grow takes note of added entries, and adds pages while the table is crowded and may grow.
func (t *table) grow(added int) {
	const entriesPerPage = pageBuckets * bucketSize * 2 / 5
	used := int(t.used.Add(int64(added)))
	crowded := func() bool { return len(*t.pages.Load()) < min(t.maxPages, 1+used/entriesPerPage) }
	if !crowded() || !t.growing.TryLock() {
		return
	}
	defer t.growing.Unlock()
	for crowded() {
		t.addPage()
	}
}

// addPage splits a page in two. An entry stored in the old one meanwhile may be out of place, and so be lost.
func (t *table) addPage() {
	pages := *t.pages.Load()
	index, fresh := len(pages), t.newPage(len(pages))
	twin := pages[index&^(1<<(bits.Len(uint(index))-1))]
	for i := range twin {
		from, to := &twin[i], &fresh[i]
		from.mu.Lock()
		for j, e := range from.entries {
			boards := from.boards[j]
			if e.shape != 0 && pageOf(key{boards[0], boards[1], e.shape}.hash(), index+1) == index {
				to.entries[j], to.boards[j], from.entries[j] = e, boards, entry{}
			}
		}
		from.mu.Unlock()
	}
	pages = append(pages, fresh)
	t.pages.Store(&pages)
}

// newPage returns the next page of a table that has some already. They come in slabs, which grow with the table.
func (t *table) newPage(have int) page {
	if len(t.slab) == 0 {
		t.slab = make([]bucket, pageBuckets*min(have, slabPages, t.maxPages-have))
		adviseHugePages(t.slab)
	}
	fresh := t.slab[:pageBuckets]
	t.slab = t.slab[pageBuckets:]
	return fresh
}
