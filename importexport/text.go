package importexport

import (
	"bytes"
	"fmt"
	"io"
	"iter"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/textboard"
)

// TextOptions adjusts WriteText.
type TextOptions struct {
	// Color adds a terminal's colour codes.
	Color bool
}

// WriteText writes a report for people: for each result its verdict, its board,
// and its moves best first. The layout may change; programs should read JSON or CSV.
func WriteText(w io.Writer, results iter.Seq[Result], options TextOptions) error {
	var text bytes.Buffer
	for result := range results {
		text.WriteString(place(result.Source, result.Line, 0))
		switch position := result.Position.(type) {
		case ttt.Position:
			fmt.Fprintf(&text, "tic-tac-toe, %v", position.Rules())
			if position.Walled() {
				text.WriteString(", with walls")
			}
			fmt.Fprintf(&text, "\n%s\n\n%s", verdict(result.Annotations), textboard.Draw(position, result.Moves, options.Color))
		case piece.Position:
			fmt.Fprintf(&text, "chess piece, n = %d, m = %d, k = %d", position.N(), position.M(), position.K())
			if position.At() != position.Grid().Min {
				fmt.Fprintf(&text, ", on %v", position.At())
			}
			fmt.Fprintf(&text, "\n%s (Grundy value %d)\n", verdict(result.Annotations), position.Grundy())
		}
		listMoves(&text, result.Annotations, options.Color)
		if _, err := text.WriteTo(w); err != nil {
			return err
		}
		text.WriteByte('\n') // goes out with the next result, if there is one
	}
	return nil
}

func verdict(annotations analysis.Annotations) string {
	position := annotations.Position
	value := describe(position, annotations.Value())
	if len(annotations.Moves) == 0 {
		return "The game is over: " + value
	}
	return position.Player(position.Turn()) + " to move: " + value
}

// describe names the winner. value is for the side to move.
func describe(position analysis.Position, value analysis.Value) string {
	winner := position.Turn()
	switch value.Outcome {
	case analysis.Win:
	case analysis.Loss:
		winner = winner.Other()
	default:
		return value.Outcome.String()
	}
	switch name := position.Player(winner); {
	case position.Result() != analysis.Unknown:
		return name + " has won"
	case value.Plies == 0:
		return name + " wins, plies " + unknown
	case value.Plies == 1:
		return name + " wins in 1 ply"
	default:
		return name + " wins in " + decimal(value.Plies) + " plies"
	}
}

func listMoves(text *bytes.Buffer, annotations analysis.Annotations, color bool) {
	if len(annotations.Moves) == 0 {
		return
	}
	text.WriteByte('\n')
	width := 0
	for _, move := range annotations.Moves {
		width = max(width, len(move.Cell.String()))
	}
	overall := annotations.Value().Outcome
	for _, move := range annotations.Moves {
		value := textboard.Paint(describe(annotations.Position, move.Value), move.Outcome, color)
		fmt.Fprintf(text, "  %-*v  %s", width, move.Cell, value)
		if optimal, _ := optimality(move.Outcome, annotations.Moves[0].Outcome, overall); optimal {
			text.WriteString(" (optimal)")
		}
		text.WriteByte('\n')
	}
}
