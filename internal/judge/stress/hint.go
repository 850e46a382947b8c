package stress

import (
	"context"
	"fmt"
	"strings"

	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/process"
)

// explain tries a program in the other ways that judges pose its game. It makes its own
// tests, because those of the run may be saved failures, on which any program's answers look swapped.
func (r runner) explain(ctx context.Context, seed uint64) (judge.Hint, error) {
	hinter, ok := r.problem.(judge.Hinter)
	if !ok {
		return judge.Hint{}, nil
	}
	short := judge.OptionsOf(r.problem)
	short.Boards = 0
	tests, err := judge.MakeTests(ctx, r.solver, judge.With(r.problem, short), judge.Strong, seed)
	if err != nil {
		return judge.Hint{}, err
	}
	return hinter.Hint(ctx, r.solver, tests, func(input []byte) ([]byte, error) {
		run, err := r.run(ctx, input)
		switch run.Ending {
		case process.Finished:
			return run.Output, err
		case process.TimedOut:
			return nil, errTooSlow
		default:
			return nil, err
		}
	})
}

// tryOtherGames looks for a game whose sample the program answers in the right form.
func (r runner) tryOtherGames(ctx context.Context) judge.Hint {
	own := r.problem.About().Game
	for _, problem := range games.UsualProblems() {
		if problem.About().Game == own {
			continue
		}
		var sample judge.Test
		for _, c := range problem.Read(ctx, strings.NewReader(problem.About().Sample), "").Cases {
			sample.Positions = append(sample.Positions, c.Position)
		}
		r.problem = problem
		if t, err := r.try(ctx, sample); err == nil && t.report.WellFormed() {
			return judge.Hint{Text: fmt.Sprintf("The program seems to be for %v: on a sample of that, its output had the right form. Test it as that game.", problem)}
		}
	}
	return judge.Hint{}
}
