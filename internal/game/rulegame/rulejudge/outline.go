package rulejudge

import (
	"context"
	"slices"
)

// outline is what trials show about an input's format.
type outline struct {
	// slots are in the order in which they first come, so an outer loop's are before an inner one's.
	slots []slot
	// counts are the slots that tell how much is read, and caseCounts those of them that tell how much is printed.
	counts, caseCounts map[slot]bool
}

// outline writes small inputs, with each slot in turn at two values. The others stay lower, as their bounds may follow it.
func (p problem) outline(ctx context.Context) outline {
	trial := func(varied slot, less int64) *draft {
		d := &draft{ignoresRequire: true, pick: func(d *draft, c choice) int64 {
			if c.kind == aMore {
				return 2 - d.cases
			}
			if c.slot == varied {
				return min(c.plainest()+4, c.high) - less
			}
			return c.plainest() + 1
		}}
		_ = d.write(ctx, p, standIn{}) // a fault that matters comes again with the true values
		return d
	}
	usual, o := trial(slot{}, 0), outline{counts: map[slot]bool{}, caseCounts: map[slot]bool{}}
	for _, c := range usual.choices {
		if slices.Contains(o.slots, c.slot) {
			continue
		}
		o.slots = append(o.slots, c.slot)
		higher, lower := trial(c.slot, 0), trial(c.slot, 1)
		o.counts[c.slot] = len(higher.choices) != len(lower.choices)
		if c.kind == aMore || o.counts[c.slot] && len(higher.replies) != len(lower.replies) {
			o.caseCounts[c.slot] = true
		}
	}
	return o
}

func (o outline) isCount(at slot) bool { return o.counts[at] || at.kind == aLength || at.kind == aMore }

// valuesIn points to the choices that can change without moving any other.
func (o outline) valuesIn(choices []choice) (values []*choice) {
	for i := range choices {
		if !o.isCount(choices[i].slot) {
			values = append(values, &choices[i])
		}
	}
	return values
}
