package rulejudge

import (
	"context"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/rulegame"
	"github.com/plyscope/plyscope/internal/judge"
)

// oracleOf takes this game's solver from those of all games.
func oracleOf(solver game.Solver) rulefile.Oracle {
	if all, ok := solver.(interface{ For(game.Game) game.Solver }); ok {
		solver = all.For(rulegame.Game)
	}
	return solver.(rulegame.Solver).Solver
}

func (p problem) newSolver() *rulefile.Solver {
	return rulefile.NewSolver(rulefile.Options{MemoryMB: p.memoryMB})
}

// standIn answers main without solving: every position is won, or every one is lost.
type standIn struct{ wins bool }

func (s standIn) Outcome(context.Context, rulefile.Position) (analysis.Outcome, error) {
	if s.wins {
		return analysis.Win, nil
	}
	return analysis.Loss, nil
}

func (s standIn) Grundy(context.Context, rulefile.Position) (int64, error) {
	if s.wins {
		return 1, nil
	}
	return 0, nil
}

func (s standIn) Best(_ context.Context, position analysis.Position) (analysis.Move, error) {
	moves := position.Moves()
	switch {
	case len(moves) == 0:
		return analysis.Move{}, analysis.ErrGameOver
	case s.wins:
		return analysis.Move{Cell: moves[0]}, nil
	}
	return analysis.Move{Cell: moves[len(moves)-1]}, nil
}

// transcript is what one run of main has asked and printed.
type transcript struct {
	asked   []analysis.Position
	replies []judge.Reply
	// answered counts the positions that were asked before the last line.
	answered int
}

func (t *transcript) ask(ctx context.Context, position rulefile.Position, answer func(context.Context) error) error {
	t.asked = append(t.asked, position)
	return answer(ctx)
}

// Write takes one line.
func (t *transcript) Write(line []byte) (int, error) {
	t.replies = append(t.replies, judge.Reply{Text: string(line), Positions: t.asked[t.answered:]})
	t.answered = len(t.asked)
	return len(line), nil
}
