package automaton

import (
	"maps"
	"math"
	"slices"
)

// Negative answers 1 where a sum is below 0, and else 0.
//
// The digits read so far add up to some s, which a letter worth w makes 2s + w. That is at most t exactly if s is at most
// (t - w) / 2. So all that matters is where s lies among the bounds that halving leads to, which are few for any constant.
func (b *Builder) Negative(sum Sum) *Machine {
	sum = sum.Times(1).Over(max(1, sum.Divisor(0)))
	tracks, worth := sum.digits()
	most := -sum.Constant - 1
	known := map[int64]bool{most: true}
	for open := []int64{most}; len(open) > 0; open = open[1:] {
		for _, w := range worth {
			half := (open[0] - w) >> 1
			if !known[half] {
				known[half] = true
				open = append(open, half)
			}
		}
		b.Spend(len(worth), len(known)*(32+4*len(worth)))
	}
	// A state is the index of the least bound that s does not pass. The last stands for all beyond.
	bounds := slices.Sorted(maps.Keys(known))
	bounds = append(bounds, bounds[len(bounds)-1]+1)
	stateOf := func(s int64) int32 {
		at, _ := slices.BinarySearch(bounds[:len(bounds)-1], s)
		return int32(at)
	}
	step := func(to, from []int32, letter int) []int32 {
		return append(to, stateOf(2*bounds[from[0]]+worth[letter]))
	}
	return b.explore(tracks, []int32{stateOf(0)}, step, func(state []int32) Label { return oneIf(bounds[state[0]] <= most) })
}

// Residue answers with a sum's remainder by a positive modulus, from 0 up.
func (b *Builder) Residue(sum Sum, modulus int64) *Machine {
	if modulus > math.MaxInt32 {
		Abort(ErrMemory)
	}
	tracks, worth := sum.digits()
	step := func(to, from []int32, letter int) []int32 {
		return append(to, int32(modulo(2*int64(from[0])+worth[letter], modulus)))
	}
	return b.explore(tracks, []int32{0}, step, func(state []int32) Label { return Label(modulo(int64(state[0])+sum.Constant, modulus)) })
}

// Digitwise answers 1 where each digit of z is a function of those of x and y. The function must make 0 of two zeros.
func (b *Builder) Digitwise(x, y, z Track, digit func(x, y int64) int64) *Machine {
	tracks := union([]Track{x, y}, []Track{z})
	step := func(to, from []int32, letter int) []int32 {
		of := func(track Track) int64 { return int64(letter >> slices.Index(tracks, track) & 1) }
		return append(to, from[0]&int32(oneIf(digit(of(x), of(y)) == of(z))))
	}
	return b.explore(tracks, []int32{1}, step, func(state []int32) Label { return Label(state[0]) })
}

func oneIf(condition bool) Label {
	if condition {
		return 1
	}
	return 0
}
