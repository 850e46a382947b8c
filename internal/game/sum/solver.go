package sum

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
)

// errNoPlies ends every search but that of the last move.
var errNoPlies = fmt.Errorf("how long boards last when played at once is %w", analysis.ErrOutOfReach)

// Solver is a game.Solver and a chart.Solver, made of the solvers of the boards' games.
// By Sprague and Grundy, the player to move loses exactly when the XOR of the boards' Grundy values is 0.
type Solver map[game.Game]game.Solver

// Total is the result of boards that are played at once.
type Total struct {
	Xor int64
	// Board, an index into the parts, and Move, which is that board's own, win when Xor is not 0.
	Board int
	Move  analysis.Cell
}

// Total sums any number of boards. onProgress may be nil.
func (s Solver) Total(ctx context.Context, parts []Part, onProgress func(done int)) (Total, error) {
	values, err := s.grundies(ctx, parts, onProgress)
	total := Total{Xor: xorOf(values)}
	if err != nil || total.Xor == 0 {
		return total, err
	}
	total.Board = slices.IndexFunc(values, func(value int64) bool { return value^total.Xor < value })
	total.Move, err = s.lower(ctx, parts[total.Board], values[total.Board]^total.Xor)
	if err != nil {
		return Total{}, refusal(total.Board, parts[total.Board], err)
	}
	return total, nil
}

func xorOf(values []int64) (xor int64) {
	for _, value := range values {
		xor ^= value
	}
	return xor
}

func (s Solver) grundies(ctx context.Context, parts []Part, onProgress func(done int)) ([]int64, error) {
	values := make([]int64, len(parts))
	for i, part := range parts {
		value, err := s.grundy(ctx, part)
		if err != nil {
			return nil, refusal(i, part, err)
		}
		values[i] = value
		if onProgress != nil {
			onProgress(i + 1)
		}
	}
	return values, nil
}

func (s Solver) grundy(ctx context.Context, part Part) (int64, error) {
	board, summable := part.board().(game.Summable)
	if !summable {
		return 0, errNotSummable(part)
	}
	return board.Grundy(ctx, s[part.Game].(chart.Solver))
}

// lower finds a move to a Grundy value below the part's own.
func (s Solver) lower(ctx context.Context, part Part, wanted int64) (analysis.Cell, error) {
	return part.board().(game.Summable).MoveToGrundy(ctx, s[part.Game].(chart.Solver), wanted)
}

func errNotSummable(part Part) error {
	return fmt.Errorf("a %s board has no Grundy value", part.Game.About().Adjective)
}

func refusal(index int, part Part, cause error) error {
	return fmt.Errorf("board %d (%s) cannot be played at once with others: %w", index+1, part.board().RulesName(), cause)
}

// Solve implements analysis.Solver. A move wins if it makes the XOR 0, which one that raises its board's value can do too.
// Of the winning moves that a board does not list, one is reported.
func (s Solver) Solve(ctx context.Context, position analysis.Position, report func(analysis.Move)) error {
	p := position.(Position)
	values, err := s.grundies(ctx, p.parts(), nil)
	if err != nil {
		return err
	}
	var gap error
	xor := xorOf(values)
	found := func(move analysis.Cell, outcome analysis.Outcome) {
		proved := p.valued(move, outcome)
		if !proved.Settled() {
			gap = errNoPlies
		}
		report(proved)
	}
	for i, part := range p.parts() {
		wanted := values[i] ^ xor
		if wanted < values[i] && part.hasMoreMoves() {
			move, err := s.lower(ctx, part, wanted)
			if err != nil {
				return err
			}
			found(join(i, move), analysis.Win)
		}
		for _, move := range part.Position.Moves() {
			outcome, err := s.outcomeOf(ctx, part, move, values[i], wanted)
			if err != nil {
				return err
			}
			found(join(i, move), outcome)
		}
	}
	return gap
}

// outcomeOf tells whether a part's move takes its Grundy value to the one that is wanted.
func (s Solver) outcomeOf(ctx context.Context, part Part, move analysis.Cell, value, wanted int64) (analysis.Outcome, error) {
	if value == wanted { // no move keeps a value
		return analysis.Loss, ctx.Err()
	}
	after, err := part.Position.Play(move)
	if err != nil {
		return analysis.Unknown, err
	}
	reached, err := s.grundy(ctx, Part{part.Game, after})
	if reached == wanted {
		return analysis.Win, err
	}
	return analysis.Loss, err
}

// valued gives a legal move its plies if it ends the game. No others follow from Grundy values.
func (p Position) valued(move analysis.Cell, outcome analysis.Outcome) analysis.Move {
	proved := analysis.Move{Cell: move, Value: analysis.Value{Outcome: outcome}}
	if outcome != analysis.Win {
		return proved
	}
	if after, err := p.Play(move); err == nil && after.Result() != analysis.Unknown {
		proved.Plies = 1
	}
	return proved
}

// Best implements analysis.Solver, with any optimal move.
func (s Solver) Best(ctx context.Context, position analysis.Position) (analysis.Move, error) {
	p := position.(Position)
	total, err := s.Total(ctx, p.parts(), nil)
	switch {
	case err != nil || p.Result() != analysis.Unknown:
		return analysis.Move{}, cmp.Or(err, analysis.ErrGameOver)
	case total.Xor == 0:
		return p.valued(p.Moves()[0], analysis.Loss), nil
	default:
		return p.valued(join(total.Board, total.Move), analysis.Win), nil
	}
}

// Outcome implements game.Solver.
func (s Solver) Outcome(ctx context.Context, position analysis.Position) (analysis.Outcome, error) {
	values, err := s.grundies(ctx, position.(Position).parts(), nil)
	switch {
	case err != nil:
		return analysis.Unknown, err
	case xorOf(values) == 0:
		return analysis.Loss, nil
	default:
		return analysis.Win, nil
	}
}

// Nodes implements analysis.Solver. The boards' own solvers count them.
func (Solver) Nodes() uint64 { return 0 }

// Values implements chart.Solver for the one chart that a sum has: a column of its boards' Grundy values.
func (s Solver) Values(ctx context.Context, position analysis.Position, _ draw.Layer, _ analysis.Rect) ([]int64, error) {
	return s.grundies(ctx, position.(Position).parts(), nil)
}

// grundies is the boards' values, or nil while they are hidden or not proved.
func (p Position) grundies(view game.View) []int64 {
	if !view.Hints {
		return nil
	}
	request := chart.Request{Slice: chart.Slice{Board: p}, Layer: draw.GrundyLayer, Cells: analysis.Grid(int64(p.count), 1)}
	if found := view.Look("sum", request); found != nil {
		return found.Values
	}
	return nil
}
