// Package app is the window without its widgets: it takes the user's actions, applies them
// to the open documents, keeps the analysis following, and hands out a Snapshot of what to show.
//
// Everything here runs on the user interface's goroutine, and nothing here searches.
package app

import (
	"math/rand/v2"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/tracker"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

// Config connects an App to its surroundings.
type Config struct {
	Dispatch background.Dispatch
	Random   *rand.Rand
	// ReplyDelay holds the computer's move back, so that the user sees their own first.
	ReplyDelay time.Duration
	// TypingPause is how long typed rules must rest before they are tried.
	TypingPause time.Duration
	// OnChange is called when there is something new to show, and OnSave when there is something new to keep.
	OnChange func(Snapshot)
	OnSave   func(workspace.Workspace)
}

// App holds the parts that take the user's actions, and keeps the analysis and the window in step with them.
type App struct {
	Tabs       *Tabs
	Cases      *Cases
	Moves      *Moves
	Modes      *Modes
	Notes      *Notes
	Lesson     *Lesson
	Cursor     *Cursor
	Formula    *Formula
	Refutation *Refutation
	Rules      *Rules

	config   Config
	settings workspace.Settings
	tracker  *tracker.Tracker
	written  writtenTree
}

// New returns an App with a saved workspace open. Nothing is analysed until Start.
func New(saved workspace.Workspace, config Config) *App {
	a := &App{config: config, settings: saved.Settings}
	a.tracker = a.newTracker()
	a.Tabs = newTabs(a, saved.Documents, saved.Current)
	a.Cases, a.Moves, a.Notes, a.Cursor = &Cases{app: a}, &Moves{app: a}, &Notes{app: a}, &Cursor{app: a}
	a.Formula, a.Refutation = &Formula{app: a, slot: background.NewSlot(config.Dispatch)}, &Refutation{app: a}
	a.Modes = &Modes{app: a, work: background.NewSlot(config.Dispatch)}
	a.Lesson = &Lesson{app: a, check: background.NewSlot(config.Dispatch)}
	a.Rules = &Rules{app: a, slot: background.NewSlot(config.Dispatch), file: fileWatch{slot: background.NewSlot(config.Dispatch), onRead: a.refresh}}
	return a
}

func (a *App) newTracker() *tracker.Tracker {
	return tracker.New(game.Limits{MemoryMB: a.settings.MemoryMB}, a.config.Dispatch, a.refresh)
}

// Start begins the analysis and the calls of OnChange.
func (a *App) Start() { a.changed() }

// Close ends all background work.
func (a *App) Close() {
	a.tracker.Close()
	a.Modes.work.Stop()
	a.Lesson.check.Stop()
	a.Formula.end()
	a.Rules.slot.Stop()
	a.Rules.file.slot.Stop()
}

// Idle reports whether all background work has ended.
func (a *App) Idle() bool {
	return !a.tracker.Busy() && !a.Modes.work.Busy() && !a.Lesson.check.Busy() && !a.Formula.slot.Busy() && !a.Rules.slot.Busy()
}

// Solver is the solver behind the analysis, for other work that can use its table.
func (a *App) Solver() games.Solver { return a.tracker.Solver }

// Workspace is all that is to come back after a restart.
func (a *App) Workspace() workspace.Workspace {
	return workspace.Workspace{Settings: a.settings, Documents: a.Tabs.documents(), Current: a.Tabs.current}
}

// Configure changes the settings.
func (a *App) Configure(change func(*workspace.Settings)) {
	memory := a.settings.MemoryMB
	change(&a.settings)
	a.settings.Clamp()
	if a.settings.MemoryMB != memory {
		a.tracker.Close()
		*a.tracker = *a.newTracker() // in place, since a game or a puzzle may hold it
	}
	a.changed()
}

// SetWindowSize keeps the size for the next run. Unlike Configure it shows nothing, so a layout may call it.
func (a *App) SetWindowSize(width, height float32) {
	if width != a.settings.Width || height != a.settings.Height {
		a.settings.Width, a.settings.Height = width, height
		a.save()
	}
}

// ToggleSearch stops a search that is under way, and keeps what is proved, or resumes one that was stopped.
func (a *App) ToggleSearch() {
	if a.tracker.Stopped {
		a.tracker.Resume()
	} else if a.searching() {
		a.tracker.Stop()
		if a.Modes.seekingPuzzle() {
			a.Modes.leave()
		}
	}
	a.refresh()
}

func (a *App) searching() bool { return a.tracker.Searching() || a.Modes.seekingPuzzle() }

func (a *App) tab() *study.Tab { return a.Tabs.open[a.Tabs.current] }

func (a *App) document() study.Document { return a.tab().Document() }

func (a *App) current() study.Case { return a.tab().Current() }

// onBoard is the current case as it is shown: with the moves of a puzzle, which are no part of its document.
func (a *App) onBoard() study.Case {
	if p := a.Modes.puzzle(); p != nil && p.ownsBoard() {
		return a.current().WithTree(p.tree)
	}
	return a.current()
}

func (a *App) board() game.Board { return a.onBoard().Board() }

// position is the position on the board, or nil while that is illegal.
func (a *App) position() analysis.Position {
	if c := a.onBoard(); c.Problem() == nil {
		return c.Tree.Position()
	}
	return nil
}

// turned follows a change of case, which ends any game or puzzle.
func (a *App) turned() {
	if a.Modes.current != Edit {
		a.Modes.leave()
	}
	a.Cursor.shown = false
	a.changed()
}

// changed follows any change to the documents.
func (a *App) changed() {
	a.save()
	a.refresh()
}

func (a *App) save() { a.config.OnSave(a.Workspace()) }

// refresh brings the background work in line with the board, and has the window redrawn.
func (a *App) refresh() {
	a.Modes.holdStudents()
	a.Rules.follow(a.tab())
	a.tracker.Follow(a.position(), a.onBoard().Tree, a.Moves.explained())
	if a.Modes.coach != nil {
		a.Modes.coach.follow()
	}
	a.Moves.follow()
	a.Formula.follow()
	a.config.OnChange(a.snapshot())
}
