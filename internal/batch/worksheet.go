package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/batch/worksheet"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/words"
)

// MaxWorksheetCases is the most cases that a worksheet may have.
const MaxWorksheetCases = 500

// WriteWorksheet writes one HTML page to print: the starts of the cases as problems, and then their key. Of the options, it takes NoKey, Search and OnProgress.
// After an *IncompleteError the page is whole, and says which boards are illegal and which values were out of reach or cut short by ctx.
func WriteWorksheet(ctx context.Context, w io.Writer, solver games.Solver, title string, cases study.List, options Options) error {
	if err := fitsWorksheet(cases.Len()); err != nil {
		return err
	}
	j := newJob(solver, nil, options)
	unknown := gaps{cases: cases.Len()}
	var illegal error
	page := worksheet.New(title, cases)
	page.HasKey = !options.NoKey
	for i, c := range cases.All() {
		ctx := j.contextFor(ctx, c.Tree.Start())
		solution := worksheet.Solution{Look: chart.Waiting(ctx, solver), Outcome: func(position analysis.Position) analysis.Outcome {
			return outcomeOf(ctx, solver, position)
		}}
		if problem := c.Problem(); problem != nil {
			illegal = cmp.Or(illegal, fmt.Errorf("case %d has no answer, as its board is not legal: %w", i+1, problem))
		} else if page.HasKey {
			solution.Annotations, solution.Gap = j.annotate(ctx, c.Tree.Start(), Progress{Done: i, Cases: cases.Len()})
			if solution.Gap != nil && ctx.Err() == nil && !errors.Is(solution.Gap, analysis.ErrOutOfReach) {
				return fmt.Errorf("case %d: %w", i+1, solution.Gap)
			}
			unknown.add(ctx, i, solution.Annotations, solution.Gap)
			solution.Line = bestLine(ctx, solver, solution.Annotations)
		}
		if err := page.Add(solution); err != nil {
			return err
		}
		j.OnProgress(Progress{Done: i + 1, Cases: cases.Len()})
	}
	return cmp.Or(page.Write(w), incomplete(unknown.report(nil), illegal))
}

// outcomeOf is Unknown where the search gives up.
func outcomeOf(ctx context.Context, solver games.Solver, position analysis.Position) analysis.Outcome {
	if result := position.Result(); result != analysis.Unknown {
		return result
	}
	outcome, _ := solver.Outcome(ctx, position)
	return outcome
}

func fitsWorksheet(cases int) error {
	if cases < 1 || cases > MaxWorksheetCases {
		return errors.New(words.Format("a worksheet takes from 1 to %d cases, but there are %d", MaxWorksheetCases, cases))
	}
	return nil
}

// bestLine is the best move, if one is proved, and the reply if it loses. An explanation needs no more.
func bestLine(ctx context.Context, solver games.Solver, found analysis.Annotations) []analysis.Cell {
	if found.Value().Outcome == analysis.Unknown || len(found.Moves) == 0 {
		return nil
	}
	best := found.Moves[0]
	if after, err := found.Position.Play(best.Cell); err == nil && best.Outcome == analysis.Loss {
		if reply, err := solver.Best(ctx, after); err == nil {
			return []analysis.Cell{best.Cell, reply.Cell}
		}
	}
	return []analysis.Cell{best.Cell}
}

// writeWorksheet takes its title from the file, if there is only one.
func (j job) writeWorksheet(ctx context.Context, w io.Writer) error {
	if err := fitsWorksheet(len(j.cases)); err != nil {
		return err
	}
	cases := make([]study.Case, len(j.cases))
	for i, c := range j.cases {
		cases[i] = study.Case{Source: c.Source, Line: c.Line, Tree: study.NewTree(c.Position)}
		if studied, ok := j.Studied[i]; ok {
			cases[i] = studied
		}
	}
	title, source := "", cases[0].Source
	if ending := filepath.Ext(source); ending != "" && !slices.ContainsFunc(cases, func(c study.Case) bool { return c.Source != source }) {
		title = strings.TrimSuffix(filepath.Base(source), ending)
	}
	list := study.NewList(cases...)
	err := WriteWorksheet(ctx, w, j.solver, title, list, j.Options)
	if warning := CheckPuzzles(ctx, j.solver, list); warning != "" && j.OnNote != nil {
		j.OnNote(warning)
	}
	return err
}
