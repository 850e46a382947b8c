package search

// maxLines exceeds the 168 lines of 3 in the frame, and lets a byte index them unchecked.
const maxLines = 256

// certain is the potential of a finished line. Each missing mark halves it.
const certain = 1 << maxWindow

// lineSet holds the lines that one side can still complete in time.
type lineSet struct {
	count uint8
	// span is the union of the lines, marks included.
	span bitboard
	// threats are the empty cells that complete a line; twos, those of lines that lack two marks.
	threats, twos bitboard
	// crossings are the cells that two of the latter lines share.
	crossings bitboard
	threes    bitboard
	// potential is the sum of the lines' potentials.
	potential int
	// trimmed tells that a line was left out only for lack of time.
	trimmed bool
	lines   [maxLines]bitboard
}

func (s *lineSet) all() []bitboard { return s.lines[:s.count] }

// find fills the set with every line of the given length that lies within open.
// It must be followed by keep.
func (s *lineSet) find(open bitboard, length int) {
	s.count, s.trimmed = 0, false
	for _, direction := range directions {
		step, drift := direction.Row*frame+direction.Col, direction.Col*(length-1)
		starts, shape := colsBetween(-drift, frame-1-drift), bitboard(0)
		for i := range length {
			starts &= open >> (i * step)
			shape |= only(i * step)
		}
		for ; starts != 0; starts = starts.rest() {
			s.lines[s.count] = shape << starts.first()
			s.count++
		}
	}
}

// keep makes s those lines of from that avoid the lost cells and lack no more
// marks than the side has moves. s may be from itself.
func (s *lineSet) keep(from *lineSet, lost, empty bitboard, moves int) {
	var (
		count       uint8
		span        bitboard
		potential   int
		once, twice [frame]bitboard // by marks lacking
	)
	trimmed := from.trimmed
	for _, line := range from.all() {
		if line&lost != 0 {
			continue
		}
		gaps := line & empty
		lacking := gaps.count() & (frame - 1)
		if lacking > moves {
			trimmed = true
			continue
		}
		s.lines[count] = line
		count++
		span |= line
		potential += certain >> lacking
		twice[lacking] |= once[lacking] & gaps
		once[lacking] |= gaps
	}
	s.count, s.span, s.potential, s.trimmed = count, span, potential, trimmed
	s.threats, s.twos, s.crossings, s.threes = once[1], once[2], twice[2], once[3]
}

// forks returns the cells of core on which a mark makes two threats, both in core,
// and the cells on which the opponent's mark leaves no such fork.
func (s *lineSet) forks(empty, core bitboard) (forks, remedies bitboard) {
	remedies = allCells
	for rest := s.crossings & core; rest != 0; rest = rest.rest() {
		fork := only(rest.first())
		var threats bitboard
		for _, line := range s.all() {
			if other := line&empty ^ fork; other.rest() == 0 {
				threats |= other
			}
		}
		// Two overlapping lines can lack the same two cells, which is no fork.
		switch threats &= core; {
		case threats.rest() == 0:
			continue
		case threats.rest().rest() == 0:
			remedies &= fork | threats
		default:
			remedies &= fork
		}
		forks |= fork
	}
	return forks, remedies
}
