package explain

import (
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/ttt"
)

// Headline states the result in one sentence: "O to move: draw", "X has won".
func Headline(position analysis.Position, value analysis.Value) string {
	switch {
	case position.Result() == analysis.Loss:
		return position.Player(position.Turn().Other()) + " has won"
	case position.Result() == analysis.Draw:
		return "The game is drawn"
	case value.Outcome == analysis.Unknown:
		return Turn(position)
	case isPiece(position):
		return Verdict(position, value) // its players' names are too long to give both
	case value.Outcome == analysis.Win:
		return Turn(position) + " and win" + distance(value)
	default:
		return Turn(position) + ": " + Verdict(position, value)
	}
}

// Turn says whose move it is.
func Turn(position analysis.Position) string { return position.Player(position.Turn()) + " to move" }

// Detail says how the result is reached: "Only 1 1 holds." It is empty until that is proved.
func Detail(annotations analysis.Annotations) string {
	position := annotations.Position
	if len(annotations.Moves) == 0 {
		return ending(position)
	}
	if board, ok := position.(ttt.Position); ok && board.Endless() {
		return "On the endless board, all first marks are alike."
	}
	if !annotations.Complete() {
		return ""
	}
	if isPiece(position) {
		return Turn(position) + ". " + choices(annotations)
	}
	return choices(annotations)
}

func isPiece(position analysis.Position) bool {
	_, ok := position.(piece.Position)
	return ok
}

// choices tells how many moves keep the outcome, and which is best.
func choices(annotations analysis.Annotations) string {
	outcome := annotations.Value().Outcome
	optimal, total, best := 0, len(annotations.Moves), annotations.Moves[0].Cell
	for _, move := range annotations.Moves {
		if move.Outcome == outcome {
			optimal++
		}
	}
	verb := [...]string{analysis.Loss: "lose", analysis.Draw: "hold", analysis.Win: "win"}[outcome]
	var count string
	switch {
	case total == 1:
		return fmt.Sprintf("%v is the only move.", best)
	case optimal == 1:
		return fmt.Sprintf("Only %v %ss.", best, verb)
	case optimal == total:
		count = fmt.Sprintf("Every move %ss", verb)
	default:
		count = fmt.Sprintf("%d of %d moves %s", optimal, total, verb)
	}
	switch {
	case len(annotations.Best()) == optimal:
		return count + "."
	case outcome == analysis.Win:
		return fmt.Sprintf("%s; none is quicker than %v.", count, best)
	default:
		return fmt.Sprintf("%s; none resists longer than %v.", count, best)
	}
}

func ending(position analysis.Position) string {
	board, ok := position.(ttt.Position)
	switch {
	case !ok:
		return "The piece is on the goal, and cannot move."
	case board.Result() == analysis.Draw:
		return "No legal cell is left."
	default:
		line := board.WinningLine()
		return fmt.Sprintf("The line runs from %v to %v.", line[0], line[len(line)-1])
	}
}

// Mistake tells what a played move threw away, and what was better.
func Mistake(played analysis.Cell, reached analysis.Outcome, better analysis.Move) string {
	return fmt.Sprintf("%v was a mistake: it turned a %v into a %v. %v %s.", played, better.Outcome, reached, better.Cell, Fate(better.Value))
}
