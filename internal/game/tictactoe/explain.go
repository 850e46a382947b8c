package tictactoe

import (
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/words"
)

func (b board) Explain(move analysis.Move, line []analysis.Cell) string {
	return words.Move(b, move, effect(b.Position, played(b.Position, move.Cell), move, line))
}

// effect says what a move does, as the part of a sentence after its subject.
func effect(before, after ttt.Position, move analysis.Move, line []analysis.Cell) string {
	mover, opponent := before.Turn(), after.Player(after.Turn())
	switch after.Result() {
	case analysis.Loss:
		return "completes " + lineThrough(before, move.Cell, mover)
	case analysis.Draw:
		return "leaves no legal cell"
	default:
	}
	if open := Threats(after, after.Turn()); len(open) > 0 {
		return fmt.Sprintf("lets %s complete %s at %v", opponent, lineThrough(after, open[0], after.Turn()), marked(open[0]))
	}
	deeds := append(defence(before, after, move.Cell), attack(after, mover)...)
	if len(deeds) == 0 {
		deeds = []string{shrinking(before, after)}
	}
	switch {
	case move.Outcome != analysis.Loss || len(line) < 2:
		return words.List(deeds, "and")
	case move.Plies == 4:
		return fmt.Sprintf("%s, but lets %s fork at %v", words.List(deeds, "and"), opponent, marked(line[1]))
	default:
		return fmt.Sprintf("%s, but %s refutes it at %v", words.List(deeds, "and"), opponent, marked(line[1]))
	}
}

// defence tells how the move met the opponent's threats, none of which is left.
func defence(before, after ttt.Position, move analysis.Cell) []string {
	var deeds, cuts []string
	opponent, area, others := after.Turn(), after.Area(), 0
	for _, cell := range Threats(before, opponent) {
		if cell == move {
			deeds = append(deeds, "blocks "+lineThrough(before, cell, opponent))
			continue
		}
		others++
		cut := fmt.Sprintf("column %d", cell.Col)
		if cell.Row < area.Min.Row || cell.Row > area.Max.Row {
			cut = fmt.Sprintf("row %d", cell.Row)
		}
		if !slices.Contains(cuts, cut) {
			cuts = append(cuts, cut)
		}
	}
	if others == 0 {
		return deeds
	}
	if len(deeds) > 0 {
		return append(deeds, words.Plural(others, "stops the other threat by cutting %[2]s off", "stops the other threats by cutting %[2]s off", words.List(cuts, "and")))
	}
	return []string{words.Plural(others, "stops the threat by cutting %[2]s off", "stops the threats by cutting %[2]s off", words.List(cuts, "and"))}
}

// attack tells which threats the mover has after the move.
func attack(after ttt.Position, mover analysis.Side) []string {
	open := Threats(after, mover)
	switch len(open) {
	case 0:
		return nil
	case 1:
		return []string{fmt.Sprintf("threatens %s at %v", lineThrough(after, open[0], mover), marked(open[0]))}
	}
	count := fmt.Sprint(len(open))
	if names := [...]string{2: "two", 3: "three", 4: "four"}; len(open) < len(names) {
		count = names[len(open)]
	}
	for _, reply := range after.Moves() {
		if len(Threats(played(after, reply), mover)) == 0 {
			return []string{fmt.Sprintf("makes %s threats, which %v stops at one stroke", count, marked(reply))}
		}
	}
	return []string{fmt.Sprintf("makes %s threats that no one move can stop", count)}
}

func shrinking(before, after ttt.Position) string {
	area := after.Area()
	if area == before.Area() && !before.Endless() {
		return "makes no threat"
	}
	return fmt.Sprintf("shrinks the area to %d×%d", area.Rows(), area.Cols())
}

// lineThrough names a line that a side's mark on a cell completes. There must be one.
func lineThrough(position ttt.Position, cell analysis.Cell, side analysis.Side) string {
	switch {
	case Completes(position, side, cell, 0, 1):
		return fmt.Sprintf("row %d", cell.Row)
	case Completes(position, side, cell, 1, 0):
		return fmt.Sprintf("column %d", cell.Col)
	default:
		return "a diagonal"
	}
}

func marked(cell analysis.Cell) string { return words.Mark(cell.String()) }
