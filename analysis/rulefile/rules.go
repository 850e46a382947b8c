// Package rulefile solves any game of two players without chance that a few lines of Starlark state:
//
//	def moves(n):
//	    return [n - i for i in [1, 3, 4] if i <= n]
//
// A file may also define valid, result, misere and main. It is taken to be someone else's text:
// it reaches no file, network or clock, and whatever it does ends within limits of time and memory.
package rulefile

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/induction"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/key"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/lower"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/plain"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/sandbox"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/script"
)

// Error is a fault in a rule file, or a limit that it ran into. It has the file's Name, a Line and a Column
// (from 1, or 0 if no place is to blame), the Position that was asked about, if any, and the cause, Err.
type Error = script.Error

var (
	// ErrInvalid is wrapped by the error for a position of which the file's valid is false.
	ErrInvalid = errors.New("not a valid position")
	// ErrNoGrundy is wrapped by the error that shows the cycle, the result or the misère play that rules out a Grundy value.
	ErrNoGrundy = induction.ErrNoGrundy
)

const (
	// One call of moves, valid or result may take this much.
	callSteps = 50_000_000
	callTime  = 10 * time.Second
	// With less, a call could be blamed for what other goroutines allocate meanwhile.
	leastCallBytes = 16 << 20
)

// Rules is a loaded rule file. It does not change, and is safe for several goroutines.
// Positions are equal only under the same *Rules, but a Solver takes rules of the same text for the same game.
type Rules struct {
	script   *script.Script
	memory   int64 // for the top level, and for what takes no context
	listings listingCache
	lowered  func() (*plain.Rules, error)
}

// Load reads a rule file as it was saved, and runs its top level. The name is for errors, which are of type *Error.
func Load(name, text string) (*Rules, error) { return LoadWithin(name, text, Options{}) }

// LoadWithin is Load for another limit of memory, of which the file's constants may take a quarter.
func LoadWithin(name, text string, options Options) (*Rules, error) {
	memory := max(leastCallBytes, memoryBytes(options.MemoryMB)/4)
	loaded, err := script.Load(name, text, mainBuiltins(), memory)
	if err != nil {
		return nil, err
	}
	lowered := sync.OnceValues(func() (*plain.Rules, error) {
		game, err := lower.Game(loaded)
		if err != nil {
			return nil, err
		}
		return plain.NewRules(game, loaded.Text), nil
	})
	return &Rules{script: loaded, memory: memory, lowered: lowered}, nil
}

// Decode gives the Text that Load would find in a saved file, whether its rules load or not.
func Decode(saved string) (string, error) { return script.Decode(saved) }

// Name is the one that Load was given.
func (r *Rules) Name() string { return r.script.Name }

// Text is the file in UTF-8, with plain line ends.
func (r *Rules) Text() string { return r.script.Text }

// Arguments names those of moves.
func (r *Rules) Arguments() []string { return slices.Clone(r.script.Arguments) }

// Misere reports whether whoever cannot move wins.
func (r *Rules) Misere() bool { return r.script.Misere }

// HasMain reports whether the file states a judge's input and output.
func (r *Rules) HasMain() bool { return r.script.Main != nil }

// HasSplits reports whether the file mentions split.
func (r *Rules) HasSplits() bool { return r.script.HasSplits }

// Guarded gives the game as guarded moves, which must not be changed. If the file is not plain, the error says at which
// line and why. The game holds for positions of integers, and its formulas fail wherever the file would.
func (r *Rules) Guarded() (*guarded.Game, error) {
	lowered, err := r.lowered()
	if err != nil {
		return nil, err
	}
	return lowered.Game, nil
}

// At returns the position with these arguments, and the first player to move.
func (r *Rules) At(arguments ...Argument) (Position, error) {
	if len(arguments) != len(r.script.Arguments) {
		return Position{}, r.script.CountError(len(arguments))
	}
	// Writing the key again holds it to the limits of length and depth.
	encoded, err := key.AppendTuple(nil, key.AppendItems(nil, Tuple(arguments...).key))
	if err != nil {
		return Position{}, err
	}
	return r.position(r.quickReferee(), string(encoded))
}

// position checks that some parts are valid.
func (r *Rules) position(referee *script.Referee, parts string) (Position, error) {
	for _, part := range key.Split(parts) {
		valid, err := referee.Valid([]byte(part))
		if err != nil {
			return Position{}, err
		}
		if !valid {
			return Position{}, fmt.Errorf("%s is %w", script.Brief(key.Format(part)), ErrInvalid)
		}
	}
	return Position{rules: r, parts: parts}, nil
}

func (r *Rules) referee(ctx context.Context, memory int64) *script.Referee {
	// There is room for another call beside it, such as that of main.
	limits := sandbox.Limits{Steps: callSteps, Time: callTime, Bytes: max(leastCallBytes, memory/8*3)}
	return r.script.Referee(sandbox.NewThread(ctx, limits), true)
}

// quickReferee is for what takes no context, and may run on a window's goroutine.
// Steps come first, so that a busy machine gives the same answers.
func (r *Rules) quickReferee() *script.Referee {
	limits := sandbox.Limits{Steps: 3_000_000, Time: 500 * time.Millisecond, Bytes: r.memory}
	return r.script.Referee(sandbox.NewThread(context.Background(), limits), false)
}
