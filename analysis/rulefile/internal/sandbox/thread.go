package sandbox

import (
	"context"
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"

	"go.starlark.net/starlark"

	"github.com/plyscope/plyscope/analysis"
)

const (
	// Any step may copy a long list, so few may pass between looks at the clock, and fewer if they were slow.
	stepsPerPoll, stepsPerSlowPoll = 32, 8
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

	renewedAt uint64 // in steps
	born      time.Time
	polledAt  time.Duration // since born, or 0 if the time since then is not the script's
	spent     time.Duration // since it was renewed
	unwatched time.Duration // spent since the last look at the heap
	heapBase  int64         // 0 until the first look
	halves    int           // of the limit that the heap has grown by
}

// NewThread returns a thread that stops when ctx ends.
func NewThread(ctx context.Context, limits Limits) *Thread {
	t := &Thread{ctx: ctx, limits: limits, born: time.Now()}
	t.thread.Print = func(*starlark.Thread, string) {}
	t.thread.OnMaxSteps = t.poll
	t.thread.SetMaxExecutionSteps(stepsPerPoll)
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
	t.unwatched, t.heapBase, t.halves = 0, 0, 0
}

// Charge counts some steps, in place of the time that a builtin has just spent outside the script.
func (t *Thread) Charge(steps uint64) {
	t.thread.Steps += steps
	t.polledAt = 0
	t.unwatched += time.Duration(steps) * 10 * time.Nanosecond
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
	spent := t.spent
	if err := t.check(); err != nil {
		t.cause = &StopError{Stack: thread.CallStack(), Cause: err}
		thread.Cancel(err.Error())
	}
	steps := uint64(stepsPerPoll)
	if t.spent-spent > heapInterval {
		steps = stepsPerSlowPoll
	}
	thread.SetMaxExecutionSteps(thread.Steps + steps)
}

func (t *Thread) check() error {
	now := time.Since(t.born)
	if t.polledAt != 0 {
		t.spent += now - t.polledAt
		t.unwatched += now - t.polledAt
	}
	t.polledAt = now
	switch {
	case t.thread.CallStackDepth() > deepestCall:
		return LimitError(fmt.Sprintf("calls are nested over %d deep: is the recursion endless?", deepestCall))
	case t.thread.Steps-t.renewedAt > t.limits.Steps:
		return LimitError(fmt.Sprintf("still running after %d steps: the loop is endless or too long", t.limits.Steps))
	case t.spent > t.limits.Time:
		return LimitError(fmt.Sprintf("still running after %v: the loop is endless or too long", t.limits.Time))
	case t.unwatched < heapInterval:
		return nil
	case t.outgrown():
		return LimitError(fmt.Sprintf("the values take over %d MB", t.limits.Bytes>>20))
	default:
		return t.ctx.Err()
	}
}

// outgrown reports whether the heap has twice grown by half the limit. Once could be another goroutine's large table.
func (t *Thread) outgrown() bool {
	t.unwatched = 0
	heap := heapBytes()
	if t.heapBase == 0 || heap < t.heapBase {
		t.heapBase = heap
	}
	// Much may be garbage. The margin keeps collections far apart when little is.
	half := t.limits.Bytes / 2
	if heap-t.heapBase < half+half/4 {
		return false
	}
	runtime.GC()
	t.polledAt = 0
	heap = heapBytes()
	if heap-t.heapBase < half {
		return false
	}
	t.heapBase = heap
	t.halves++
	return t.halves == 2
}

func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
