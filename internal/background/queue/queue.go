// Package queue stands in for the user interface's event loop in tests.
package queue

import (
	"testing"
	"time"
)

// patience is how long a test waits before it gives up; it measures nothing.
const patience = time.Minute

// Queue holds dispatched functions until the test's goroutine runs them.
type Queue chan func()

// New returns an empty queue.
func New() Queue { return make(Queue, 1<<14) }

// Dispatch queues a function.
func (q Queue) Dispatch(f func()) { q <- f }

// RunUntil runs queued functions until done is true.
func (q Queue) RunUntil(tb testing.TB, done func() bool) {
	tb.Helper()
	timeout := time.After(patience)
	for !done() {
		select {
		case f := <-q:
			f()
		case <-timeout:
			tb.Fatal("the background work never finished")
		}
	}
}
