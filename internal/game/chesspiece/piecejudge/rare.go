package piecejudge

import (
	"cmp"
	"context"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/judge"
)

const (
	// Lost boards are rare if they are at most one in rareShare of those with sides up to firstSweep.
	rareShare  = 10
	firstSweep = 100
	// A sweep stays within so many files, for the sake of programs that start slowly, so many boards, and a side that is quick to scan.
	sweepFiles  = 400
	sweepBoards = 200_000
	widestSweep = 10_000
)

// rareLosses adds the lost boards and their neighbours, if random boards would seldom meet them.
// A formula that is nearly right, such as a queen's with a short golden ratio, is wrong on only a few of those.
func (b *maker) rareLosses(ctx context.Context) {
	lost, side := b.firstRare(ctx)
	if len(lost) == 0 {
		return
	}
	boards, budget := b.withNeighbours(lost), min(sweepFiles*max(b.perFile, judge.UsualBoards), sweepBoards)
	for side < min(b.top, widestSweep) {
		wider := min(10*side, b.top)
		// The count grows about as the side does, which spares a scan that cannot fit.
		if int64(len(boards))*wider/side > int64(2*budget) {
			break
		}
		moreLost := b.lostIn(ctx, size{1, 1}, size{wider, wider})
		more := b.withNeighbours(moreLost)
		if len(more) > budget {
			break
		}
		side, lost, boards = wider, moreLost, more
	}
	if side < b.top {
		b.add("lost-outermost", b.withNeighbours(b.outermost(ctx, lost)))
	}
	b.add("every-lost", boards)
	b.tests[len(b.tests)-1].Swept = side
}

// firstRare lists the lost boards up to a small side, if they are rare.
func (b *maker) firstRare(ctx context.Context) (lost []size, side int64) {
	side = min(b.top, firstSweep)
	lost = b.lostIn(ctx, size{1, 1}, size{side, side})
	if int64(len(lost))*rareShare > side*side {
		return nil, side
	}
	return lost, side
}

// roundingTraps adds the largest of the outermost lost boards, if those are too many to lie along straight lines.
// Near 10^9, a queen's golden ratio in floating point is wrong on about a dozen boards, which no random test would meet.
func (b *maker) roundingTraps(ctx context.Context) {
	lost, side := b.firstRare(ctx)
	if side == b.top {
		return
	}
	corners := b.outermost(ctx, lost)
	if len(corners) > 2*judge.UsualBoards {
		large := slices.DeleteFunc(corners, func(s size) bool { return s[0] > s[1] || s[1] < b.top/10 })
		b.add("lost-outermost", b.withOpposites(ctx, large[:min(len(large), judge.UsualBoards/2)]))
	}
}

// lostIn lists the lost boards from one size to another.
func (b *maker) lostIn(ctx context.Context, least, most size) (lost []size) {
	const stripRows = 256
	least, most = least.within(b.top), most.within(b.top)
	solver := b.solver.(chart.Solver)
	cols := most[1] - least[1] + 1
	for n := most[0]; n >= least[0] && b.err == nil; n -= stripRows {
		largest := b.position(size{n, most[1]}, 0)
		strip := analysis.Grid(min(stripRows, n-least[0]+1), cols)
		var wins []int64
		wins, b.err = solver.Values(ctx, largest, draw.OutcomeLayer, strip)
		for i, win := range wins {
			if win == 0 {
				lost = append(lost, size{n - int64(i)/cols, most[1] - int64(i)%cols})
			}
		}
	}
	return lost
}

// withNeighbours adds the eight boards around each, and puts the smallest first.
func (b *maker) withNeighbours(sizes []size) []size {
	var all []size
	for _, s := range sizes {
		for i := range int64(9) {
			all = append(all, size{s[0] + i/3 - 1, s[1] + i%3 - 1}.within(b.top))
		}
	}
	slices.SortFunc(all, func(s, t size) int { return cmp.Or(cmp.Compare(max(s[0], s[1]), max(t[0], t[1])), s.compare(t)) })
	return slices.Compact(all)
}

// outermost follows the lost boards on each side of the diagonal out to the largest side, and returns the corners
// of their convex hull. If a straight line misplaces any of those boards, it misplaces a corner.
func (b *maker) outermost(ctx context.Context, lost []size) []size {
	wide := func(s size) bool { return s[0] < s[1] }
	tall := func(s size) bool { return s[0] >= s[1] }
	return append(b.corners(ctx, lost, wide), b.corners(ctx, lost, tall)...)
}

// corners looks for new corners around the sums of two known ones, as the Fibonacci numbers lead to a queen's.
func (b *maker) corners(ctx context.Context, lost []size, belongs func(size) bool) []size {
	const mostRounds, around = 64, 2
	found, tried := slices.Clone(lost), map[size]bool{}
	var corners []size
	for range mostRounds {
		grown := hull(slices.DeleteFunc(found, func(s size) bool { return !belongs(s) }))
		if slices.Equal(grown, corners) {
			break
		}
		corners, found = grown, slices.Clone(grown)
		for i, s := range corners {
			for _, t := range corners[i:] {
				sum := size{s[0] + t[0] - 1, s[1] + t[1] - 1}
				if !tried[sum] && max(sum[0], sum[1]) <= b.top+around {
					tried[sum] = true
					found = append(found, b.lostIn(ctx, size{sum[0] - around, sum[1] - around}, size{sum[0] + around, sum[1] + around})...)
				}
			}
		}
	}
	return corners
}
