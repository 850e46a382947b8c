package words

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
)

// Board is a position that names its moves.
type Board interface {
	analysis.Position
	MoveName(move analysis.Cell) string
}

// Turn says whose move it is.
func Turn(position analysis.Position) string {
	return Format("%s to move", position.Player(position.Turn()))
}

// Result says how a finished game ended: "X has won", "a draw".
func Result(position analysis.Position) string {
	if winner, decided := analysis.Winner(position); decided {
		return Format("%s has won", position.Player(winner))
	}
	return "a draw"
}

// Choices tells how many moves keep the outcome, and which is best: "Only 1 1 holds." It is empty until that is proved.
func (v Voice) Choices(board Board, annotations analysis.Annotations) string {
	if len(annotations.Moves) == 0 || slices.ContainsFunc(annotations.Moves, func(move analysis.Move) bool { return move.Outcome == analysis.Unknown }) {
		return ""
	}
	outcome := annotations.Value().Outcome
	optimal, total, best := 0, len(annotations.Moves), Mark(board.MoveName(annotations.Moves[0].Cell))
	for _, move := range annotations.Moves {
		if move.Outcome == outcome {
			optimal++
		}
	}
	forms := [...]struct{ only, some, all string }{
		analysis.Win:  {"Only %v " + v.Wins + ".", "%d of %d moves " + v.Win, "Every move " + v.Wins},
		analysis.Draw: {"Only %v holds.", "%d of %d moves hold", "Every move holds"},
		analysis.Loss: {all: "Every move " + v.Loses},
	}[outcome]
	count := forms.all
	switch {
	case total == 1:
		return Format("%v is the only move.", best)
	case optimal == 1:
		return Format(forms.only, best)
	case optimal < total:
		count = Format(forms.some, optimal, total)
	}
	switch {
	case len(annotations.Best()) == optimal, !annotations.Complete():
		return count + "."
	case outcome == analysis.Win:
		return Format("%s; none is quicker than %v.", count, best)
	default:
		return Format("%s; none resists longer than %v.", count, best)
	}
}

// Move says where a legal move leads, after what it does: "2 3 blocks row 2: draw."
func Move(board Board, move analysis.Move, effect string) string {
	if move.Value == (analysis.Value{Outcome: analysis.Win, Plies: 1}) {
		return Format("%v wins at once: it %s.", Mark(board.MoveName(move.Cell)), effect)
	}
	return Format("%v %s: %s.", Mark(board.MoveName(move.Cell)), effect, Value(board, move.Value))
}

// Mistake tells what a played move threw away, and what was better.
func (v Voice) Mistake(played string, reached analysis.Outcome, better string, value analysis.Value) string {
	return Format("%v was a mistake: it turned a %v into a %v. %v %s.", Mark(played), value.Outcome, reached, Mark(better), v.Fate(value))
}
