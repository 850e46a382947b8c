package app

import (
	"fmt"
	"os"
	"strings"

	"github.com/plyscope/plyscope/internal/app/study"
)

func (u *user) lessonActions(rest string, number int) map[string]func() {
	return map[string]func(){
		"start-here": u.Lesson.StartHere, "case-here": u.Lesson.NewCaseHere, "make-puzzle": u.Lesson.MakePuzzle,
		"retry": u.Modes.RetryMissed, "repose": func() { u.Modes.Repose(number) }, "delete": func() { u.Moves.Rework(study.Tree.Delete) },
		"rematch": func() { u.Modes.PlayAs(u.now.Match.Human) },
		"ask": func() {
			question, explanation, _ := strings.Cut(rest, "|")
			_ = u.Lesson.Type(PuzzleTexts{Question: question})
			_ = u.Lesson.Type(PuzzleTexts{Question: question, Explanation: explanation})
			u.Lesson.EndTyping()
		},
		"answer": func() { u.Moves.Choose(u.now.Search.Moves[0].Cell) },
		"check": func() {
			u.warning = ""
			u.Lesson.Check(u.now.Cases, func(text string) { u.warning = text })
		},
		"save-for-students": func() {
			var file strings.Builder
			if err := study.Write(&file, u.now.Cases.ForStudents()); err != nil {
				u.t.Fatal(err)
			}
			u.files[rest] = file.String()
		},
		"sample": func() {
			text, err := os.ReadFile("study/testdata/" + rest)
			if err != nil {
				u.t.Fatal(err)
			}
			u.files[rest] = string(text)
		},
	}
}

func (u *user) lessonShown() string {
	s := u.now
	return fmt.Sprintf("|question %s|explanation %s|results %v|warned %s|hints %t|again %t|",
		s.Summary.Question, s.Summary.Explanation, s.Puzzle.Results, u.warning, s.Hints, s.Match.CanPlayAgain)
}
