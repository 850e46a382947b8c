package rulefile

import (
	"maps"
	"slices"
	"sync"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/key"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/sandbox"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/script"
)

const (
	// If a position has more moves than longestListed, only endsListed from each end of each run are listed.
	longestListed = 3000
	endsListed    = 8
	// The options of a part are all looked at if they are within its share of mostExamined, or fewer than leastExamined.
	mostExamined, leastExamined = 1 << 15, 64
	// mostListingBytes bounds one listing, and all that the rules keep.
	mostListingBytes = 16 << 20
	optionCost       = 64 // beside its key
)

// listing is the moves of a position, worked out once.
type listing struct {
	parts   []partOptions
	moves   []analysis.Cell
	hasMore bool
	result  analysis.Outcome
	err     error
	bytes   int
}

// partOptions is what can be done in one part.
type partOptions struct {
	key   string
	start int // in the position's parts
	runs  []run
	// known has the option of every move if the part is whole, and else that of each listed one.
	known map[int64]string
	whole bool
}

type listingCache struct {
	mu      sync.Mutex
	byParts map[string]*listing
	bytes   int
}

func (p Position) listing() *listing {
	if p.rules == nil {
		return &listing{err: errNoRules}
	}
	cache := &p.rules.listings
	cache.mu.Lock()
	found := cache.byParts[p.parts]
	cache.mu.Unlock()
	if found != nil {
		return found
	}
	found = &listing{bytes: len(p.parts)}
	if err := found.fill(p); err != nil {
		found = &listing{err: err}
	}
	cache.mu.Lock()
	defer cache.mu.Unlock()
	if cache.byParts == nil || cache.bytes > mostListingBytes {
		cache.byParts, cache.bytes = map[string]*listing{}, 0
	}
	cache.byParts[p.parts] = found
	cache.bytes += found.bytes + len(p.parts) + 8*optionCost
	return found
}

func (l *listing) fill(p Position) error {
	referee := p.rules.quickReferee()
	keys := key.Split(p.parts)
	if len(keys) > longestListed {
		return sandbox.LimitError("the parts are too many to list their moves")
	}
	start := 0
	for _, encoded := range keys {
		part := partOptions{key: encoded, start: start, whole: true}
		start += len(encoded)
		result, err := referee.Result([]byte(encoded))
		switch {
		case err != nil:
		case result == analysis.Unknown:
			err = l.fillPart(p.rules, referee, &part, int64(max(leastExamined, mostExamined/len(keys))))
		case len(keys) == 1:
			l.result = result
		case result != analysis.Loss:
			err = induction.ResultError(referee.Name([]byte(encoded)), result)
		}
		if err != nil {
			return err
		}
		l.parts = append(l.parts, part)
	}
	return l.chooseMoves(p.rules)
}

// fillPart finds all the legal options of a part, or those at the ends of its runs if they are long.
func (l *listing) fillPart(rules *Rules, referee *script.Referee, part *partOptions, few int64) (err error) {
	part.runs, err = rules.runs(referee, part.key, few)
	if err != nil {
		return err
	}
	part.whole = countOptions(part.runs) <= few
	l.bytes += part.runs[0].bytes
	part.known = map[int64]string{}
	seen := map[string]bool{}
	examine := func(col int64) error {
		option, legal, err := optionAt(referee, part.runs, col)
		l.bytes += optionCost + len(option)
		if l.bytes > mostListingBytes {
			return sandbox.LimitError("the moves are too many to list")
		}
		sorted := inOrder(option)
		if legal && !seen[sorted] {
			seen[sorted] = true
			part.known[col] = option
		}
		return err
	}
	if part.whole {
		for col := int64(1); col <= countOptions(part.runs) && err == nil; col++ {
			err = examine(col)
		}
		return err
	}
	for _, r := range part.runs {
		for _, end := range [][2]int64{{r.first, +1}, {r.first + r.count - 1, -1}} {
			enough := len(part.known) + endsListed
			for i := int64(0); i < min(r.count, longestListed) && len(part.known) < enough && err == nil; i++ {
				err = examine(end[0] + i*end[1])
			}
		}
	}
	return err
}

func (l *listing) chooseMoves(rules *Rules) error {
	total := 0
	for _, part := range l.parts {
		total += len(part.known)
		l.hasMore = l.hasMore || !part.whole || total > longestListed
	}
	for i, part := range l.parts {
		cols := slices.Sorted(maps.Keys(part.known))
		if l.hasMore && part.whole && len(cols) > 2*endsListed {
			cols = slices.Delete(cols, endsListed, len(cols)-endsListed)
		}
		for _, col := range cols {
			l.moves = append(l.moves, analysis.Cell{Row: int64(i + 1), Col: col})
		}
	}
	switch {
	case len(l.moves) > 0 || l.result != analysis.Unknown:
	case l.hasMore:
		return sandbox.LimitError("the options are too many to find a legal one among them")
	case rules.Misere():
		l.result = analysis.Win
	default:
		l.result = analysis.Loss
	}
	return nil
}

// option is what a move leaves in place of its part.
func (l *listing) option(rules *Rules, move analysis.Cell) (option string, legal bool) {
	if move.Row < 1 || move.Row > int64(len(l.parts)) {
		return "", false
	}
	part := l.parts[move.Row-1]
	option, legal = part.known[move.Col]
	if !legal && !part.whole {
		option, legal, _ = optionAt(rules.quickReferee(), part.runs, move.Col)
	}
	return option, legal
}

// find gives the move that leaves an option in place of a part.
func (l *listing) find(rules *Rules, index int, option string) (move analysis.Cell, found bool) {
	part, sorted := l.parts[index], inOrder(option)
	move.Row = int64(index + 1)
	for col, known := range part.known {
		if len(known) == len(option) && (known == option || inOrder(known) == sorted) {
			move.Col = col
			return move, true
		}
	}
	if part.whole {
		return analysis.Cell{}, false
	}
	for _, r := range part.runs {
		for i := range r.candidates(option) {
			move.Col = r.first + i
			if left, legal := l.option(rules, move); legal && left == option {
				return move, true
			}
		}
	}
	return analysis.Cell{}, false
}
