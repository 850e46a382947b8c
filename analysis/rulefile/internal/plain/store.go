package plain

import (
	"math/bits"
	"slices"
)

const (
	pageBits   = 4
	pageCells  = 1 << pageBits
	blockPages = 256
	entryBytes = 4
)

// store is a hash table of pages. A page has the positions that differ only in the low bits of one argument, so dense
// positions cost little more than their four bytes, with no box to know beforehand.
type store struct {
	width, axis int
	slots       []uint32 // a page's number from 1, by open addressing
	shift       int      // from a hash to a slot
	blocks      []*block
	pages       uint32
}

// block is allocated once, so that growing copies nothing.
type block struct {
	keys  []int64 // the first position of each page
	cells [blockPages][pageCells]entry
}

func newStore(width, axis int) *store {
	s := &store{width: width, axis: axis}
	s.resize(blockPages)
	return s
}

func (s *store) bytes() int64 {
	return int64(len(s.slots))*4 + int64(len(s.blocks))*blockPages*int64(entryBytes*pageCells+8*s.width)
}

// get gives 0 for a position that was never set.
func (s *store) get(position []int64) entry {
	page := *s.slot(position)
	if page == 0 {
		return 0
	}
	return *s.cell(page, position)
}

// at makes room for a position. The entry stays where it is.
func (s *store) at(position []int64) *entry {
	slot := s.slot(position)
	if *slot != 0 {
		return s.cell(*slot, position)
	}
	if s.pages%blockPages == 0 {
		s.blocks = append(s.blocks, &block{keys: make([]int64, blockPages*s.width)})
	}
	s.pages++
	*slot = s.pages
	key := s.key(s.pages)
	copy(key, position)
	key[s.axis] &^= pageCells - 1
	if int(s.pages) > len(s.slots)/2 {
		s.resize(2 * len(s.slots))
	}
	return s.cell(s.pages, position)
}

func (s *store) cell(page uint32, position []int64) *entry {
	return &s.blocks[(page-1)/blockPages].cells[(page-1)%blockPages][position[s.axis]&(pageCells-1)]
}

func (s *store) key(page uint32) []int64 {
	start := int((page-1)%blockPages) * s.width
	return s.blocks[(page-1)/blockPages].keys[start : start+s.width]
}

// slot holds the number of a position's page, or 0 where it belongs.
func (s *store) slot(position []int64) *uint32 {
	// The position is borrowed to be its page's key.
	along := position[s.axis]
	position[s.axis] &^= pageCells - 1
	var hash uint64
	for _, argument := range position {
		hash = (bits.RotateLeft64(hash, 29) ^ uint64(argument)) * 0x9e3779b97f4a7c15
	}
	i := int(hash >> s.shift)
	for s.slots[i] != 0 && !slices.Equal(s.key(s.slots[i]), position) {
		i = (i + 1) & (len(s.slots) - 1)
	}
	position[s.axis] = along
	return &s.slots[i]
}

func (s *store) resize(slots int) {
	s.slots = make([]uint32, slots)
	s.shift = 64 - bits.TrailingZeros(uint(slots))
	for page := range s.pages {
		*s.slot(s.key(page + 1)) = page + 1
	}
}
