package search

import "math/bits"

// wideLine is a line that one side can still complete in time.
type wideLine struct {
	first, step, lacking uint8
}

// wideLines is the lineSet of a wide position.
type wideLines struct {
	lines                    []wideLine
	twoGaps                  [][2]Cell // of each line that lacks two marks
	threats, twos, crossings Grid
	potential                int
}

// bands holds, for each row of a grid, that row and the next three. A band's bits are numbered like wide cells.
type bands [MaxSide + MaxWindow]uint64

const bandRows = 64 / wideStride

// This does not compile once no spare column keeps a line from running on into the next row.
const _ uint = wideStride - 1 - MaxSide

func (s *wideLines) find(p *Position, own, their *Grid, moves int) {
	*s = wideLines{lines: s.lines[:0], twoGaps: s.twoGaps[:0]}
	var free, marks bands
	for row := p.Rows - 1; row >= 0; row-- {
		free[row] = free[row+1]<<wideStride | uint64((1<<p.Cols-1)&^their[row])
		marks[row] = marks[row+1]<<wideStride | uint64(own[row])
	}
	length := p.Rules.Line
	for _, d := range directions {
		step := uint8(d.Row*wideStride + d.Col)
		for row := 0; row < p.Rows-d.Row*(length-1); row += bandRows {
			// Each bit of these is about the line that starts on its cell. Its marks are counted in binary.
			open, ones, twos, fours := ^uint64(0), uint64(0), uint64(0), uint64(0)
			for i := range length {
				open &= bits.RotateLeft64(free[row+i*d.Row], -i*d.Col)
				mark := bits.RotateLeft64(marks[row+i*d.Row], -i*d.Col)
				ones, twos, fours = ones^mark, twos^ones&mark, fours|twos&ones&mark
			}
			marked := ones | twos | fours
			for bare := open &^ marked; bare != 0 && length <= moves; bare &= bare - 1 {
				s.lines = append(s.lines, wideLine{uint8(row*wideStride + bits.TrailingZeros64(bare)), step, uint8(length)})
				s.potential += certain >> length
			}
			for open &= marked; open != 0; open &= open - 1 {
				at := bits.TrailingZeros64(open)
				if lacking := length - int(ones>>at&1+twos>>at&1*2+fours>>at&1*4); lacking <= moves {
					s.add(wideLine{uint8(row*wideStride + at), step, uint8(lacking)}, length, own)
				}
			}
		}
	}
}

func (s *wideLines) add(line wideLine, length int, own *Grid) {
	s.lines = append(s.lines, line)
	s.potential += certain >> line.lacking
	if line.lacking > 2 {
		return
	}
	var gaps [2]Cell
	for i := range length {
		if c := line.cell(i); !own.has(c) {
			gaps = [2]Cell{c, gaps[0]}
		}
	}
	if line.lacking == 1 {
		s.threats.Add(gaps[0])
		return
	}
	s.twoGaps = append(s.twoGaps, gaps)
	for _, c := range gaps {
		if s.twos.has(c) {
			s.crossings.Add(c)
		}
		s.twos.Add(c)
	}
}

func (l wideLine) cell(i int) Cell { return wideCell(int(l.first) + i*int(l.step)) }

// threatsAfter returns the threats that a mark on a crossing makes.
func (s *wideLines) threatsAfter(crossing Cell) (threats Grid) {
	for _, gaps := range s.twoGaps {
		if gaps[0] == crossing {
			threats.Add(gaps[1])
		} else if gaps[1] == crossing {
			threats.Add(gaps[0])
		}
	}
	return threats
}
