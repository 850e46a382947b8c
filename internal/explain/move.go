package explain

import (
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/ttt"
)

// Move says in one sentence what a legal move does and where it leads. line is the
// best line that starts with the move, or as much of it as is known.
func Move(position analysis.Position, move analysis.Move, line []analysis.Cell) string {
	after, err := position.Play(move.Cell)
	if err != nil {
		return err.Error() + "."
	}
	var effect string
	switch before := position.(type) {
	case ttt.Position:
		effect = markEffect(before, after.(ttt.Position), move, line)
	case piece.Position:
		effect = pieceEffect(before, move, line)
	}
	if after.Result() == analysis.Loss {
		return fmt.Sprintf("%v wins at once: it %s.", move.Cell, effect)
	}
	return fmt.Sprintf("%v %s: %s.", move.Cell, effect, Verdict(position, move.Value))
}

func pieceEffect(before piece.Position, move analysis.Move, line []analysis.Cell) string {
	step, opponent := "steps right", before.Player(before.Turn().Other())
	switch from := before.At(); {
	case move.Cell.Row > from.Row && move.Cell.Col > from.Col:
		step = "goes diagonally"
	case move.Cell.Row > from.Row:
		step = "steps down"
	}
	switch {
	case move.Cell == before.Grid().Max:
		return step + " onto the goal"
	case move.Outcome == analysis.Win:
		return step + " to a cell from which every move loses"
	case move.Outcome != analysis.Loss || len(line) < 2:
		return step
	case move.Plies == 2:
		return fmt.Sprintf("%s and lets %s reach the goal", step, opponent)
	default:
		return fmt.Sprintf("%s and allows the reply %v", step, line[1])
	}
}

// Landing describes any cell of the piece's board, for the read-out under the pointer.
func Landing(position piece.Position, cell analysis.Cell) string {
	return fmt.Sprintf("%s: whoever lands here %s (Grundy %d).", Place(cell), Fate(position.MoveOnto(cell).Value), position.GrundyAt(cell))
}

// Place spells a cell out: "Row 1,000, column 7".
func Place(cell analysis.Cell) string {
	return fmt.Sprintf("Row %s, column %s", Number(cell.Row), Number(cell.Col))
}
