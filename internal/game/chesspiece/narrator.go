package chesspiece

import (
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/number"
	"github.com/plyscope/plyscope/internal/words"
)

func (b board) RulesName() string {
	return words.Format("%d × %d, %s", b.N(), b.M(), b.rules.profile().name)
}

func (b board) RulesInFull() string { return b.RulesName() + "." + b.rules.profile().moves }

func (board) MoveName(move analysis.Cell) string { return move.String() }

func (b board) Label() (name, note string) {
	return number.Brief(b.N()) + " × " + number.Brief(b.M()), b.rules.profile().note
}

// Headline leaves the side to move to Detail, as the players' names are too long to give both.
func (b board) Headline(value analysis.Value) string { return words.Value(b, value) }

func (b board) Detail(annotations analysis.Annotations) string {
	return b.detail(annotations, words.OwnVoice())
}

func (b board) DetailForMover(annotations analysis.Annotations) string {
	return b.detail(annotations, words.NextVoice())
}

func (b board) detail(annotations analysis.Annotations, voice words.Voice) string {
	choices := voice.Choices(b, annotations)
	if game.HasMoreMoves(b.walk) && choices != "" {
		wins := slices.IndexFunc(annotations.Moves, func(move analysis.Move) bool { return move.Outcome != analysis.Win })
		if wins > 1 {
			choices = words.Format("%d moves %s.", wins, voice.Win)
		}
		choices += " There are more moves than are listed, but none of those " + voice.Wins + "."
	}
	switch {
	case len(annotations.Moves) == 0 && b.Result() == analysis.Win:
		return "The piece cannot move, which wins in misère play."
	case len(annotations.Moves) == 0 && b.At() == b.Grid().Max:
		return "The piece is on the goal, and cannot move."
	case len(annotations.Moves) == 0:
		return "The piece cannot move."
	case choices == "":
		return ""
	default:
		return fmt.Sprintf("%s. %s", words.Turn(b), choices)
	}
}

func (b board) Explain(move analysis.Move, line []analysis.Cell) string {
	effect, opponent := b.direction(move.Cell), b.Player(b.Turn().Other())
	switch {
	case move.Cell == b.Grid().Max:
		return words.Move(b, move, fmt.Sprintf("%s onto the goal", effect))
	case move.Plies == 1:
		effect = fmt.Sprintf("%s to a cell with no move", effect)
	case move.Outcome == analysis.Win:
		effect = fmt.Sprintf("%s and leaves %s no good reply", effect, opponent)
	case move.Outcome != analysis.Loss || len(line) < 2:
	case line[1] == b.Grid().Max:
		effect = fmt.Sprintf("%s and lets %s reach the goal", effect, opponent)
	default:
		effect = fmt.Sprintf("%s and allows the reply %v", effect, words.Mark(b.MoveName(line[1])))
	}
	return words.Move(b, move, effect) + b.whyThere(move.Cell, false)
}

func (b board) ExplainForMover(move analysis.Move) string {
	return fmt.Sprintf("%s %s: %s.%s", words.Mark(b.MoveName(move.Cell)), b.direction(move.Cell), words.Next(b, move.Value), b.whyThere(move.Cell, true))
}

func (b board) direction(to analysis.Cell) string {
	down, right := to.Row-b.At().Row, to.Col-b.At().Col
	switch {
	case down == 0 && right == 1:
		return "steps right"
	case down == 1 && right == 0:
		return "steps down"
	case down == b.rules.K && right == b.rules.K:
		return "goes diagonally"
	case down == 0:
		return words.Format("goes %d right", right)
	case right == 0:
		return words.Format("goes %d down", down)
	case down < 0:
		return words.Format("goes %d up and %d right", -down, right)
	case right < 0:
		return words.Format("goes %d down and %d left", down, -right)
	default:
		return words.Format("goes %d down and %d right", down, right)
	}
}

func (b board) Remark(view game.View) (text string, describes bool) {
	cell := view.Cursor
	switch {
	case view.HasCursor && view.Hints && b.extent().Contains(cell):
		text, proved := b.mapOf(view).Describe(cell)
		if proved {
			text += b.whyThere(cell, view.ForMover)
		}
		return text, true
	case view.HasCursor:
		return words.Format("Row %d, column %d", cell.Row, cell.Col), true
	case view.Editing:
		return "Click any cell to put the piece there.", false
	case view.Hints:
		return "Point at a move to see why, and click to play it. Drag to pan; the wheel zooms.", false
	default:
		return "Click a cell to play it.", false
	}
}
