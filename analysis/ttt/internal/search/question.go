package search

// role is a side's part in a question.
type role uint8

const (
	attacker role = iota // tries to complete a line in time
	defender             // is content with anything else
)

func (r role) other() role { return r ^ 1 }

// A question asks whether the attacker can force a line with at most limit marks of its own.
//
// Its answer is a bound on the marks that the attacker needs:
//   - if the answer is at most limit, that many are enough;
//   - if it is greater, at least that many are needed, and never means that no number will do.
type question struct {
	position *Position
	turn     role
	limit    int
	// refuted holds moves of the attacker's that are known not to win.
	refuted Grid
}

const (
	never = 63
	// unlimited stays above the length of any game, however many marks are taken from it.
	unlimited = never - 1
)

// boundless reports whether a limit is what some marks have left of unlimited.
func boundless(limit int) bool { return limit > MaxCells/2 }

// movesLeft is how many marks a side can place until the attacker has placed limit.
func movesLeft(side, turn role, limit int) int {
	if side == defender && turn == attacker {
		return limit - 1
	}
	return limit
}

// tally gathers the answers for a position's moves into the position's own.
type tally struct {
	turn  role
	limit int
	// bound starts as the answer for the moves that are not going to be tried.
	bound int
	tried int // moves
}

// limitAfter is the limit once the side to move has moved.
func (t *tally) limitAfter() int { return t.limit - int(t.turn.other()) }

// add takes the answer after one move, and reports whether that move settles the question.
func (t *tally) add(answer int) bool {
	t.tried++
	if t.turn == attacker {
		t.bound = min(t.bound, answer+1)
		return t.bound <= t.limit
	}
	t.bound = max(t.bound, answer)
	return t.bound > t.limit
}
