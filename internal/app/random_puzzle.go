package app

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/words"
)

// randomPuzzle is a puzzle that has to be found first.
type randomPuzzle struct {
	puzzle
	posed bool
	err   error // why none was found
}

// findPuzzle finds a random position, other than the last, in which at most a third of the moves are optimal and none wins at once.
// A piece with only two moves has no such position, so after some tries half of them will do.
func findPuzzle(ctx context.Context, solver analysis.Solver, last analysis.Position, random *rand.Rand) (analysis.Position, error) {
	// A candidate that takes longer than candidateTime to solve is skipped.
	const candidateTime, maxCandidates = 150 * time.Millisecond, 5000
	for ease, tried := 0, 0; tried < maxCandidates && ctx.Err() == nil; tried++ {
		brief, cancel := context.WithTimeout(ctx, candidateTime)
		found, err := analysis.Annotate(brief, solver, games.Of(last).Random(random, ease))
		cancel()
		if errors.Is(err, analysis.ErrOutOfReach) && !slices.ContainsFunc(found.Moves, isUnknown) {
			err = nil // a puzzle needs no plies
		}
		share := 3
		if tried > maxCandidates/10 {
			share = 2
		}
		if moves := found.Moves; err != nil {
			ease++
		} else if len(moves) > 0 && found.Position != last && moves[len(moves)/share].Outcome != moves[0].Outcome && moves[0].Plies != 1 {
			return found.Position, nil
		}
	}
	return nil, errors.New("no practice position was found under these rules")
}

func isUnknown(move analysis.Move) bool { return move.Outcome == analysis.Unknown }

func (p *randomPuzzle) take(first analysis.Cell, _ study.Tree) bool {
	if p.hides() && p.posed {
		p.try(first)
	}
	return p.hides()
}

func (p *randomPuzzle) follow() {
	if p.posed {
		p.puzzle.follow()
	}
}

func (p *randomPuzzle) describe(s *Snapshot) {
	p.puzzle.describe(s)
	s.Puzzle.Next = "Next position"
	switch {
	case p.err != nil:
		s.Summary = Summary{Headline: "Nothing to practise", Warning: words.Sentence(p.err.Error()) + "."}
	case !p.posed:
		s.Summary = Summary{Headline: "Finding a position…"}
	case p.hides():
		s.Summary.Detail = cmp.Or(s.Summary.Detail, "Few moves do it. Find one.")
	}
}
