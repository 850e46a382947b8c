package finder

import (
	"context"
	"slices"

	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
)

// The values of a game on a plane tend to fall into sectors, between borders that start near the origin.
// Each border repeats by some vector along it, and each sector by the vectors of both its borders.
//
//	+---------------
//	|\ '-.   sector
//	| \   '-.
//	|  \     '-. border
//	|   \ sector

const (
	shortestSide  = 16
	longestVector = 64
	longestSpoke  = 96
	mostBorders   = 6
)

// vector is a cell of a picture, or a step between two.
type vector struct{ x, y int }

func (u vector) cross(w vector) int { return u.x*w.y - u.y*w.x }

// picture is a square of a table's values, from its corner. A position that is not valid has -1.
type picture struct {
	side   int
	values []int32
}

func newPicture(table *samples.Table, axes []int) picture {
	low, high, x, y := table.Box.Low, table.Box.High, axes[0], axes[1]
	p := picture{side: int(min(high[x]-low[x], high[y]-low[y]) + 1)}
	at := slices.Clone(low)
	for i := range p.side * p.side {
		at[x], at[y] = low[x]+int64(i/p.side), low[y]+int64(i%p.side)
		value, ok := table.At(at)
		if !ok {
			value = -1
		}
		p.values = append(p.values, int32(value))
	}
	return p
}

func (p picture) index(cell vector) int { return cell.x*p.side + cell.y }

// addSectors adds a term for the side of each border, and remainders for the pattern of each border and sector.
// It reports whether the picture was large enough.
func (v *vocabulary) addSectors(ctx context.Context, x, y column, p picture) bool {
	if p.side < shortestSide {
		return false
	}
	borders := p.borders(ctx)
	for i, border := range borders {
		if border.x > 0 && border.y > 0 {
			common := gcd(border.x, border.y)
			v.compare(apply("-", x.times(int64(border.y/common)), y.times(int64(border.x/common))))
		}
		v.remainder(x, int64(max(1, border.x)))
		v.remainder(y, int64(max(1, border.y)))
		if i == 0 {
			continue
		}
		for _, w := range p.waves(borders[i-1], border) {
			v.remainder(w.sum(x, y), int64(w.modulus))
		}
	}
	return true
}

// spokes is the cells of lines that point at the origin, far from it, in order from the x axis to the y axis.
// They leave room for a step of a quarter of the side.
func (p picture) spokes() (spokes [][]int, rim int) {
	rim = p.side - 1 - min(p.side/4, longestVector)
	for i := range 2*rim + 1 {
		end := vector{min(rim, 2*rim-i), min(rim, i)}
		var cells []int
		for out := rim; out > max(rim/2, rim-longestSpoke); out-- {
			cells = append(cells, p.index(vector{end.x * out / rim, end.y * out / rim}))
		}
		spokes = append(spokes, cells)
	}
	return spokes, rim
}

// fan is the spokes around a vector, from one up to before another, on which it is a period.
type fan struct {
	vector
	from, before int
}

func (p picture) fans(ctx context.Context) (fans []fan, spokeCount int) {
	spokes, rim := p.spokes()
	for length := 1; length < p.side-rim && ctx.Err() == nil; length++ {
		for i := range 2*length + 1 {
			f := fan{vector: vector{min(length, 2*length-i), min(length, i)}, from: i * rim / length}
			step := p.index(f.vector)
			repeats := func(spoke int) bool {
				return !slices.ContainsFunc(spokes[spoke], func(cell int) bool { return p.values[cell] != p.values[cell+step] })
			}
			for f.before = f.from; f.before < len(spokes) && repeats(f.before); {
				f.before++
			}
			if f.before == f.from {
				continue
			}
			for f.from > 0 && repeats(f.from-1) {
				f.from--
			}
			fans = append(fans, f)
		}
	}
	return fans, len(spokes)
}

// borders is the vector of each border, the axes among them, in order from the x axis.
// No other vector's fan can cross a border, so they are those of the few fans that cover all the spokes.
func (p picture) borders(ctx context.Context) (borders []vector) {
	fans, spokeCount := p.fans(ctx)
	covered := make([]bool, spokeCount)
	for _, axis := range []vector{{1, 0}, {0, 1}} {
		var along []fan
		for _, f := range fans {
			if f.cross(axis) == 0 {
				along = append(along, f)
			}
		}
		if best, ok := widest(along, make([]bool, spokeCount)); ok {
			best.cover(covered)
			borders = append(borders, best.vector)
		}
	}
	for len(borders) < mostBorders {
		best, ok := widest(fans, covered)
		if !ok {
			break
		}
		best.cover(covered)
		borders = append(borders, best.vector)
	}
	slices.SortStableFunc(borders, func(u, w vector) int { return w.cross(u) })
	return borders
}

// inner is the part of some marks, one a spoke, that is well inside the fan: two fans that only touch leave a gap.
func (f fan) inner(marks []bool) []bool {
	const margin = 3
	from, before := f.from, f.before
	if from > 0 {
		from += margin
	}
	if before < len(marks) {
		before -= margin
	}
	if from >= before {
		return nil
	}
	return marks[from:before]
}

func (f fan) cover(covered []bool) {
	inner := f.inner(covered)
	for i := range inner {
		inner[i] = true
	}
}

// widest is the fan that covers most new spokes. A longer vector must cover a few more to be preferred.
func widest(fans []fan, covered []bool) (best fan, ok bool) {
	bestScore := 0.0
	for _, f := range fans {
		fresh := 0
		for _, isCovered := range f.inner(covered) {
			if !isCovered {
				fresh++
			}
		}
		score := float64(fresh) / float64(200+f.x+f.y)
		if score > bestScore {
			best, bestScore = f, score
		}
	}
	return best, bestScore > 0
}

func gcd(a, b int) int { return int(automaton.GCD(int64(a), int64(b))) }
