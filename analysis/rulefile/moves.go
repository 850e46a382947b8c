package rulefile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/key"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/plain"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/sandbox"
)

// mostFailures is how many moves may be out of reach before the rest are given up. Each can take all the memory.
const mostFailures = 3

// Solve reports every outcome, and then the plies. If Moves does not list all moves, it also reports the best of them.
// If some plies or outcomes cannot be had, the error wraps analysis.ErrOutOfReach.
func (s *Solver) Solve(ctx context.Context, position analysis.Position, report func(analysis.Move)) error {
	p, ok := position.(Position)
	if !ok {
		return fmt.Errorf("the solver for rule files cannot solve a %T", position)
	}
	if err := p.Err(); err != nil {
		return err
	}
	return patiently(ctx, func(ctx context.Context) error {
		outcomes := map[analysis.Cell]analysis.Outcome{}
		err := s.eachMove(ctx, p, Outcomes, p.Moves(), func(cell analysis.Cell, outcome int64) {
			outcomes[cell] = analysis.Outcome(outcome).Opposite()
			report(analysis.Move{Cell: cell, Value: analysis.Value{Outcome: outcomes[cell]}})
		})
		if err != nil {
			return err
		}
		undrawn := slices.DeleteFunc(slices.SortedFunc(maps.Keys(outcomes), analysis.Cell.Compare),
			func(cell analysis.Cell) bool { return outcomes[cell] == analysis.Draw })
		best := slices.Max(append(slices.Collect(maps.Values(outcomes)), analysis.Unknown))
		return s.eachMove(ctx, p, Plies, undrawn, func(cell analysis.Cell, plies int64) {
			report(analysis.Move{Cell: cell, Value: analysis.Value{Outcome: cmp.Or(outcomes[cell], best), Plies: plies + 1}})
		})
	})
}

// eachMove reports a quantity of the position after each of some moves.
// If moves are unlisted, one that is best in that quantity comes first, since the others would mislead without it.
func (s *Solver) eachMove(ctx context.Context, p Position, quantity Quantity, cells []analysis.Cell, report func(analysis.Cell, int64)) error {
	if p.HasMoreMoves() {
		best, found, err := s.bestUnlisted(ctx, p, quantity)
		if err != nil {
			return err
		}
		if found {
			cells = slices.Insert(slices.DeleteFunc(cells, func(cell analysis.Cell) bool { return cell == best }), 0, best)
		}
	}
	var failures []error
	for _, cell := range cells {
		next, err := p.After(cell)
		if err != nil {
			return err
		}
		value, err := s.sumValue(ctx, p.rules, next.parts, quantity)
		if err == nil {
			report(cell, value)
			continue
		}
		failures = append(failures, err)
		if !errors.Is(err, analysis.ErrOutOfReach) || quantity == Plies || len(failures) == mostFailures {
			return err
		}
	}
	return cmp.Or(failures...)
}

// bestUnlisted finds a move that keeps the position's outcome, or that and its plies, unless any move will do.
func (s *Solver) bestUnlisted(ctx context.Context, p Position, quantity Quantity) (move analysis.Cell, found bool, err error) {
	value, err := s.sumValue(ctx, p.rules, p.parts, Outcomes)
	outcome := analysis.Outcome(value)
	switch {
	case err != nil, quantity == Outcomes && outcome == analysis.Loss, quantity == Plies && outcome == analysis.Draw:
		return analysis.Cell{}, false, err
	case quantity == Outcomes && len(p.listing().parts) > 1:
		return s.moveToGrundy(ctx, p, 0)
	case quantity == Outcomes:
		return s.findOption(ctx, p, 0, Outcomes, int64(outcome.Opposite()))
	}
	plies, err := s.sumValue(ctx, p.rules, p.parts, Plies)
	for i, part := range p.listing().parts {
		if found || err != nil {
			break
		}
		move, found, err = s.scan(ctx, p, i, func(option string) (bool, error) {
			next := p.replace(part, option).parts
			left, err := s.sumValue(ctx, p.rules, next, Outcomes)
			if err != nil || analysis.Outcome(left) != outcome.Opposite() {
				return false, err
			}
			left, err = s.sumValue(ctx, p.rules, next, Plies)
			return left == plies-1, err
		})
	}
	return move, found, err
}

