package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/words"
)

// Selection is the positions that an export or a check covers, as they stood at one moment. It may go to any goroutine.
type Selection struct {
	Title  string
	Places study.Spans
	// onBoard tells that it is the position on the board, and not the start of each case.
	onBoard bool
	from    study.Document
	tab     *study.Tab
	state   study.State
}

// Whole selects all the cases of the document.
func (c *Cases) Whole() Selection {
	tab, document := c.app.tab(), c.app.document()
	title := "The start of every case" + caseCount(document.Cases.Len())
	return Selection{Title: title, Places: study.Spans{document.Cases.Whole()}, from: document, tab: tab, state: tab.State()}
}

func caseCount(count int) string { return words.Plural(count, " (%d case)", " (%d cases)") }

// Selections lists those that are worth offering, the usual one first and the position on the board last.
func (c *Cases) Selections() (offered []Selection) {
	whole, current := c.Whole(), c.app.current()
	cases := whole.from.Cases
	offer := func(places study.Spans, which string) {
		if places.Len() == 0 || slices.ContainsFunc(offered, func(s Selection) bool { return slices.Equal(s.Places, places) }) {
			return
		}
		part := whole
		if places.Len() < cases.Len() {
			part.Places, part.Title = places, which+caseCount(places.Len())
		}
		offered = append(offered, part)
	}
	// A new game that was started beside a judge's input is no part of it.
	if cases.Len() > 1 && !whole.from.IsStudy && cases.Count(study.Case.IsInput) > 0 {
		offer(cases.Where(func(one study.Case) bool { return !one.IsMadeUp() || one.Edited }), "The judge's input only")
	}
	if cases.Len() > 1 || whole.from.Path != "" && current.Tree.Ply() > 0 {
		offer(whole.Places, "")
		if selected := whole.tab.Selected(); selected.Len() > 1 {
			offer(selected, "The selection")
		}
		offer(cases.Where(func(one study.Case) bool { return one.Game() == current.Game() }), current.Game().About().Title+" only")
		offer(cases.Where(current.SameFile), filepath.Base(current.Source)+" only")
	}
	whole.Title, whole.Places, whole.onBoard = "The position on the board", study.Spans{study.Only(whole.from.Current)}, true
	return append(offered, whole)
}

// List is the selected cases, with all their work.
func (s Selection) List() study.List { return s.from.Cases.Pick(s.Places...) }

// Cases lists the positions, which takes a while if they are many. An illegal one is an error.
func (s Selection) Cases() ([]importexport.Case, error) {
	cases := make([]importexport.Case, 0, s.Places.Len())
	for _, index := range s.Places.Indexes() {
		c := s.from.Cases.At(index)
		if err := c.Problem(); err != nil {
			return nil, fmt.Errorf("case %d is not a legal position: %w", index+1, err)
		}
		position := c.PosedStart()
		if s.onBoard {
			position, _ = c.Posed()
		}
		cases = append(cases, importexport.Case{Source: c.Source, Line: c.Line, Position: position})
	}
	return cases, nil
}

// LeftOut says what a file of the positions would lack of their document, or is empty if that is nothing.
func (s Selection) LeftOut() string {
	var parts []string
	if others := s.from.Cases.Len() - s.Places.Len(); others > 0 {
		parts = append(parts, words.Plural(others, "%d other case", "%d other cases"))
	}
	if annotated := s.List().Count(study.Case.IsAnnotated); annotated > 0 {
		parts = append(parts, words.Plural(annotated, "your work on %d case (moves, notes or a name)", "your work on %d cases (moves, notes or names)"))
	}
	if len(parts) == 0 {
		return ""
	}
	return "Left out: " + strings.Join(parts, "; ") + ". A study keeps everything."
}
