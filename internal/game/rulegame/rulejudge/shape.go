package rulejudge

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// style is how a test's values lie within its spread. It is a part of the test's name.
type style string

const (
	uniform style = "random"
	mixed   style = "mixed"   // some slots are small, and the others of any magnitude
	special style = "special" // near a power of two, a square, or a multiple of an earlier value
	edges   style = "edges"   // near either end
	highest style = "highest"
)

// shape is the kind of test to make.
type shape struct {
	style
	// spread is how far values go from the plainest, and cases the most that an input has.
	spread, cases int64
	// long, if set, is a count that is to be length. The other counts then stay low.
	long   slot
	length int64
	// rare is set to steer every case away from the usual answer, and not only enough for a balance.
	rare bool
}

// picker chooses at random for one input.
func (s shape) picker(o outline, random *rand.Rand) picker {
	const usualLength = 8
	spreads := map[slot]int64{}
	return func(d *draft, c choice) int64 {
		count := s.cases
		switch {
		case !o.isCount(c.slot):
			if spreads[c.slot] == 0 {
				spreads[c.slot] = s.spreadOfSlot(random)
			}
			low, high := window(c, spreads[c.slot])
			return min(max(s.value(low, high, d.choices, random), low), high)
		case c.slot == s.long:
			count = s.length
		case s.length > 0:
			count = 1
		case !o.caseCounts[c.slot]:
			count = between(c.low, max(c.low, min(c.high, s.spread, usualLength)), random)
		}
		if c.kind == aMore {
			return count - d.cases
		}
		return count
	}
}

func (s shape) spreadOfSlot(random *rand.Rand) int64 {
	if (s.style == mixed || s.style == special) && random.IntN(3) == 0 {
		return min(s.spread, 2<<random.IntN(5))
	}
	return s.spread
}

// window is the values of a choice that are within a spread. Bounds that start near 0 end on the round number.
func window(c choice, spread int64) (low, high int64) {
	from := c.plainest()
	if from <= 1 && from >= 0 {
		from = 0
	}
	low, high = c.low, c.high
	if uint64(high-from) > uint64(spread) {
		high = from + spread
	}
	if uint64(from-min(low, from)) > uint64(spread) {
		low = from - spread
	}
	return low, high
}

func between(low, high int64, random *rand.Rand) int64 {
	return low + int64(random.Uint64N(min(uint64(high-low), math.MaxUint64-1)+1))
}

// value may lie a little outside the window.
func (s shape) value(low, high int64, earlier []choice, random *rand.Rand) int64 {
	value := between(low, high, random)
	switch s.style {
	case mixed:
		smaller := value >> random.IntN(bits.Len64(uint64(max(high, 1))))
		if random.IntN(2) == 0 && smaller >= low {
			return smaller
		}
	case special:
		round := roundDown(value, earlier, random) + between(-1, 1, random)
		if round >= low {
			return round
		}
	case edges:
		return [...]int64{low, low + 1, low + 2, high - 2, high - 1, high, high}[random.IntN(7)]
	case highest:
		return high
	case uniform:
	}
	return value
}

// roundDown goes to a number at which games tend to change.
func roundDown(value int64, earlier []choice, random *rand.Rand) int64 {
	if value < 2 {
		return value
	}
	way := random.IntN(5)
	if way < 2 || len(earlier) == 0 {
		root := int64(math.Sqrt(float64(value)))
		return [...]int64{root * root, 1 << (bits.Len64(uint64(value)) - 1) >> random.IntN(2)}[way%2]
	}
	// The input's first numbers are as likely to matter as the latest.
	index := random.IntN(min(len(earlier), 2))
	if random.IntN(3) > 0 {
		index = len(earlier) - 1 - index
	}
	other := earlier[index].value
	if way == 2 || other < 1 {
		return other
	}
	step := other + int64(way-3)
	return value - value%step
}
