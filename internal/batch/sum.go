package batch

import (
	"context"
	"errors"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/sum"
)

// PlayAtOnce sums any number of game.Summable boards as they stand. onProgress may be nil.
func PlayAtOnce(ctx context.Context, solver games.Solver, positions []analysis.Position, onProgress func(done int)) (sum.Total, error) {
	total, err := sum.Solver(solver).Total(ctx, games.Parts(positions), onProgress)
	return total, Cause(ctx, err)
}

// refuseSums keeps them out of the judge's formats and the reports, which cannot say which board a move is on.
func refuseSums(cases []importexport.Case, format Format) error {
	if format == SVG || format == PNG || format == HTML {
		return nil
	}
	for _, c := range cases {
		if sum.Game.Board(c.Position) != nil {
			return caseError(c, errors.New("boards that are played at once can be written only as a study, a picture or a worksheet"))
		}
	}
	return nil
}
