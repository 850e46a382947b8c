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
	// These are the empty cells of the lines that lack one, two and three marks.
	threats, twos, threes bitboard
	// crossings are the cells that two lines of twos share.
	crossings bitboard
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
		// Lines that overlap end up side by side, where a pairing looks for them.
		for starts != 0 {
			for start := starts & -starts; starts&start != 0; start <<= step {
				s.lines[s.count] = shape << start.first()
				s.count++
				starts &^= start
			}
		}
	}
}

// keep makes s those lines of from that avoid the lost cells and lack no more
// marks than the side has moves. s may be from itself.
func (s *lineSet) keep(from *lineSet, lost, empty bitboard, moves int) {
	var (
		count       uint8
		census      uint64          // byte i counts the lines that lack i marks
		once, twice [frame]bitboard // the cells on one, and on two, of those lines
	)
	moves = min(moves, maxWindow)
	inTime := 1<<(moves+1) - 2 // bit i is set if a line may lack i marks
	// No branch here could be predicted, so a line that is dropped is written all the same, then overwritten.
	for _, line := range from.all() {
		s.lines[count] = line
		if line&lost != 0 {
			line = 0
		}
		lacking := (line & empty).count() & (frame - 1)
		count += uint8(inTime >> lacking & 1)
		census += 1 << (8 * lacking)
		twice[lacking] |= once[lacking] & line
		once[lacking] |= line
	}
	s.count, s.trimmed = count, from.trimmed || census>>(8*(moves+1)) != 0
	span, potential := bitboard(0), 0
	for lacking := 1; lacking <= moves; lacking++ {
		census >>= 8
		span |= once[lacking]
		potential += int(census&0xff) * (certain >> lacking)
	}
	s.span, s.potential = span, potential
	for lacking := moves + 1; lacking <= 3; lacking++ {
		once[lacking], twice[lacking] = 0, 0
	}
	s.threats, s.twos, s.crossings, s.threes = once[1]&empty, once[2]&empty, twice[2]&empty, once[3]&empty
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
