package piecejudge

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chesspiece"
	"github.com/plyscope/plyscope/internal/judge"
)

// maker collects a set of tests. It stops solving at its first error.
type maker struct {
	solver game.Solver
	piece  custom.Piece
	// top is the longest side, and perFile the largest t.
	top     int64
	perFile int
	random  *rand.Rand
	tests   []judge.Test
	err     error
}

// strong is the strong set of any piece. It puts the small boards first, so that a slow program shows its other faults before it times out.
func (b *maker) strong(ctx context.Context) {
	b.add("sample", b.withOpposites(ctx, []size{{2, 3}, {4, 4}, {5, 3}}))
	b.add("one-cell", []size{{1, 1}})
	b.add("smallest", block(1))
	b.add("one-line-small", lines(1))
	for _, scale := range [...]struct {
		name string
		top  int64
	}{{"small", min(b.top, 40)}, {"medium", min(b.top, max(100, min(b.top/10, 2000)))}, {"large", b.top}} {
		far := func() int64 { return b.between(scale.top/2+1, scale.top) }
		b.addFair(ctx, "edges-"+scale.name, func() size { return b.turned(size{1 + b.random.Int64N(4), far()}) })
		b.addFair(ctx, "diagonal-"+scale.name, func() size {
			side := far()
			return b.turned(size{side, side - b.random.Int64N(3)})
		})
		b.addFair(ctx, "random-"+scale.name, func() size { return b.anySize(scale.top) })
		b.addFair(ctx, "near-misses-"+scale.name, func() size { return b.nearMiss(ctx, size{far(), far()}) })
	}
	b.add("one-line-large", lines(b.top-9))
	b.add("largest", b.withOpposites(ctx, append([]size{{b.top, b.top}}, block(b.top - 4)[11:]...)))
	b.roundingTraps(ctx)
}

// rest has every board up to 20x20, the lost ones if they are rare, and then random ones of ever larger sides.
func (b *maker) rest(ctx context.Context) {
	for n := range min(b.top, judge.UsualBoards) {
		var row []size
		for m := range int64(judge.UsualBoards) {
			row = append(row, size{n + 1, m + 1})
		}
		b.add("every-small", row)
	}
	b.rareLosses(ctx)
	const files = 80
	for i := range files {
		longest := max(min(b.top, 40), b.top>>((files-1-i)*bits.Len64(uint64(b.top))/(2*files)))
		b.addFair(ctx, "random", func() size { return b.anySize(longest) })
	}
}

func (b *maker) between(low, high int64) int64 { return low + b.random.Int64N(high-low+1) }

func (b *maker) anySize(longest int64) size {
	return size{b.between(1, longest), b.between(1, longest)}
}

func (b *maker) anyUpTo(longest int64, count int) []size {
	sizes := make([]size, count)
	for i := range sizes {
		sizes[i] = b.anySize(longest)
	}
	return sizes
}

func (b *maker) turned(s size) size {
	if b.random.IntN(2) == 0 {
		return size{s[1], s[0]}
	}
	return s
}

// position brings its numbers within the limits. Only Codeforces 36D has a use for k.
func (b *maker) position(s size, k int64) analysis.Position {
	s = s.within(b.top)
	position, _ := board{s[0], s[1], chesspiece.Rules{K: min(max(k, 1), usualMax), Piece: b.piece}}.position()
	return position
}

// addWithK makes as many tests of one name as it takes to hold some boards.
func (b *maker) addWithK(name string, k int64, sizes []size) {
	for file := range slices.Chunk(sizes, b.perFile) {
		test := judge.Test{Name: name}
		for _, s := range file {
			test.Positions = append(test.Positions, b.position(s, k))
		}
		b.tests = append(b.tests, test)
	}
}

// add leaves out the boards that repeat.
func (b *maker) add(name string, sizes []size) {
	seen := map[size]bool{}
	b.addWithK(name, 0, slices.DeleteFunc(sizes, func(s size) bool {
		repeats := seen[s.within(b.top)]
		seen[s.within(b.top)] = true
		return repeats
	}))
}

// addFair fills half a file with picked boards, and the other half with their opposites.
func (b *maker) addFair(ctx context.Context, name string, pick func() size) {
	sizes := make([]size, judge.UsualBoards/2)
	for i := range sizes {
		sizes[i] = pick()
	}
	b.add(name, b.withOpposites(ctx, sizes))
}

// withOpposites adds a board of the other sign for each, and shuffles them so that the order gives nothing away.
func (b *maker) withOpposites(ctx context.Context, sizes []size) []size {
	for _, s := range sizes {
		sizes = append(sizes, b.opposite(ctx, s))
	}
	b.random.Shuffle(len(sizes), func(i, j int) { sizes[i], sizes[j] = sizes[j], sizes[i] })
	return sizes
}

// nearMiss is a board one cell away from the opposite of another, which a rule that is only nearly right gets wrong.
func (b *maker) nearMiss(ctx context.Context, s size) size {
	s = b.opposite(ctx, s)
	s[b.random.IntN(2)] += 2*b.random.Int64N(2) - 1
	return s
}

// opposite is the board after a best move, which has the other sign. That finds lost
// boards however rare they are, as a queen's. Without a move, it is the same board.
func (b *maker) opposite(ctx context.Context, s size) size {
	// The largest board comes first, so that sides out of reach fail at once, and the solver need not grow its table bit by bit.
	b.outcome(ctx, size{b.top, b.top})
	position, wanted := b.position(s, 0), b.outcome(ctx, s)
	if b.err != nil || position.Result() != analysis.Unknown {
		return s
	}
	// The outcomes come before the plies, which cost far more.
	search, stop := context.WithCancel(ctx)
	defer stop()
	whole, found := s.within(b.top), false
	err := b.solver.Solve(search, position, func(move analysis.Move) {
		if !found && move.Outcome == wanted {
			s, found = size{whole[0] - move.Cell.Row + 1, whole[1] - move.Cell.Col + 1}, true
			stop()
		}
	})
	if !found {
		b.err = err
	}
	return s
}

func (b *maker) outcome(ctx context.Context, s size) (outcome analysis.Outcome) {
	if b.err == nil {
		outcome, b.err = b.solver.Outcome(ctx, b.position(s, 0))
	}
	return outcome
}
