package rulejudge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/game/rulegame"
	"github.com/plyscope/plyscope/internal/judge"
)

func (p problem) Starts(ctx context.Context, at string, cells analysis.Rect) ([]analysis.Position, error) {
	var arguments []rulefile.Argument
	if at != "" {
		var err error
		arguments, err = rulefile.ParseArguments(at)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", judge.ErrAt, err)
		}
	} else {
		small := p.smallPositions(ctx)
		if len(small) > 0 && len(rulegame.Axes(small[0].(rulefile.Position).Parts()[0])) == 0 {
			return small, nil
		}
	}
	names := p.rules.Arguments()
	missing := len(names) - len(arguments)
	arguments = append(slices.Repeat([]rulefile.Argument{rulefile.Int(0)}, max(missing, 0)), arguments...)
	if missing != 0 && missing != len(rulegame.Axes(arguments)) {
		wanted := "a position: " + strings.Join(names, ", ")
		if len(names) > 2 {
			wanted = strings.Join(names[2:], ", ") + ", or " + wanted
		}
		return nil, fmt.Errorf("%w must give %s", judge.ErrAt, wanted)
	}
	start, err := p.validAmong(ctx, arguments, cells)
	if err == nil {
		err = start.Err()
	}
	switch {
	case err == nil || errors.Is(err, analysis.ErrOutOfReach):
		return []analysis.Position{start}, nil
	case at == "" && !errors.Is(err, rulefile.ErrInvalid):
		return nil, fmt.Errorf("%w; if not every argument is an integer, give a position with --at", err)
	}
	return nil, err
}

// validAmong looks for a position that exists, among those with the first two integers of some cells.
func (p problem) validAmong(ctx context.Context, arguments []rulefile.Argument, cells analysis.Rect) (position rulefile.Position, err error) {
	const mostTries = 100_000
	axes, random := rulegame.Axes(arguments), rand.New(rand.NewPCG(1, 1))
	for tries := 0; tries < mostTries && ctx.Err() == nil; tries++ {
		numbers := [...]int64{between(cells.Min.Row, cells.Max.Row, random), between(cells.Min.Col, cells.Max.Col, random)}
		for i, axis := range axes {
			arguments[axis] = rulefile.Int(numbers[i])
		}
		position, err = p.rules.At(arguments...)
		if !errors.Is(err, rulefile.ErrInvalid) || len(axes) == 0 {
			return position, err
		}
	}
	return position, cmp.Or(ctx.Err(), fmt.Errorf("found no position in the table: %w", rulefile.ErrInvalid))
}

// smallPositions are those that main asks about in tiny inputs.
func (p problem) smallPositions(ctx context.Context) (positions []analysis.Position) {
	const inputs = 200
	m := p.newMaker(ctx, rand.New(rand.NewPCG(1, 1)))
	for range inputs {
		d, err := m.attempt(ctx, shape{style: uniform, spread: 4, cases: 1}.picker(m.outline, m.random), standIn{})
		if err != nil {
			break
		}
		positions = append(positions, d.asked...)
	}
	return positions
}
