package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/games"
)

func (j job) writeReport(ctx context.Context, w io.Writer) error {
	var stopped error
	unknown := gaps{cases: len(j.cases)}
	grundies := grundyFinder{solver: j.solver}
	results := func(yield func(importexport.Result) bool) {
		for i, c := range j.cases {
			search := j.contextFor(ctx, c.Position)
			annotations, err := j.annotate(search, c.Position, Progress{Done: i, Cases: len(j.cases)})
			grundy, grundyErr := grundies.find(search, c.Position)
			err = cmp.Or(err, grundyErr)
			if errors.Is(err, analysis.ErrOutOfReach) {
				err = cmp.Or[error](search.Err(), caseError(c, err))
			}
			goesOn := search.Err() != nil && (j.KeepUnproved || ctx.Err() == nil)
			if err != nil && !errors.Is(err, analysis.ErrOutOfReach) && !goesOn {
				stopped = caseError(c, Cause(ctx, err))
				return
			}
			unknown.add(search, i, annotations, err)
			if !yield(importexport.Result{Source: c.Source, Line: c.Line, Annotations: annotations, Grundy: grundy}) {
				return
			}
			j.OnProgress(Progress{Done: i + 1, Cases: len(j.cases)})
		}
	}
	var err error
	switch {
	case j.Format == Text:
		err = importexport.WriteText(w, results, importexport.TextOptions{Color: j.Color})
	case j.Format == JSON:
		err = importexport.WriteJSON(w, results)
	case j.Format == CSV && slices.ContainsFunc(j.cases, isScripted):
		err = importexport.WriteCSVWithPositions(w, results)
	case j.Format == CSV:
		err = importexport.WriteCSV(w, results)
	default:
		err = fmt.Errorf("unknown format %q", j.Format)
	}
	if err := cmp.Or(err, stopped); err != nil {
		return err
	}
	return unknown.report(j.OnNote)
}

func isScripted(c importexport.Case) bool {
	_, scripted := games.Of(c.Position).(game.Scripted)
	return scripted
}

// grundyFinder finds the Grundy values of one report.
type grundyFinder struct {
	solver games.Solver
	// gaveUp is set once a rule file's was not found, as the next would mostly cost as much.
	gaveUp bool
}

// find gives nil where there is no Grundy value, and for a Quick board, whose formula the writers ask.
// A rule file's may be endlessly harder than its outcomes, and so is given only if it comes at once.
func (g *grundyFinder) find(ctx context.Context, position analysis.Position) (*int, error) {
	board := games.Of(position)
	summable, ok := board.(game.Summable)
	_, scripted := board.(game.Scripted)
	if !ok || board.Quick() || scripted && g.gaveUp {
		return nil, nil
	}
	if scripted {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeout(ctx, time.Second)
		defer stop()
	}
	found, err := summable.Grundy(ctx, g.solver.For(board.Game()).(chart.Solver))
	switch {
	case err == nil:
		return new(int(found)), nil
	case scripted:
		g.gaveUp = true
		return nil, nil
	case errors.Is(err, chart.ErrNoGrundy):
		return nil, nil
	}
	return nil, err
}

// annotate is analysis.Annotate that tells, at first and then as it changes, how many moves are settled.
func (j job) annotate(ctx context.Context, position analysis.Position, progress Progress) (analysis.Annotations, error) {
	if err := ctx.Err(); err != nil {
		return analysis.Unsolved(position), err
	}
	return analysis.Annotate(ctx, watchedSolver{j.solver, progress, j.OnProgress}, position)
}

// watchedSolver tells of each move that its solver settles.
type watchedSolver struct {
	analysis.Solver
	progress   Progress
	onProgress func(Progress)
}

func (s watchedSolver) Solve(ctx context.Context, position analysis.Position, report func(analysis.Move)) error {
	s.progress.Moves = len(position.Moves())
	s.onProgress(s.progress)
	return s.Solver.Solve(ctx, position, func(move analysis.Move) {
		report(move)
		if move.Settled() {
			s.progress.Settled++
			s.progress.Moves = max(s.progress.Moves, s.progress.Settled) // a solver may add moves that are not listed
			s.onProgress(s.progress)
		}
	})
}

// writePicture draws the first case in the light theme, with as much as is proved when ctx ends.
func (j job) writePicture(ctx context.Context, w io.Writer) error {
	position := j.cases[0].Position
	found, err := j.annotate(ctx, position, Progress{Cases: 1})
	if err != nil && ctx.Err() == nil && !errors.Is(err, analysis.ErrOutOfReach) {
		return err
	}
	unknown := gaps{cases: 1}
	unknown.add(ctx, 0, found, err)
	overlay := draw.Overlay{Moves: found.Moves, Best: found.Best(), Arrows: j.Studied[0].Tree.Root().Note.Arrows}
	diagram := games.Of(position).Diagram(game.View{Start: position, Hints: true, Look: chart.Waiting(ctx, j.solver), Overlay: overlay})
	view := draw.View{Sheet: draw.Sheet{Width: 720, Height: 640, Scale: draw.PictureScale, TextSize: 14, Palette: draw.Light()}}
	if mapped, ok := diagram.(draw.Map); ok {
		view = mapped.ViewOn(view.Sheet)
		view.Camera = view.Start(view.Wrapped(diagram.Focus()))
	}
	picture := diagram.Picture(view, games.Headline(position, found.Value())).WithFootnote(games.Of(position).RulesInFull(), view.Sheet.Palette.Ink)
	return cmp.Or(j.Format.WriteScene(w, picture), unknown.report(j.OnNote))
}
