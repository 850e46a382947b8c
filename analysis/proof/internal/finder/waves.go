package finder

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"
)

const (
	largestTile = 1500
	mostWaves   = 4
)

// wave is the term (a x + b y) % modulus.
type wave struct {
	a, b, modulus int
	strength      float64
}

func (w wave) at(cell vector) int { return (w.a*cell.x + w.b*cell.y) % w.modulus }

func (w wave) sum(x, y column) column {
	switch {
	case w.a == 0:
		return y.times(int64(w.b))
	case w.b == 0:
		return x.times(int64(w.a))
	}
	return apply("+", x.times(int64(w.a)), y.times(int64(w.b)))
}

// waves is a few terms that settle the value in the sector between two borders: the strongest of its Fourier series.
func (p picture) waves(u, w vector) (chosen []wave) {
	area := u.cross(w)
	if area < 2 || area > largestTile {
		return nil
	}
	tile := p.tile(u, w)
	all := wavesOf(u, w)
	for i := range all {
		all[i].strength = p.strength(all[i], tile)
	}
	slices.SortStableFunc(all, func(a, b wave) int { return cmp.Compare(b.strength, a.strength) })
	kinds := 1
	for _, next := range all {
		if next.strength == 0 || len(chosen) == mostWaves {
			break
		}
		more, settled := p.tellApart(tile, append(chosen, next))
		if more > kinds {
			chosen, kinds = append(chosen, next), more
		}
		if settled {
			break
		}
	}
	return chosen
}

// tile is the cells of a parallelogram of two vectors, as far out between them as the picture goes.
func (p picture) tile(u, w vector) (cells []vector) {
	size := vector{u.x + w.x, u.y + w.y}
	// The middle of the sector is along the sum of the vectors at one length.
	middle := vector{u.x*(w.x+w.y) + w.x*(u.x+u.y), u.y*(w.x+w.y) + w.y*(u.x+u.y)}
	scale := min(float64(p.side-1-size.x)/float64(middle.x), float64(p.side-1-size.y)/float64(middle.y))
	corner := vector{int(scale * float64(middle.x)), int(scale * float64(middle.y))}
	area := u.cross(w)
	for x := range size.x {
		for y := range size.y {
			cell := vector{x, y}
			if min(u.cross(cell), cell.cross(w)) >= 0 && max(u.cross(cell), cell.cross(w)) < area {
				cells = append(cells, vector{corner.x + x, corner.y + y})
			}
		}
	}
	return cells
}

// wavesOf is those that repeat by two vectors. Of a wave and its mirror image it has the one of smaller factors.
func wavesOf(u, w vector) (all []wave) {
	area := u.cross(w)
	for a := range area/2 + 1 {
		for b := range area {
			next := wave{a: a, b: b, modulus: area}
			isMirror := 2*a%area == 0 && 2*b > area
			if next.at(u) != 0 || next.at(w) != 0 || isMirror || a+b == 0 {
				continue
			}
			if a > 0 && b > 0 && a+b > area {
				next.a, next.b = area-a, area-b
			}
			common := gcd(gcd(a, b), area)
			all = append(all, wave{a: next.a / common, b: next.b / common, modulus: area / common})
		}
	}
	return all
}

// strength is rounded, so that equal waves stay in their order on any machine.
func (p picture) strength(w wave, tile []vector) float64 {
	var sum complex128
	for _, cell := range tile {
		value := p.values[p.index(cell)]
		if value == 0 {
			sum += cmplx.Rect(1, 2*math.Pi*float64(w.at(cell))/float64(w.modulus))
		}
	}
	return math.Round(1000 * cmplx.Abs(sum))
}

// tellApart counts the kinds of cell that some waves tell apart, and reports whether each kind has one value.
func (p picture) tellApart(tile []vector, waves []wave) (kinds int, settled bool) {
	values := map[[mostWaves]int]int32{}
	settled = true
	for _, cell := range tile {
		var kind [mostWaves]int
		for i, w := range waves {
			kind[i] = w.at(cell)
		}
		value, seen := values[kind]
		settled = settled && (!seen || value == p.values[p.index(cell)])
		values[kind] = p.values[p.index(cell)]
	}
	return len(values), settled
}
