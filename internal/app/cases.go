package app

import (
	"fmt"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/words"
)

// Cases is what can be done to the list of the document on show.
type Cases struct {
	app     *App
	resized study.State // after the last Resize
}

// SetGame goes to a game's last used case, or starts one.
func (c *Cases) SetGame(g game.Game) {
	document := c.app.document()
	if index, found := document.Find(g); found {
		c.Select(index)
		return
	}
	start := blankOf(g)
	if document.OnBoard().ForStudents { // from a case that is not held in Practice, the puzzles could be exported
		c.app.Tabs.Open(c.app.Tabs.newStudy(study.NewList(start)))
		return
	}
	if document.IsBlank() && document.OnBoard().Source == exampleTitle {
		start = exampleOf(g)
	}
	c.app.tab().Place(study.NewList(start), isStandIn(document.OnBoard()))
	c.app.turned()
}

// Select puts a case on the board, and selects no other.
func (c *Cases) Select(index int) { c.reselect((*study.Tab).Select, index) }

// Toggle adds a case to the selection, or takes it out.
func (c *Cases) Toggle(index int) { c.reselect((*study.Tab).Toggle, index) }

// SelectTo selects the cases from the current one to another.
func (c *Cases) SelectTo(index int) {
	current := c.app.document().Current
	c.app.tab().SelectSpans(study.Span{From: min(current, index), To: max(current, index) + 1})
	c.app.refresh()
}

// SelectAll selects every case.
func (c *Cases) SelectAll() {
	c.app.tab().SelectSpans(c.app.document().Cases.Whole())
	c.app.refresh()
}

func (c *Cases) reselect(change func(*study.Tab, int), index int) {
	before := c.app.document().Current
	change(c.app.tab(), index)
	if c.app.document().Current == before {
		c.app.refresh()
	} else {
		c.app.turned()
	}
}

// Badge is a case's outcome at its start, for the side to move, and the outcome whose colour it has. Asking has it looked into.
// Where the judge answers with a sign, it is that, in the colour that its cell has on the map.
func (c *Cases) Badge(of study.Case) (text string, colour analysis.Outcome) {
	if of.Problem() == nil && !of.ForStudents && c.app.Modes.hintsShown() && !c.app.Modes.inCourse() {
		colour = c.app.tracker.Outcomes.Of(of.Tree.Start())
	}
	_, answersWithSign := games.ProblemOf(of.Tree.Start()).(judge.YesOrNo)
	if !answersWithSign || colour == analysis.Unknown {
		return words.Letter(colour), colour
	}
	text = map[analysis.Outcome]string{analysis.Win: "+", analysis.Loss: "–"}[colour]
	if c.app.settings.ForMover {
		return text, colour
	}
	return text, colour.Opposite()
}

// NewGame puts a starting position on the board, in the place of a blank case or else at the end.
func (c *Cases) NewGame(start analysis.Position) {
	title := c.app.current().Source
	if !c.app.current().IsBlank() || !strings.HasPrefix(title, newGameTitle) {
		title = unusedTitle(newGameTitle, c.hasTitle)
	}
	c.app.Modes.leave()
	c.app.tab().Place(study.NewList(study.NewCase(study.NewGame, title, start)), c.app.current().IsBlank())
	c.app.turned()
}

func (c *Cases) hasTitle(title string) bool {
	return c.app.document().Cases.Count(func(one study.Case) bool { return one.Name == title || one.Source == title }) > 0
}

// StartAgain starts a new game under the rules on the board.
func (c *Cases) StartAgain() { c.NewGame(games.Of(c.app.current().Tree.Start()).Fresh()) }

// Add adds a new game under the same rules. It takes the place of a first launch's example.
func (c *Cases) Add() {
	document := c.app.document()
	start := document.OnBoard().Tree.Start()
	fresh := games.Of(start).Fresh()
	if document.IsBlank() && isStandIn(document.OnBoard()) && fresh != start {
		c.NewGame(fresh)
		return
	}
	at := document.Current + 1
	if !document.IsStudy {
		at = document.Cases.FileAround(document.Current).To // so that no answer of a judge's file is shifted
	}
	c.insert(at, study.NewCase(study.NewGame, unusedTitle(newGameTitle, c.hasTitle), fresh))
}

