package batch

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/words"
)

// An author is waiting for CheckPuzzles, so it has only this long for one case, and for all.
const checkOneTime, checkAllTime = time.Second, 5 * time.Second

// CheckPuzzles warns of the cases whose starts have no wrong answer, or could not be solved soon enough to tell. It is empty if there are none.
func CheckPuzzles(ctx context.Context, solver analysis.Solver, cases study.List) string {
	limited, cancel := context.WithTimeout(ctx, checkAllTime)
	defer cancel()
	var trivial, unsolved []string
	for i, c := range cases.All() {
		if !c.IsPuzzle() {
			continue
		}
		if limited.Err() != nil {
			unsolved = append(unsolved, strconv.Itoa(i+1))
			continue
		}
		brief, cancel := context.WithTimeout(limited, checkOneTime)
		found, err := analysis.Annotate(brief, solver, c.Tree.Start())
		cancel()
		switch {
		case study.AllAreRight(found), errors.Is(err, analysis.ErrOutOfReach) && found.Value().Outcome == analysis.Loss:
			trivial = append(trivial, strconv.Itoa(i+1))
		case err != nil && !hasWorseMove(found.Moves):
			unsolved = append(unsolved, strconv.Itoa(i+1))
		}
	}
	var warnings []string
	if len(trivial) > 0 {
		warnings = append(warnings, subject(trivial, cases.Len(), "has", "have")+" no wrong answer: every first move is as good as any other.")
	}
	if len(unsolved) > 0 && ctx.Err() == nil {
		warnings = append(warnings, subject(unsolved, cases.Len(), "was", "were")+" not solved soon enough to tell if there is a wrong answer.")
	}
	return strings.Join(warnings, " ")
}

// hasWorseMove reports whether, of moves that come best first, one is proved to lose and another not to.
func hasWorseMove(moves []analysis.Move) bool {
	return len(moves) > 0 && moves[0].Outcome > analysis.Loss && moves[len(moves)-1].Outcome == analysis.Loss
}

// subject names the first few of some cases, with the verb that suits their number.
func subject(numbers []string, total int, one, many string) string {
	const named = 8
	switch last := len(numbers) - 1; {
	case total == 1:
		return "This case " + one
	case last == 0:
		return "Case " + numbers[0] + " " + one
	case last > named:
		return words.Format("Cases %s and %d others %s", strings.Join(numbers[:named], ", "), len(numbers)-named, many)
	default:
		return "Cases " + words.List(numbers, "and") + " " + many
	}
}
