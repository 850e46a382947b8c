package tttjudge

import (
	"context"
	"fmt"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/words"
)

// Exhibit draws every move's value, refutes the program's move, and lists the optimal ones.
func (problem) Exhibit(ctx context.Context, solver game.Solver, failed judge.Ruling, color bool) (judge.Exhibit, error) {
	position := failed.Position.(ttt.Position)
	annotations, err := analysis.Annotate(ctx, solver, position)
	if err != nil {
		return judge.Exhibit{}, err
	}
	exhibit := judge.Exhibit{Drawing: drawing(position, annotations.Moves, failed.Move, color), Refutation: failed.Answer + " is not a legal move"}
	for _, move := range annotations.Moves {
		if move.Outcome == annotations.Moves[0].Outcome {
			exhibit.Right = append(exhibit.Right, words.Plain(describe(move)))
		}
	}
	if len(exhibit.Right) == len(annotations.Moves) {
		exhibit.Right = []string{"any legal move, such as " + annotations.Moves[0].Cell.String()}
	}
	if played, legal := annotations.Find(failed.Move); legal {
		exhibit.Refutation, err = refute(ctx, solver, position, played)
	}
	return exhibit, err
}

func drawing(position ttt.Position, moves []analysis.Move, played analysis.Cell, color bool) []string {
	lines := strings.Split(strings.TrimSuffix(words.Grid(position, moves, color), "\n"), "\n")
	legend := words.GridLegend
	if position.Grid().Contains(played) {
		// A rule comes before each row, and the column numbers before them all.
		cells := strings.Split(lines[2*played.Row], "|")
		cells[played.Col] = strings.Replace(cells[played.Col], " ", ">", 1)
		lines[2*played.Row] = strings.Join(cells, "|")
		legend += ", > its move"
	}
	return append(lines, position.Player(position.Turn())+" to move. "+legend)
}

// refute plays a move and then the best ones to the end of the game: "1 1 loses in 2 plies: O 1 1, X 1 4".
func refute(ctx context.Context, solver analysis.Solver, position analysis.Position, played analysis.Move) (string, error) {
	var line []string
	var err error
	for move := played; err == nil; move, err = solver.Best(ctx, position) {
		line = append(line, fmt.Sprintf("%s %v", position.Player(position.Turn()), move.Cell))
		position = must(position.Play(move.Cell))
		if position.Result() != analysis.Unknown {
			break
		}
	}
	return words.Plain(describe(played)) + ": " + strings.Join(line, ", "), err
}
