package app

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/tracker"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/words"
)

// Snapshot is all that the window shows at one moment. Values that the mode hides are only in Search.
type Snapshot struct {
	Settings workspace.Settings
	Game     game.Game
	Mode     Mode
	// Tabs is the open documents, and Tab the place of the one on show.
	Tabs []study.Document
	Tab  int
	study.Document
	Selected study.Spans
	Case     study.Case

	// Position is nil while the board is illegal.
	Position analysis.Position
	Diagram  draw.Diagram
	Rules    string
	// Tiles is the moves that the diagram does not show as cells, if there are any. It may be the diagram itself.
	Tiles  draw.Paged
	Fields []Field
	// Editor is set if the rules are a text.
	Editor *Editor
	// RulesSaved counts the times that rules on the board have been saved, here or in another editor.
	RulesSaved int
	// Cursor is the chosen cell, and Chosen the chosen move, if that is legal.
	Cursor  *analysis.Cell
	Chosen  analysis.Cell
	Summary Summary
	Remark  Remark
	Judge   JudgeText
	History History
	Search  Search
	Match   Match  // only in Play
	Puzzle  Puzzle // only in Practice
	Formula FormulaResult
	// Map is set if every cell has a value.
	Map game.Mapped

	// Hints tells whether values are on show. HintAction names what ToggleHints does, unless that is to hide or show them.
	Hints      bool
	HintAction string
	// Moves is best first or, with hints hidden, bare and in reading order.
	Moves      []analysis.Move
	ListsMoves bool
	// Outcome is the position's, which may be proved long before its moves are.
	Outcome  analysis.Outcome
	BestLine tracker.Line

	CanUndo, CanRedo, CanClear, CanRecentre bool
	CanRemove, CanMoveUp, CanMoveDown       bool

	view game.View
}

// Summary is the state of the board in words.
type Summary struct {
	Headline, Detail string
	// Question is the case's, and Explanation its author's answer once a puzzle is over.
	Question, Explanation string
	// Warning is a mistake, a wrong answer, or what makes the position illegal.
	Warning string
	// Better names the move that PlayBetter would play, if there is one.
	Better string
}

// Remark is the line under the board: why the chosen move has its value, or else what the user can do.
type Remark struct {
	Text     string
	Explains bool
}

// Search tells how far the search has come.
type Search struct {
	analysis.Progress
	Text             string
	Running, Stopped bool
}

// Caption names the document and the place in it, with a star if closing it would lose work.
func (s Snapshot) Caption() string {
	caption := s.Name()
	if s.Cases.Len() > 1 {
		caption = words.Format("%s (%d of %d)", caption, s.Current+1, s.Cases.Len())
	}
	if s.Unsaved {
		caption += " *"
	}
	return caption
}

// Still is the diagram without the cursor, for a file.
func (s Snapshot) Still() draw.Diagram {
	s.view.HasCursor, s.view.Chosen = false, analysis.Cell{}
	return games.Of(s.Case.Tree.Position()).Diagram(s.view)
}

func (a *App) snapshot() Snapshot {
	open, board := a.tab(), a.board()
	s := Snapshot{
		Settings: a.settings, Game: board.Game(), Mode: a.Modes.current,
		Tabs: a.Tabs.documents(), Tab: a.Tabs.current, Document: open.Document(), Selected: open.Selected(), Case: a.onBoard(),
		Position: a.position(), Rules: games.Of(open.Current().Tree.Start()).RulesName(), Hints: a.Modes.hintsShown(), Moves: a.moves(), ListsMoves: true,
		Summary: a.summary(), Judge: a.judgeText(), History: a.history(), view: a.bareView(),
		CanUndo: open.CanUndo(), CanRedo: open.CanRedo(), CanClear: (&editor{tab: open}).can(game.Clear, analysis.Cell{}),
		CanRemove: open.CanRemove(), CanMoveUp: open.CanMove(-1), CanMoveDown: open.CanMove(+1),
	}
	s.Fields, s.Chosen = a.Cases.fields(), a.Cursor.move()
	s.view.Chosen = s.Chosen
	if a.Cursor.onCell() {
		s.Cursor = new(a.Cursor.cell)
	}
	if s.Hints && s.Position != nil {
		s.view.Moves, s.view.Best, s.view.Preview = s.Moves, a.tracker.Annotations().Best(), a.tracker.Preview.Line.Cells
		s.BestLine, s.Outcome = a.tracker.BestLine.Line, a.tracker.Analyst.Value().Outcome
	}
	s.view.Hints, s.view.Arrows = s.Hints, a.Notes.arrows()
	s.Map, _ = board.(game.Mapped)
	a.Formula.describe(&s)
	s.Remark = a.remark(s.view)
	s.Search = a.search() // now that the charts are asked for
	switch s.Mode {
	case Analyse:
		a.Refutation.describe(&s)
	case Edit:
		a.Modes.editor.describe(&s)
	case Play, Practice:
		a.Modes.coach.describe(&s)
	}
	a.Rules.describe(&s)
	if s.Puzzle.Results == nil && (s.Case.Tree.Ply() == 0 || a.Modes.guessing()) { // it is about the start
		s.Summary.Question = s.Case.Question
	}
	s.Diagram = board.Diagram(s.view)
	if placer, places := board.(game.Placer); places {
		s.Tiles = placer.Tiles(s.view)
	}
	return s
}

