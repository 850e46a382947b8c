package induction

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
)

// entry is plies or a Grundy value, above two bits for the outcome. Without an outcome, it is one of the states below.
type entry uint32

const (
	unseen   entry = iota << 2
	unsolved       // it has no result
	waiting        // for its options: it is on the path, or held
)

func entryOf(outcome analysis.Outcome, number int64) entry { return entry(number)<<2 | entry(outcome) }

func (e entry) outcome() analysis.Outcome { return analysis.Outcome(e & 3) }

func (e entry) number() int64 { return int64(e >> 2) }

// edge leads to a part of an option. For each part but the last, it is the complement of the ID.
type edge ID

func (e edge) to() ID { return ID(max(e, ^e)) }

// frame is a position on the path.
type frame struct {
	at         ID
	start      int32 // of its edges
	next, step int32 // among them
}

const blockSize = 1 << 10

// suspectDepth is the length from which a path may well be endless.
const suspectDepth = 1000

// Table searches depth first, and keeps one quantity of each position that it solves. It is for one goroutine.
type Table struct {
	game     Game
	quantity Quantity
	blocks   []*[blockSize]entry // by ID; they are never copied as the table grows
	met      int                 // positions

	path    []frame
	edges   []edge // those of each frame in turn
	held    heldGraph
	visit   func([]ID) bool // addOption, bound once
	failure error           // of addOption
	reached []bool          // by Grundy value
}

// NewTable returns an empty table.
func NewTable(game Game, quantity Quantity) *Table {
	t := &Table{game: game, quantity: quantity, blocks: []*[blockSize]entry{{Nothing: entryOf(analysis.Loss, 0)}}}
	t.visit = t.addOption
	return t
}

// Bytes is the memory that the table holds, or will take to finish its search.
func (t *Table) Bytes() int64 {
	return t.entryBytes() + bytesOf(t.path) + bytesOf(t.edges) + t.held.bytes()
}

// IsWasteful reports whether nearly all of the table's room, and over so many bytes, is for IDs that it has not met.
func (t *Table) IsWasteful(bytes int64) bool {
	return t.entryBytes() > bytes && len(t.blocks)*blockSize > 16*t.met
}

func (t *Table) entryBytes() int64 { return int64(len(t.blocks)) * blockSize * 4 }

func (t *Table) entry(at ID) *entry { return &t.blocks[uint32(at)/blockSize][uint32(at)%blockSize] }

// Solve gives the analysis.Outcome, the plies or the Grundy value of a position. The table is sound after an error too.
func (t *Table) Solve(root ID) (int64, error) {
	err := t.meet(root)
	if err == nil && *t.entry(root) == unsolved {
		err = t.enter(root)
	}
	for err == nil && len(t.path) > 0 {
		err = t.advance()
	}
	if errors.Is(err, analysis.ErrOutOfReach) && len(t.path) > suspectDepth {
		// Most often the rules lack an end, which the position gives away.
		err = fmt.Errorf("%w (play goes on as far as %s: should valid or result end it?)", err, t.game.Name(t.path[len(t.path)-1].at))
	}
	if err != nil {
		t.abandon()
		return 0, err
	}
	if len(t.held.positions) > 0 {
		t.settleHeld()
	}
	if t.quantity == Outcome {
		return int64(t.entry(root).outcome()), nil
	}
	return t.entry(root).number(), nil
}

func (t *Table) abandon() {
	for _, f := range t.path {
		*t.entry(f.at) = unsolved
	}
	for _, at := range t.held.positions {
		*t.entry(at) = unsolved
	}
	t.path, t.edges, t.held, t.failure = nil, nil, heldGraph{}, nil
}

// meet asks for a position's result, the first time.
func (t *Table) meet(at ID) error {
	for int(at/blockSize) >= len(t.blocks) {
		t.blocks = append(t.blocks, new([blockSize]entry))
	}
	if *t.entry(at) != unseen {
		return nil
	}
	t.met++
	result, err := t.game.Result(at)
	switch {
	case err != nil:
		return err
	case result == analysis.Unknown:
		*t.entry(at) = unsolved
	case result != analysis.Loss && t.quantity == Grundy:
		return ResultError(t.game.Name(at), result)
	default:
		*t.entry(at) = entryOf(result, 0)
	}
	return nil
}

