package plain

import (
	"cmp"
	"errors"
	"math/bits"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/key"
	"github.com/plyscope/plyscope/internal/runner"
)

// A page is 256 positions that differ only in the low bits of the first one or two arguments that move. Only pages have
// keys, which saves most of the memory and of the hashing. Where a game leaves them nearly empty, a page is one position.
const densePageBits = 8

// A lost option is worth remembering if it took more tries than longListing to come to it.
const longListing = 32

// table is guarded moves as an induction.Game, with what is solved of it. It is for one goroutine.
type table struct {
	*Rules
	quantity induction.Quantity
	compiled *runner.Runner
	solved   *induction.Table

	pages    *induction.Index[int64]
	isSparse bool
	lowBits  []uint8 // of each argument
	pageBits uint8   // of all together
	// The page that was last found is most often the next one too.
	lastKey  []int64
	lastPage induction.ID

	hints      []*ride
	listed     []int64 // the position whose options are at hand
	listedFrom int64   // the tries before those

	arguments []int64
	parts     []induction.ID
	// visit is that of the call of Options under way, or nil once it wants no more.
	visit     func([]induction.ID) bool
	forOption func([]int64) bool // visitOption, bound once
}

func newTable(rules *Rules, quantity induction.Quantity) *table {
	t := &table{Rules: rules, quantity: quantity, compiled: runner.New(rules.Game)}
	t.arguments, t.listed = make([]int64, len(rules.Arguments)), make([]int64, len(rules.Arguments))
	t.forOption = t.visitOption
	t.hints = rules.rides(quantity)
	t.restart(false)
	return t
}

// restart empties the table.
func (t *table) restart(isSparse bool) {
	width := len(t.Arguments)
	t.isSparse, t.lowBits, t.pageBits = isSparse, make([]uint8, width), 0
	for i := range width {
		if !isSparse && t.pageBits < densePageBits && !slices.Contains(t.parameters, i) {
			t.lowBits[i] = densePageBits / uint8(min(2, width-len(t.parameters)))
			t.pageBits += t.lowBits[i]
		}
	}
	t.solved, t.pages = induction.NewTable(t, t.quantity), induction.NewIndex(hash)
	t.lastKey = make([]int64, width)
	t.lastPage = t.pages.Number(t.lastKey)
}

func hash(numbers []int64) (sum uint64) {
	for _, n := range numbers {
		high, low := bits.Mul64(sum^uint64(n), 0x9e3779b97f4a7c15)
		sum = high ^ low
	}
	return sum ^ sum>>32
}

func (t *table) bytes() int64 {
	bytes := t.solved.Bytes() + t.pages.Bytes()
	for _, r := range t.hints {
		bytes += r.bytes()
	}
	return bytes
}

func (t *table) solve(position []int64) (int64, error) {
	value, err := t.solved.Solve(t.number(position))
	switch {
	case err == nil:
	case errors.Is(err, errSparse):
		t.restart(true)
		return t.solve(position)
	case errors.Is(err, errTries) && t.isSparse:
		t.restart(false) // a search that went astray must not slow all others
	}
	return value, err
}

func (t *table) number(position []int64) induction.ID {
	var cell, differences int64
	lastKey := t.lastKey
	for i, low := range t.lowBits {
		low &= 63 // which spares each shift a check
		high := position[i] >> low
		cell = cell<<low | (position[i] - high<<low)
		differences |= high ^ lastKey[i]
		lastKey[i] = high
	}
	if differences != 0 {
		t.lastPage = t.pages.Number(t.lastKey)
	}
	return t.lastPage<<t.pageBits | induction.ID(cell)
}

// position holds until its next call.
func (t *table) position(at induction.ID) []int64 { return t.unpack(at, t.arguments) }

func (t *table) unpack(at induction.ID, into []int64) []int64 {
	page, cell := t.pages.Key(at>>t.pageBits), int64(at)
	for i, low := range slices.Backward(t.lowBits) {
		low &= 63
		into[i] = page[i]<<low | cell&(1<<low-1)
		cell >>= low
	}
	return into
}

func (t *table) Misere() bool { return t.Game.Misere }

func (t *table) Name(at induction.ID) string { return key.Format(key.OfInts(t.position(at)...)) }

func (t *table) IsSmaller(a, b induction.ID) bool {
	return cmp.Or(slices.Compare(t.pages.Key(a>>t.pageBits), t.pages.Key(b>>t.pageBits)), cmp.Compare(a, b)) < 0
}

func (t *table) Result(at induction.ID) (analysis.Outcome, error) {
	if t.Game.Result == nil {
		return analysis.Unknown, nil
	}
	return t.compiled.Result(t.position(at))
}

func (t *table) Options(at induction.ID, visit func([]induction.ID) bool) error {
	t.unpack(at, t.listed) // not into t.arguments, since visit asks for other positions
	t.visit, t.listedFrom = visit, t.compiled.Tries()
	for _, r := range t.hints {
		choice, found := r.hint(t.listed)
		if !found {
			continue
		}
		if err := t.compiled.Option(t.listed, r.move, choice, t.forOption); err != nil || t.visit == nil {
			return err
		}
	}
	return t.compiled.Options(t.listed, t.forOption)
}

func (t *table) visitOption(option []int64) (more bool) {
	if t.visit == nil {
		return true
	}
	t.parts = t.parts[:0]
	for width, rest := len(t.arguments), option; len(rest) > 0; rest = rest[width:] {
		t.parts = append(t.parts, t.number(rest[:width]))
	}
	if t.visit(t.parts) {
		return true
	}
	t.visit = nil
	if t.compiled.Tries()-t.listedFrom > longListing {
		for _, r := range t.hints {
			r.noteLost(option)
		}
	}
	// The interpreter lists every option, so a fault among the rest must still be found.
	return t.canFail
}