// Duplicate puts a copy of the current case after it.
func (c *Cases) Duplicate() {
	double := c.app.current()
	double.Kind, double.Edited = study.NewGame, true
	if double.Name != "" {
		double.Name = fmt.Sprintf("%.*s", study.MaxName, double.Name+" (copy)")
	}
	c.insert(c.app.document().Current+1, double)
}

// insert adds a case. It owns its rules, except in a judge's file of many boards, where it is one more of them.
func (c *Cases) insert(at int, added study.Case) {
	document := c.app.document()
	_, manyToAFile := games.Of(added.Tree.Start()).(game.RuleSharer)
	if current := document.OnBoard(); manyToAFile && current.Kind == study.Opened && !document.IsStudy {
		added.Kind, added.Source, added.Edited = current.Kind, current.Source, true
	}
	c.app.tab().Insert(at, study.NewList(added))
	c.app.turned()
}

// Remove takes the selected cases off the list, unless they are all.
func (c *Cases) Remove() {
	c.app.tab().Remove()
	c.app.turned()
}

// Rename names the current case. With no name, it goes by its file or its board.
func (c *Cases) Rename(name string) error {
	name, err := tidy(name, study.MaxName)
	if renamed := c.app.current(); err == nil && name != renamed.Name {
		renamed.Name = name
		c.app.tab().Replace(renamed)
		c.app.changed()
	}
	return err
}

// Move moves the selected cases up (-1) or down (+1) the list.
func (c *Cases) Move(step int) {
	c.app.tab().Move(step)
	c.app.turned()
}

// Resize changes a size of the board, which starts its game anew. A shared one is a change of rules.
// It returns how many boards lost their moves.
func (c *Cases) Resize(size int, value int64) (cleared int, err error) {
	current := c.app.current()
	board, ok := games.Of(current.Tree.Start()).(game.Resizable)
	if !ok || board.Sizes()[size].Value == value {
		return 0, nil
	}
	start, err := board.Resized(size, value)
	if err != nil {
		return 0, err
	}
	tab := c.app.tab()
	if board.Sizes()[size].Shared {
		cleared = tab.SetRules(start)
	} else {
		cleared = c.restart(start)
	}
	c.resized = tab.State()
	c.app.turned()
	return cleared, nil
}

// restart gives the current case another start, and returns 1 if it lost any moves.
func (c *Cases) restart(start analysis.Position) (cleared int) {
	current := c.app.current()
	c.app.tab().Replace(current.Restarted(start))
	return study.NewList(current).Count(study.Case.LosesOnRestart)
}

// SetRules starts the selected cases anew, or all the boards of their judge's file, under the rules of a position.
// It returns how many lost their moves.
func (c *Cases) SetRules(rules analysis.Position) (cleared int) {
	cleared = c.app.tab().SetRules(rules)
	c.app.turned()
	return cleared
}

// RetractSize takes back Resize if that was the last change. While the user types "40", the "4" must leave no trace.
func (c *Cases) RetractSize() {
	c.app.tab().Retract(c.resized)
	c.app.turned()
}

// Undo takes back the last move, edit or change to the list.
func (c *Cases) Undo() { c.replay(c.app.tab().Undo) }

// Redo makes the last undone change again.
func (c *Cases) Redo() { c.replay(c.app.tab().Redo) }

func (c *Cases) replay(step func()) {
	start := c.app.current().Tree.Start()
	c.app.Cursor.keep(step)
	// A course knows its cases by their places, which may have changed.
	if c.app.Modes.current == Edit || !c.app.Modes.inCourse() && c.app.position() != nil && c.app.current().Tree.Start() == start {
		c.app.changed()
	} else {
		c.app.turned()
	}
}
