package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/safefile"
)

const puzzleTitle = "Puzzle"

// Lesson turns cases into puzzles for others.
type Lesson struct {
	app   *App
	check *background.Slot
	typed study.State // after the last keystroke of a puzzle's texts
}

// PuzzleTexts is what an author writes about a case.
type PuzzleTexts struct{ Name, Question, Explanation string }

// TextsOf returns those of a case.
func TextsOf(c study.Case) PuzzleTexts {
	return PuzzleTexts{Name: c.Name, Question: c.Question, Explanation: c.Explanation()}
}

// StartHere makes the position on the board the start of its case.
func (l *Lesson) StartHere() {
	if c := l.app.onBoard(); c.Tree.Ply() > 0 {
		l.app.tab().Replace(c.StartedHere())
		l.app.turned()
	}
}

// NewCaseHere adds a case that starts from the position on the board, and has the moves and notes below it.
func (l *Lesson) NewCaseHere() {
	at := l.app.document().Current + 1
	title := l.titleAt(at)
	l.app.Cases.insert(at, study.Case{Kind: study.NewGame, Name: title, Source: title, Tree: l.app.onBoard().Tree.FromHere(), Edited: true})
}

// MakePuzzle sees to it that the current case starts from the position on the board, and loses no work by that.
func (l *Lesson) MakePuzzle() {
	c := l.app.onBoard()
	isUnnamed := c.Name == "" && c.Kind == study.NewGame && strings.HasPrefix(c.Source, newGameTitle)
	isSetUp := isUnnamed && c.Tree.Ply() == 0 && !c.Board().Endless()
	switch {
	case isSetUp, c.Tree.Ply() > 0 && c.OnlyLeadsHere():
		c.Name = l.titleAt(l.app.document().Current)
		c.Source = c.Name
		l.app.tab().Replace(c.StartedHere())
		l.app.turned()
	case c.Tree.Ply() > 0:
		l.NewCaseHere()
	}
}

// titleAt numbers a puzzle by its place if it can, as Practice and the worksheet do.
func (l *Lesson) titleAt(index int) string {
	for number := index + 1; ; number++ {
		title := fmt.Sprint(puzzleTitle, " ", number)
		if !l.app.Cases.hasTitle(title) {
			return title
		}
	}
}

// Type keeps the current case's texts as far as they are typed, as Notes.TypeComment does. While one is too long, it keeps what that was.
func (l *Lesson) Type(texts PuzzleTexts) error {
	tab := l.app.tab()
	kept := TextsOf(tab.Current())
	take := func(into *string, what, text string, limit int) error {
		text, err := tidy(text, limit)
		if err != nil {
			return fmt.Errorf("the %s is too long: %w", what, err)
		}
		*into = text
		return nil
	}
	err := cmp.Or(
		take(&kept.Question, "question", texts.Question, study.MaxQuestion),
		take(&kept.Explanation, "explanation", texts.Explanation, study.MaxComment),
		take(&kept.Name, "name", texts.Name, study.MaxName),
	)
	tab.Retract(l.typed)
	if c := tab.Current(); kept != TextsOf(c) {
		c.Name, c.Question = kept.Name, kept.Question
		tab.Replace(c.WithExplanation(kept.Explanation))
		l.typed = tab.State()
	}
	l.app.save()
	return err
}

// EndTyping follows the last Type.
func (l *Lesson) EndTyping() {
	l.typed = study.State{}
	l.app.changed()
}

// Check looks for puzzles with no wrong answer in the background, and calls warn if it finds any.
func (l *Lesson) Check(cases study.List, warn func(text string)) {
	solver := l.app.Solver()
	l.check.Start(func(ctx context.Context, _ background.Post) func() {
		if warning := batch.CheckPuzzles(ctx, solver, cases); warning != "" {
			return func() { warn(warning) }
		}
		return nil
	})
}

// GuardStudentsCopy refuses a path if the copy would take the place of a study that is open to its author.
func (l *Lesson) GuardStudentsCopy(path string) error {
	for _, document := range l.app.Tabs.documents() {
		if document.Path != "" && !document.OnBoard().ForStudents && safefile.IsInput(path, document.Path) {
			return errors.New("that is your own study, so the students' copy needs another name")
		}
	}
	return nil
}
