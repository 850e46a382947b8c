package rulegame

import (
	"fmt"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/words"
)

// nameOf writes a position to stand in a sentence: "5", "(3, 4)", "2 + 7".
func nameOf(position rulefile.Position) string {
	var parts []string
	for _, arguments := range position.Parts() {
		if len(arguments) == 1 {
			parts = append(parts, arguments[0].String())
		} else {
			parts = append(parts, rulefile.Tuple(arguments...).String())
		}
	}
	if len(parts) == 0 {
		return "nothing"
	}
	return brief(strings.Join(parts, " + "))
}

// brief cuts the middle out of a very long position.
func brief(text string) string {
	const kept = 30 // at each end
	runes := []rune(text)
	if len(runes) > 2*kept+1 {
		return string(runes[:kept]) + "…" + string(runes[len(runes)-kept:])
	}
	return text
}

func (b board) RulesName() string {
	title, _ := heading(b.Rules().Text())
	return title
}

// RulesInFull gives the text itself if no comment puts it in words.
func (b board) RulesInFull() string {
	title, inWords := heading(b.Rules().Text())
	if inWords == "" {
		inWords = "\n" + strings.TrimSpace(b.Rules().Text())
	}
	return fmt.Sprintf("%s, from %s. %s", title, nameOf(b.Position), inWords)
}

func (b board) MoveName(move analysis.Cell) string { return nameOf(b.after(move)) }

func (b board) Label() (name, note string) { return nameOf(b.Position), b.RulesName() }

func (b board) Headline(value analysis.Value) string {
	if value.Outcome == analysis.Draw {
		return "A draw with best play"
	}
	return words.Value(b, value)
}

func (b board) Detail(annotations analysis.Annotations) string {
	return b.detail(annotations, words.OwnVoice())
}

func (b mappedBoard) DetailForMover(annotations analysis.Annotations) string {
	return b.detail(annotations, words.NextVoice())
}

func (b board) detail(annotations analysis.Annotations, voice words.Voice) string {
	choices := voice.Choices(b, annotations)
	switch {
	case b.Result() != analysis.Unknown:
		return fmt.Sprintf("The game ends at %s.", words.Mark(nameOf(b.Position)))
	case choices == "":
		return ""
	case b.HasMoreMoves():
		choices = "There are more moves than are listed."
	}
	return fmt.Sprintf("%s from %s. %s", words.Turn(b), words.Mark(nameOf(b.Position)), choices)
}

func (b board) Explain(move analysis.Move, line []analysis.Cell) string {
	effect := "is a legal move"
	switch {
	case move.Plies == 1:
		effect = "ends the game"
	case move.Outcome == analysis.Win:
		effect = "leaves no good reply"
	case move.Outcome == analysis.Draw:
		effect = "lets neither side force a win"
	case move.Outcome == analysis.Loss && len(line) > 1:
		effect = "allows the reply " + words.Mark(board{b.after(move.Cell)}.MoveName(line[1]))
	case move.Outcome == analysis.Loss:
		effect = "allows a good reply"
	}
	return "Moving to " + words.Move(b, move, effect)
}

func (b mappedBoard) ExplainForMover(move analysis.Move) string {
	return fmt.Sprintf("Moving to %s: %s.", words.Mark(b.MoveName(move.Cell)), words.Next(b, move.Value))
}

func (b board) Remark(view game.View) (text string, describes bool) {
	switch {
	case view.Editing:
		return "Type the start in the field above.", false
	case view.Hints:
		return "Each tile is a position that one move leads to. Point at it to see why, and click to play it.", false
	default:
		return "Click a tile to play it.", false
	}
}
