package rulejudge

import (
	"context"
	"slices"

	"github.com/plyscope/plyscope/analysis/rulefile"
)

// mostCases is for a loop on more, which has no bound of its own.
const mostCases = 300

// outline is what trials show about an input's format.
type outline struct {
	// slots are in the order in which they first come, so an outer loop's are before an inner one's.
	slots []slot
	// counts are the slots that tell how much is read, and caseCounts those of them that tell how much is printed.
	counts, caseCounts map[slot]bool
	// highs has each slot's upper bound.
	highs map[slot]int64
}

// outlineOf writes a small input, and again with each slot lower in turn.
func outlineOf(ctx context.Context, rules *rulefile.Rules) outline {
	trial := func(lowered slot) *draft {
		d := &draft{careless: true, pick: func(d *draft, c choice) int64 {
			value := min(c.plainest()+3, c.high)
			if c.kind == aMore {
				value = 3 - d.cases
			}
			if c.slot == lowered {
				value--
			}
			return value
		}}
		_ = d.write(ctx, rules, standIn{}) // a fault that matters comes again with the true values
		return d
	}
	usual, o := trial(slot{}), outline{counts: map[slot]bool{}, caseCounts: map[slot]bool{}, highs: map[slot]int64{}}
	for _, c := range usual.choices {
		if slices.Contains(o.slots, c.slot) {
			continue
		}
		o.slots, o.highs[c.slot] = append(o.slots, c.slot), c.high
		if c.kind == aMore {
			o.highs[c.slot] = mostCases
		}
		lower := trial(c.slot)
		o.counts[c.slot] = len(lower.choices) != len(usual.choices)
		if o.counts[c.slot] && len(lower.replies) != len(usual.replies) {
			o.caseCounts[c.slot] = true
		}
	}
	return o
}

func (o outline) isCount(at slot) bool { return o.counts[at] || at.kind == aLength || at.kind == aMore }
