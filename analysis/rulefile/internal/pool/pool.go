// Package pool keeps the tables of any number of games within one limit of memory.
package pool

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/plyscope/plyscope/analysis"
)

const (
	mostTables = 64
	// A question may take this fraction of the limit however full the pool is, so a cheap one does not fail for a dear one.
	graceShare = 64
)

// ErrFull is wrapped by the error for a table that does not fit.
var ErrFull = fmt.Errorf("%w: its positions do not fit", analysis.ErrOutOfReach)

// Pool is safe for several goroutines.
type Pool struct {
	limit int64

	mu      sync.Mutex
	used    int64
	entries []*entry // the last used comes last
}

type entry struct {
	key   string
	table any
	bytes int64
	users int
	// A retired table takes no new questions, and goes with its last one.
	retired bool
}

// New returns an empty pool of so many bytes.
func New(limit int64) *Pool { return &Pool{limit: limit} }

// Limit is the pool's size in bytes.
func (p *Pool) Limit() int64 { return p.limit }

// Lease is one question's use of a table.
type Lease struct {
	pool          *Pool
	entry         *entry
	kept, scratch int64
}

// Use lets work use the table that has a key, which create makes if need be. Several goroutines may have it at once.
// If the table fills the pool it is dropped, and if earlier questions had a share in that, work runs again on a new one.
func Use[Table any](p *Pool, key string, create func() Table, work func(Table, *Lease) error) error {
	attempt := func() (shared bool, err error) {
		lease := p.lease(key, func() any { return create() })
		defer func() { shared = lease.end(errors.Is(err, ErrFull)) }()
		return false, work(lease.entry.table.(Table), lease)
	}
	shared, err := attempt()
	if shared && errors.Is(err, ErrFull) {
		_, err = attempt()
	}
	return err
}

func (p *Pool) lease(key string, create func() any) *Lease {
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.IndexFunc(p.entries, func(e *entry) bool { return e.key == key && !e.retired })
	var found *entry
	if i < 0 {
		found = &entry{key: key, table: create()}
	} else {
		found = p.entries[i]
		p.entries = slices.Delete(p.entries, i, i+1)
	}
	found.users++
	p.entries = append(p.entries, found)
	return &Lease{pool: p, entry: found}
}

// Grow counts bytes that stay in the table, and scratch bytes that go with the lease. It drops idle tables to make room.
func (l *Lease) Grow(kept, scratch int64) error {
	p := l.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	l.kept += kept
	l.scratch += scratch
	l.entry.bytes += kept
	p.used += kept + scratch
	p.trim()
	if p.used > p.limit && l.kept+l.scratch > p.limit/graceShare {
		return fmt.Errorf("%w in %d MB", ErrFull, p.limit>>20)
	}
	return nil
}

// end reports whether other questions have taken much of the pool.
func (l *Lease) end(retire bool) (shared bool) {
	p := l.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	shared = p.used-l.kept-l.scratch > p.limit/8
	p.used -= l.scratch
	l.entry.users--
	l.entry.retired = l.entry.retired || retire
	p.trim()
	return shared
}

// trim drops the idle tables that are retired or in the way, the longest unused first.
func (p *Pool) trim() {
	count := len(p.entries)
	p.entries = slices.DeleteFunc(p.entries, func(e *entry) bool {
		drop := e.users == 0 && (e.retired || p.used > p.limit || count > mostTables)
		if drop {
			p.used -= e.bytes
			count--
		}
		return drop
	})
}