// bareView shows no values.
func (a *App) bareView() game.View {
	c := a.onBoard()
	view := game.View{Start: c.Tree.Start(), Draft: c.Draft, Editing: a.Modes.current == Edit, Layer: a.settings.Layer}
	view.FromGoal, view.Look = a.settings.FromGoal, a.tracker.Charts.Look
	view.ForMover = a.settings.ForMover && !a.Modes.guessing() // an answer that loses is marked as a loss
	view.Cursor, view.HasCursor = a.Cursor.cell, a.Cursor.onCell()
	view.Wrap = a.settings.Wrap
	if line, ply := c.Tree.Line(), c.Tree.Ply(); ply > 0 {
		view.Previous, view.LastMove = line[ply-1].Position, line[ply].Move
	}
	return view
}

func (a *App) moves() []analysis.Move {
	if position := a.position(); position != nil && !a.Modes.hintsShown() {
		return analysis.Unsolved(position).Moves
	}
	return a.tracker.Annotations().Moves
}

func (a *App) summary() Summary {
	if err := a.current().Problem(); err != nil {
		return Summary{Headline: "Not a legal position", Warning: words.Sentence(err.Error()) + ".", Detail: "Analysis waits until it is mended."}
	}
	annotations, tree := a.tracker.Annotations(), a.onBoard().Tree
	if !a.Modes.hintsShown() && len(annotations.Moves) > 0 {
		return Summary{Headline: words.Turn(annotations.Position), Detail: "Hints are hidden. H shows them."}
	}
	waiting := words.Sentence(a.moveNoun()) + "s fill in as they are proved."
	if a.tracker.Stopped {
		waiting = "Resume to prove the other " + a.moveNoun() + "s."
	}
	detail, voice := a.board().Detail, words.OwnVoice()
	if board, mapped := a.board().(game.Mapped); mapped && a.settings.ForMover {
		detail, voice = board.DetailForMover, words.NextVoice()
	}
	summary := Summary{Headline: games.Headline(annotations.Position, a.tracker.Analyst.Value()), Detail: cmp.Or(detail(annotations), waiting)}
	if err := a.tracker.Analyst.Progress.Err; err != nil && annotations.Value().Outcome == analysis.Unknown {
		summary.Detail = sentenceOn(err)
	}
	if better, made := a.mistake(); made {
		reached := a.tracker.Reviewer.Outcome(tree.Position()).Opposite()
		before := games.Of(tree.Line()[tree.Ply()-1].Position)
		summary.Better = before.MoveName(better.Cell)
		summary.Warning = voice.Mistake(before.MoveName(tree.Line()[tree.Ply()].Move), reached, summary.Better, better.Value)
	}
	return summary
}

func (a *App) remark(view game.View) Remark {
	line := a.tracker.Preview.Line
	board, mapped := a.board().(game.Mapped)
	if len(line.Cells) > 0 && mapped && view.ForMover {
		line.Sentence = board.ExplainForMover(line.Move)
	}
	switch text, describes := a.board().Remark(view); {
	case len(line.Cells) > 0 && view.FromGoal && mapped && board.Slice().Descends():
		n, m := board.Slice().Arguments(line.Move.Cell)
		return Remark{Text: words.Format("%s It leaves n = %d, m = %d.", line.Sentence, n, m), Explains: true}
	case len(line.Cells) > 0:
		return Remark{Text: line.Sentence, Explains: true}
	case describes || view.Editing:
		return Remark{Text: text, Explains: describes}
	case a.position() == nil:
		return Remark{Text: "Turn to Edit to mend the position."}
	case a.position().Result() != analysis.Unknown:
		return Remark{Text: "The game is over."}
	default:
		return Remark{Text: text}
	}
}

// moveNoun is what the board shows a move as.
func (a *App) moveNoun() string {
	if _, places := a.board().(game.Placer); places {
		return "move"
	}
	return "cell"
}

func (a *App) search() Search {
	s := Search{Progress: a.tracker.Analyst.Progress, Running: a.searching(), Stopped: a.tracker.Stopped}
	parts := []string{words.Plural(len(s.Moves), "%[2]d of %[1]d %[3]s solved", "%[2]d of %[1]d %[3]ss solved", s.Solved(), a.moveNoun())}
	if seconds := s.Elapsed.Seconds(); s.Elapsed >= 100*time.Millisecond {
		if rate := float64(s.Nodes) / seconds / 1e6; rate >= 0.05 {
			parts = append(parts, fmt.Sprintf("%.1f M nodes/s", rate))
		}
		parts = append(parts, fmt.Sprintf("%.1f s", seconds))
	}
	switch {
	case s.Position == nil:
		parts = []string{"Analysis is on hold"}
	case len(s.Moves) == 0 && s.Position.Result() == analysis.Unknown:
		parts = []string{"The moves are not known"}
	case len(s.Moves) == 0:
		parts = []string{"The game is over"}
	case s.Stopped:
		parts = append(parts, "stopped")
	case s.Err != nil && s.Value().Outcome != analysis.Unknown:
		parts = []string{"The outcome is proved, but the plies are out of reach"}
	case errors.Is(s.Err, analysis.ErrOutOfReach):
		parts = append(parts, "out of reach")
	case s.Err != nil:
		parts = append(parts, "the rules failed")
	}
	s.Text = strings.Join(parts, " · ")
	return s
}
