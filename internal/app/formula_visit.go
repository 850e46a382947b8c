package app

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

// VisitCounterexample returns the cell on which the formula is refuted, if it is. One that lies
// beyond the board on show, or under another k, first gets a new board, which Undo takes back.
func (f *Formula) VisitCounterexample() (cell analysis.Cell, onMap bool) {
	wrong := f.counterexample()
	cell, onMap, start := f.reach(wrong)
	if start != nil {
		f.app.Cases.NewGame(start)
		cell, onMap, _ = f.reach(wrong)
	}
	return cell, onMap
}

func (f *Formula) nameVisit() string {
	_, onMap, start := f.reach(f.counterexample())
	switch {
	case onMap:
		return "Show it on the map"
	case start != nil:
		return "Show it on a new board"
	}
	return ""
}

// arguments is a position's, by their names.
type arguments map[string]int64

// counterexample is nil unless the formula is refuted.
func (f *Formula) counterexample() arguments {
	if f.trial == nil || f.trial.finding || f.trial.verdict.Counterexample == nil {
		return nil
	}
	wrong := arguments{}
	for i, value := range f.trial.verdict.Counterexample.Position {
		wrong[f.trial.Arguments[i]] = value
	}
	return wrong
}

// reach finds a position on the map, or else gives a start that has it.
func (f *Formula) reach(position arguments) (cell analysis.Cell, onMap bool, start analysis.Position) {
	board, mapped := f.app.board().(game.Mapped)
	if position == nil || !mapped {
		return cell, false, nil
	}
	differs := func(size game.Size) bool { return !isAxis(board, size.Name) && size.Value != position[size.Name] }
	slice := board.Slice()
	cell = slice.Cell(position[slice.Names[0]], position[slice.Names[1]])
	if !slices.ContainsFunc(board.Sizes(), differs) && board.Diagram(f.app.bareView()).Cells().Contains(cell) {
		return cell, true, nil
	}
	return cell, false, startAt(position, board)
}

// startAt is a new game like the board's, or nil if there can be none with those arguments.
func startAt(position arguments, board game.Mapped) analysis.Position {
	// The way there may be barred in one order, as where the rules keep n above m.
	start, sizes := board.Fresh(), board.Sizes()
	for range sizes {
		arrived := true
		for i, size := range sizes {
			next, err := games.Of(start).(game.Resizable).Resized(i, position[size.Name])
			if err == nil {
				start = next
			}
			arrived = arrived && err == nil
		}
		if arrived {
			return start
		}
	}
	return nil
}
