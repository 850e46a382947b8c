package search

// A lemma asks whether one attack fails even if the mover has passed. In a fixed position an
// extra mark never hurts, so that attack then fails after each of the mover's real moves.
// While the window floats, a lemma includes a reply that fixes it, and serves the moves in that window.

// leastServed is the fewest open moves that repay a lemma, which is harder to prove than its attack after any one of them.
const leastServed = 12

// lemmaPatience is the nodes beyond which a lemma gets an ever smaller share. One that takes long mostly fails.
const lemmaPatience = 20_000

// addLemmas adds a lemma for each attack, and each window in a corner of the area that it leaves.
func (s *survey) addLemmas() {
	passed := *s.position
	passed.Mover, passed.Other = passed.Other, passed.Mover
	attacks := passed.parries(&Grid{})
	for attack := range attacks.cells() {
		if passed.winsAt(attack) {
			continue
		}
		attacked := passed.play(attack)
		rules, corner := passed.Rules, passed.corner(attack)
		if attacked.Rows <= rules.Rows && attacked.Cols <= rules.Cols {
			lemma := new(task)
			lemma.init(attacked)
			s.addLemma(lemma, other, attack, attack)
			continue
		}
		for _, row := range fixingPlaces(attacked.Rows, rules.Rows) {
			for _, col := range fixingPlaces(attacked.Cols, rules.Cols) {
				if reply := (Cell{row, col}); !attacked.Mover.has(reply) && !attacked.Other.has(reply) {
					lemma := new(task)
					lemma.initAfter(&attacked, reply)
					s.addLemma(lemma, mover, attack, Cell{corner.Row + row, corner.Col + col})
				}
			}
		}
	}
}

// fixingPlaces returns places on one axis of an area, on which a mark leaves the window no room to move.
func fixingPlaces(area, window int) []int {
	if area > window {
		return []int{0, area - 1}
	}
	return []int{area / 2}
}

// addLemma adds a lemma's task. Its cells are in the survey's position; without a reply, that is the attack again.
func (s *survey) addLemma(lemma *task, attacking side, attack, reply Cell) {
	var served []*surveyed
	for i := range s.moves {
		move := &s.moves[i]
		if s.position.Rules.together(move.cell, attack) && s.position.Rules.together(move.cell, reply) {
			served = append(served, move)
		}
	}
	attackAfter := func(move *surveyed) Cell {
		corner := s.position.corner(move.cell)
		return Cell{attack.Row - corner.Row, attack.Col - corner.Col}
	}
	lemma.only.side, lemma.only.limit = attacking, unlimited
	lemma.patience = lemmaPatience
	lemma.wanted = func() bool {
		waiting := uint(0)
		for _, move := range served {
			waiting += oneIf(move.undecided() && !move.refuted.has(attackAfter(move)))
			if waiting == leastServed {
				return true
			}
		}
		return false
	}
	lemma.learnt = func() {
		if lemma.needs[attacking].lower == never {
			for _, move := range served {
				move.refuted.Add(attackAfter(move))
			}
		}
	}
	s.tasks = append(s.tasks, lemma)
}

// together reports whether two cells are different, and fit in one window.
func (r Rules) together(a, b Cell) bool {
	return a != b && max(a.Row-b.Row, b.Row-a.Row) < r.Rows && max(a.Col-b.Col, b.Col-a.Col) < r.Cols
}
