// Package finder guesses short formulas from a game's small positions. It proves nothing.
//
// It solves ever larger boxes of positions. Each gives terms, such as min(n, m) % 3; an atom holds for some values of
// a term; a rule gives a value where all its atoms hold; and a guess is a list of rules that is right on the next box too.
package finder

import (
	"context"
	"errors"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
	"github.com/plyscope/plyscope/internal/words"
)

var errNoPattern = errors.New("no short formula fits")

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
	// Fixed gives values to some parameters, by their indexes.
	Fixed    map[int]int64
	Bytes    int64
	Progress func(step string)
}

// Finder guesses for one game.
type Finder struct {
	game    *guarded.Game
	options Options
	roles   []role
	tables  []*samples.Table // each two to four times the last
	studied int              // the index of the table that gave the last guesses
	learnt  []sample
	work    int64
}

type sample struct {
	position []int64
	value    int64
}

// New returns a finder that has done no work yet.
func New(game *guarded.Game, options Options) *Finder {
	return &Finder{game: game, options: options, roles: rolesOf(game, options.Fixed), studied: -1}
}

// Learn takes in the value of a position on which a guess was wrong.
func (f *Finder) Learn(position []int64, value int64) {
	f.learnt = append(f.learnt, sample{position, value})
}

// Next studies one more box. It returns a few formulas or none, the shortest first, which fit it, the next one, and all
// that was learnt. An error says why there are no more.
func (f *Finder) Next(ctx context.Context) ([]*formula.Expr, error) {
	f.studied++
	if f.studied == mostBoxes {
		return nil, errNoPattern
	}
	seen, err := f.table(ctx, f.studied)
	if err != nil {
		return nil, err
	}
	if f.isTooDearAfter(f.studied) {
		return nil, errNoPattern
	}
	all, err := f.collect(seen)
	if err != nil {
		return nil, err
	}
	f.options.Progress("Looking for a pattern in " + words.Number(int64(len(all))) + " positions")
	unseen, err := f.table(ctx, f.studied+1)
	if err != nil {
		return nil, err
	}
	terms := newVocabulary(append(all, f.learnt...), len(all), seen.Box, f.options)
	terms.fill(ctx, f.game.Arguments, f.roles, unseen)
	return f.guess(ctx, terms, unseen)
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
	for position, value := range table.All() {
		all = append(all, sample{slices.Clone(position), value})
		if len(all) > mostSamples {
			return nil, errNoPattern
		}
		if int64(len(all))*bytesPerSample > f.options.Bytes/2 {
			return nil, samples.ErrBudget
		}
	}
	return all, nil
}

func (f *Finder) guess(ctx context.Context, terms *vocabulary, unseen *samples.Table) (guesses []*formula.Expr, err error) {
	cover := newCover(terms, func(work int) error {
		f.work += int64(work)
		if f.work > allWork {
			return samples.ErrBudget
		}
		return ctx.Err()
	})
	length := min(longestGuess, max(firstLength+lengthPerBox*f.studied, len(terms.samples)/samplesPerCharacter))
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
		if fits(guess, unseen) {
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

func fits(guess *formula.Expr, table *samples.Table) bool {
	evaluate := guess.Compile()
	for position, right := range table.All() {
		if said, err := evaluate(position); err != nil || said != right {
			return false
		}
	}
	return true
}
