package plain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/pool"
)

const (
	// A search gets so long, or half of the time that the question has left.
	generalSearch = 10 * time.Second
	fixedSearch   = 4 * time.Second
	// Large parameters are harder, so they are not tried after so many failures with smaller ones.
	mostFailures = 2
	mostSearches = 256
)

// theorems finds and keeps the proved formulas for one quantity of a game.
type theorems struct {
	game   *guarded.Game
	grundy bool
	// proved is replaced and never changed, so that reading it waits for no search.
	proved atomic.Pointer[[]*proof.Theorem]

	turn     chan struct{} // is full during a search, and guards the rest
	searches []search
}

// search is one that has ended.
type search struct {
	fixed map[string]int64 // the parameters, or none
	// cutAfter is the time that it was given, if that is what ended it.
	cutAfter time.Duration
	failure  error
}

// covering gives nil unless a theorem covers the position.
func (t *theorems) covering(position []int64) (theorem *proof.Theorem, value int64) {
	proved := t.proved.Load()
	if proved == nil {
		return nil, 0
	}
	for _, theorem := range *proved {
		if value, covered := theorem.Value(position); covered {
			return theorem, value
		}
	}
	return nil, 0
}

// find looks for a theorem that covers a position, unless it has done so before. Its error says why there is none.
func (t *theorems) find(ctx context.Context, position []int64, memory *pool.Pool) error {
	isCovered := func() bool {
		theorem, _ := t.covering(position)
		return theorem != nil
	}
	if isCovered() {
		return nil
	}
	if slices.Min(position) < 0 {
		return errors.New("no formula covers a negative argument")
	}
	select {
	case t.turn <- struct{}{}:
		defer func() { <-t.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	parameters := map[string]int64{}
	for _, i := range t.game.Parameters() {
		parameters[t.game.Arguments[i]] = position[i]
	}
	failure := t.search(ctx, nil, generalSearch, memory)
	if !isCovered() && len(parameters) > 0 && t.isWorthFixing(parameters) {
		failure = t.search(ctx, parameters, fixedSearch, memory)
	}
	if isCovered() {
		return nil
	}
	return cmp.Or(failure, errors.New("the proved formula does not cover it"))
}

func (t *theorems) isWorthFixing(parameters map[string]int64) bool {
	failures := 0
	for _, earlier := range t.searches {
		isEasier := len(earlier.fixed) > 0 && !maps.Equal(earlier.fixed, parameters)
		for name, value := range earlier.fixed {
			isEasier = isEasier && value <= parameters[name]
		}
		if isEasier && earlier.failure != nil {
			failures++
		}
	}
	return failures < mostFailures && len(t.searches) < mostSearches
}

// search is done again only if it ran out of time, and can now have much more.
func (t *theorems) search(ctx context.Context, fixed map[string]int64, allowed time.Duration, memory *pool.Pool) error {
	if deadline, ok := ctx.Deadline(); ok {
		allowed = min(allowed, time.Until(deadline)/2)
	}
	for _, earlier := range t.searches {
		if maps.Equal(earlier.fixed, fixed) && (earlier.cutAfter == 0 || allowed < 2*earlier.cutAfter) {
			return earlier.failure
		}
	}
	limited, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	bytes := memory.Limit() / 2
	defer memory.Borrow(bytes)()
	verdict := proof.Find(limited, t.game, proof.Options{Grundy: t.grundy, Fixed: fixed, MemoryMB: max(1, int(bytes>>20))})
	ended := search{fixed: fixed}
	switch {
	case verdict.Status == proof.Proved:
		proved := []*proof.Theorem{verdict.Theorem}
		if earlier := t.proved.Load(); earlier != nil {
			proved = append(proved, *earlier...)
		}
		t.proved.Store(&proved)
	case ctx.Err() != nil:
		return ctx.Err()
	default:
		ended.failure = fmt.Errorf("no formula was proved: %s", verdict.Reason)
		if limited.Err() != nil {
			ended.cutAfter = max(allowed, 1)
		}
	}
	t.searches = append(t.searches, ended)
	return ended.failure
}
