package app

import (
	"fmt"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/words"
)

// JudgeText is the position on the board as the judge would pose it, and the answer to that.
// Where there is no text, a note says why.
type JudgeText struct {
	Input, InputNote   string
	Answer, AnswerNote string
	// SameCell says so, when the judge and the board give the answer different numbers.
	SameCell string
}

func (a *App) judgeText() (text JudgeText) {
	scripted, isScripted := a.board().(game.Scripted)
	_, isSum := a.board().(game.Compound)
	switch {
	case isSum: // no judge poses one
		return JudgeText{}
	case isScripted: // only its main knows the judge's format
		return JudgeText{Input: scripted.Notation()}
	case a.position() == nil:
		return JudgeText{InputNote: "Not legal", AnswerNote: "None"}
	case a.board().Endless():
		return JudgeText{InputNote: "Needs a mark", AnswerNote: "Any cell"}
	}
	var input, answer strings.Builder
	posed, origin := a.board().Posed()
	if err := importexport.WriteInput(&input, posed); err != nil {
		text.InputNote = err.Error()
	}
	// A win is optimal before its plies are known.
	move := append(slices.Concat(a.tracker.Analyst.Best(), a.tracker.Annotations().Moves), analysis.Move{})[0]
	onBoard := move.Cell
	move.Cell = analysis.Cell{Row: onBoard.Row - origin.Row + 1, Col: onBoard.Col - origin.Col + 1}
	switch {
	case !a.Modes.hintsShown():
		text.AnswerNote = "Hidden"
	case len(a.tracker.Analyst.Best()) == 0 && a.tracker.Annotations().Value().Outcome == analysis.Unknown:
		text.AnswerNote = "Not proved"
	case importexport.WriteAnswer(&answer, posed, move) != nil:
		text.AnswerNote = "Game over"
	case move.Cell != onBoard && answer.String() == move.Cell.String()+"\n":
		text.SameCell = fmt.Sprintf("The judge's %v is %v on the board.", words.Mark(move.Cell.String()), words.Mark(onBoard.String()))
	}
	text.Input, text.Answer = input.String(), answer.String()
	return text
}
