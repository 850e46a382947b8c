package script

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/key"
)

const (
	// The plies of a sum take a search of all its parts together, which soon has no end.
	mostSumOptions = 200_000
	nodesPerCheck  = 256
)

var errSumPlies = fmt.Errorf("the plies of so large a sum are %w", analysis.ErrOutOfReach)

// Table solves the positions of a script by the interpreter. It is for one goroutine.
type Table struct {
	solved *induction.Table
	keys   *induction.Index[byte]
	facts  []facts // by ID
	// joinsParts is set if a sum is a position of its own, as it must be for plies.
	joinsParts bool
	parts      []induction.ID

	// These are the question's.
	referee    *Referee
	check      func(nodes int) error
	sumOptions int
}

type facts struct {
	known, valid bool
	result       analysis.Outcome
}

// NewTable returns an empty table.
func NewTable(quantity induction.Quantity) *Table {
	seed := maphash.MakeSeed()
	t := &Table{joinsParts: quantity == induction.Plies}
	t.keys = induction.NewIndex(func(key []byte) uint64 { return maphash.Bytes(seed, key) })
	t.solved = induction.NewTable(t, quantity)
	return t
}

// Start begins a question. check is told of all the work that is done, and its error ends that.
func (t *Table) Start(referee *Referee, check func(nodes int) error) {
	t.referee, t.check, t.sumOptions = referee, check, 0
}

// Bytes is the memory that the table holds.
func (t *Table) Bytes() int64 { return t.solved.Bytes() + t.keys.Bytes() + 3*int64(cap(t.facts)) }

// Solve takes the key of a position, or for plies that of any sum.
func (t *Table) Solve(sum []byte) (int64, error) {
	parts, valid, err := t.number(sum)
	if !valid {
		return induction.NoValue, err
	}
	return t.solved.Solve(append(parts, induction.Nothing)[0])
}

// Misere is the script's.
func (t *Table) Misere() bool { return t.referee.script.Misere }

// Name shows a position in an error.
func (t *Table) Name(at induction.ID) string { return t.referee.Name(t.keys.Key(at)) }

// IsSmaller compares keys.
func (t *Table) IsSmaller(a, b induction.ID) bool {
	return bytes.Compare(t.keys.Key(a), t.keys.Key(b)) < 0
}

// Result was asked for when the position got its ID.
func (t *Table) Result(at induction.ID) (analysis.Outcome, error) { return t.facts[at].result, nil }

// Options are what moves returns. For a sum they are those of each part, beside the other parts.
func (t *Table) Options(at induction.ID, visit func([]induction.ID) bool) error {
	sum := t.keys.Key(at)
	for rest := sum; len(rest) > 0; {
		before := sum[:len(sum)-len(rest)]
		var part []byte
		part, rest = key.Cut(rest)
		options, err := t.referee.Options(part)
		if err != nil {
			return err
		}
		if len(part) < len(sum) {
			err = t.visitInSum(before, part, rest, options, visit)
		} else {
			_, err = t.visitLegal(options, visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *Table) visitInSum(before, part, after []byte, options [][]byte, visit func([]induction.ID) bool) error {
	t.sumOptions += len(options) * (1 + (len(before)+len(after))/64)
	if t.sumOptions > mostSumOptions {
		return errSumPlies
	}
	for i, option := range options {
		options[i] = slices.Concat(before, option, after)
	}
	canMove, err := t.visitLegal(options, visit)
	if !canMove && err == nil {
		t.facts[t.keys.Number(part)].result = analysis.Loss // so that later sums leave it out
	}
	return err
}

func (t *Table) visitLegal(options [][]byte, visit func([]induction.ID) bool) (canMove bool, err error) {
	nodes := 1
	for _, option := range options {
		nodes += 1 + len(option)/16
		parts, legal, err := t.number(option)
		if nodes > nodesPerCheck && err == nil {
			nodes, err = 0, t.check(nodes)
		}
		if err != nil {
			return false, err
		}
		canMove = canMove || legal
		if legal && !visit(parts) {
			break
		}
	}
	return canMove, t.check(nodes)
}

// number gives the IDs of a sum's parts, until its next call.
func (t *Table) number(sum []byte) (parts []induction.ID, valid bool, err error) {
	t.parts = t.parts[:0]
	for len(sum) > 0 {
		var part []byte
		part, sum = key.Cut(sum)
		at, its := t.factsOf(part)
		if !its.known {
			its.valid, its.result, err = t.referee.Classify(part)
			its.known = err == nil
		}
		if !its.valid || err != nil {
			return nil, false, err
		}
		t.parts = append(t.parts, at)
	}
	if len(t.parts) > 1 && t.joinsParts {
		parts, err = t.join(t.parts)
		return parts, err == nil, err
	}
	return t.parts, true, nil
}

func (t *Table) factsOf(sum []byte) (induction.ID, *facts) {
	at := t.keys.Number(sum)
	for len(t.facts) <= int(at) {
		t.facts = append(t.facts, facts{})
	}
	return at, &t.facts[at]
}

// join makes one position, or none, of the parts that are not over.
func (t *Table) join(parts []induction.ID) ([]induction.ID, error) {
	var keys [][]byte
	for _, part := range parts {
		switch result := t.facts[part].result; result {
		case analysis.Unknown:
			keys = append(keys, t.keys.Key(part))
		case analysis.Win, analysis.Draw:
			return nil, induction.ResultError(t.Name(part), result)
		case analysis.Loss:
		}
	}
	if len(keys) == 0 {
		return nil, nil
	}
	slices.SortFunc(keys, bytes.Compare)
	joined, _ := t.factsOf(slices.Concat(keys...))
	return append(parts[:0], joined), nil
}
