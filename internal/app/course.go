package app

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/words"
)

// Grade is how a puzzle went, up to its answer.
type Grade string

// The grades. A puzzle has none until it is answered or passed over.
const (
	Solved  Grade = "solved"
	Mended  Grade = "solved after a wrong move"
	Missed  Grade = "not solved"
	Shown   Grade = "answer shown"
	Skipped Grade = "skipped"
)

// Result is a puzzle of a study, by its name, and its grade.
type Result struct {
	Name  string
	Grade Grade
}

// course is the cases of a tab as puzzles, in order.
type course struct {
	puzzle
	places []int
	starts []analysis.Position
	grades []Grade
	at     int
	// grading is set unless the answer was known before this go at the puzzle.
	grading bool
	ended   bool // and the results are on show
}

// newCourse poses nothing yet. It returns nil if no case has a move to find.
func newCourse(p puzzle) *course {
	c := &course{puzzle: p}
	for index, one := range p.tab.Document().Cases.All() {
		if one.IsPuzzle() {
			c.places, c.starts, c.grades = append(c.places, index), append(c.starts, one.Tree.Start()), append(c.grades, "")
		}
	}
	if len(c.places) == 0 {
		return nil
	}
	return c
}

// sameAs reports whether another course, which may be nil, has the same puzzles.
func (c *course) sameAs(other *course) bool {
	return other != nil && c.tab == other.tab && slices.Equal(c.places, other.places) && slices.Equal(c.starts, other.starts)
}

func (c *course) pose(at int) {
	c.at, c.ended = at, false
	c.grading = slices.Contains([]Grade{"", Skipped, Missed}, c.grades[at])
	c.tab.Select(c.places[at])
	c.begin()
}

// turnToCurrent poses the tab's current case, which must be a puzzle, unless that is the one under way.
func (c *course) turnToCurrent() {
	at := slices.Index(c.places, c.tab.Document().Current)
	if neverPosed := c.begun == (study.State{}); neverPosed || at != c.at {
		c.pose(at)
	}
}

// grade is that of the run so far.
func (c *course) grade() Grade {
	switch {
	case c.solved && (c.erred || c.grades[c.at] == Missed):
		return Mended
	case c.solved:
		return Solved
	case c.gaveUp:
		return Shown
	case c.erred:
		return Missed
	default:
		return c.grades[c.at]
	}
}

func (c *course) follow() {
	c.puzzle.follow()
	if c.grading {
		c.grades[c.at] = c.grade()
	}
}

// next poses the next puzzle that has no grade, or shows the results. After those it starts again.
func (c *course) next() {
	if c.ended {
		clear(c.grades)
		c.pose(0)
		return
	}
	if c.grades[c.at] == "" {
		c.grades[c.at] = Skipped
	}
	if ahead := slices.Index(slices.Concat(c.grades[c.at:], c.grades), ""); ahead >= 0 {
		c.pose((c.at + ahead) % len(c.grades))
	} else {
		c.grading, c.ended = false, true
	}
}

func (c *course) retryMissed() {
	for at, grade := range c.grades {
		if grade != Solved {
			c.grades[at] = ""
		}
	}
	c.pose(max(slices.Index(c.grades, ""), 0))
}

func (c *course) points() (solved int) {
	for _, grade := range c.grades {
		if grade == Solved {
			solved++
		}
	}
	return solved
}

func (c *course) take(first analysis.Cell, after study.Tree) bool {
	switch {
	case c.ended:
	case c.hides():
		c.try(first)
	default:
		c.tab.SetTree(after)
	}
	return true
}

func (c *course) describe(s *Snapshot) {
	// A longer comment would crowd out the rest. History has it whole.
	const maxExplanation = 500
	c.puzzle.describe(s)
	if c.ended {
		c.describeResults(s)
		return
	}
	s.Puzzle.Progress = words.Format("Puzzle %d of %d · score %d", c.at+1, len(c.places), c.points())
	s.Puzzle.Next = "Results"
	if slices.Contains(c.grades[:c.at], "") || slices.Contains(c.grades[c.at+1:], "") {
		s.Puzzle.Next = "Next puzzle"
	}
	if explanation := s.History.Comment; len([]rune(explanation)) <= maxExplanation {
		s.Summary.Explanation, s.History.Comment = explanation, ""
	}
}

func (c *course) describeResults(s *Snapshot) {
	count := len(c.places)
	s.Summary = Summary{Headline: words.Format("Your score: %d of %d", c.points(), count), Detail: "A puzzle counts if it is solved with no wrong move."}
	s.Puzzle = Puzzle{Progress: "Finished", Next: "Start again", Missed: count - c.points()}
	s.Remark, s.ListsMoves = Remark{Text: "Click a result to go back to its puzzle."}, false
	for at, place := range c.places {
		name, _ := s.Cases.Name(place)
		s.Puzzle.Results = append(s.Puzzle.Results, Result{Name: name, Grade: c.grades[at]})
	}
}
