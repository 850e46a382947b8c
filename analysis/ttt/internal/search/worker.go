package search

import (
	"math"
	"runtime"
)

const (
	// maxPlies bounds the stack: a game fills at most one window.
	maxPlies = MaxCells + 2
	// pollNodes is how often a worker looks up from its search: about every half millisecond.
	pollNodes = 1024
)

// level is one ply of a worker's stack.
type level struct {
	tally tally
	key   key // zero if the position is not to be stored
	hash  uint64
	wide  bool
	// nearlyPaired tells that the defender is too close to a pairing for a forecast to repay its time.
	nearlyPaired bool
	// position is set if wide is, and node otherwise.
	position Position
	// open holds a node's moves that are neither searched nor ruled out.
	open  bitboard
	moves [MaxSide * MaxSide]rankedMove
	node  node
}

func (f *level) keyed() bool { return f.key.shape != 0 }

func (f *level) ruledOut(move rankedMove) bool { return !f.wide && f.open&only(move.cell()) == 0 }

// dropDominated rules moves out once the first has failed. Until then it is not worth the time.
func (f *level) dropDominated(failed rankedMove) {
	if !f.wide {
		f.open = f.node.undominated(f.open, failed.cell())
	}
}

// state tells whether a worker searches on. If not, its stack unwinds, storing nothing.
type state uint8

const (
	searching state = iota
	overdue         // a move has had its ration, and the stack unwinds as far as that
	recalled
)

// worker is the memory of one goroutine's search. It is reused, so a search allocates nothing.
type worker struct {
	engine   *Engine
	geometry geometry

	nodes, published uint64
	untilPoll        int
	added            int // entries that the table has not been told of
	// shared tells that other workers are on the same question.
	shared bool
	// carryOn is asked at each poll. Once it says no, the worker is recalled.
	carryOn  func() bool
	deadline uint64 // in nodes, of the rations on the stack
	state    state

	chase       chase
	pairing     pairing
	wideSides   [2]wideLines // by role
	windowSides [2]lineSet   // by role, for a forecast
	stack       [maxPlies]level
}

// answer answers a question, unless carryOn says no first.
func (w *worker) answer(q question, shared bool) (answer int, finished bool) {
	w.geometry.set(q.position.Rules)
	w.shared, w.state, w.deadline = shared, searching, math.MaxUint64
	answer = w.ask(q, 0, false)
	return answer, !w.stopped()
}

func (w *worker) stopped() bool { return w.state != searching }

// count counts a position at a ply, which takes as long as cost nodes.
func (w *worker) count(ply, cost int) {
	w.nodes++
	if w.nodes >= w.deadline {
		w.state = overdue
	}
	w.untilPoll -= cost
	if w.untilPoll <= 0 {
		w.poll(ply)
	}
}

func (w *worker) poll(ply int) {
	w.untilPoll = pollNodes
	w.publish()
	if !w.carryOn() || w.shared && w.overtaken(ply) {
		w.state = recalled
	}
	runtime.Gosched()
}

func (w *worker) publish() {
	w.engine.nodes.Add(w.nodes - w.published)
	if w.added > 0 {
		w.engine.table.grow(w.added)
	}
	w.published, w.added = w.nodes, 0
}

// overtaken reports whether another worker has answered a question on the stack below ply.
// Starting again from the root is then the quickest way out, as the table holds all that was done.
func (w *worker) overtaken(ply int) bool {
	for i := range ply {
		if f := &w.stack[i]; f.keyed() {
			if _, known := w.engine.table.load(f.key, f.hash).answer(f.tally.limit); known {
				return true
			}
		}
	}
	return false
}
