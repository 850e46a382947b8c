package tictactoe

import (
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/words"
)

func (b board) RulesName() string {
	rules, grid := b.Rules(), b.Grid()
	switch {
	case !b.Walled():
		return fmt.Sprintf("Floating %d×%d window, line of %d", rules.Rows, rules.Cols, rules.Line)
	case grid.Rows() <= int64(rules.Rows) && grid.Cols() <= int64(rules.Cols):
		return fmt.Sprintf("%d×%d board with walls, line of %d", grid.Rows(), grid.Cols(), rules.Line)
	default:
		return fmt.Sprintf("%d×%d window within walls, line of %d", rules.Rows, rules.Cols, rules.Line)
	}
}

func (b board) RulesInFull() string { return b.RulesName() + "." }

func (board) MoveName(move analysis.Cell) string { return move.String() }

func (b board) Label() (name, note string) {
	if rules := b.Rules(); rules != ttt.JudgeRules() {
		note = fmt.Sprintf("%d×%d", rules.Rows, rules.Cols)
	}
	return "", note
}

func (b board) Headline(value analysis.Value) string {
	switch mover := b.Player(b.Turn()); {
	case value.Outcome != analysis.Win:
		return fmt.Sprintf("%s to move: %s", mover, words.Value(b, value))
	case value.Plies == 0:
		return fmt.Sprintf("%s to move and win", mover)
	default:
		return words.Plural(value.Plies, "%[2]s to move and win in %[1]d ply", "%[2]s to move and win in %[1]d plies", mover)
	}
}

func (b board) Detail(annotations analysis.Annotations) string {
	switch line := b.WinningLine(); {
	case len(line) > 0:
		return fmt.Sprintf("The line runs from %v to %v.", marked(line[0]), marked(line[len(line)-1]))
	case b.Result() == analysis.Draw:
		return "No legal cell is left."
	case b.Endless():
		return "On the endless board, all first marks are alike."
	default:
		return words.OwnVoice().Choices(b, annotations)
	}
}

func (b board) Remark(view game.View) (text string, describes bool) {
	switch {
	case view.Editing && b.editable(view.Draft).overflows():
		return "Click a cell for X, again for O, again to empty it. Part of the valid area is off the grid: Recentre shows it.", false
	case view.Editing:
		return "Click a cell for X, again for O, again to empty it. Right-click places O or removes a mark.", false
	case view.Hints && !b.Endless():
		return "Point at a cell to see why, and click to play it.", false
	default:
		return "Click a cell to play it.", false
	}
}