// enter puts a position on the path.
func (t *Table) enter(at ID) error {
	start := len(t.edges)
	err := t.game.Options(at, t.visit)
	if err != nil || t.failure != nil {
		return cmp.Or(err, t.failure)
	}
	entered := frame{at: at, start: int32(start), step: +1}
	// Small positions tend to be near the end. To start with those keeps the path short.
	options := t.edges[start:]
	if len(options) > 1 {
		last := options[len(options)-1].to()
		if t.decides(last) || t.game.IsSmaller(last, options[0].to()) {
			entered.next, entered.step = int32(len(options)-1), -1
		}
	}
	*t.entry(at) = waiting
	t.path = append(t.path, entered)
	return nil
}

func (t *Table) addOption(parts []ID) (more bool) {
	if len(parts) > 1 && t.quantity != Grundy {
		t.failure = ErrSplit
		return false
	}
	last := Nothing
	for i, part := range parts {
		t.failure = t.meet(part)
		if t.failure != nil {
			return false
		}
		if i > 0 {
			t.edges = append(t.edges, ^edge(last))
		}
		last = part
	}
	t.edges = append(t.edges, edge(last))
	return !t.decides(last)
}

// decides reports whether an option leaves no need to look at any other.
func (t *Table) decides(option ID) bool {
	return t.quantity == Outcome && t.entry(option).outcome() == analysis.Loss
}

// advance goes down to the next option that needs a search, or else finishes the last position of the path.
func (t *Table) advance() error {
	top := &t.path[len(t.path)-1]
	options := t.edges[top.start:]
	for ; top.next >= 0 && int(top.next) < len(options); top.next += top.step {
		option := options[top.next].to()
		if t.decides(option) {
			break
		}
		if *t.entry(option) == unsolved {
			return t.enter(option)
		}
		if *t.entry(option) == waiting && t.quantity == Grundy {
			return t.cycleError(option)
		}
	}
	*t.entry(top.at) = t.judge(options)
	if *t.entry(top.at) == waiting {
		t.held.add(top.at, options)
	}
	t.edges = t.edges[:top.start]
	t.path = t.path[:len(t.path)-1]
	return nil
}

// judge gives the entry of a position with these options. It is waiting if they depend on a cycle.
func (t *Table) judge(options []edge) entry {
	if t.quantity == Grundy {
		grundy := t.leastUnreached(options)
		return entryOf(OutcomeOf(grundy), grundy)
	}
	if len(options) == 0 && t.game.Misere() {
		return entryOf(analysis.Win, 0)
	}
	best, plies, proved := analysis.Loss, int64(0), true
	for _, option := range options {
		after := *t.entry(ID(option))
		outcome, length := after.outcome().Opposite(), after.number()+1
		switch {
		case after.outcome() == analysis.Unknown:
			proved = false
		case t.decides(ID(option)):
			return entryOf(analysis.Win, 0)
		case outcome > best, outcome == analysis.Win && length < plies, best == analysis.Loss && length > plies:
			best, plies = outcome, length
		}
	}
	switch {
	case !proved:
		return waiting
	case best == analysis.Draw:
		return entryOf(best, 0)
	default:
		return entryOf(best, plies)
	}
}

func (t *Table) leastUnreached(options []edge) int64 {
	t.reached = append(t.reached[:0], make([]bool, len(options)+1)...)
	var grundy int64
	for _, part := range options {
		grundy ^= t.entry(part.to()).number()
		if part < 0 {
			continue
		}
		if grundy < int64(len(t.reached)) {
			t.reached[grundy] = true
		}
		grundy = 0
	}
	return int64(slices.Index(t.reached, false))
}

func (t *Table) cycleError(at ID) error {
	const shown = 8
	cycle := t.path[slices.IndexFunc(t.path, func(f frame) bool { return f.at == at }):]
	var names []string
	for _, f := range cycle[:min(len(cycle), shown)] {
		names = append(names, t.game.Name(f.at))
	}
	if len(cycle) > shown {
		names = append(names, fmt.Sprintf("%d more", len(cycle)-shown))
	}
	return fmt.Errorf("there is %w, since play can go round: %s -> %s", ErrNoGrundy, strings.Join(names, " -> "), names[0])
}
