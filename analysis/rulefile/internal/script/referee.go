package script

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/key"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/sandbox"
)

// mostOptionBytes bounds the keys of one position's options, which may all hold one long tuple.
const mostOptionBytes = 32 << 20

// optionBytes is what an option takes beside its key.
const optionBytes = 24

// ErrMisere says why misère play has no Grundy values, and so no splits.
var ErrMisere = fmt.Errorf("there is %w in misère play, and so no split", induction.ErrNoGrundy)

// Referee asks a script about positions, on one goroutine. A position's key is that of the tuple of its arguments.
type Referee struct {
	script *Script
	thread *sandbox.Thread
	// eachCall is set if the thread's limits are for each call, and not for all together.
	eachCall  bool
	arguments starlark.Tuple
	buffer    []byte
}

// Referee returns one whose calls share the limits of a thread, or else have them each.
func (s *Script) Referee(thread *sandbox.Thread, eachCall bool) *Referee {
	return &Referee{script: s, thread: thread, eachCall: eachCall}
}

// Name shows a position among others.
func (r *Referee) Name(position []byte) string {
	if len(r.script.Arguments) == 1 {
		return Brief(key.Format(position))
	}
	return "(" + Brief(key.Format(position)) + ")"
}

// Brief cuts a position's text short for an error.
func Brief(text string) string {
	const longest = 80
	if len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "..."
	}
	return text
}

func (r *Referee) call(function *starlark.Function, position []byte) (starlark.Value, error) {
	if r.eachCall {
		r.thread.Reset()
	}
	r.arguments = key.AppendItems(r.arguments[:0], position)
	return r.thread.Call(function, r.arguments)
}

func (r *Referee) blame(err error, function *starlark.Function, position []byte) error {
	return r.script.Locate(err, function.Position(), Brief(key.Format(position)))
}

// Valid reports whether a position exists.
func (r *Referee) Valid(position []byte) (bool, error) {
	if r.script.valid == nil {
		return true, nil
	}
	answer, err := r.call(r.script.valid, position)
	valid, isBool := answer.(starlark.Bool)
	if err == nil && !isBool {
		err = fmt.Errorf("valid must return True or False, not %s", describe(answer))
	}
	if err != nil {
		return false, r.blame(err, r.script.valid, position)
	}
	return bool(valid), nil
}

// Result is Unknown unless the script's own function ends the game at a valid position.
func (r *Referee) Result(position []byte) (analysis.Outcome, error) {
	if r.script.result == nil {
		return analysis.Unknown, nil
	}
	answer, err := r.call(r.script.result, position)
	result, isOutcome := answer.(Outcome)
	if err == nil && !isOutcome && answer != starlark.None {
		err = fmt.Errorf("result must return WIN, LOSS, DRAW or None, not %s", describe(answer))
	}
	if err != nil {
		return analysis.Unknown, r.blame(err, r.script.result, position)
	}
	return analysis.Outcome(result), nil
}

// Classify is Valid and then Result.
func (r *Referee) Classify(position []byte) (valid bool, result analysis.Outcome, err error) {
	valid, err = r.Valid(position)
	if valid {
		result, err = r.Result(position)
	}
	return valid, result, err
}

// Options gives what moves returns, as keys.
func (r *Referee) Options(position []byte) ([][]byte, error) {
	options, err := r.Moves(position)
	if err != nil {
		return nil, err
	}
	return r.Keys(options, position)
}

// Moves gives what moves returns: a list, a tuple, a set or a range.
func (r *Referee) Moves(position []byte) (starlark.Sequence, error) {
	answer, err := r.call(r.script.moves, position)
	options, isSequence := answer.(starlark.Sequence)
	if err == nil && (!isSequence || answer.Type() == "dict") {
		err = fmt.Errorf("moves must return a list of positions, not %s", describe(answer))
	}
	if err == nil && options.Len() < 0 {
		err = sandbox.ErrTooLarge
	}
	if err != nil {
		return nil, r.blame(err, r.script.moves, position)
	}
	return options, nil
}

// Keys gives those of a position's options.
func (r *Referee) Keys(options starlark.Sequence, position []byte) ([][]byte, error) {
	if options.Len() > sandbox.MostItems {
		return nil, r.blame(sandbox.LimitError(fmt.Sprintf("%d moves are too many to go through", options.Len())), r.script.moves, position)
	}
	if err := r.thread.Reserve(options.Len() * optionBytes); err != nil {
		return nil, r.blame(err, r.script.moves, position)
	}
	keys := make([][]byte, 0, options.Len())
	total := 0
	items := options.Iterate()
	defer items.Done()
	var option starlark.Value
	for items.Next(&option) {
		// The keys share blocks, each of which is written once.
		if cap(r.buffer) < 256 {
			r.buffer = make([]byte, 0, 8<<10)
		}
		encoded, err := r.script.AppendOption(r.buffer, option)
		total += len(encoded)
		err = cmp.Or(err, r.thread.Reserve(len(encoded)))
		if err == nil && total > mostOptionBytes {
			err = sandbox.LimitError(fmt.Sprintf("the moves take over %d MB", mostOptionBytes>>20))
		}
		if err != nil {
			return nil, r.blame(fmt.Errorf("in move %d: %w", len(keys)+1, err), r.script.moves, position)
		}
		keys = append(keys, encoded)
		r.buffer = encoded[len(encoded):]
	}
	return keys, nil
}

// AppendOption adds the key of a position, or those of a split's parts.
func (s *Script) AppendOption(sum []byte, option starlark.Value) ([]byte, error) {
	parts, isSplit := option.(*split)
	if !isSplit {
		return s.appendPosition(sum, option)
	}
	if s.Misere {
		return nil, ErrMisere
	}
	limit := len(sum) + key.Longest
	for _, part := range parts.parts {
		var err error
		sum, err = s.appendPosition(sum, part)
		if err != nil {
			return nil, err
		}
		if len(sum) > limit {
			return nil, key.ErrTooLong
		}
	}
	return sum, nil
}

func (s *Script) appendPosition(sum []byte, position starlark.Value) ([]byte, error) {
	if len(s.Arguments) == 1 {
		return key.AppendSingle(sum, position)
	}
	if position.Type() != "tuple" && position.Type() != "list" {
		return nil, errors.New(s.shape() + ", not " + describe(position))
	}
	arguments := position.(starlark.Indexable)
	if arguments.Len() != len(s.Arguments) {
		return nil, s.CountError(arguments.Len())
	}
	return key.AppendTuple(sum, arguments)
}

// CountError is for a position with the wrong number of arguments.
func (s *Script) CountError(count int) error { return fmt.Errorf("%s, not %d", s.shape(), count) }

func (s *Script) shape() string {
	if len(s.Arguments) == 1 {
		return "a position has 1 value (" + s.Arguments[0] + ")"
	}
	return fmt.Sprintf("a position has %d values (%s)", len(s.Arguments), strings.Join(s.Arguments, ", "))
}

// describe shows a value in an error, or only its type if it could be long.
func describe(value starlark.Value) string {
	switch value.(type) {
	case starlark.NoneType, starlark.Bool, Outcome:
		return value.String()
	default:
		return "a value of type " + value.Type()
	}
}
