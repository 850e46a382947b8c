package app

import (
	"context"
	"math/rand/v2"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/game"
)

// Mode is what a click on the board does.
type Mode int

// The modes, in the order that they are offered.
const (
	Analyse  Mode = iota // plays a move for either side
	Edit                 // changes the position
	Play                 // plays against the computer
	Practice             // answers a puzzle
)

// coach is Play or Practice, which hold back what is known. One is made on entering the mode, and dropped on leaving it.
type coach interface {
	// take is given the user's legal moves, as the first one and the tree after the last. It returns false to hand them to Analyse.
	take(first analysis.Cell, after study.Tree) bool
	// hides reports whether the values are held back, and reveal gives a hint or the answer.
	hides() bool
	reveal()
	// follow is called after any change, and describe once the rest of a snapshot is made.
	follow()
	describe(*Snapshot)
}

// Modes enters and leaves the modes, and gives each the user's actions. The modes themselves know nothing of the app.
type Modes struct {
	app     *App
	current Mode
	coach   coach  // nil in Analyse and Edit
	editor  editor // in use in Edit
	// work is the computer's reply or the search for a puzzle.
	work *background.Slot
	// lastCourse keeps its results for students, who come straight back to it.
	lastCourse *course
}

// set is the one way to change the mode, so that the work of one never lands in another.
func (m *Modes) set(mode Mode, next coach) {
	if m.current == Edit && mode != Edit {
		m.editor.recentre()
	}
	m.work.Stop()
	m.current, m.coach, m.editor = mode, next, editor{tab: m.app.tab()}
}

func (m *Modes) leave() { m.set(Analyse, nil) }

func (m *Modes) start(mode Mode, next coach) {
	m.set(mode, next)
	m.app.Cursor.shown = false
	m.app.changed()
}

// Enter turns to a mode. In Play the user has the side to move. Practice poses the cases of a study, or else random puzzles.
func (m *Modes) Enter(mode Mode) {
	switch document := m.app.document(); {
	case mode == Play:
		m.PlayAs(document.OnBoard().Tree.Position().Turn())
	case mode != Practice:
		m.start(mode, nil)
	case !document.IsStudy || document.IsBlank() || !m.PractiseStudy():
		m.PractiseRandom()
	}
}

// ToggleHints hides the values or shows them again. In a game it gives a hint, and in a puzzle the answer.
func (m *Modes) ToggleHints() {
	if m.coach == nil {
		m.app.Configure(func(s *workspace.Settings) { s.HideHints = !s.HideHints })
		return
	}
	if m.guessing() {
		m.app.Cursor.shown = false // or the preview of a wrong move would cover the answer
	}
	m.coach.reveal()
	m.app.refresh()
}

func (m *Modes) hintsShown() bool {
	if m.coach == nil {
		return !m.app.settings.HideHints
	}
	return !m.coach.hides()
}

// Stroke edits the position, if the mode is Edit.
func (m *Modes) Stroke(stroke game.Stroke, cell analysis.Cell) {
	if m.current == Edit && m.editor.can(stroke, cell) {
		m.app.Cursor.cell = cell
		m.app.Cursor.keep(func() { m.editor.apply(stroke, cell) })
		m.app.changed()
	}
}

// Clear turns to Edit, and empties the board.
func (m *Modes) Clear() {
	m.Enter(Edit)
	m.Stroke(game.Clear, analysis.Cell{})
}

// Recentre puts the marks in the middle of the grid, with room around them.
func (m *Modes) Recentre() {
	if m.current == Edit {
		m.editor.recentre()
		m.app.changed()
	}
}

// PlayAs starts a game from the position on the board, or after a finished one, from where that began.
func (m *Modes) PlayAs(side analysis.Side) {
	a := m.app
	if a.position() == nil {
		return
	}
	if last, playing := m.coach.(*match); playing && a.position().Result() != analysis.Unknown {
		a.tab().GoToPly(last.startPly)
	}
	computer := opponent{tracker: a.tracker, horizon: &a.settings.Horizon, random: a.config.Random, delay: a.config.ReplyDelay}
	playing := &match{tab: a.tab(), human: side, computer: computer, reply: m.work, onReply: a.changed, startPly: a.current().Tree.Ply()}
	playing.resume()
	m.start(Play, playing)
}

func (m *Modes) inMatch(act func(*match)) {
	if playing, ok := m.coach.(*match); ok {
		act(playing)
		m.app.changed()
	}
}

