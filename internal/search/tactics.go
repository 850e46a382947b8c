package search

// candidates returns the moves that have to be searched. If there are none, bound
// is the answer. Otherwise it is a ceiling for newTally.
func (n *node) candidates(g *geometry) (moves bitboard, bound int) {
	if n.turn == attacker {
		return n.attacks(g)
	}
	return n.defences(g)
}

func (n *node) attacks(g *geometry) (moves bitboard, bound int) {
	own, their := &n.sides[attacker], &n.sides[defender]
	if own.threats != 0 {
		return 0, 1
	}
	// One mark at most doubles the potential; see defences.
	if 2*own.potential < certain {
		return 0, n.hopeless()
	}
	if moves = n.parries(their.threats, g); moves == 0 {
		return 0, never
	}
	if n.limit == 1 {
		return 0, 2
	}
	if own.crossings&moves != 0 {
		if forks, _ := own.forks(n.empty, n.core); forks&moves != 0 {
			return 0, 2
		}
	}
	if their.threats == 0 && their.crossings != 0 {
		// Against a fork that cannot be cut off, only a threat or a remedy helps.
		_, remedies := their.forks(n.empty, n.core)
		moves &= own.twos | remedies
	}
	// A single threat can always be blocked, so the last mark but one must make two,
	// and the one before that must make a threat or a line that lacks two marks.
	switch {
	case n.limit == 2 && n.fixed():
		return 0, 3
	case n.limit == 2:
		return moves & own.crossings, 3
	case n.limit == 3 && own.crossings == 0:
		return moves & (own.twos | own.threes), 4
	}
	return moves, n.hopeless()
}

func (n *node) defences(g *geometry) (moves bitboard, bound int) {
	own, their := &n.sides[defender], &n.sides[attacker]
	if own.threats != 0 {
		return 0, never
	}
	// Erdős and Selfridge: by always taking the cell of most potential, the defender keeps
	// the sum from growing, so it never reaches that of one finished line. Shrinking only lowers it.
	if their.potential < certain {
		return 0, n.hopeless()
	}
	if moves = n.parries(their.threats, g); moves == 0 {
		return 0, 1
	}
	if n.limit == 1 || n.limit == 2 && their.crossings == 0 {
		return 0, n.limit + 1
	}
	if own.crossings&moves != 0 {
		if forks, _ := own.forks(n.empty, n.core); forks&moves != 0 {
			return 0, never
		}
	}
	if their.threats == 0 && their.crossings != 0 {
		_, remedies := their.forks(n.empty, n.core)
		moves &= own.twos | remedies
	}
	return moves, 2
}
