package app

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/tracker"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/words"
)

// maxAnswers is the most moves that a puzzle asks for, so that a huge board or an endless draw ends soon.
const maxAnswers = 4

// puzzle has the user find right moves from the start of a tab's current case, against the best defence, until the outcome is plain.
type puzzle struct {
	tab     *study.Tab
	tracker *tracker.Tracker
	reply   *background.Slot
	delay   time.Duration
	onMoved func()
	run
}

// run is one go at a puzzle.
type run struct {
	// tree stands in for the case's own while the tab is in the state begun, so that answering changes nothing in it.
	tree  study.Tree
	begun study.State
	tries []analysis.Cell // in the position on the board
	// outcome is what the right moves so far have kept.
	outcome               analysis.Outcome
	erred, solved, gaveUp bool
	end                   analysis.Position // where it was solved
}

// Puzzle is the state of Practice.
type Puzzle struct {
	// Progress counts the puzzles of a study and those solved, and Next names what NextPuzzle does.
	Progress, Next string
	// Results is set at the end of a study, and Missed counts those that RetryMissed would pose.
	Results []Result
	Missed  int
}

func (p *puzzle) begin() {
	p.reply.Stop()
	p.tab.GoToPly(0)
	p.run = run{tree: p.tab.Current().Tree, begun: p.tab.State()}
}

func (p *puzzle) ownsBoard() bool { return p.tab.State() == p.begun }

func (p *puzzle) computersTurn() bool { return p.tree.Ply()%2 == 1 }

func (p *puzzle) try(cell analysis.Cell) {
	if _, listed := p.tracker.Annotations().Find(cell); listed && !p.computersTurn() {
		// A try that is withdrawn before it is judged still counts against the first.
		p.erred = p.erred || len(p.tries) > 0 && p.lastTry().Cell != cell
		p.tries = append(p.tries, cell)
	}
}

// lastTry is the zero move before the first.
func (p *puzzle) lastTry() (move analysis.Move) {
	if len(p.tries) > 0 {
		move, _ = p.tracker.Annotations().Find(p.tries[len(p.tries)-1])
	}
	return move
}

// judge tells whether the last try is right. That may not be known yet.
func (p *puzzle) judge() (right, known bool) {
	move, best := p.lastTry(), p.tracker.Annotations().Value()
	known = min(move.Outcome, best.Outcome) != analysis.Unknown
	if best.Outcome == analysis.Loss && move.Outcome == analysis.Loss {
		if p.losesAnyhow() {
			return true, true
		}
		known = move.Settled() && best.Plies > 0 && !p.tracker.Searching() && !p.tracker.Stopped
	}
	return study.IsRight(move, best), known
}

// losesAnyhow reports whether every move loses, and none can be known to hold out longer.
func (p *puzzle) losesAnyhow() bool {
	return errors.Is(p.tracker.Analyst.Progress.Err, analysis.ErrOutOfReach) && p.tracker.Annotations().Value() == analysis.Value{Outcome: analysis.Loss}
}

func (p *puzzle) hides() bool { return !p.gaveUp && !p.solved }

func (p *puzzle) reveal() {
	p.reply.Stop()
	p.gaveUp = !p.solved
}

func (p *puzzle) follow() {
	switch right, known := p.judge(); {
	case !p.hides():
	case !p.ownsBoard(): // the case was changed under it
		p.begin()
		p.onMoved()
	case p.isPlain():
		p.solved, p.end = true, p.tree.Position()
		p.onMoved()
	case p.computersTurn():
		p.defend()
	case known && right:
		p.outcome = p.lastTry().Outcome
		p.play(p.lastTry().Cell)
	case known:
		p.erred = true
	}
}

// isPlain reports whether the moves so far have left nothing to ask.
func (p *puzzle) isPlain() bool {
	switch analyst := p.tracker.Analyst; {
	case p.tree.Ply() == 0:
		return false
	case p.tree.Position().Result() != analysis.Unknown, p.outcome == analysis.Loss, p.tree.Ply() >= 2*maxAnswers-1:
		return true
	case p.computersTurn():
		return !analyst.Running && len(analyst.Best()) == 0 // the search for a defence has given up
	default:
		return study.AllAreRight(p.tracker.Annotations())
	}
}

