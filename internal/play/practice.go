package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/ttt"
)

// A candidate that takes longer than this to solve is passed over, and so many are tried.
const (
	candidateTime = 150 * time.Millisecond
	maxCandidates = 5000
)

// ErrNoPuzzle says that no random position under some rules made a puzzle.
var ErrNoPuzzle = errors.New("no practice position was found under these rules")

// Puzzle finds a random position, of the same game and rules as like, in which
// at most a third of the moves are optimal and none wins at once.
func Puzzle(ctx context.Context, solver analysis.Solver, like analysis.Position, random *rand.Rand) (analysis.Position, error) {
	fewestMarks := 1
	for range maxCandidates {
		var candidate analysis.Position
		if board, ok := like.(ttt.Position); ok {
			candidate = randomGame(board, fewestMarks, random)
		} else {
			candidate, _ = piece.New(5+random.Int64N(10), 5+random.Int64N(10), 1+random.Int64N(4)) // always within the limits
		}
		brief, cancel := context.WithTimeout(ctx, candidateTime)
		annotations, err := analysis.Annotate(brief, solver, candidate)
		cancel()
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			fewestMarks++ // fuller boards are easier
		case isPuzzle(annotations):
			return candidate, nil
		}
	}
	return nil, ErrNoPuzzle
}

func isPuzzle(annotations analysis.Annotations) bool {
	value, optimal := annotations.Value(), 0
	for _, move := range annotations.Moves {
		if move.Outcome == value.Outcome {
			optimal++
		}
	}
	return optimal > 0 && 3*optimal <= len(annotations.Moves) && value.Plies != 1
}

// randomGame plays random moves on an empty board like the given one.
func randomGame(like ttt.Position, fewestMarks int, random *rand.Rand) analysis.Position {
	setup := like.Setup()
	setup.X, setup.O = nil, nil
	// Both succeed, as the rules and the grid come from a legal position.
	empty, _ := ttt.NewGame(setup.Rules)
	if like.Walled() {
		empty, _ = ttt.New(setup)
	}
	var position analysis.Position = empty
	for range fewestMarks + random.IntN(setup.Rules.Rows*setup.Rules.Cols/2+1) {
		if moves := position.Moves(); len(moves) > 0 {
			position, _ = position.Play(moves[random.IntN(len(moves))])
		}
	}
	if like.Walled() {
		return position // cropping would move the walls in, for the next puzzle too
	}
	return position.(ttt.Position).Cropped()
}
