package induction

import (
	"slices"
	"unsafe"
)

// Index numbers keys from 1, as it meets them. Unlike a map, it has no pointers for the collector to follow.
type Index[T byte | int64] struct {
	hash  func([]T) uint64
	keys  []T      // one after another
	ends  []uint32 // of each key
	slots []ID     // by open addressing, at most half full
}

// NewIndex returns an empty index.
func NewIndex[T byte | int64](hash func([]T) uint64) *Index[T] {
	return &Index[T]{hash: hash, ends: []uint32{0}, slots: make([]ID, 64)}
}

// Number gives a key's number, which is the next one if the key is new.
func (x *Index[T]) Number(key []T) ID {
	slot := x.slot(key)
	if *slot != Nothing {
		return *slot
	}
	added := ID(len(x.ends))
	*slot = added
	x.keys = append(x.keys, key...)
	x.ends = append(x.ends, uint32(len(x.keys)))
	if 2*len(x.ends) > len(x.slots) {
		x.slots = make([]ID, 2*len(x.slots))
		for number := ID(1); number <= added; number++ {
			*x.slot(x.Key(number)) = number
		}
	}
	return added
}

// Key gives the key that has a number, which must not be changed.
func (x *Index[T]) Key(number ID) []T { return x.keys[x.ends[max(0, number-1)]:x.ends[number]] }

// Bytes is the memory that the index holds.
func (x *Index[T]) Bytes() int64 { return bytesOf(x.keys) + bytesOf(x.ends) + bytesOf(x.slots) }

func (x *Index[T]) slot(key []T) *ID {
	mask := uint64(len(x.slots) - 1)
	i := x.hash(key) & mask
	for x.slots[i] != Nothing && !slices.Equal(x.Key(x.slots[i]), key) {
		i = (i + 1) & mask
	}
	return &x.slots[i]
}

func bytesOf[T any](items []T) int64 { return int64(cap(items)) * int64(unsafe.Sizeof(items[0])) }