// defend has the computer reply, once a move is proved best. Of several, it prefers the author's, and then a natural one.
func (p *puzzle) defend() {
	best := p.tracker.Analyst.Best()
	if len(best) == 0 || p.reply.Busy() {
		return
	}
	var preferred []analysis.Cell
	for _, node := range p.tree.FromHere().Root().Children {
		preferred = append(preferred, node.Move)
	}
	if board, ranks := games.Of(p.tree.Position()).(game.MoveRanker); ranks {
		preferred = append(preferred, board.NaturalMoves()...)
	}
	preferred = slices.DeleteFunc(preferred, func(cell analysis.Cell) bool {
		return !slices.ContainsFunc(best, func(move analysis.Move) bool { return move.Cell == cell })
	})
	defence := append(preferred, best[0].Cell)[0]
	p.reply.After(p.delay, func() { p.play(defence) })
}

func (p *puzzle) play(move analysis.Cell) {
	p.tree, _ = p.tree.Play(move) // a solver's move is legal
	p.tries = nil
	p.onMoved()
}

func (p *puzzle) describe(s *Snapshot) {
	s.HintAction, s.ListsMoves = "Show the answer", s.Hints && len(s.Moves) > 0
	switch {
	case s.Position == nil:
	case p.solved && s.Position == p.end:
		s.Summary = Summary{Headline: "Solved", Detail: p.ending(s)}
	case p.hides() && p.computersTurn():
		s.Summary = Summary{Headline: "Correct: " + p.moveName(p.tree.Ply()), Detail: "The computer is finding the best defence."}
	case p.hides():
		p.describeTask(s)
	}
}

// moveName is that of the move which led to a ply.
func (p *puzzle) moveName(ply int) string {
	line := p.tree.Line()
	return words.Mark(games.MoveName(line[ply-1].Position, line[ply].Move))
}

// ending says why no more is asked.
func (p *puzzle) ending(s *Snapshot) string {
	switch {
	case p.end.Result() != analysis.Unknown:
		return s.Summary.Headline + "."
	case p.outcome == analysis.Loss:
		return "Nothing saves it. " + s.Summary.Headline + "."
	default:
		return fmt.Sprintf("The %v is plain from here. %s.", p.outcome, s.Summary.Headline)
	}
}

func (p *puzzle) describeTask(s *Snapshot) {
	annotations := p.tracker.Annotations()
	tasks := map[analysis.Outcome]string{analysis.Win: "%s to move and win", analysis.Draw: "%s to move and draw", analysis.Loss: "%s to move and hold out longest"}
	if s.Case.Question != "" || p.losesAnyhow() { // a question may ask who wins
		clear(tasks)
	}
	s.Summary = Summary{Headline: fmt.Sprintf(cmp.Or(tasks[annotations.Value().Outcome], "%s to move"), s.Position.Player(s.Position.Turn()))}
	if ply := p.tree.Ply(); ply > 0 {
		s.Summary.Detail = fmt.Sprintf("%s is right. The reply is %s. Go on.", p.moveName(ply-1), p.moveName(ply))
	}
	s.view.Moves = slices.DeleteFunc(slices.Clone(annotations.Moves), func(move analysis.Move) bool { return !slices.Contains(p.tries, move.Cell) })
	move := p.lastTry()
	name := words.Mark(games.MoveName(s.Position, move.Cell))
	switch _, known := p.judge(); {
	case len(p.tries) == 0:
	case known:
		tried, _ := p.tree.Play(move.Cell) // it is listed
		s.Summary.Warning = strings.TrimSpace(fmt.Sprintf("%s %s. Try again.\n%s", name, words.Fate(move.Value), words.MarkCells(tried.Note().Comment)))
	case s.Search.Running:
		s.Summary.Detail = fmt.Sprintf("Checking %s…", name)
	default:
		s.Summary.Detail = fmt.Sprintf("%s cannot be judged, as the search did not finish.", name)
	}
}
