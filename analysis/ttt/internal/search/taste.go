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

// mostlyDrawn reports whether the line is long, or only just fits a window that is not long itself.
func (r Rules) mostlyDrawn() bool {
	return r.Line >= longLine || r.Line == min(r.Rows, r.Cols) && !r.long()
}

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
			onLine:   [2]worth{{2048, 1270, 504, 127, 42, 20, 10, 5}, {2048, 268, 101, 16, 26, 8, 4, 2}},
			inWindow: [2]worth{{2048, 383, 112, 80, 72, 20, 10}, {-2048, -64, -124, 16, -15, -8, -4}},
			room:     81, fix: -178,
		},
		defender: {
			onLine:   [2]worth{{2048, 647, 641, 373, 165, 40, 20, 10}, {2048, 1830, 133, 48, 36, 8, 4, 2}},
			inWindow: [2]worth{{-2048, -346, -347, -233, -110, -40, -20}, {1024, 665, 181, 13, 6, 4, 2}},
			room:     -515, fix: 937, tight: 130,
		},
	},
	fixed: [2]taste{
		attacker: {onLine: [2]worth{{2048, 2431, 472, 87, 5, 20, 10, 5}, {2048, 362, 145, 62, 31, 8, 4, 2}}},
		defender: {onLine: [2]worth{{2048, 812, 506, 276, 58, 40, 20, 10}, {2048, 4326, 142, 25, 16, 8, 4, 2}}, tight: 374},
	},
}
