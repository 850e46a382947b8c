package samples

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/internal/runner"
)

// state is what is known of a position. The Grundy value g is lost + g.
type state int32

const (
	unseen state = iota
	waiting
	drawn
	lost
	won
)

// What is kept costs about so many bytes, with the slack of growing slices and maps.
const (
	stateBytes    = 4
	outsideBytes  = 96
	argumentBytes = 24
)

const positionsBetweenChecks = 1 << 10

// induction is a depth-first search on a stack of its own, since play may be millions of moves long.
type induction struct {
	rules    *runner.Runner
	box      Box
	options  Options
	misere   bool
	byGrundy bool // which a game with splits needs even for its outcomes

	inside  []state
	outside map[string]state
	stack   []int64 // the arguments of the positions still to solve
	work    int64   // apart from the moves that the rules have tried
	key     []byte  // scratch
	reached []int32 // scratch: the Grundy values of the options
}

func newInduction(game *guarded.Game, box Box, options Options) *induction {
	splits := slices.ContainsFunc(game.Moves, func(move guarded.Move) bool { return len(move.To) != 1 })
	return &induction{
		rules: runner.New(narrowed(game)), box: box, options: options, misere: game.Misere, byGrundy: options.Grundy || splits,
		inside: make([]state, int(box.Size())), outside: map[string]state{},
	}
}

func (in *induction) solveIfValid(ctx context.Context, position []int64) error {
	valid, err := in.rules.Valid(position)
	if err != nil {
		return errorAt(position, err)
	}
	in.work++
	if in.work%positionsBetweenChecks == 0 {
		err = in.check(ctx)
	}
	if err != nil || !valid {
		return err
	}
	in.stack = append(in.stack, position...)
	for len(in.stack) > 0 {
		size := len(in.stack)
		top := in.stack[size-len(position):]
		if in.get(top) <= waiting {
			in.set(top, waiting)
			result, err := in.judge(top)
			switch {
			case errors.Is(err, ErrBudget), err != nil && ctx.Err() != nil:
				return err
			case err != nil:
				return errorAt(top, err)
			case result == waiting:
				continue
			}
			in.set(top, result)
		}
		in.stack = in.stack[:size-len(position)]
	}
	return nil
}

// judge is a position's state, or waiting if it has stacked options that must be solved first.
func (in *induction) judge(position []int64) (state, error) {
	outcome, err := in.rules.Result(position)
	switch {
	case err != nil || outcome == analysis.Loss:
		return lost, err
	case outcome != analysis.Unknown && in.byGrundy:
		return 0, fmt.Errorf("the result is a %v, which has no Grundy value", outcome)
	case outcome == analysis.Win:
		return won, nil
	case outcome == analysis.Draw:
		return drawn, nil
	}
	size, result, stuck, repeats := len(in.stack), lost, true, false
	in.reached = in.reached[:0]
	err = in.rules.Options(position, func(option []int64) bool {
		stuck = false
		next := in.follow(option)
		switch {
		case next == waiting:
			repeats = true
		case in.byGrundy:
			in.reached = append(in.reached, int32(next-lost))
		case next == lost:
			result = won
		case next == drawn:
			result = drawn
		}
		return result != won
	})
	switch {
	case err != nil:
		return 0, err
	case result == won || stuck && in.misere:
		return won, nil
	case repeats:
		return 0, errors.New("play can go round in a circle")
	case len(in.stack) > size:
		return waiting, nil
	case in.byGrundy:
		return lost + leastMissing(in.reached), nil
	}
	return result, nil
}

// follow is the state of an option. It stacks those of its parts that are unseen.
func (in *induction) follow(option []int64) state {
	grundy, whole := state(0), lost
	for part := range slices.Chunk(option, len(in.box.Low)) {
		known := in.get(part)
		if known == unseen {
			in.stack = append(in.stack, part...)
		}
		if known >= lost {
			grundy ^= known - lost
		} else if whole != waiting {
			whole = known
		}
	}
	if whole != lost {
		return whole
	}
	return lost + grundy
}

func leastMissing(values []int32) state {
	slices.Sort(values)
	least := int32(0)
	for _, value := range values {
		if value == least {
			least++
		}
	}
	return state(least)
}

func (in *induction) spent() int64 { return in.work + in.rules.Tries() }

func (in *induction) check(ctx context.Context) error {
	bytes := len(in.inside)*stateBytes + len(in.outside)*outsideBytes + (len(in.stack)+len(in.reached))*argumentBytes
	if int64(bytes) > in.options.Bytes || in.options.Work > 0 && in.spent() > in.options.Work {
		return ErrBudget
	}
	return ctx.Err()
}

func (in *induction) get(position []int64) state {
	if index, ok := in.box.index(position); ok {
		return in.inside[index]
	}
	return in.outside[string(in.keyOf(position))]
}

func (in *induction) set(position []int64, s state) {
	if index, ok := in.box.index(position); ok {
		in.inside[index] = s
	} else {
		in.outside[string(in.keyOf(position))] = s
	}
}

func (in *induction) keyOf(position []int64) []byte {
	in.key = in.key[:0]
	for _, argument := range position {
		in.key = binary.AppendVarint(in.key, argument)
	}
	return in.key
}

func errorAt(position []int64, err error) error {
	arguments := strings.Trim(fmt.Sprint(position), "[]")
	return fmt.Errorf("at (%s), %w", strings.ReplaceAll(arguments, " ", ", "), err)
}
