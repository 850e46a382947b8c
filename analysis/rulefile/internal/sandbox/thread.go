package sandbox

import (
	"context"
	"fmt"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"

	"github.com/plyscope/plyscope/analysis"
)

const (
	// Any step may copy a long list, so few may pass between polls, and fewer after slow ones.
	longestStride = 32
	// Reading the clock takes as long as several steps. So only one of so many polls does, unless an alarm says that steps are slow.
	pollsPerCheck = 8
	alarmTime     = 4 * time.Millisecond
	// Looking at the heap costs more, and little can be allocated in this time.
	heapInterval = time.Millisecond
	deepestCall  = 10_000
)

// LimitError says which limit was passed. It counts as analysis.ErrOutOfReach.
type LimitError string

func (l LimitError) Error() string { return string(l) }

// Unwrap gives analysis.ErrOutOfReach.
func (LimitError) Unwrap() error { return analysis.ErrOutOfReach }

// Limits are what a Thread may use until it is renewed.
type Limits struct {
	Steps uint64
	// Time is for steps that are slow, such as searching a long list.
	Time time.Duration
	// Bytes is how much the heap may grow. Go cannot tell whose growth it is.
	Bytes int64
}

// Thread runs Starlark on one goroutine.
type Thread struct {
	thread starlark.Thread
	ctx    context.Context
	limits Limits
	cause  error // why it was stopped

	stride     uint64 // the steps between polls
	polls      int    // since the last check
	alarmIsSet atomic.Bool
	renewedAt  uint64        // in steps
	spent      time.Duration // since then
	born       time.Time
	polledAt   time.Duration // since born, or 0 if the time since then is not the script's

	heap     int64         // at the last look
	lookedAt time.Duration // since born
	heapBase int64
	halves   int // of the limit that the heap has grown by
}

// NewThread returns a thread that stops when ctx ends.
func NewThread(ctx context.Context, limits Limits) *Thread {
	t := &Thread{ctx: ctx, limits: limits, stride: 1, born: time.Now(), heap: heapBytes()}
	t.thread.Print = func(*starlark.Thread, string) {}
	t.thread.OnMaxSteps = t.poll
	t.thread.SetMaxExecutionSteps(t.stride)
	t.Reset()
	return t
}

// SetLocal keeps a value for the builtins that the thread calls.
func (t *Thread) SetLocal(key string, value any) { t.thread.SetLocal(key, value) }

// Call calls a function.
func (t *Thread) Call(function starlark.Value, arguments starlark.Tuple) (result starlark.Value, err error) {
	err = t.protect(func() error {
		result, err = starlark.Call(&t.thread, function, arguments, nil)
		return err
	})
	return result, err
}

// Renew gives the thread its steps and its time anew.
func (t *Thread) Renew() { t.renewedAt, t.spent, t.polledAt = t.thread.Steps, 0, 0 }

// Reset is Renew for a thread that holds no values any more.
func (t *Thread) Reset() {
	t.Renew()
	t.heapBase, t.halves = t.heap, 0
}

// Charge counts some steps, in place of the time that a builtin has just spent outside the script.
func (t *Thread) Charge(steps uint64) {
	t.thread.Steps += steps
	t.polledAt = 0
}

// protect gives a stop its cause, and makes an error of a panic of the interpreter.
func (t *Thread) protect(run func() error) (err error) {
	defer func() {
		problem := recover()
		switch problem.(type) {
		case nil:
		case runtime.Error, string:
			err = fmt.Errorf("the interpreter failed: %v", problem)
		default:
			panic(problem)
		}
	}()
	err = run()
	if err != nil && t.cause != nil {
		return t.cause
	}
	return err
}

// StopError is for a thread that was stopped between two steps.
type StopError struct {
	Stack starlark.CallStack
	Cause error
}

func (s *StopError) Error() string { return s.Cause.Error() }

func (s *StopError) Unwrap() error { return s.Cause }

func (t *Thread) poll(thread *starlark.Thread) {
	t.polls++
	if t.stride == longestStride && t.polls < pollsPerCheck && t.alarmIsSet.Load() {
		thread.SetMaxExecutionSteps(thread.Steps + t.stride)
		return
	}
	if !t.alarmIsSet.Swap(true) {
		time.AfterFunc(alarmTime, func() { t.alarmIsSet.Store(false) })
	}
	spent := t.spent
	t.polls, t.stride = 0, min(2*t.stride, longestStride)
	if err := t.check(); err != nil {
		t.cause = &StopError{Stack: thread.CallStack(), Cause: err}
		thread.Cancel(err.Error())
	}
	if t.spent-spent > heapInterval {
		t.stride = 1
	}
	thread.SetMaxExecutionSteps(thread.Steps + t.stride)
}

func (t *Thread) check() error {
	now := time.Since(t.born)
	if t.polledAt != 0 {
		t.spent += now - t.polledAt
	}
	t.polledAt = now
	switch {
	case t.thread.CallStackDepth() > deepestCall:
		return LimitError(fmt.Sprintf("calls are nested over %d deep: is the recursion endless?", deepestCall))
	case t.thread.Steps-t.renewedAt > t.limits.Steps:
		return LimitError(fmt.Sprintf("still running after %d steps: the loop is endless or too long", t.limits.Steps))
	case t.spent > t.limits.Time:
		return LimitError(fmt.Sprintf("still running after %v: the loop is endless or too long", t.limits.Time))
	case now-t.lookedAt < heapInterval:
		return nil
	}
	t.lookedAt = now
	if t.outgrown() {
		return LimitError(fmt.Sprintf("the values take over %d MB", t.limits.Bytes>>20))
	}
	return t.ctx.Err()
}

// outgrown reports whether the heap has twice grown by half the limit. Once could be another goroutine's large table.
func (t *Thread) outgrown() bool {
	t.heap = heapBytes()
	t.heapBase = min(t.heapBase, t.heap)
	// Much may be garbage. The margin keeps collections far apart when little is.
	half := t.limits.Bytes / 2
	if t.heap-t.heapBase < half+half/8 {
		return false
	}
	runtime.GC()
	t.polledAt, t.heap = 0, heapBytes()
	if t.heap-t.heapBase >= half {
		t.heapBase = t.heap
		t.halves++
	}
	return t.halves == 2
}

func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
