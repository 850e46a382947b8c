package app

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

// VisitCounterexample returns the cell on which the formula is refuted, if the board has a map. One that
// lies beyond the board on show, or under another k, first gets a new board, which Undo takes back.
func (f *Formula) VisitCounterexample() (cell analysis.Cell, onMap bool) {
	wrong := f.counterexample()
	cell, onMap = f.cellOf(wrong)
	if start := startAt(wrong, f.app.board()); !onMap && start != nil {
		f.app.Cases.NewGame(start)
		return f.cellOf(wrong)
	}
	return cell, onMap
}

func (f *Formula) nameVisit() string {
	wrong := f.counterexample()
	if _, onMap := f.cellOf(wrong); onMap {
		return "Show it on the map"
	}
	if startAt(wrong, f.app.board()) != nil {
		return "Show it on a new board"
	}
	return ""
}

// arguments is a position's, by their names.
type arguments map[string]int64

// counterexample is nil unless the formula is refuted.
func (f *Formula) counterexample() arguments {
	if f.trial == nil || f.trial.verdict == nil || f.trial.verdict.Counterexample == nil {
		return nil
	}
	wrong := arguments{}
	for i, value := range f.trial.verdict.Counterexample.Position {
		wrong[f.trial.Arguments[i]] = value
	}
	return wrong
}

func (f *Formula) cellOf(position arguments) (cell analysis.Cell, onMap bool) {
	mapped, hasMap := f.app.board().(game.Mapped)
	if position == nil || !hasMap {
		return cell, false
	}
	differs := func(size game.Size) bool { return !isAxis(mapped, size.Name) && size.Value != position[size.Name] }
	slice := mapped.Slice()
	cell = slice.Cell(position[slice.Names[0]], position[slice.Names[1]])
	return cell, !slices.ContainsFunc(mapped.Sizes(), differs) && mapped.Diagram(f.app.bareView()).Cells().Contains(cell)
}

// startAt is a new game like the board's, or nil if there can be none with those arguments.
func startAt(position arguments, board game.Board) analysis.Position {
	resizable, ok := board.(game.Resizable)
	if position == nil || !ok {
		return nil
	}
	// The way there may be barred in one order, as where the rules keep n above m.
	start, sizes := board.Fresh(), resizable.Sizes()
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
