package batch

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/words"
)

func (j job) writeAnswers(ctx context.Context, w io.Writer) error {
	var finished, unreached, stopped missingAnswers
	known := answerLines{}
	j.OnProgress(Progress{Cases: len(j.cases)})
	for i, c := range j.cases {
		search := j.contextFor(ctx, c.Position)
		line, err := known.find(search, j.solver, c.Position, j.Answers)
		switch {
		case err == nil:
		case errors.Is(err, analysis.ErrGameOver) && len(j.cases) == 1:
			return caseError(c, gameOver(c.Position))
		case errors.Is(err, analysis.ErrGameOver):
			line = finished.add(i, c, gameOver(c.Position))
		case search.Err() != nil && ctx.Err() == nil:
			line = stopped.add(i, c, context.Cause(search))
		case errors.Is(err, analysis.ErrOutOfReach):
			line = unreached.add(i, c, err)
		default:
			return caseError(c, fmt.Errorf("no answer: %w", Cause(ctx, err)))
		}
		if _, err := fmt.Fprintln(w, line); err != nil {
			return err
		}
		j.OnProgress(Progress{Done: i + 1, Cases: len(j.cases)})
	}
	return incomplete(finished.explain("finished game"), unreached.explain("board that is out of reach"), stopped.explain("board that was not solved"))
}

// missingAnswers counts the cases that have no answer for one reason, and tells of the first.
type missingAnswers struct {
	count int
	first error
}

// add returns the line that keeps the case's place among the answers.
func (m *missingAnswers) add(index int, c importexport.Case, cause error) string {
	m.count++
	if m.count == 1 {
		m.first = caseError(c, fmt.Errorf(`%w; line %d of the answers is "?"`, cause, index+1))
	}
	return "?"
}

func (m *missingAnswers) explain(kind string) error {
	if m.count > 1 {
		return fmt.Errorf("%w, and so is the line of each other %s (%d in all)", m.first, kind, m.count)
	}
	return m.first
}

// answerLines remembers answers. The judge's tic-tac-toe has only a few thousand
// positions, so a long list is mostly repeats.
type answerLines map[analysis.Position]string

func (known answerLines) find(ctx context.Context, solver games.Solver, position analysis.Position, answers judge.Answers) (string, error) {
	const most = 1 << 14
	if line, ok := known[position]; ok {
		return line, ctx.Err()
	}
	line, err := games.AnyGame{Answers: answers}.Answer(ctx, solver, position)
	if err == nil && len(known) < most {
		known[position] = line
	}
	return line, err
}

func gameOver(position analysis.Position) error {
	return fmt.Errorf("%w (%s), so there is no best move", analysis.ErrGameOver, words.Result(position))
}
