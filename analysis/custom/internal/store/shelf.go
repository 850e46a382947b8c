package store

import (
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/plyscope/plyscope/analysis/custom/internal/rules"
)

// engine is blocks or a table.
type engine interface {
	Read(quantity rules.Quantity, window rules.Window, budget *rules.Budget) error
	Bytes() int64
}

// place is where the blocks or a table of a subject are kept.
type place struct {
	subject
	table  bool
	extent rules.Extent // of a table
}

func (p place) covers(other place) bool {
	return p.subject == other.subject && p.table == other.table && p.extent.Covers(other.extent)
}

type entry struct {
	place
	engine engine // nil once evicted
	bytes  int64  // as last counted
}

// shelf keeps engines within a limit on memory, and evicts the least recently used.
type shelf struct {
	limit, bytes int64
	entries      []*entry // the most recently used first
	pinned       atomic.Pointer[entry]
	garbage      int64 // evicted since the last collection
}

// share is the most that one engine may take, so that a hopeless attempt leaves the latest answers in place.
func (s *shelf) share() int64 { return s.limit / 4 * 3 }

// slack is kept free for what a turn adds before it is counted.
func (s *shelf) slack() int64 { return s.limit / 16 }

// find returns the first entry that covers a place, or nil.
func (s *shelf) find(at place) *entry {
	for _, e := range s.entries {
		if e.covers(at) {
			return e
		}
	}
	return nil
}

// use puts an entry first, whether it is new or not.
func (s *shelf) use(e *entry, pin bool) {
	s.remove(e)
	s.entries = slices.Insert(s.entries, 0, e)
	if pin {
		s.pinned.Store(e)
	}
}

func (s *shelf) remove(e *entry) {
	s.entries = slices.DeleteFunc(s.entries, func(other *entry) bool { return other == e })
}

// makeRoom counts the first entry afresh, and evicts until all fit. The entry itself goes if only the pinned one is left.
func (s *shelf) makeRoom(grown *entry) {
	bytes := grown.engine.Bytes()
	s.bytes, grown.bytes = s.bytes+bytes-grown.bytes, bytes
	s.trim()
}

func (s *shelf) trim() {
	for s.bytes > s.limit-s.slack() {
		oldest := s.entries[0]
		for _, e := range s.entries {
			if e != s.pinned.Load() {
				oldest = e
			}
		}
		s.evict(oldest)
	}
}

func (s *shelf) evict(e *entry) {
	s.remove(e)
	s.bytes, s.garbage, e.engine = s.bytes-e.bytes, s.garbage+e.bytes, nil
	// Left to itself, the collector would let the heap grow to twice the limit first.
	if s.garbage > max(s.slack(), trialLoad) {
		s.garbage = 0
		go runtime.GC()
	}
}
