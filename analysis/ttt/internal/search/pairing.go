package search

// These are the most cells that a pairing can be short of, and still be worth the time for each use.
const (
	mendable  = 2  // to mend it
	trivial   = 4  // to search the defender's node without the table
	refutable = 6  // to rule the attacker's moves out by it
	guiding   = 16 // to order the defender's moves by it
)

// pairing looks for disjoint pairs of empty cells, one within each of the attacker's lines.
// The defender then answers a mark on a pair with its other cell, and no line is ever finished.
// If that cell has been cut off, so have the lines that it guards.
//
// Overlapping lines form a group that one pair can serve.
//
//	. . . . . . .
//	a a a a a
//	  b b b b b        the group wants two of the cells under all three lines
//	    c c c c c
//	    ^ ^ ^
type pairing struct {
	matching
	lines *[maxLines]bitboard
	empty bitboard
	runs  [maxGroups]run // by group
}

// run is the first and last of some overlapping lines, which lie side by side in their list.
type run struct {
	first, last uint8
}

func (p *pairing) common(r run) bitboard { return p.lines[r.first] & p.lines[r.last] & p.empty }

// deal pairs the largest groups, and reports whether that is no more than tolerance cells short.
func (p *pairing) deal(lines *lineSet, empty bitboard, tolerance int) bool {
	var (
		groups              int
		first               uint8
		common, once, twice bitboard
	)
	for i, line := range lines.all() {
		common &= line
		fresh := common.rest() == 0
		common |= (line & empty).when(fresh)
		first += (uint8(i) - first) * uint8(oneIf(fresh))
		groups += int(oneIf(fresh))
		group := uint(groups-1) % maxGroups
		p.wants[group], p.runs[group] = common, run{first, uint8(i)}
	}
	if groups > maxGroups {
		return false
	}
	for _, want := range p.wants[:groups] {
		once, twice = once|want, twice|once&want
	}
	if once.count()+tolerance < 2*groups {
		return false
	}
	p.lines, p.empty, p.groups = &lines.lines, empty, groups
	p.start(twice)
	return p.fill(tolerance)
}

// complete reports whether it can make up for all the cells that are short.
func (p *pairing) complete() bool {
	for p.short > 0 {
		if p.short > mendable || !p.mend() {
			return false
		}
	}
	return true
}

// mend splits some group in two, so that fewer cells are short, and reports whether it could.
// Two groups need four cells, but have more to choose from, so they may need fewer tight ones.
func (p *pairing) mend() bool {
	if p.groups == maxGroups {
		return false
	}
	var suspects groupSet // of several lines, and wanting only tight cells
	for group, r := range p.runs[:p.groups] {
		suspects.addIf(group, p.wants[group]&^p.tight|allCells.when(r.first == r.last) == 0)
	}
	for ; suspects != 0; suspects = suspects.rest() {
		group := suspects.first()
		whole := p.runs[group]
		for last := whole.first; last < whole.last; last++ {
			head, tail := run{whole.first, last}, run{last + 1, whole.last}
			// The whole held two tight cells, so the halves must find three elsewhere.
			if a, b := p.common(head)&^p.tight, p.common(tail)&^p.tight; a == 0 || b == 0 || a.rest()|b.rest() == 0 {
				continue
			}
			before, added := p.matching, p.groups
			p.groups, p.held[added] = added+1, 0
			p.reset(group, p.common(head))
			p.reset(added, p.common(tail))
			if p.fill(before.short - 1) {
				p.runs[group], p.runs[added] = head, tail
				return true
			}
			p.matching = before
		}
	}
	return false
}

// without takes out the lines through some cells, and reports whether the others can be paired.
func (p *pairing) without(lost bitboard) bool {
	var hit groupSet
	for group, r := range p.runs[:p.groups] {
		hit.addIf(group, (p.lines[r.first]|p.lines[r.last])&lost != 0)
	}
	for ; hit != 0; hit = hit.rest() {
		group := hit.first()
		r := &p.runs[group]
		for r.first < r.last && p.lines[r.first]&lost != 0 {
			r.first++
		}
		for r.first < r.last && p.lines[r.last]&lost != 0 {
			r.last--
		}
		if p.lines[r.first]&lost != 0 {
			p.reset(group, 0)
		} else {
			p.wants[group] = p.common(*r)
		}
	}
	return p.fill(mendable) && p.complete()
}
