package search

import (
	"context"
	"sync"
)

// minSlice is the least number of nodes that a worker gives a task before it looks at the others.
const minSlice = 4 * pollNodes

// session shares a set of tasks among goroutines until all are done.
//
// Tasks take turns in slices that grow with what they have had, so a hard one holds up no other.
// A slice that ends in mid-search loses next to nothing, because the table keeps its proofs.
type session struct {
	engine *Engine
	ctx    context.Context
	// learnt is called, under mu, after each answer for a task.
	learnt func(task int)

	mu    sync.Mutex
	tasks []task

	helped  bool // only the calling goroutine writes this, before any helper starts
	helpers sync.WaitGroup
}

// run works on the calling goroutine. Helpers join only if that takes a while.
func (s *session) run() error {
	s.work()
	s.helpers.Wait()
	for i := range s.tasks {
		if !s.tasks[i].done() {
			return s.ctx.Err()
		}
	}
	return nil
}

// shift is one goroutine's part in a session.
type shift struct {
	*session
	worker  *worker
	hasSeat bool

	task     *task
	epoch    uint32
	deadline uint64 // in the worker's nodes
}

func (s *session) work() {
	w := s.engine.workers.Get().(*worker)
	sh := &shift{session: s, worker: w}
	w.engine, w.carryOn, w.untilPoll = s.engine, sh.carryOn, pollNodes
	s.mu.Lock()
	for s.ctx.Err() == nil {
		index := s.nextTask()
		if index < 0 {
			break
		}
		sh.slice(index)
	}
	s.mu.Unlock()
	sh.leaveSeat()
	w.publish()
	w.engine, w.carryOn = nil, nil
	s.engine.workers.Put(w)
}

// nextTask returns the open task with the fewest workers and then the least cost, or -1.
func (s *session) nextTask() int {
	best := -1
	for i := range s.tasks {
		t := &s.tasks[i]
		if t.done() {
			continue
		}
		// While everything has been quick, the first open task will do.
		if !s.helped && best >= 0 && s.tasks[best].cost() < pollNodes {
			break
		}
		if best < 0 || t.workers < s.tasks[best].workers ||
			t.workers == s.tasks[best].workers && t.cost() < s.tasks[best].cost() {
			best = i
		}
	}
	return best
}

// slice works on one question of a task. It is called with mu held, and drops it meanwhile.
func (sh *shift) slice(index int) {
	t, w := &sh.tasks[index], sh.worker
	if t.workers == 0 {
		t.chooseQuestion()
	}
	if t.workers++; t.workers == 2 && !t.shared {
		// The first worker starts again, now leaving a trail for the others to avoid.
		t.shared = true
		t.epoch.Add(1)
	}
	current, q, shared, before := t.current, t.asked, t.shared, w.nodes
	sh.task, sh.epoch, sh.deadline = t, t.epoch.Load(), before+max(minSlice, t.spent[current]/2)

	sh.mu.Unlock()
	answer, finished := w.answer(q, shared)
	sh.mu.Lock()

	t.workers--
	t.spent[current] += w.nodes - before
	if finished {
		t.learn(approaches[current].side, answer, q.limit)
		sh.learnt(index)
	}
	if t.workers == 0 {
		return
	}
	// The workers that are still out are called back if their question has changed.
	theirs := t.asked
	if !t.done() && (finished || w.nodes >= sh.deadline) {
		t.chooseQuestion()
	}
	if t.done() || t.asked != theirs {
		t.epoch.Add(1)
	}
}

// carryOn is the worker's poll.
func (sh *shift) carryOn() bool {
	if !sh.helped {
		sh.helped = true
		for range cap(sh.engine.seats) - 1 {
			sh.helpers.Go(sh.work)
		}
	}
	// Queueing anew lets the sessions of one engine take turns.
	sh.leaveSeat()
	select {
	case sh.engine.seats <- struct{}{}:
		sh.hasSeat = true
	case <-sh.ctx.Done():
	}
	return sh.ctx.Err() == nil && sh.worker.nodes < sh.deadline && sh.task.epoch.Load() == sh.epoch
}

func (sh *shift) leaveSeat() {
	if sh.hasSeat {
		<-sh.engine.seats
		sh.hasSeat = false
	}
}
