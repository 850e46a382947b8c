package search

// worth is what a line adds to a score, by the marks that it lacks, from 1.
type worth [maxLine]int32

func (w *worth) of(lacking int) int32 { return w[uint(lacking-1)%maxLine] }

// taste is what the side to move looks for. The numbers were tuned for the fewest nodes, and cannot change an answer.
type taste struct {
	// onLine is for a move on a line, and inWindow for a line in a window that the move leaves. Both are by role.
	onLine, inWindow [2]worth
	// tight is for each group of lines through the move that a pairing lacks cells for.
	tight int32
	// room is for each place that the move leaves the window on an axis, and fix for an axis with only one left.
	room, fix int32
}

// longLine is the length from which most games are drawn, and the defender does best to head for a pairing.
const longLine = 5

// tastes holds the tastes for one kind of line, by role.
type tastes struct {
	floating, fixed [2]taste
}

func tasteOf(rules Rules, turn role, fixed bool) *taste {
	kind := &shortTastes
	if rules.Line >= longLine {
		kind = &longTastes
	}
	if fixed {
		return &kind.fixed[turn&1]
	}
	return &kind.floating[turn&1]
}

var shortTastes = tastes{
	floating: [2]taste{
		attacker: {
			onLine:   [2]worth{{2048, 1169, 503, 50}, {2048, 114, 91, 28}},
			inWindow: [2]worth{{2048, 513, 307, 26}, {-2048, -198, -139, -44}},
			room:     82, fix: -556,
		},
		defender: {
			onLine:   [2]worth{{2048, 384, 236, 44}, {2048, 11378, 2249, 39}},
			inWindow: [2]worth{{-2048, -950, -260, -110}, {1024, 2429, 85, 34}},
			room:     4, fix: 291,
		},
	},
	fixed: [2]taste{
		attacker: {onLine: [2]worth{{2048, 1037, 613, 76}, {2048, 202, 67, 69}}},
		defender: {onLine: [2]worth{{2048, 769, 159, 59}, {2048, 3601, 767, 25}}},
	},
}

var longTastes = tastes{
	floating: [2]taste{
		attacker: {
			onLine:   [2]worth{{2048, 988, 482, 59, 66, 20, 10, 5}, {2048, 106, 95, 78, 17, 8, 4, 2}},
			inWindow: [2]worth{{2048, 309, 330, 84, 47, 20, 10}, {-2048, -132, -96, -30, -15, -8, -4}},
			room:     94, fix: 8,
		},
		defender: {
			onLine:   [2]worth{{2048, 618, 441, 243, 112, 40, 20, 10}, {2048, 1606, 345, 48, 36, 8, 4, 2}},
			inWindow: [2]worth{{-2048, -342, -266, -180, -100, -40, -20}, {1024, 665, 181, 13, 6, 4, 2}},
			room:     -430, fix: 503, tight: 130,
		},
	},
	fixed: [2]taste{
		attacker: {onLine: [2]worth{{2048, 1073, 303, 112, 34, 20, 10, 5}, {2048, 214, 133, 27, 22, 8, 4, 2}}},
		defender: {onLine: [2]worth{{2048, 505, 354, 200, 96, 40, 20, 10}, {2048, 2846, 186, 25, 16, 8, 4, 2}}, tight: 412},
	},
}
