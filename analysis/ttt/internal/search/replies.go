package search

import "iter"

// maxMisses is how many replies may refute nothing before no more are tried.
const maxMisses = 4

// replies yields the cells on which a mark might make up for those that a pairing is short of, the likeliest first.
func (b *bottlenecks) replies(short int) iter.Seq[int] {
	return func(yield func(int) bool) {
		var tried bitboard
		// A reply frees two cells for each group that it does away with.
		for groups := len(b); 2*groups >= max(1, short); groups-- {
			for rest := b[groups-1] &^ tried; rest != 0; rest = rest.rest() {
				if !yield(rest.first()) {
					return
				}
			}
			tried = b[groups-1]
		}
	}
}

// lostTo returns the empty cells that a mark takes or cuts off.
func (n *node) lostTo(cell int, g *geometry) bitboard {
	return only(cell) | (^g.reach[cell]).when(!n.fixed())
}

// completes reports whether the defender, who is to move, has a mark that completes the node's pairing p.
func (n *node) completes(g *geometry, p *pairing, tight *bottlenecks) bool {
	if p.short == 0 {
		return true
	}
	misses := 0
	for reply := range tight.replies(p.short) {
		if after := *p; after.without(n.lostTo(reply, g)) {
			return true
		}
		if misses++; misses == maxMisses {
			break
		}
	}
	return false
}

// unrefuted returns the attacker's moves, less those that one reply and a pairing refute.
// p is the node's own pairing, which is some cells short.
func (n *node) unrefuted(moves bitboard, g *geometry, p *pairing) bitboard {
	tight, misses := p.bottlenecks(), 0
	for reply := range tight.replies(p.short) {
		after, before, lost := *p, moves, n.lostTo(reply, g)
		if after.without(lost) {
			moves &^= after.spare() &^ lost
		}
		if misses += int(oneIf(moves == before)); moves == 0 || misses == maxMisses {
			break
		}
	}
	return moves
}
