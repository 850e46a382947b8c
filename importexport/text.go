package importexport

import (
	"bytes"
	"fmt"
	"io"
	"iter"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/words"
)

// TextOptions adjusts WriteText.
type TextOptions struct {
	// Color adds a terminal's colour codes.
	Color bool
}

// WriteText writes a report for people: for each result its value, its board,
// and its moves best first. The layout may change; programs should read JSON or CSV.
func WriteText(w io.Writer, results iter.Seq[Result], options TextOptions) error {
	var text bytes.Buffer
	for result := range results {
		text.WriteString(place(result.Source, result.Line, 0))
		text.WriteString(formatOf(result.Position).head(result, resultLine(result.Annotations), options.Color))
		if len(result.Moves) > 0 {
			listMoves(&text, result, options.Color)
		}
		if _, err := text.WriteTo(w); err != nil {
			return err
		}
		text.WriteByte('\n') // goes out with the next result, if there is one
	}
	return nil
}

func resultLine(annotations analysis.Annotations) string {
	if annotations.Position.Result() != analysis.Unknown {
		return fmt.Sprintf("The game is over: %s", words.Result(annotations.Position))
	}
	return fmt.Sprintf("%s: %s", words.Turn(annotations.Position), words.Value(annotations.Position, annotations.Value()))
}

func listMoves(text *bytes.Buffer, result Result, color bool) {
	text.WriteByte('\n')
	r, width := recordOf(result), 0
	for _, move := range r.Moves {
		width = max(width, len(move.name()))
	}
	for i, move := range result.Moves {
		value := words.Paint(words.Value(result.Position, move.Value), move.Outcome, color)
		if optimal := r.Moves[i].Optimal; optimal != nil && *optimal {
			value += " (optimal)"
		}
		fmt.Fprintf(text, "  %-*v  %s\n", width, r.Moves[i].name(), value)
	}
	if r.MoreMoves {
		text.WriteString("  There are more moves than are listed.\n")
	}
}
