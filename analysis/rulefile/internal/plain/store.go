package plain

import (
	"math/bits"
	"slices"
)

const (
	entryBytes = 4
	blockCells = 1 << 12
	// Pages get smaller when less than one in so many of their cells is used.
	sparseness = 6
)

// shape is the size of a page along two arguments, the axes. Both are powers of two.
type shape struct{ rows, cols int64 }

// The shapes, from the densest: a tile, a line and a point.
var shapes = []shape{{16, 16}, {256, 1}, {1, 1}}

// store is a hash table of pages. A page has the positions that differ only in the low bits of the axes, so a dense
// position costs little more than its entry, with no box to know beforehand.
type store struct {
	width int
	axes  [2]int
	shape
	pageBits int
	smaller  []shape // that it may yet take
	// sparseAt is the size in bytes from which it minds being sparse.
	sparseAt int64

	high   []int64 // for each argument, the bits that tell pages apart
	slots  []slot  // by open addressing
	blocks []block // which are never copied as the store grows
	pages  uint32
	used   int64 // cells

	last page // that was found, which is most often the next one too
}

// slot has a page's number from 1, or 0 if it is empty.
type slot struct{ hash, page uint32 }

type block struct {
	keys  []int64
	cells []entry
}

type page struct {
	key   []int64 // its first position
	cells []entry
}

func newStore(width int, axes [2]int, shapes []shape, sparseAt int64) *store {
	s := &store{width: width, axes: axes, shape: shapes[0], smaller: shapes[1:], sparseAt: sparseAt, slots: make([]slot, 16)}
	s.high = slices.Repeat([]int64{-1}, width)
	s.high[axes[1]] = -s.cols
	s.high[axes[0]] = -s.rows
	s.pageBits = bits.TrailingZeros64(uint64(s.rows * s.cols))
	return s
}

func (s *store) bytes() int64 {
	keyBytes := 8 * s.width * (blockCells >> s.pageBits)
	// The slots count twice, since they are copied as they grow.
	return int64(16*len(s.slots) + len(s.blocks)*(entryBytes*blockCells+keyBytes))
}

// get gives unseen for a position that was never set.
func (s *store) get(position []int64) entry {
	if !s.find(position) {
		return unseen
	}
	return s.last.cells[s.cell(position)]
}

// at makes room for a position. The pointer holds until the next call of at.
func (s *store) at(position []int64) *entry {
	if !s.find(position) {
		s.addPage(position)
	}
	found := &s.last.cells[s.cell(position)]
	if *found == unseen {
		s.used++
	}
	return found
}

func (s *store) cell(position []int64) int64 {
	return (position[s.axes[0]]&(s.rows-1))*s.cols + position[s.axes[1]]&(s.cols-1)
}

// find makes a position's page the last one, if it has one.
func (s *store) find(position []int64) bool {
	if s.last.key != nil && s.holds(s.last.key, position) {
		return true
	}
	hash := s.hash(position)
	for i := s.firstSlot(hash); s.slots[i].page != 0; i = s.nextSlot(i) {
		if s.slots[i].hash != hash {
			continue
		}
		s.last = s.page(s.slots[i].page)
		if s.holds(s.last.key, position) {
			return true
		}
	}
	return false
}

func (s *store) holds(key, position []int64) bool {
	var differences int64
	for i, high := range s.high {
		differences |= position[i]&high ^ key[i]
	}
	return differences == 0
}

func (s *store) hash(position []int64) uint32 {
	var hash uint64
	for i, high := range s.high {
		hash = (bits.RotateLeft64(hash, 29) ^ uint64(position[i]&high)) * 0x9e3779b97f4a7c15
	}
	return uint32(hash >> 32)
}

func (s *store) firstSlot(hash uint32) int { return int(uint64(hash) * uint64(len(s.slots)) >> 32) }

func (s *store) nextSlot(i int) int { return (i + 1) & (len(s.slots) - 1) }

func (s *store) insert(added slot) {
	i := s.firstSlot(added.hash)
	for s.slots[i].page != 0 {
		i = s.nextSlot(i)
	}
	s.slots[i] = added
}

func (s *store) page(number uint32) page {
	size := s.pageBits
	start := uint(number-1) << size
	b, cell := &s.blocks[start/blockCells], start%blockCells
	key := int(cell>>size) * s.width
	return page{b.keys[key : key+s.width], b.cells[cell : cell+1<<size]}
}

func (s *store) addPage(position []int64) {
	cells := int64(s.pages) << s.pageBits
	if cells%blockCells == 0 {
		if len(s.smaller) > 0 && s.used*sparseness < cells && s.bytes() > s.sparseAt {
			s.shrinkPages()
			if !s.find(position) {
				s.addPage(position)
			}
			return
		}
		s.blocks = append(s.blocks, block{make([]int64, s.width*(blockCells>>s.pageBits)), make([]entry, blockCells)})
	}
	if int(s.pages) >= len(s.slots)/4*3 {
		old := s.slots
		s.slots = make([]slot, 2*len(old))
		for _, moved := range old {
			if moved.page != 0 {
				s.insert(moved)
			}
		}
	}
	s.pages++
	s.insert(slot{s.hash(position), s.pages})
	s.last = s.page(s.pages)
	for i, high := range s.high {
		s.last.key[i] = position[i] & high
	}
}

func (s *store) shrinkPages() {
	smaller := newStore(s.width, s.axes, s.smaller, s.sparseAt)
	position := make([]int64, s.width)
	for number := uint32(1); number <= s.pages; number++ {
		old := s.page(number)
		for cell, value := range old.cells {
			if value != unseen {
				copy(position, old.key)
				position[s.axes[0]] += int64(cell) / s.cols
				position[s.axes[1]] += int64(cell) % s.cols
				*smaller.at(position) = value
			}
		}
	}
	*s = *smaller
}
