package finder

import (
	"cmp"
	"math"
	"slices"
)

const (
	beamWidth = 8
	mostAtoms = 7
	// ruleCost is added to each rule's length, so that a few wide rules beat many short ones.
	ruleCost = 20
)

// clause is atoms that must all hold, and how many samples of each kind it keeps.
type clause struct {
	atoms []atom
	cost  int
	tally
}

// rate is the good samples for each character.
func (c clause) rate() float64 { return float64(c.good) / float64(c.cost+ruleCost) }

// draft is a clause that still keeps bad samples.
type draft struct {
	clause
	goods, bads []int32 // that it keeps, or that it would without its last atom until it is narrowed
	promise     float64
}

// beam searches for the clause that keeps no bad sample, and the most good ones for its length.
type beam struct {
	terms     []*term
	spend     func(work int) error
	histogram histogram
	odds      float64 // of a good sample, at the start
	best      clause
}

// search returns a clause that keeps nothing if it finds none.
func (b *beam) search(goods, bads []int32) (clause, error) {
	b.best, b.odds = clause{}, float64(len(goods))/float64(len(goods)+len(bads))
	drafts := []draft{{goods: goods, bads: bads}}
	for range mostAtoms {
		var longer []draft
		for _, d := range drafts {
			for _, t := range b.terms {
				b.histogram.count(t, d.goods, d.bads)
				next := b.extend(d)
				if next.promise > 0 {
					longer = append(longer, next)
				}
				if err := b.spend(len(d.goods) + len(d.bads) + 60*len(b.histogram.used)); err != nil {
					return clause{}, err
				}
			}
		}
		drafts = b.choose(longer)
	}
	return b.best, nil
}

// extend returns the most promising draft with one more atom of the histogram's term, and notes any best clause.
func (b *beam) extend(d draft) draft {
	next := draft{goods: d.goods, bads: d.bads}
	var last atom
	b.histogram.offer(func(a atom, kept tally) {
		c := clause{cost: d.cost + a.cost(), tally: kept}
		if c.rate() <= b.best.rate() || kept.bad == len(d.bads) {
			return
		}
		if kept.bad == 0 {
			a.runs = slices.Clone(a.runs)
			c.atoms = append(slices.Clip(d.atoms), a)
			b.best = c
			return
		}
		// The information gained, as in Quinlan's FOIL.
		promise := c.rate() * math.Log(float64(kept.good)/float64(kept.good+kept.bad)/b.odds)
		if promise > next.promise {
			next.clause, next.promise = c, promise
			last = atom{a.term, append(last.runs[:0], a.runs...), a.denied}
		}
	})
	if next.promise > 0 {
		next.atoms = append(slices.Clip(d.atoms), last)
	}
	return next
}

// choose narrows the most promising drafts that differ, and that could still beat the best clause.
func (b *beam) choose(drafts []draft) (chosen []draft) {
	slices.SortStableFunc(drafts, func(x, y draft) int { return cmp.Compare(y.promise, x.promise) })
	for _, d := range drafts {
		atBest := clause{cost: d.cost + comparisonLength, tally: d.tally}
		isNew := !slices.ContainsFunc(chosen, func(other draft) bool { return other.tally == d.tally })
		if len(chosen) < beamWidth && isNew && atBest.rate() > b.best.rate() {
			last := d.atoms[len(d.atoms)-1]
			d.goods, d.bads = last.keep(d.goods, d.good), last.keep(d.bads, d.bad)
			chosen = append(chosen, d)
		}
	}
	return chosen
}

// keep is those of some samples on which the atom holds. Their count is known.
func (a atom) keep(samples []int32, count int) []int32 {
	kept, holds := make([]int32, 0, count), a.byBin()
	for _, i := range samples {
		if holds[a.term.bins[i]] {
			kept = append(kept, i)
		}
	}
	return kept
}
