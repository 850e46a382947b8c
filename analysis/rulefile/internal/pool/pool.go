// Package pool keeps the tables of any number of games within one limit of memory.
package pool

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"github.com/plyscope/plyscope/analysis"
)

const (
	mostTables = 64
	// A question may take this fraction of the limit however full the pool is, so a cheap one does not fail for a dear one.
	graceShare = 64
	// Go lets the heap grow to twice what is in use, and a slice is copied as it grows. So a byte that is held counts for more.
	heapPercent = 330
)

// ErrFull is wrapped by the error for a table that does not fit.
var ErrFull = fmt.Errorf("%w: its positions do not fit", analysis.ErrOutOfReach)

// Pool is safe for several goroutines.
type Pool struct {
	limit int64

	mu   sync.Mutex
	used int64
	idle []*Lease // the last used comes last
}

// New returns an empty pool of so many bytes.
func New(limit int64) *Pool { return &Pool{limit: limit} }

// Limit is the pool's size in bytes.
func (p *Pool) Limit() int64 { return p.limit }

// Lease is the room that one table takes.
type Lease struct {
	pool  *Pool
	key   any
	table any
	bytes int64
	grown int64 // in this use
}

// Use gives work an idle table that has a key, or else a new one, so no question waits for another.
// A table that fills the pool is dropped, and if other questions had a share in that, work runs again.
func Use[Key comparable, Table any](p *Pool, key Key, create func() Table, work func(Table, *Lease) error) error {
	for again := true; ; again = false {
		lease := p.take(key)
		if lease.table == nil {
			lease.table = create()
		}
		err := work(lease.table.(Table), lease)
		if !errors.Is(err, ErrFull) {
			p.shelve(lease)
			return err
		}
		shared := p.drop(lease)
		runtime.GC() // or else the next table would grow beside the dead one
		if !shared || !again {
			return err
		}
	}
}

// Borrow sets some bytes aside until they are given back. Idle tables make room.
func (p *Pool) Borrow(bytes int64) (giveBack func()) {
	lease := &Lease{pool: p}
	_ = lease.Hold(bytes * 100 / heapPercent) // if the pool is full, the next table to grow gets the error
	return func() { p.drop(lease) }
}

// Hold says how many bytes the table has now. It drops idle tables to make room.
func (l *Lease) Hold(bytes int64) error {
	p := l.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	growth := bytes*heapPercent/100 - l.bytes
	l.bytes += growth
	l.grown += growth
	p.used += growth
	p.trim()
	if p.used > p.limit && l.grown > p.limit/graceShare {
		return fmt.Errorf("%w in %d MB", ErrFull, p.limit>>20)
	}
	return nil
}

func (p *Pool) take(key any) *Lease {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, lease := range slices.Backward(p.idle) {
		if lease.key == key {
			p.idle = slices.Delete(p.idle, i, i+1)
			lease.grown = 0
			return lease
		}
	}
	return &Lease{pool: p, key: key}
}

func (p *Pool) shelve(lease *Lease) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, lease)
	p.trim()
}

// drop reports whether other questions had taken much of the pool.
func (p *Pool) drop(lease *Lease) (shared bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	shared = p.used-lease.grown > p.limit/8
	p.used -= lease.bytes
	lease.table = nil
	return shared
}

// trim drops the idle tables that are in the way, the longest unused first.
func (p *Pool) trim() {
	for len(p.idle) > 0 && (p.used > p.limit || len(p.idle) > mostTables) {
		p.used -= p.idle[0].bytes
		p.idle = slices.Delete(p.idle, 0, 1)
	}
}
