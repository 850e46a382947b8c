package desk

import (
	"context"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/play"
)

// match is a game against the computer. Its moves go into the case's tree like any others.
type match struct {
	human    analysis.Side
	startPly int
	// due is the position in which the computer is to reply. Merely stepping to one of its turns does not make it move.
	due    analysis.Position
	hinted analysis.Position
	timer  *background.Slot
}

// Human is the side that the user plays against the computer.
func (d *Desk) Human() analysis.Side { return d.match.human }

// PlayAs starts a game against the computer from the position on the board, or after a finished one, from where that began.
func (d *Desk) PlayAs(side analysis.Side) {
	if d.Position() == nil {
		return
	}
	if d.mode == Play && d.Position().Result() != analysis.Unknown {
		d.GoToPly(d.match.startPly) // a rematch
	}
	d.enter(Play)
	d.match = match{human: side, startPly: d.Case().Tree.Ply(), timer: d.match.timer}
	d.Continue()
}

// Continue has the computer move, if it is its turn.
func (d *Desk) Continue() {
	d.match.due = d.Position()
	d.Resume()
}

// Waiting reports whether it is the computer's turn, but it will not move until Continue.
func (d *Desk) Waiting() bool {
	return d.computersTurn() && (d.match.due != d.Position() || d.Stopped() && !d.match.timer.Busy())
}

// Hint shows the best moves in this one position.
func (d *Desk) Hint() {
	d.match.hinted = d.Position()
	d.refresh()
}

// CanTakeBack reports whether the user has a move to take back.
func (d *Desk) CanTakeBack() bool { return d.mode == Play && d.takeBackPly() >= 0 }

// TakeBack returns to the user's previous turn.
func (d *Desk) TakeBack() {
	if ply := d.takeBackPly(); d.CanTakeBack() {
		d.GoToPly(ply)
	}
}

func (d *Desk) takeBackPly() int {
	tree := d.Case().Tree
	if tree.Position().Turn() == d.match.human {
		return tree.Ply() - 2
	}
	return tree.Ply() - 1
}

// FirstMistake is the ply that the user's first mistake of this game led to.
func (d *Desk) FirstMistake() (ply int, found bool) {
	tree := d.Case().Tree
	line := tree.Line()
	for ply := d.match.startPly + 1; ply <= tree.Ply(); ply++ {
		before := line[ply-1].Position
		if _, mistake := d.insight.reviewer.Mistake(before, line[ply].Position); mistake && before.Turn() == d.match.human {
			return ply, true
		}
	}
	return 0, false
}

// ShowFirstMistake ends the game and analyses the user's first mistake.
func (d *Desk) ShowFirstMistake() {
	if ply, found := d.FirstMistake(); found {
		d.enter(Analyse)
		d.GoToPly(ply)
	}
}

func (d *Desk) computersTurn() bool {
	position := d.Position()
	return d.mode == Play && position != nil && position.Result() == analysis.Unknown && position.Turn() != d.match.human
}

func (d *Desk) considerReply() {
	if !d.computersTurn() || d.match.due != d.Position() {
		d.match.timer.Stop()
		return
	}
	if d.match.timer.Busy() {
		return
	}
	reply, proved := play.Reply(d.insight.analyst.Best(), d.config.Random)
	if d.endless() {
		reply, proved = d.Position().Moves()[0], true
	}
	if !proved {
		return
	}
	delay := d.config.ReplyDelay
	d.match.timer.Start(func(ctx context.Context, _ background.Post) func() {
		background.Sleep(ctx, delay)
		return func() { d.reply(reply) }
	})
}

// reply amends the user's move, so that one undo takes back both.
func (d *Desk) reply(move analysis.Cell) {
	if tree, err := d.Case().Tree.Play(move); err == nil {
		d.study().Amend(d.Case().WithTree(tree))
	}
	d.match.due = nil
	d.changed()
}
