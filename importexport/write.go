package importexport

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/analysis/ttt"
)

// Result is what has been proved about a case. The reports take results as a
// sequence and write each as it comes, so they need not all be in memory.
type Result struct {
	// Source and Line are the Case's.
	Source string
	Line   int
	analysis.Annotations
	// Grundy is the Grundy value of a custom.Position or a rulefile.Position, or nil if it is not known. Codeforces 36D needs none.
	Grundy *int
}

// format writes a position. Each kind of game has one, and the writers know a game only through it.
type format interface {
	// writeInput writes a judge's file of the positions, of which this one is the first.
	writeInput(text *bytes.Buffer, positions []analysis.Position) error
	// answer is the judge's output for a move that is optimal, or for none if the game is over.
	answer(optimal analysis.Move) (string, error)
	// destination is the position that a move leads to, if the game names its moves so. It is empty if they are cells.
	destination(move analysis.Cell) string
	// fields is what only this game has in a record.
	fields(Result) record
	// head starts a text report: the rules, the line that gives the value, and the board if it can be drawn.
	head(result Result, value string, color bool) string
}

func formatOf(position analysis.Position) format {
	switch p := position.(type) {
	case ttt.Position:
		return gridFormat{board: p}
	case piece.Position:
		return pieceFormat{board: p, rules: pieceRules{k: p.K()}}
	case custom.Position:
		return pieceFormat{board: p, rules: pieceRules{piece: p.Piece()}}
	case rulefile.Position:
		return rulesFormat{p}
	default:
		return cellFormat{}
	}
}

var errMixedGames = errors.New("one input file cannot hold both tic-tac-toe and chess-piece boards")

// cellFormat is what can be written of any game whose moves are cells, even one from outside this module.
type cellFormat struct{}

func (cellFormat) writeInput(*bytes.Buffer, []analysis.Position) error { return errMixedGames }
func (cellFormat) destination(analysis.Cell) string                    { return "" }
func (cellFormat) fields(Result) record                                { return record{} }
func (cellFormat) head(Result, string, bool) string                    { return "" }

func (cellFormat) answer(optimal analysis.Move) (string, error) {
	if optimal.Outcome == analysis.Unknown {
		return "", analysis.ErrGameOver
	}
	return optimal.Cell.String(), nil
}

// WriteInput writes positions of one game as a judge's input. If they cannot
// be written, or Read would refuse the text, it says why and writes nothing.
//
// A tic-tac-toe grid is written as it is, after a "# window" line if its rules are
// not those of the board before it, or at first the judge's. For the chess piece
// it is the Cropped board, and all boards must have the same k, or the same piece, which a "# piece" line names.
func WriteInput(w io.Writer, positions ...analysis.Position) error {
	if len(positions) == 0 {
		return errors.New("there is no position to write")
	}
	if len(positions) > MaxCases {
		return unreadable(errTooManyCases)
	}
	var text bytes.Buffer
	if err := formatOf(positions[0]).writeInput(&text, positions); err != nil {
		return err
	}
	if err := parse(text.String(), "", Options{}, MaxCases, noticeList{}).fault; err != nil {
		return unreadable(err.Cause)
	}
	_, err := text.WriteTo(w)
	return err
}

func unreadable(cause error) error {
	return fmt.Errorf("the file could not be opened again: %w", cause)
}

// WriteAnswer writes the line of the judge's output for a position, given an optimal
// move: its cell in tic-tac-toe, and "+" or "-" for the chess piece. For a finished
// game the move is ignored: the piece gives "-", or "+" in misère play, and tic-tac-toe
// analysis.ErrGameOver. Of the piece's move, only the Outcome is needed.
func WriteAnswer(w io.Writer, position analysis.Position, optimal analysis.Move) error {
	if position.Result() != analysis.Unknown {
		optimal = analysis.Move{}
	} else if optimal.Outcome == analysis.Unknown {
		return errors.New("the best move is not proved yet")
	}
	line, err := formatOf(position).answer(optimal)
	if err == nil {
		_, err = io.WriteString(w, line+"\n")
	}
	return err
}