// Continue has the computer move, if it is its turn.
func (m *Modes) Continue() { m.inMatch((*match).resume) }

// Pause keeps the computer from moving until Continue.
func (m *Modes) Pause() { m.inMatch(func(playing *match) { playing.due = nil }) }

// TakeBack returns to the user's previous turn.
func (m *Modes) TakeBack() { m.inMatch((*match).takeBack) }

// ShowFirstMistake ends the game and analyses the user's first mistake.
func (m *Modes) ShowFirstMistake() {
	m.inMatch(func(playing *match) {
		if ply, found := playing.firstMistake(); found {
			m.leave()
			m.app.tab().GoToPly(ply)
		}
	})
}

func (m *Modes) newPuzzle() puzzle {
	a := m.app
	return puzzle{tab: a.tab(), tracker: a.tracker, reply: m.work, delay: a.config.ReplyDelay, onMoved: a.refresh}
}

// puzzle is the one on the board, or nil.
func (m *Modes) puzzle() *puzzle {
	switch coach := m.coach.(type) {
	case *course:
		return &coach.puzzle
	case *randomPuzzle:
		return &coach.puzzle
	}
	return nil
}

// holdStudents poses a case that is for students, whatever has brought it to the board or tried to leave Practice.
func (m *Modes) holdStudents() {
	if cases, inCourse := m.coach.(*course); inCourse {
		m.lastCourse = cases
		return
	}
	if c := m.app.current(); !c.ForStudents || !c.IsPuzzle() {
		return
	}
	if fresh := newCourse(m.newPuzzle()); !fresh.sameAs(m.lastCourse) {
		m.lastCourse = fresh
	}
	m.set(Practice, m.lastCourse)
	m.lastCourse.turnToCurrent()
}

// PractiseStudy poses the cases of the document in order, and reports whether any has a move to find.
func (m *Modes) PractiseStudy() bool {
	cases := newCourse(m.newPuzzle())
	if cases != nil {
		cases.pose(0)
		m.start(Practice, cases)
	}
	return cases != nil
}

// PractiseRandom finds a puzzle under the rules on the board. It turns to the puzzles' tab first, since a
// dialog about another tab may be open by the time that one is found.
func (m *Modes) PractiseRandom() {
	a := m.app
	random := &randomPuzzle{puzzle: m.newPuzzle()}
	m.set(Practice, random)
	solver, like := a.Solver(), a.current().Tree.Start()
	pose := func(position analysis.Position) { a.Tabs.showApart(study.NewCase(study.Puzzle, "Practice", position)) }
	if a.document().IsStudy || a.document().Cases.At(0).Kind != study.Puzzle {
		pose(like)
	}
	dice := rand.New(rand.NewPCG(a.config.Random.Uint64(), 0)) // its own, for its own goroutine
	m.work.Start(func(ctx context.Context, _ background.Post) func() {
		found, err := findPuzzle(ctx, solver, like, dice)
		return func() {
			random.posed, random.err = err == nil, err
			if random.posed {
				pose(found)
				random.tab = a.tab()
				random.begin()
			}
			m.start(Practice, random)
		}
	})
	a.changed()
}

// NextPuzzle goes on to another.
func (m *Modes) NextPuzzle() {
	if m.inCourse() {
		m.withCourse((*course).next)
	} else {
		m.PractiseRandom()
	}
}

// RetryMissed poses again the puzzles of a study that were not solved at the first try.
func (m *Modes) RetryMissed() { m.withCourse((*course).retryMissed) }

// Repose turns to one of a study's puzzles, by its place among the results.
func (m *Modes) Repose(index int) { m.withCourse(func(cases *course) { cases.pose(index) }) }

func (m *Modes) withCourse(act func(*course)) {
	if cases, inCourse := m.coach.(*course); inCourse {
		act(cases)
		m.start(Practice, cases)
	}
}

// guessing reports whether a puzzle is open, so that the case's moves and notes must stay hidden.
func (m *Modes) guessing() bool { return m.current == Practice && m.coach.hides() }

func (m *Modes) inCourse() bool {
	_, inCourse := m.coach.(*course)
	return inCourse
}

func (m *Modes) seekingPuzzle() bool {
	random, isRandom := m.coach.(*randomPuzzle)
	return isRandom && !random.posed && m.work.Busy()
}
