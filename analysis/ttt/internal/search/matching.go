package search

import "math/bits"

// maxGroups is a power of two, and no fewer than the pairs that fit a window.
const maxGroups = frameCells / 2

// matching deals two cells to each of some groups, from those that it wants, by augmenting paths.
type matching struct {
	groups      int
	wants, held [maxGroups]bitboard
	owner       [frameCells]uint8 // the group that a dealt cell went to
	free        bitboard          // not dealt
	contested   bitboard          // wanted by several groups, so dealt last

	needy uint32 // the groups that hold fewer than two cells
	short int    // the cells that they lack
	// tight holds cells that are too few for the groups which want only them.
	tight bitboard
	seen  bitboard
}

// fill deals cells to the needy groups, and reports whether they end no more than tolerance short.
func (m *matching) fill(tolerance int) bool {
	m.tight, m.short = 0, 0
	for rest := m.needy; rest != 0; rest &= rest - 1 {
		group := uint8(bits.TrailingZeros32(rest)) % maxGroups
		lacking := 2 - m.held[group].count()
		for m.seen = m.tight; lacking > 0 && m.claim(group); m.seen = m.tight {
			lacking--
		}
		if lacking == 0 {
			m.needy &^= 1 << group
			continue
		}
		if m.tight, m.short = m.seen, m.short+lacking; m.short > tolerance {
			return false
		}
	}
	return true
}

// claim deals one more cell to a group, if need be from another that can do with a different one.
func (m *matching) claim(group uint8) bool {
	group %= maxGroups
	want := m.wants[group]
	if free := want & m.free; free != 0 {
		if free&^m.contested != 0 {
			free &^= m.contested
		}
		cell := free.first()
		m.free &^= only(cell)
		m.held[group] |= only(cell)
		m.owner[cell] = group
		return true
	}
	rest := want &^ m.seen &^ m.held[group]
	m.seen |= want
	for ; rest != 0; rest = rest.rest() {
		cell := rest.first()
		if owner := m.owner[cell] % maxGroups; m.claim(owner) {
			m.held[owner] &^= only(cell)
			m.held[group] |= only(cell)
			m.owner[cell] = group
			return true
		}
	}
	return false
}

// reset takes a group's cells back, and has it want others, or none.
func (m *matching) reset(group int, want bitboard) {
	m.free |= m.held[group]
	m.wants[group], m.held[group] = want, 0
	m.needy = m.needy&^(1<<group) | uint32(oneIf(want != 0))<<group
}

// spare returns the cells that a full deal can do without, though only one at a time.
func (m *matching) spare() bitboard {
	spare := m.free
	for before := bitboard(0); spare != before; {
		before = spare
		for group, want := range m.wants[:m.groups] {
			// A group that wants a spare cell can give up either of its own.
			spare |= m.held[group].when(want&spare != 0)
		}
	}
	return spare
}

// bottlenecks holds the cells that at least one, two, three and four groups want, of those that compete for tight cells.
type bottlenecks [len(directions)]bitboard

func (m *matching) bottlenecks() bottlenecks {
	var one, two, three, four bitboard
	for _, want := range m.wants[:m.groups] {
		want = want.when(want&^m.tight == 0)
		one, two, three, four = one|want, two|one&want, three|two&want, four|three&want
	}
	return bottlenecks{one, two, three, four}
}
