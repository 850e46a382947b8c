package rulefile

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sort"

	"go.starlark.net/starlark"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/key"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/script"
)

// run is options in a row, any of which can be had without the others: a list, a range, or a loop of a plain file.
type run struct {
	first, count int64 // first is a Col
	// at gives the i-th option, and whether it passes the loop's condition. It may yet be invalid.
	at func(i int64) (option string, allowed bool, err error)
	// bytes is not 0 if the options are in memory, and so quick to go through.
	bytes int
}

// runs gives the options of a part that has no result. They are the interpreter's, unless plain rules have more than a few.
func (r *Rules) runs(referee *script.Referee, part string, few int64) ([]run, error) {
	loops := r.plainRuns(part)
	if countOptions(loops) > few {
		return loops, nil
	}
	options, err := referee.Moves([]byte(part))
	if err != nil {
		return nil, err
	}
	only := run{first: 1, count: int64(options.Len())}
	if options.Type() == "range" && len(r.script.Arguments) == 1 {
		only.at = func(i int64) (string, bool, error) {
			option, err := key.AppendSingle(nil, options.(starlark.Indexable).Index(int(i)))
			return string(option), true, err
		}
		return []run{only}, nil
	}
	keys, err := referee.Keys(options, []byte(part))
	only.at = func(i int64) (string, bool, error) { return string(keys[i]), true, nil }
	for _, encoded := range keys {
		only.bytes += len(encoded) + optionCost/2
	}
	return []run{only}, err
}

// plainRuns has one for each guarded move, or none if the rules are not plain or nest their loops.
func (r *Rules) plainRuns(part string) (runs []run) {
	arguments, allInts := key.Ints(part)
	if !allInts {
		return nil
	}
	game, err := r.Guarded()
	if err != nil {
		return nil
	}
	first := int64(1)
	for _, move := range game.Moves {
		loop, ok := plainRun(move, arguments)
		if !ok || loop.count > math.MaxInt64-first {
			return nil
		}
		loop.first = first
		first += loop.count
		runs = append(runs, loop)
	}
	return runs
}

func plainRun(move guarded.Move, arguments []int64) (loop run, ok bool) {
	loop.count = 1
	var from, step int64
	if len(move.Choices) > 1 {
		return run{}, false
	}
	for _, choice := range move.Choices {
		bounds, err := evaluate(arguments, choice.From, choice.Before)
		if err != nil || max(bounds[0], bounds[1])-min(bounds[0], bounds[1]) < 0 {
			return run{}, false
		}
		from, step = bounds[0], choice.Step
		loop.count = 0
		span := bounds[1] - from
		if span != 0 && span > 0 == (step > 0) {
			loop.count = span/step + min(1, max(span%step, -span%step))
		}
	}
	loop.at = func(i int64) (option string, allowed bool, err error) {
		values := append(slices.Clip(arguments), from+i*step)
		passes, err := evaluate(values, cmp.Or(move.Guard, formula.Num(1)))
		if err != nil {
			return "", false, err
		}
		for _, destination := range move.To {
			numbers, err := evaluate(values, destination...)
			if err != nil && passes[0] != 0 {
				return "", false, err
			}
			option += key.OfInts(numbers...)
		}
		return option, passes[0] != 0, nil
	}
	return loop, true
}

func evaluate(values []int64, exprs ...*formula.Expr) ([]int64, error) {
	results := make([]int64, len(exprs))
	for i, expr := range exprs {
		var err error
		results[i], err = expr.Compile()(values)
		if err != nil {
			return nil, err
		}
	}
	return results, nil
}

func countOptions(runs []run) (count int64) {
	for _, r := range runs {
		count += r.count
	}
	return count
}

// optionAt gives the option of a Col, and whether the move to it is legal.
func optionAt(referee *script.Referee, runs []run, col int64) (option string, legal bool, err error) {
	i := slices.IndexFunc(runs, func(r run) bool { return r.first <= col && col-r.first < r.count })
	if i < 0 {
		return "", false, nil
	}
	option, legal, err = runs[i].at(col - runs[i].first)
	for rest := option; legal && rest != ""; {
		var part string
		part, rest = key.Cut(rest)
		legal, err = referee.Valid([]byte(part))
	}
	return option, legal, err
}

// candidates yields the places in a run where an option may be.
// A long loop is bisected on each of its numbers, which finds the option if any of them only rises or only falls.
func (r run) candidates(option string) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		if r.bytes > 0 || r.count <= longestListed {
			for i := range r.count {
				there, _, _ := r.at(i)
				if there == option && !yield(i) {
					return
				}
			}
			return
		}
		wanted := numbersOf(option)
		numberAt := func(i int64, place int) int64 {
			there, _, _ := r.at(i)
			return append(numbersOf(there), wanted...)[place]
		}
		for place, number := range wanted {
			direction := cmp.Compare(numberAt(r.count-1, place), numberAt(0, place))
			reached := func(i int) bool { return cmp.Compare(numberAt(int64(i), place), number)*direction >= 0 }
			i := int64(sort.Search(int(r.count), reached))
			if i < r.count && !yield(i) {
				return
			}
		}
	}
}

func numbersOf(option string) (numbers []int64) {
	for _, part := range key.Split(option) {
		arguments, _ := key.Ints(part)
		numbers = append(numbers, arguments...)
	}
	return numbers
}
