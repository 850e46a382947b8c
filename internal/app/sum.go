package app

import (
	"context"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/sum"
	"github.com/plyscope/plyscope/internal/words"
)

const sumTitle = "Boards at once"

// Sum is what comes of playing some cases at once: a new case, or else a few words.
type Sum struct {
	Headline, Detail string
	// Win is a winning move among too many boards to show, in the case at the index place, or the zero cell.
	Win   analysis.Cell
	place int
	start analysis.Position
	from  Selection
}

// Addends is the cases to play at once: the selected ones or, if that is one, all those of its game.
func (c *Cases) Addends() Selection {
	chosen, current := c.Whole(), c.app.current()
	chosen.Places = chosen.tab.Selected()
	if _, isSum := current.Board().(game.Compound); chosen.Places.Len() == 1 && !isSum {
		chosen.Places = chosen.from.Cases.Where(func(one study.Case) bool { return one.Game() == current.Game() })
	}
	return chosen
}

// Sum plays the cases at once, as they stand. That can take long.
func (s Selection) Sum(ctx context.Context, solver games.Solver, onProgress func(batch.Progress)) Sum {
	var positions []analysis.Position
	var places []int
	for _, place := range s.Places.Indexes() {
		for _, board := range games.Boards(s.from.Cases.At(place).Tree.Position()) {
			positions, places = append(positions, board), append(places, place)
		}
	}
	total, err := batch.PlayAtOnce(ctx, solver, positions, func(done int) { onProgress(batch.Progress{Done: done, Cases: len(positions)}) })
	result := Sum{from: s}
	if err == nil && len(positions) <= sum.MaxBoards && s.Places.Len() > 1 {
		result.start, err = sum.New(games.Parts(positions))
	}
	switch {
	case err != nil:
		result.Headline, result.Detail = "These boards cannot be played at once", sentenceOn(err)
	case s.Places.Len() == 1:
		result.Headline, result.Detail = "There is only one case to play", "Add another to this tab, and select both with Ctrl-click."
	case result.start == nil:
		result.tell(total, positions, places[total.Board])
	}
	return result
}

// tell gives the result of too many boards to show.
func (s *Sum) tell(total sum.Total, positions []analysis.Position, place int) {
	s.Headline = "The player to move loses"
	s.Detail = words.Format("The XOR of the %d boards' Grundy values is %d.", len(positions), total.Xor)
	if total.Xor != 0 {
		s.Headline, s.Win, s.place = "The player to move wins", total.Move, place
		s.Detail += words.Format(" Moving to %s in case %d makes it 0.", words.Mark(games.MoveName(positions[total.Board], total.Move)), place+1)
	}
	if _, isSum := s.from.from.Cases.At(place).Board().(game.Compound); isSum {
		s.Win = analysis.Cell{} // it is the move of one of that case's boards
	}
	s.Detail += words.Format(" To play on them side by side, select at most %d.", sum.MaxBoards)
}

// OpenSum puts a sum on the board, if there is one. A study takes it after its cases, and any other tab leaves it a tab of its own.
func (c *Cases) OpenSum(s Sum) (opened bool) {
	if s.start == nil {
		return false
	}
	made := study.NewCase(study.NewGame, sumTitle, s.start)
	made.Edited = true // or a new game would take its place
	if c.app.document().IsStudy && c.isUnchanged(s.from) {
		c.insert(s.from.Places[len(s.from.Places)-1].To, made)
	} else {
		c.app.Tabs.Open(study.Document{Cases: study.NewList(made), Title: sumTitle})
	}
	return true
}

// PlayWin goes to the case of a sum's winning move, and plays it.
func (c *Cases) PlayWin(s Sum) {
	if c.isUnchanged(s.from) {
		c.Select(s.place)
		c.app.Modes.leave()
		c.app.Moves.Play(s.Win)
	}
}

func (c *Cases) isUnchanged(since Selection) bool {
	return since.tab == c.app.tab() && since.state == since.tab.State()
}
