package custom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom/internal/rules"
	"github.com/plyscope/plyscope/analysis/proof"
)

// Solve reports every outcome, and then the plies. A winning move that Moves does not list comes before all others.
// If the plies cannot be had, the outcomes still are, and the error wraps analysis.ErrOutOfReach.
// If they can and all moves lose, the slowest loss is reported with them, whether Moves lists it or not.
func (s *Solver) Solve(ctx context.Context, position analysis.Position, report func(analysis.Move)) error {
	p, ok := position.(Position)
	if !ok {
		return fmt.Errorf("the solver for any piece cannot solve a %T", position)
	}
	winners, err := s.rideWinners(ctx, p)
	if err != nil {
		return err
	}
	cells := slices.Concat(winners, slices.DeleteFunc(p.Moves(), func(cell analysis.Cell) bool { return slices.Contains(winners, cell) }))
	wins, err := s.valuesAt(ctx, p, rules.Wins, cells...)
	if err != nil {
		return err
	}
	moves := make([]analysis.Move, len(cells))
	for i, cell := range cells {
		moves[i] = analysis.Move{Cell: cell, Value: analysis.Value{Outcome: [...]analysis.Outcome{analysis.Win, analysis.Loss}[wins[i]]}}
		report(moves[i])
	}
	plies, err := s.valuesAt(ctx, p, rules.Plies, cells...)
	if err != nil {
		return err
	}
	if p.HasMoreMoves() && !slices.Contains(wins, 0) {
		slowest, err := s.slowestRide(ctx, p)
		if err != nil {
			return err
		}
		if slowest.Plies > slices.Max(plies) && !slices.Contains(cells, slowest.Cell) {
			report(slowest)
		}
	}
	for i, move := range moves {
		move.Plies = plies[i] + 1
		report(move)
	}
	return nil
}

// rideWinners finds the winning move of each ride if not all moves are listed.
// A ride has at most one, since a lost cell has no move to another.
func (s *Solver) rideWinners(ctx context.Context, p Position) (winners []analysis.Cell, err error) {
	if !p.HasMoreMoves() {
		return nil, nil
	}
	err = s.answer(ctx, subject{p.piece, rules.Wins}, func() (err error) {
		winners, err = s.bisectRides(ctx, p)
		return err
	}, func(theorem *proof.Theorem) (err error) {
		winners, err = movesByTheorem(ctx, theorem, p, 0)
		return err
	})
	return winners, err
}

func (s *Solver) bisectRides(ctx context.Context, p Position) (winners []analysis.Cell, err error) {
	for i, ride := range p.piece.packed.Rides() {
		// The winner is the last cell with a lost one on it or ahead. The first probe settles a ride that has none.
		last, beyond := int64(0), p.reach(Step(ride))+1
		for times := int64(1); last+1 < beyond; times = (last + beyond) / 2 {
			windows, ahead := cellWindows(p, p.after(Step(ride), times))
			err := s.induce(ctx, p.piece, rules.Ahead+rules.Quantity(i), windows)
			switch {
			case err != nil:
				return nil, err
			case ahead[0] == 1:
				last = times
			default:
				beyond = times
			}
		}
		if cell := p.after(Step(ride), last); last > 0 && !slices.Contains(winners, cell) {
			winners = append(winners, cell)
		}
	}
	return winners, nil
}

// slowestRide looks at every move of a lost position. It is for boards small enough to have plies.
func (s *Solver) slowestRide(ctx context.Context, p Position) (analysis.Move, error) {
	cells := p.movesWithin(math.MaxInt64)
	plies, err := s.valuesAt(ctx, p, rules.Plies, cells...)
	most := slices.Max(plies)
	return analysis.Move{Cell: cells[slices.Index(plies, most)], Value: analysis.Value{Outcome: analysis.Loss, Plies: most + 1}}, err
}

// MoveToGrundy finds a move to a Grundy value below the position's own, whether Moves lists it or not.
func (s *Solver) MoveToGrundy(ctx context.Context, position Position, wanted int64) (analysis.Cell, error) {
	own, err := s.Values(ctx, position, Grundy, analysis.Around(position.at))
	if err != nil {
		return analysis.Cell{}, err
	}
	if wanted < 0 || wanted >= own[0] {
		return analysis.Cell{}, fmt.Errorf("%d is no Grundy value below the position's own, %d", wanted, own[0])
	}
	if theorem, _ := s.theorems.of(subject{position.piece, rules.Grundy}); theorem != nil {
		cells, err := movesByTheorem(ctx, theorem, position, wanted)
		if err != nil {
			return analysis.Cell{}, err
		}
		return cells[0], nil
	}
	// Without a formula, a rider's value came from a table, so its moves are few enough to look at.
	cells := position.movesWithin(math.MaxInt64)
	values, err := s.valuesAt(ctx, position, rules.Grundy, cells...)
	if err != nil {
		return analysis.Cell{}, err
	}
	return cells[slices.Index(values, wanted)], nil
}

// Best returns the quickest win, or else the slowest loss. If the plies are out of reach, it returns an optimal move without them.
func (s *Solver) Best(ctx context.Context, position analysis.Position) (analysis.Move, error) {
	latest := map[analysis.Cell]analysis.Move{}
	err := s.Solve(ctx, position, func(move analysis.Move) { latest[move.Cell] = move })
	if len(latest) == 0 || err != nil && !errors.Is(err, analysis.ErrOutOfReach) {
		return analysis.Move{}, cmp.Or(err, analysis.ErrGameOver)
	}
	return slices.MinFunc(slices.Collect(maps.Values(latest)), analysis.Move.Compare), nil
}
