// Package finder guesses short formulas from a game's small positions. It proves nothing.
//
// It solves ever larger boxes of positions. Each gives terms, such as min(n, m) % 3; an atom holds for some values of
// a term; a rule gives a value where all its atoms hold; and a guess is a list of rules that is right on the next box too.
package finder

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
)

// ErrNoPattern is why the guesses end, unless the game, the context or samples.ErrBudget ends them first.
var ErrNoPattern = errors.New("no short formula fits")

// Work is counted in looks at one term of one sample, which take about a nanosecond.
const (
	allWork     = 8e9
	workPerMove = 60
)

const (
	mostBoxes      = 8
	mostSamples    = 100_000
	bytesPerSample = 400 // apart from its terms
)

// A guess may be longer with more samples, since few would fit a long one by chance.
const (
	firstLength         = 150
	lengthPerBox        = 40
	samplesPerCharacter = 14
	longestGuess        = 2000
)

// Options is what is asked.
type Options struct {
	Grundy bool
	// Parameters are the arguments that no move changes, and Fixed gives values to some of them.
	Parameters []int
	Fixed      map[int]int64
	Bytes      int64
	// Progress is told how many positions are about to be studied.
	Progress func(positions int)
}

// Finder guesses for one game.
type Finder struct {
	game    *guarded.Game
	options Options
	roles   []role
	tables  []*samples.Table // each two to four times the last
	studied int              // the index of the table that gave the last guess
	learnt  []sample
	work    int64
	err     error
}

type sample struct {
	position []int64
	value    int64
}

// New returns a finder that has done no work yet.
func New(game *guarded.Game, options Options) *Finder {
	return &Finder{game: game, options: options, roles: rolesOf(len(game.Arguments), options)}
}

// Guesses yields a few formulas from each box, the shortest first. They fit it, the next one, and all that was learnt.
func (f *Finder) Guesses(ctx context.Context) iter.Seq[[]*formula.Expr] {
	return func(yield func([]*formula.Expr) bool) {
		for index := range mostBoxes {
			f.studied = index
			var guesses []*formula.Expr
			guesses, f.err = f.study(ctx)
			if f.err != nil || !yield(guesses) {
				return
			}
		}
		f.err = ErrNoPattern
	}
}

// Err says why the guesses ended.
func (f *Finder) Err() error { return f.err }

// Learn takes in the value of a position on which a guess was wrong.
func (f *Finder) Learn(position []int64, value int64) {
	f.learnt = append(f.learnt, sample{position, value})
}

// Confirm tries one of the last guesses on a box larger than any that chose it, and on more while those are cheap.
// It returns the largest.
func (f *Finder) Confirm(ctx context.Context, guess *formula.Expr) (box samples.Box, ok bool) {
	if !fits(guess, slices.Values(f.learnt)) {
		return box, false
	}
	for index := f.studied + 2; ; index++ {
		table, err := f.table(ctx, index)
		if err != nil {
			return box, ok
		}
		if !fits(guess, samplesOf(table)) {
			return box, false
		}
		box, ok = table.Box, true
		if index >= mostBoxes || box.Size() > mostSamples || f.isTooDearAfter(index) {
			return box, ok
		}
	}
}

// study returns the guesses from one box that fit the next.
func (f *Finder) study(ctx context.Context) ([]*formula.Expr, error) {
	seen, err := f.table(ctx, f.studied)
	if err != nil {
		return nil, err
	}
	if f.isTooDearAfter(f.studied) {
		return nil, ErrNoPattern
	}
	all, err := f.collect(seen)
	if err != nil {
		return nil, err
	}
	f.options.Progress(len(all))
	unseen, err := f.table(ctx, f.studied+1)
	if err != nil {
		return nil, err
	}
	words := newVocabulary(append(all, f.learnt...), len(all), seen.Box, f.options)
	words.fill(ctx, f.game.Arguments, f.roles, unseen)
	return f.guess(ctx, words, unseen)
}

// isTooDearAfter reports whether the box after a solved one would take much of all the work.
func (f *Finder) isTooDearAfter(index int) bool {
	if index == 0 || index+1 < len(f.tables) {
		return false
	}
	last, before := float64(f.tables[index].Work), float64(f.tables[index-1].Work)
	return last*(last/before)*workPerMove > allWork/4
}

func (f *Finder) collect(table *samples.Table) (all []sample, _ error) {
	for s := range samplesOf(table) {
		all = append(all, sample{slices.Clone(s.position), s.value})
		if len(all) > mostSamples {
			return nil, ErrNoPattern
		}
		if int64(len(all))*bytesPerSample > f.options.Bytes/2 {
			return nil, samples.ErrBudget
		}
	}
	return all, nil
}

func (f *Finder) guess(ctx context.Context, words *vocabulary, unseen *samples.Table) (guesses []*formula.Expr, err error) {
	cover := newCover(words, func(work int) error {
		f.work += int64(work)
		if f.work > allWork {
			return samples.ErrBudget
		}
		return ctx.Err()
	})
	length := min(longestGuess, max(firstLength+lengthPerBox*f.studied, len(words.samples)/samplesPerCharacter))
	if f.isTooDearAfter(f.studied + 1) {
		length = min(longestGuess, 3*length) // since this is the last chance
	}
	for _, way := range cover.ways(f.options.Grundy) {
		var list rules
		list, err = cover.find(way, length)
		if list == nil {
			continue
		}
		guess := tidy(list.write(f.options.Grundy), f.game.Arguments)
		if fits(guess, samplesOf(unseen)) {
			guesses = append(guesses, guess)
			length = min(length, list.cost()*5/4) // since factoring may yet save that much
		}
	}
	if len(guesses) == 0 {
		return nil, err
	}
	slices.SortStableFunc(guesses, byLength)
	return slices.CompactFunc(guesses, func(a, b *formula.Expr) bool { return a.String() == b.String() }), nil
}

// table solves the box of an index, once.
func (f *Finder) table(ctx context.Context, index int) (*samples.Table, error) {
	for len(f.tables) <= index {
		box, err := f.box(ctx, len(f.tables))
		if err != nil {
			return nil, err
		}
		moves := max(1, (allWork-f.work)/workPerMove)
		table, err := samples.Solve(ctx, f.game, box, samples.Options{Grundy: f.options.Grundy, Bytes: f.options.Bytes / 4, Work: moves})
		if err != nil {
			return nil, err
		}
		f.work += table.Work * workPerMove
		f.tables = append(f.tables, table)
	}
	return f.tables[index], nil
}

func samplesOf(table *samples.Table) iter.Seq[sample] {
	return func(yield func(sample) bool) {
		for position, value := range table.All() {
			if !yield(sample{position, value}) {
				return
			}
		}
	}
}

func fits(guess *formula.Expr, all iter.Seq[sample]) bool {
	evaluate := guess.Compile()
	for s := range all {
		value, err := evaluate(s.position)
		if err != nil || value != s.value {
			return false
		}
	}
	return true
}
