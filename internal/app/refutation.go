package app

import (
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/stress"
	"github.com/plyscope/plyscope/internal/words"
)

// Refutation is a program's answer to show on the board, in Analyse.
type Refutation struct {
	app    *App
	ruling judge.Ruling
	survey stress.Survey // from which other cells the program goes wrong
}

// ShowFailure opens the position that a tested program failed, with its answer marked.
func (r *Refutation) ShowFailure(ruling judge.Ruling) {
	r.take(ruling)
	r.app.Tabs.showApart(study.NewCase(study.Failure, "Failed test", ruling.Position))
	r.app.turned()
}

// ShowRuling marks the answer that was given to one of the tab's cases.
func (r *Refutation) ShowRuling(index int, ruling judge.Ruling) {
	r.take(ruling)
	tab := r.app.tab()
	tab.Select(index)
	if tab.Current().PosedStart() == ruling.Position {
		tab.GoToPly(0)
	}
	r.app.turned()
}

// take keeps the values that refute the answer in sight.
func (r *Refutation) take(ruling judge.Ruling) {
	r.ruling, r.survey, r.app.settings.HideHints = ruling, stress.Survey{}, false
	r.app.Modes.leave()
}

// Forget removes the marks, as when another answer is about to be judged.
func (r *Refutation) Forget() {
	r.ruling, r.survey = judge.Ruling{}, stress.Survey{}
	r.app.refresh()
}

// ShowSurvey marks on the map where the program that failed is wrong.
func (r *Refutation) ShowSurvey(survey stress.Survey) {
	r.survey = survey
	r.app.refresh()
}

// moveOn is the answer in the numbering of a case's board, or the zero cell, and whether the ruling is on that case at all.
func (r *Refutation) moveOn(c study.Case) (move analysis.Cell, concerns bool) {
	posed, origin := c.Posed()
	concerns = c.Problem() == nil && posed == r.ruling.Position
	if concerns && r.ruling.Move != (analysis.Cell{}) {
		move = analysis.Cell{Row: r.ruling.Move.Row + origin.Row - 1, Col: r.ruling.Move.Col + origin.Col - 1}
	}
	return move, concerns
}

func (r *Refutation) describe(s *Snapshot) {
	move, concerns := r.moveOn(s.Case)
	s.view.Suspect = move
	if concerns && s.Hints && r.ruling.Verdict != judge.Accepted {
		s.Summary.Warning = words.Sentence(fmt.Sprintf("%v: %s", r.ruling.Verdict, r.ruling.Prose()))
	}
	if s.Case.Kind == study.Failure && s.Hints {
		s.view.Probed, s.view.Wrong = r.survey.On(s.Position)
	}
}
