package finder

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
	"github.com/plyscope/plyscope/internal/runner"
)

// role is what an argument is to the game.
type role uint8

const (
	moving    role = iota
	parameter      // which no move changes
	fixed          // a parameter of one value
)

const (
	firstSamples  = 1000
	firstSide     = 64 // the longest of the first box, even if that then has fewer samples
	largestProbe  = 1 << 23
	mostArguments = 6
)

var errNoPosition = errors.New("no small position is valid")

func rolesOf(game *guarded.Game, values map[int]int64) []role {
	roles := make([]role, len(game.Arguments))
	for _, i := range game.Parameters() {
		roles[i] = parameter
	}
	for i := range values {
		roles[i] = fixed
	}
	return roles
}

// box is the least one, larger than the last, that has enough valid positions for its index.
func (f *Finder) box(ctx context.Context, index int) (samples.Box, error) {
	wanted, longest := firstSamples<<(2*index), int64(firstSide)<<index
	if slices.Contains(f.roles, parameter) {
		wanted *= 3
	}
	box, err := f.corner(ctx)
	if err != nil {
		return box, err
	}
	side, count := int64(3), 0
	if index > 0 {
		box = f.tables[index-1].Box
		side = longestSide(box)
	}
	for grown := false; !grown || count < wanted && side < longest; grown = true {
		side = max(side+1, min(longest, (side*19+8)/16))
		box, count, err = f.validIn(ctx, f.widen(box, side))
		if err != nil {
			break
		}
	}
	return box, err
}

// corner bounds the first valid positions.
func (f *Finder) corner(ctx context.Context) (samples.Box, error) {
	if len(f.roles) == 0 || len(f.roles) > mostArguments {
		return samples.Box{}, fmt.Errorf("a formula can be found for 1 to %d arguments", mostArguments)
	}
	for side := int64(4); side <= largestProbe; side *= 2 {
		probe := f.probe(func(int) int64 { return side })
		box, count, err := f.validIn(ctx, probe)
		if errors.Is(err, samples.ErrBudget) {
			break
		} else if err != nil || count > 0 {
			return box, err
		}
	}
	return samples.Box{}, errNoPosition
}

// widen gives each argument a side, or a shorter one if it is a parameter or seems to be bounded.
func (f *Finder) widen(box samples.Box, side int64) samples.Box {
	return f.probe(func(i int) int64 {
		last := box.Low[i] + side - 1
		if f.roles[i] == parameter {
			last = box.Low[i] + side/5 + 1
		}
		return min(last, 2*box.High[i]+8)
	})
}

func (f *Finder) probe(high func(argument int) int64) (box samples.Box) {
	for i := range f.game.Arguments {
		value, isFixed := f.options.Fixed[i]
		box.Low = append(box.Low, value)
		if !isFixed {
			value = high(i)
		}
		box.High = append(box.High, value)
	}
	return box
}

// validIn bounds and counts a box's valid positions. One on which the rules fail counts, so that solving it reports that.
func (f *Finder) validIn(ctx context.Context, probe samples.Box) (bounds samples.Box, count int, _ error) {
	if probe.Size() > largestProbe {
		return bounds, 0, samples.ErrBudget
	}
	f.work += int64(probe.Size()) * workPerMove
	rules := runner.New(f.game)
	bounds = samples.Box{Low: slices.Clone(probe.High), High: slices.Clone(probe.Low)}
	for position := range probe.All() {
		if ctx.Err() != nil {
			break
		}
		if valid, err := rules.Valid(position); valid || err != nil {
			count++
			for i, value := range position {
				bounds.Low[i], bounds.High[i] = min(bounds.Low[i], value), max(bounds.High[i], value)
			}
		}
	}
	return bounds, count, ctx.Err()
}

func longestSide(box samples.Box) (side int64) {
	for i, low := range box.Low {
		side = max(side, box.High[i]-low+1)
	}
	return side
}
