package sum

import (
	"fmt"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/words"
)

// tag is what a board is called in moves, above its diagram and on the blackboard.
func tag(index int) string { return fmt.Sprintf("#%d", index+1) }

func (b board) RulesName() string { return words.Format("%d boards at once", b.count) }

func (b board) RulesInFull() string {
	var each []string
	for i, part := range b.parts() {
		each = append(each, tag(i)+" is "+part.board().RulesInFull())
	}
	return strings.Join(each, " ")
}

func (b board) MoveName(move analysis.Cell) string {
	index, own := split(move)
	if index < 0 || index >= b.count {
		return ""
	}
	return tag(index) + " to " + b.slots[index].board().MoveName(own)
}

func (b board) Label() (name, note string) { return b.RulesName(), "" }

func (b board) Headline(value analysis.Value) string { return words.Value(b, value) }

func (b board) Detail(annotations analysis.Annotations) string {
	choices := words.OwnVoice().Choices(b, annotations)
	switch {
	case b.Result() != analysis.Unknown:
		return "No board has a move left."
	case choices == "":
		return ""
	case annotations.Value().Outcome == analysis.Loss:
		return words.Turn(b) + ". The XOR is 0, and every move changes that."
	case slices.ContainsFunc(b.parts(), Part.hasMoreMoves):
		choices = words.Mark(b.MoveName(annotations.Moves[0].Cell)) + " wins, and there are more moves than are listed."
	}
	return fmt.Sprintf("%s. %s A move wins by making the XOR 0.", words.Turn(b), choices)
}

func (b board) Explain(move analysis.Move, line []analysis.Cell) string {
	effect := "is a legal move"
	switch {
	case move.Plies == 1:
		effect = "leaves no move on any board"
	case move.Outcome == analysis.Win:
		effect = "makes the XOR 0"
	case move.Outcome == analysis.Loss && len(line) > 1:
		after, _ := b.Play(move.Cell) // it is legal
		effect = "lets the reply " + words.Mark(Game.Board(after).MoveName(line[1])) + " make the XOR 0"
	case move.Outcome == analysis.Loss:
		effect = "does not make the XOR 0"
	}
	return words.Move(b, move, effect)
}

func (b board) Remark(view game.View) (text string, describes bool) {
	index, own := split(view.Cursor)
	switch {
	case view.HasCursor && index >= 0 && index < b.count:
		if _, isPiece := b.slots[index].piece(); isPiece {
			return words.Format("%s, row %d, column %d", tag(index), own.Row, own.Col), true
		}
		return words.Mark(b.MoveName(view.Cursor)), true
	case view.Editing:
		return "Click a cell to put its board's piece there.", false
	case view.Hints:
		return "Each turn is a move on any one board. Point at a move to see why, and click to play it.", false
	default:
		return "Click a move on any one board. Whoever cannot move on any loses.", false
	}
}
