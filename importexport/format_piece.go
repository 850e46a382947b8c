package importexport

import (
	"bytes"
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/piece"
)

// pieceFormat is that of Codeforces 36D and of any other piece.
type pieceFormat struct {
	cellFormat
	board pieceBoard
	rules pieceRules
}

type pieceBoard interface {
	analysis.Position
	Grid() analysis.Rect
	At() analysis.Cell
}

// pieceRules is what all the boards of a file share: the k of Codeforces 36D, or else a piece.
type pieceRules struct {
	k     int64
	piece custom.Piece
}

func (r pieceRules) String() string {
	if r.piece.IsZero() {
		return fmt.Sprintf("k = %d", r.k)
	}
	return fmt.Sprintf("piece %v", r.piece)
}

func (f pieceFormat) writeInput(text *bytes.Buffer, positions []analysis.Position) error {
	if f.rules.piece.IsZero() {
		fmt.Fprintln(text, len(positions), f.rules.k)
	} else {
		fmt.Fprintf(text, "# %v\n%d\n", f.rules, len(positions))
	}
	for i, position := range positions {
		switch next, ok := formatOf(position).(pieceFormat); {
		case !ok:
			return errMixedGames
		case next.rules == f.rules:
			left := analysis.Rect{Min: next.board.At(), Max: next.board.Grid().Max}
			fmt.Fprintln(text, left.Rows(), left.Cols())
		case next.rules.piece == f.rules.piece:
			return fmt.Errorf("one input file has one k, but board 1 has %v and board %d has %v", f.rules, i+1, next.rules)
		default:
			return fmt.Errorf("one input file has one piece, but board 1 has %v and board %d has %v", f.rules, i+1, next.rules)
		}
	}
	return nil
}

func (f pieceFormat) answer(optimal analysis.Move) (string, error) {
	if optimal.Outcome == analysis.Win || f.board.Result() == analysis.Win {
		return "+", nil
	}
	return "-", nil
}

func (f pieceFormat) fields(result Result) record {
	grid := f.board.Grid()
	r := record{Game: "piece", N: grid.Rows(), M: grid.Cols(), K: f.rules.k, At: jsonCell(f.board.At()), Grundy: result.Grundy, grid: grid}
	switch board := f.board.(type) {
	case piece.Position:
		r.Grundy = new(board.Grundy())
	case custom.Position:
		r.Piece, r.Misere, r.MoreMoves = board.Piece().Moves(), new(board.Piece().Misere()), board.HasMoreMoves()
	}
	return r
}

func (f pieceFormat) head(result Result, value string, _ bool) string {
	grid := f.board.Grid()
	rules := fmt.Sprintf("n = %d, m = %d, %v", grid.Rows(), grid.Cols(), f.rules)
	if f.board.At() != grid.Min {
		rules += fmt.Sprintf(", on %v", f.board.At())
	}
	if grundy := f.fields(result).Grundy; grundy != nil {
		value += fmt.Sprintf(" (Grundy value %d)", *grundy)
	}
	return fmt.Sprintf("chess piece, %s\n%s\n", rules, value)
}
