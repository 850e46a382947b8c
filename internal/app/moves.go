package app

import (
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/game"
)

// Moves plays moves on the board, and goes through those that were played.
type Moves struct {
	app *App
	// presses counts the requests for the best move that came before it was proved, in the position ahead.
	presses int
	ahead   analysis.Position
}

// Activate is a click on a cell, or Enter on it. It edits, plays or answers, as the mode has it.
func (m *Moves) Activate(cell analysis.Cell) {
	a := m.app
	switch {
	case a.Modes.current == Edit:
		a.Modes.Stroke(game.Click, cell)
		return
	case a.position() != nil && a.board().Endless():
		a.Cursor.shown, cell = false, a.position().Moves()[0]
	case a.Modes.guessing():
		a.Cursor.cell, a.Cursor.token, a.Cursor.shown = cell, analysis.Cell{}, true
	}
	m.Play(a.moveOnto(cell))
}

// ActivateChosen is Enter on whatever the cursor has chosen.
func (m *Moves) ActivateChosen() {
	if cursor := m.app.Cursor; cursor.onCell() {
		m.Activate(cursor.cell)
	} else if cursor.shown {
		m.Choose(cursor.token)
	}
}

// Choose is a click on a move that is not shown as a cell. Another may then take its place, so it does not stay chosen.
func (m *Moves) Choose(move analysis.Cell) {
	m.app.Cursor.Hide()
	m.Play(move)
}

// moveOnto is the move that a cell of the diagram stands for, if that is legal.
func (a *App) moveOnto(cell analysis.Cell) analysis.Cell {
	if board, places := a.board().(game.Placer); places {
		return board.MoveOnto(cell)
	}
	return cell
}

// Play plays moves, if all are legal and they are the user's to make. In an open puzzle, the first is an answer.
func (m *Moves) Play(moves ...analysis.Cell) { m.playFrom(m.app.onBoard().Tree, moves...) }

func (m *Moves) playFrom(tree study.Tree, moves ...analysis.Cell) {
	a := m.app
	after, err := tree.Play(moves...)
	if err != nil || len(moves) == 0 || a.position() == nil {
		return
	}
	if coach := a.Modes.coach; coach == nil || !coach.take(moves[0], after) {
		a.tab().SetTree(after)
		a.Modes.leave()
	}
	a.changed()
}

// PlayBetter takes back the mistake that was just played, and plays the best move in its place.
func (m *Moves) PlayBetter() {
	if better, made := m.app.mistake(); made {
		tree := m.app.onBoard().Tree
		m.app.Modes.leave()
		m.playFrom(tree.ToPly(tree.Ply()-1), better.Cell)
	}
}

// PlayBest plays the best move. In a game or a puzzle it gives nothing away, but lets a waiting computer move.
func (m *Moves) PlayBest() {
	if coach := m.app.Modes.coach; coach != nil && coach.hides() {
		m.app.Modes.Continue()
		return
	}
	m.ahead = m.app.position()
	m.presses++
	m.follow()
}

// follow keeps a quick run of presses from being lost. One that a long search would delay is dropped, as it would come as a surprise.
func (m *Moves) follow() {
	const patience = 300 * time.Millisecond
	analyst := m.app.tracker.Analyst
	best := analyst.Best()
	isLate := len(best) == 0 && (!analyst.Running || analyst.Progress.Elapsed > patience)
	isHidden := m.app.Modes.coach != nil && m.app.Modes.coach.hides()
	if m.ahead != m.app.position() || isLate || isHidden {
		m.presses = 0
	}
	if m.presses > 0 && len(best) > 0 {
		m.ahead, _ = m.ahead.Play(best[0].Cell) // a solver's move is legal
		m.presses--
		m.Play(best[0].Cell)
	}
}

// Go moves through the variations without changing them.
func (m *Moves) Go(where func(study.Tree) study.Tree) {
	c := m.app.onBoard()
	if !c.Tree.HasMoves() || m.app.Modes.guessing() {
		return
	}
	if p := m.app.Modes.puzzle(); p != nil && p.ownsBoard() {
		p.tree = where(c.Tree)
	} else {
		m.app.tab().Amend(c.WithTree(where(c.Tree)))
	}
	m.app.changed()
}

// GoToPly goes to a ply of the current line.
func (m *Moves) GoToPly(ply int) { m.Go(func(tree study.Tree) study.Tree { return tree.ToPly(ply) }) }

// Step goes some plies back or on.
func (m *Moves) Step(plies int) { m.GoToPly(m.app.onBoard().Tree.Ply() + plies) }

// Rework changes the variations, as study.Tree's Promote and Delete do.
func (m *Moves) Rework(change func(study.Tree) study.Tree) {
	if tree := m.app.onBoard().Tree; tree.Ply() > 0 && !m.app.Modes.guessing() {
		m.app.tab().SetTree(change(tree))
		m.app.changed()
	}
}

// explained is the move whose line is previewed, or the zero cell.
func (m *Moves) explained() analysis.Cell {
	a := m.app
	chosen, isLegal := a.tracker.Annotations().Find(a.Cursor.move())
	switch {
	case a.Modes.guessing():
		return a.Modes.puzzle().lastTry().Cell
	case a.Modes.current == Edit || !a.Modes.hintsShown() || a.board().Endless():
		return analysis.Cell{}
	case a.Cursor.shown && isLegal:
		return chosen.Cell
	default:
		refuted, _ := a.Refutation.moveOn(a.current())
		return refuted
	}
}
