package sandbox

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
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
	// No run of steps between two looks at the heap can make much of fewBytes each.
	fewBytes  = 4 << 10
	threadKey = "sandbox"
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

	heap     heapWatch
	lookedAt time.Duration // since born
}

// NewThread returns a thread that stops when ctx ends.
func NewThread(ctx context.Context, limits Limits) *Thread {
	t := &Thread{ctx: ctx, limits: limits, stride: 1, born: time.Now(), heap: heapWatch{limit: limits.Bytes}}
	t.heap.measure()
	t.thread.SetLocal(threadKey, t)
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
	t.heap.reset()
}

// Charge counts some steps, in place of the time that a builtin has just spent outside the script.
func (t *Thread) Charge(steps uint64) {
	t.thread.Steps += steps
	t.polledAt, t.heap.leaps = 0, leaps{}
}

// Reserve fails unless there is room for so many bytes, which are about to be allocated.
func (t *Thread) Reserve(bytes int) error { return t.heap.reserve(int64(bytes)) }

// reserve is Reserve for builtins.
func reserve(thread *starlark.Thread, bytes int) error {
	if bytes < fewBytes {
		return nil
	}
	return threadOf(thread).Reserve(bytes)
}

func threadOf(thread *starlark.Thread) *Thread { return thread.Local(threadKey).(*Thread) }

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
	before := t.heap.last
	err = run()
	if t.heap.last-before > t.limits.Bytes/4 {
		t.heap.collect() // or else the next call would have its limit on top of this one's garbage
	}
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
		t.stop(err)
	}
	if t.spent-spent > heapInterval {
		t.stride = 1
	}
	thread.SetMaxExecutionSteps(thread.Steps + t.stride)
}

// advance is for a builtin that loops. It counts some steps, and fails once the thread is stopped.
func (t *Thread) advance(steps uint64) error {
	t.thread.Steps += steps
	t.poll(&t.thread)
	return t.cause
}

func (t *Thread) stop(cause error) {
	t.cause = &StopError{Stack: t.thread.CallStack(), Cause: cause}
	t.thread.Cancel(cause.Error())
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
	err := t.heap.look()
	t.polledAt = time.Since(t.born) // a collection is not the script's time
	return cmp.Or(err, t.ctx.Err())
}
