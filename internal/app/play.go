package app

import (
	"context"
	"fmt"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/words"
)

// match is a game against the computer. Its moves go into the tab's current case like any others.
type match struct {
	tab      *study.Tab
	human    analysis.Side
	computer opponent
	reply    *background.Slot
	onReply  func()

	startPly int
	moved    study.State // after the user's last move
	// due is the position in which the computer is to reply. Merely stepping to one of its turns does not make it move.
	due    analysis.Position
	hinted analysis.Position
}

// Match is the state of a game against the computer.
type Match struct {
	Human analysis.Side
	// Waiting is set when it is the computer's turn, but it will not move until Continue.
	CanTakeBack, CanHint, Waiting, HasMistake bool
	// CanPlayAgain is set once the game is over, if PlayAs would go back to where it began.
	CanPlayAgain bool
}

func (m *match) tree() study.Tree { return m.tab.Current().Tree }

func (m *match) resume() {
	m.due = m.tree().Position()
	m.computer.tracker.Resume()
}

func (m *match) takeBack() {
	if ply := m.previousTurn(); ply >= 0 {
		m.tab.GoToPly(ply)
	}
}

func (m *match) previousTurn() int {
	if m.tree().Position().Turn() == m.human {
		return m.tree().Ply() - 2
	}
	return m.tree().Ply() - 1
}

// firstMistake is the ply that the user's first mistake of this game led to.
func (m *match) firstMistake() (ply int, found bool) {
	line := m.tree().Line()
	for ply := m.startPly + 1; ply <= m.tree().Ply(); ply++ {
		before := line[ply-1].Position
		if _, mistake := m.computer.tracker.Reviewer.Mistake(before, line[ply].Position); mistake && before.Turn() == m.human {
			return ply, true
		}
	}
	return 0, false
}

func (m *match) computersTurn() bool {
	position := m.tree().Position()
	return position.Result() == analysis.Unknown && position.Turn() != m.human
}

func (m *match) take(_ analysis.Cell, after study.Tree) bool {
	if !m.computersTurn() {
		m.startPly, m.due = min(m.startPly, m.tree().Ply()), after.Position()
		m.tab.SetTree(after)
		m.moved = m.tab.State()
	}
	return true
}

func (*match) hides() bool { return true }

func (m *match) reveal() { m.hinted = m.tree().Position() }

// follow has the computer reply, once it can.
func (m *match) follow() {
	if !m.computersTurn() || m.due != m.tree().Position() {
		m.reply.Stop()
		return
	}
	if m.reply.Busy() {
		return
	}
	choose := m.computer.chooser(m.due)
	if choose == nil {
		return
	}
	due := time.After(m.computer.delay)
	m.reply.Start(func(ctx context.Context, _ background.Post) func() {
		reply := choose(ctx)
		select {
		case <-due:
		case <-ctx.Done():
		}
		return func() {
			if tree, err := m.tree().Play(reply); err == nil {
				m.tab.Extend(m.moved, tree)
			}
			m.due = nil
			m.onReply()
		}
	})
}

func (m *match) describe(s *Snapshot) {
	over := s.Position.Result() != analysis.Unknown
	_, erred := m.firstMistake()
	s.HintAction, s.ListsMoves = "Give a hint", false
	s.Match = Match{
		Human: m.human, CanTakeBack: m.previousTurn() >= 0, CanHint: !over && !m.computersTurn(), HasMistake: over && erred,
		CanPlayAgain: over && m.tree().Ply() > m.startPly,
		Waiting:      m.computersTurn() && (m.due != s.Position || s.Search.Stopped && !m.reply.Busy()),
	}
	if m.hinted == s.Position {
		best := m.computer.tracker.Analyst.Best()
		s.view.Moves, s.view.Best = best, best
	}
	if m.computersTurn() && !s.Remark.Explains {
		s.Remark.Text = ""
	}
	switch {
	case over:
		s.Summary = m.verdict(s)
	case s.Match.Waiting:
		s.Summary = Summary{Headline: "The computer's turn", Detail: "Continue lets it move from here."}
	case m.computersTurn() && s.Settings.Horizon == 0:
		s.Summary = Summary{Headline: "The computer is thinking", Detail: "It must prove its move best first. A weaker opponent moves at once."}
	case m.computersTurn():
		s.Summary = Summary{Headline: "The computer is thinking", Detail: m.computer.strength()}
	case m.hinted == s.Position && len(s.view.Best) == 0:
		s.Summary = Summary{Headline: "Your move", Detail: "There is no hint until a move is proved best."}
	default:
		s.Summary = Summary{Headline: "Your move", Detail: m.computer.strength()}
	}
}

// verdict sums up a game that is over.
func (m *match) verdict(s *Snapshot) Summary {
	summary := Summary{Headline: s.Summary.Headline, Detail: "You made no mistake."}
	if m.tree().Ply() <= m.startPly {
		summary.Detail = "Step back or start a new game to play."
		return summary
	}
	winner, decided := analysis.Winner(s.Position)
	if decided && winner == m.human {
		summary.Headline = "You won"
	} else if decided {
		summary = Summary{Headline: "You lost", Detail: "You made no mistake: it was lost from the start."}
	}
	if mistake, erred := m.firstMistake(); erred {
		line := m.tree().Line()
		summary.Detail = fmt.Sprintf("Your first mistake was %s.", words.Mark(games.MoveName(line[mistake-1].Position, line[mistake].Move)))
	} else if s.Search.Running || s.Search.Stopped {
		summary.Detail = "Your moves are not all reviewed yet."
	}
	return summary
}
