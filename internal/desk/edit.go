package desk

import (
	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/study"
)

// The titles of cases that come from no file.
const (
	newGameTitle  = "New game"
	practiceTitle = "Practice"
)

// Put places a mark on a tic-tac-toe cell, or empties it. It works only in Edit mode.
func (d *Desk) Put(cell analysis.Cell, mark study.Mark) {
	if d.mode != Edit || d.game != study.TicTacToe {
		return
	}
	if draft := d.Case().EditableDraft(); draft.At(cell) != mark {
		draft, d.cursor.cell = draft.Put(cell, mark)
		d.redraft(draft)
	}
}

// Toggle places a mark, or removes whichever is there.
func (d *Desk) Toggle(cell analysis.Cell, mark study.Mark) {
	if d.game == study.TicTacToe && d.Case().EditableDraft().At(cell) != study.Empty {
		mark = study.Empty
	}
	d.Put(cell, mark)
}

// ClearBoard removes all marks, and turns to Edit mode.
func (d *Desk) ClearBoard() {
	if d.game == study.TicTacToe {
		d.SetMode(Edit)
		d.redraft(d.Case().EditableDraft().Cleared())
	}
}

func (d *Desk) redraft(draft study.Draft) {
	d.study().Replace(d.Case().Redrafted(draft))
	d.changed()
}

// Rules gives the rules of the current tic-tac-toe case, and whether its board has walls.
func (d *Desk) Rules() (rules ttt.Rules, walled bool) {
	board := d.studies[study.TicTacToe].Current().Tree.Start().(ttt.Position)
	return board.Rules(), board.Walled()
}

// NewGame opens an empty tic-tac-toe board: an endless one, or one window with walls.
func (d *Desk) NewGame(rules ttt.Rules, walled bool) error {
	start, err := ttt.NewGame(rules)
	if walled {
		start, err = ttt.New(ttt.Setup{Rules: rules, Rows: rules.Rows, Cols: rules.Cols})
	}
	if err == nil {
		d.enter(Analyse)
		d.show(study.NewCase(newGameTitle, 0, start))
	}
	return err
}

// AddCase starts afresh in the game on the board: a new game under the same rules, or one more board of the same file.
func (d *Desk) AddCase() {
	board, ok := d.Case().Tree.Start().(piece.Position)
	if !ok {
		_ = d.NewGame(d.Rules()) // the rules come from a legal position
		return
	}
	start, _ := board.Place(analysis.Cell{Row: 1, Col: 1}) // every board has that cell
	added := study.Case{Source: d.Case().Source}.Restarted(start)
	if scratch(added) {
		added.Source = newGameTitle
	}
	d.study().Insert(d.study().Index()+1, added)
	d.turned()
}

// RemoveCase takes the current case off the list, unless it is the only one.
func (d *Desk) RemoveCase() {
	d.study().Remove()
	d.turned()
}
