package automaton

import "slices"

// table numbers the distinct lists that it is shown, from 0. It is where the prover spends its time, and unlike a map it
// takes a slice as a key without allocating.
type table struct {
	items []int32
	ends  []int32 // of each list in items
	slots []int32 // by hash: a list's number plus 1
}

func (t *table) size() int { return len(t.ends) }

func (t *table) bytes() int { return 4 * (len(t.items) + len(t.ends) + len(t.slots)) }

func (t *table) at(number int) []int32 {
	if number == 0 {
		return t.items[:t.ends[0]]
	}
	return t.items[t.ends[number-1]:t.ends[number]]
}

func (t *table) reset() {
	t.items, t.ends = t.items[:0], t.ends[:0]
	clear(t.slots)
}

func (t *table) add(list []int32) int32 {
	if 2*t.size() >= len(t.slots) {
		t.slots = make([]int32, max(32, 4*len(t.slots)))
		for number := range t.size() {
			*t.slot(t.at(number)) = int32(number + 1)
		}
	}
	slot := t.slot(list)
	if *slot == 0 {
		t.items = append(t.items, list...)
		t.ends = append(t.ends, int32(len(t.items)))
		*slot = int32(t.size())
	}
	return *slot - 1
}

// slot returns the one that holds a list, or the empty one where it belongs.
func (t *table) slot(list []int32) *int32 {
	hash := uint64(len(list))
	for _, item := range list {
		hash = (hash + uint64(item)) * 0x9e3779b97f4a7c15
	}
	for at := hash >> 32; ; at++ {
		slot := &t.slots[at&uint64(len(t.slots)-1)]
		if *slot == 0 || slices.Equal(t.at(int(*slot-1)), list) {
			return slot
		}
	}
}
