package search

import (
	"context"
	"sync"
)

// minSlice is the least number of nodes that a worker gives a task before it looks at the others.
const minSlice = 4 * pollNodes

// campaign shares a set of tasks among goroutines until all are done.
//
// Tasks take turns in slices that grow with what they have had, so a hard one holds up no other.
// A slice that ends in mid-search loses next to nothing, because the table keeps its proofs.
type campaign struct {
	engine *Engine
	ctx    context.Context

	mu    sync.Mutex
	tasks []*task

	helped  bool // only the calling goroutine writes this, before any helper starts
	helpers sync.WaitGroup
}

// run works on the calling goroutine. Helpers join only if that takes a while.
func (c *campaign) run() error {
	c.work()
	c.helpers.Wait()
	for _, t := range c.tasks {
		if !t.done() {
			return c.ctx.Err()
		}
	}
	return nil
}

// shift is one goroutine's part in a campaign.
type shift struct {
	*campaign
	worker  *worker
	hasSeat bool

	task     *task
	epoch    uint32
	deadline uint64 // in the worker's nodes
}

func (c *campaign) work() {
	w := c.engine.workers.Get().(*worker)
	sh := &shift{campaign: c, worker: w}
	w.engine, w.carryOn, w.untilPoll = c.engine, sh.carryOn, pollNodes
	c.mu.Lock()
	for t := c.nextTask(); t != nil && c.ctx.Err() == nil; t = c.nextTask() {
		sh.slice(t)
	}
	c.mu.Unlock()
	sh.leaveSeat()
	w.publish()
	w.engine, w.carryOn = nil, nil
	c.engine.workers.Put(w)
}

// nextTask returns the open task with the fewest workers and then the least cost, or nil.
func (c *campaign) nextTask() (best *task) {
	for _, t := range c.tasks {
		if t.ended {
			continue
		}
		// While everything has been quick, the first open task will do.
		if !c.helped && best != nil && best.cost() < pollNodes {
			break
		}
		sooner := best == nil || t.workers < best.workers || t.workers == best.workers && t.cost() < best.cost()
		if sooner && !t.done() { // which is slow to tell of a lemma
			best = t
		}
	}
	return best
}

// slice works on one question of a task. It is called with mu held, and drops it meanwhile.
func (sh *shift) slice(t *task) {
	w := sh.worker
	if t.workers == 0 {
		t.chooseQuestion()
	}
	t.workers++
	if t.workers == 2 && !t.shared {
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
		if t.learnt != nil {
			t.learnt()
		}
	}
	for _, busy := range sh.tasks {
		if busy.workers > 0 {
			busy.redirect(busy == t && w.nodes >= sh.deadline)
		}
	}
}

// redirect calls a task's workers back if it is done, or turns to another question, as it may once its slice is over.
func (t *task) redirect(sliceOver bool) {
	theirs := t.asked
	if !t.done() && (sliceOver || t.answered()) {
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
	// Queueing anew lets the campaigns of one engine take turns.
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
