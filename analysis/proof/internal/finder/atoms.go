package finder

import "slices"

// run is the bins of a term from one up to and including another.
type run struct{ first, last int }

// atom holds where a term falls into one of some runs or, if it is denied, into none.
type atom struct {
	term   *term
	runs   []run
	denied bool
}

func (a atom) not() atom { return atom{a.term, a.runs, !a.denied} }

func (a atom) equals(b atom) bool {
	return a.term == b.term && a.denied == b.denied && slices.Equal(a.runs, b.runs)
}

// byBin says for each bin whether the atom holds.
func (a atom) byBin() []bool {
	holds := slices.Repeat([]bool{a.denied}, a.term.binCount)
	for _, r := range a.runs {
		for bin := r.first; bin <= r.last; bin++ {
			holds[bin] = !a.denied
		}
	}
	return holds
}

// The characters of " == 1 && ", and of a term that has a name.
const (
	comparisonLength = 9
	nameLength       = 3
)

// cost is about how many characters the atom takes.
func (a atom) cost() int {
	cost := a.term.length - nameLength
	for _, r := range a.runs {
		cost += nameLength + comparisonLength
		switch {
		case r.first == r.last || r.first == 0 || r.last == a.term.binCount-1:
		case a.term.isCyclic && len(a.runs) == 1:
			cost += 5
		default:
			cost += nameLength + comparisonLength
		}
	}
	return cost
}

// tally is how many good and bad samples something has.
type tally struct{ good, bad int }

func (t tally) plus(other tally) tally  { return tally{t.good + other.good, t.bad + other.bad} }
func (t tally) minus(other tally) tally { return tally{t.good - other.good, t.bad - other.bad} }

// histogram scores all the atoms of a term from one pass over the samples.
type histogram struct {
	term   *term
	total  tally
	counts []tally // by bin
	used   []int   // the bins that have a sample
	runs   []run   // scratch
}

func (h *histogram) count(t *term, good, bad []int32) {
	counts, bins := slices.Grow(h.counts[:0], t.binCount)[:t.binCount], t.bins
	clear(counts)
	for _, i := range good {
		counts[bins[i]].good++
	}
	for _, i := range bad {
		counts[bins[i]].bad++
	}
	h.term, h.total, h.counts, h.used = t, tally{len(good), len(bad)}, counts, h.used[:0]
	for bin, count := range counts {
		if count != (tally{}) {
			h.used = append(h.used, bin)
		}
	}
}

// offer calls consider with the atoms that are worth a look, and what each keeps. It overwrites their runs.
func (h *histogram) offer(consider func(atom, tally)) {
	if len(h.used) < 2 {
		return
	}
	isAboveAverage := func(t tally) bool { return t.good*h.total.bad > t.bad*h.total.good }
	var below tally
	for i, bin := range h.used {
		count := h.counts[bin]
		if i > 0 && isAboveAverage(count) != isAboveAverage(h.counts[h.used[i-1]]) {
			h.runs = append(h.runs[:0], run{0, h.used[i-1]})
			consider(atom{h.term, h.runs, false}, below)
			h.runs[0] = run{bin, h.term.binCount - 1}
			consider(atom{h.term, h.runs, false}, h.total.minus(below))
		}
		if isAboveAverage(count) {
			h.runs = append(h.runs[:0], run{bin, bin})
			consider(atom{h.term, h.runs, false}, count)
		}
		below = below.plus(count)
	}
	h.offerRuns(consider, false, func(t tally) bool { return t.bad == 0 })
	h.offerRuns(consider, true, func(t tally) bool { return t.bad > 0 })
	h.offerRuns(consider, false, func(t tally) bool { return t.good > 0 })
	h.offerRuns(consider, true, func(t tally) bool { return t.good == 0 })
	h.offerRuns(consider, false, isAboveAverage)
	h.offerRuns(consider, true, func(t tally) bool { return !isAboveAverage(t) })
}

// offerRuns offers each longest run of some kind of bin, and all of them together.
func (h *histogram) offerRuns(consider func(atom, tally), denied bool, belongs func(tally) bool) {
	offer := func(runs []run, inside tally) {
		if denied {
			inside = h.total.minus(inside)
		}
		consider(atom{h.term, runs, denied}, inside)
	}
	h.runs = h.runs[:0]
	var all tally
	for next := 0; next < len(h.used); next++ {
		start, inside := next, tally{}
		for ; next < len(h.used) && belongs(h.counts[h.used[next]]); next++ {
			inside = inside.plus(h.counts[h.used[next]])
		}
		if next > start {
			h.runs = append(h.runs, h.runOf(start, next))
			offer(h.runs[len(h.runs)-1:], inside)
			all = all.plus(inside)
		}
	}
	if len(h.runs) > 1 {
		offer(h.runs, all)
	}
}

// runOf spans some of the used bins, and goes on to the end where no used bin is in the way.
func (h *histogram) runOf(from, before int) run {
	r := run{h.used[from], h.used[before-1]}
	if h.term.isCyclic && r.first == r.last {
		return r
	}
	if from == 0 {
		r.first = 0
	}
	if before == len(h.used) {
		r.last = h.term.binCount - 1
	}
	return r
}