// Best returns the quickest win, else a draw, else the slowest loss.
// If the plies are out of reach, it returns an optimal move without them.
func (s *Solver) Best(ctx context.Context, position analysis.Position) (analysis.Move, error) {
	latest := map[analysis.Cell]analysis.Move{}
	err := s.Solve(ctx, position, func(move analysis.Move) { latest[move.Cell] = move })
	if len(latest) == 0 || err != nil && !errors.Is(err, analysis.ErrOutOfReach) {
		return analysis.Move{}, cmp.Or(err, analysis.ErrGameOver)
	}
	best := slices.MinFunc(slices.Collect(maps.Values(latest)), analysis.Move.Compare)
	if err == nil || best.Value == (analysis.Value{Outcome: analysis.Win, Plies: 1}) {
		return best, nil
	}
	unproved := slices.ContainsFunc(position.Moves(), func(cell analysis.Cell) bool { return latest[cell].Outcome == analysis.Unknown })
	if unproved && best.Outcome != analysis.Win {
		return analysis.Move{}, err
	}
	best.Plies = 0
	return best, nil
}

// MoveToGrundy finds a move, listed or not, to a position with a given Grundy value.
func (s *Solver) MoveToGrundy(ctx context.Context, position Position, grundy int64) (move analysis.Cell, found bool, err error) {
	if err := cmp.Or(checkQuantity(position.rules, Grundy), position.Err()); err != nil {
		return analysis.Cell{}, false, err
	}
	err = patiently(ctx, func(ctx context.Context) error {
		move, found, err = s.moveToGrundy(ctx, position, grundy)
		return err
	})
	return move, found, err
}

func (s *Solver) moveToGrundy(ctx context.Context, p Position, grundy int64) (move analysis.Cell, found bool, err error) {
	total, err := s.sumValue(ctx, p.rules, p.parts, Grundy)
	if err != nil || total == grundy {
		return analysis.Cell{}, false, err
	}
	// A part surely has a move to any lower value, so those that would have to rise are tried last.
	for _, lower := range []bool{true, false} {
		for i, part := range p.listing().parts {
			own, err := s.partValue(ctx, p.rules, part.key, Grundy)
			want := total ^ own ^ grundy
			if err == nil && (want < own) == lower {
				move, found, err = s.findOption(ctx, p, i, Grundy, want)
			}
			if found || err != nil {
				return move, found, err
			}
		}
	}
	return analysis.Cell{}, false, nil
}

// findOption finds a move in one part that leaves, in its place, a given outcome or Grundy value.
func (s *Solver) findOption(ctx context.Context, p Position, index int, quantity Quantity, want int64) (analysis.Cell, bool, error) {
	part := p.listing().parts[index]
	arguments, allInts := key.Ints(part.key)
	solver, isPlain := s.plainSolver(p.rules)
	if isPlain && allInts && !part.whole {
		destinations, err := solver.Option(ctx, quantity, arguments, want)
		if destinations == nil && !errors.Is(err, plain.ErrUnusual) {
			return analysis.Cell{}, false, err
		}
		var option strings.Builder
		for _, destination := range destinations {
			option.WriteString(key.OfInts(destination...))
		}
		if move, found := p.listing().find(p.rules, index, option.String()); err == nil && found {
			return move, true, nil
		}
	}
	return s.scan(ctx, p, index, func(option string) (bool, error) {
		value, err := s.sumValue(ctx, p.rules, option, quantity)
		return value == want, err
	})
}

// scan finds the first move in a part whose option passes a test.
func (s *Solver) scan(ctx context.Context, p Position, index int, test func(option string) (bool, error)) (analysis.Cell, bool, error) {
	listing, referee := p.listing(), p.rules.referee(ctx, s.pool.Limit())
	runs := listing.parts[index].runs
	for col := range countOptions(runs) {
		if col == sandbox.MostItems {
			return analysis.Cell{}, false, fmt.Errorf("the best of %d moves is %w", countOptions(runs), analysis.ErrOutOfReach)
		}
		option, passes, err := optionAt(referee, runs, col+1)
		if passes {
			passes, err = test(option)
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return analysis.Cell{}, false, err
		}
		if passes {
			return analysis.Cell{Row: int64(index + 1), Col: col + 1}, true, nil
		}
	}
	return analysis.Cell{}, false, nil
}
