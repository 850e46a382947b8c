package desk

import (
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
)

// Scope is which positions an export or a check covers.
type Scope uint8

// The scopes.
const (
	OnBoard  Scope = iota // the position on the board
	AllCases              // the start of every case, but for puzzles, failed tests and new games
)

// Selection is the positions of a scope at one moment.
type Selection struct {
	Cases []importexport.Case
	// Indexes gives each one's place in the list.
	Indexes  []int
	scope    Scope
	revision int
}

// Positions lists the selection's positions.
func (s Selection) Positions() []analysis.Position {
	positions := make([]analysis.Position, len(s.Cases))
	for i, c := range s.Cases {
		positions[i] = c.Position
	}
	return positions
}

// UsualScope is all cases if there are several, and else the position on the board. count is how many that covers.
func (d *Desk) UsualScope() (scope Scope, count int) {
	if count := len(d.indexes(AllCases)); count > 1 {
		return AllCases, count
	}
	return OnBoard, 1
}

func (d *Desk) indexes(scope Scope) (indexes []int) {
	cases, current := d.Cases()
	if scope == OnBoard {
		return []int{current}
	}
	for i, c := range cases {
		if !scratch(c) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Select returns the positions of a scope. An illegal one among them is an error.
func (d *Desk) Select(scope Scope) (Selection, error) {
	cases, _ := d.Cases()
	selection := Selection{Indexes: d.indexes(scope), scope: scope, revision: d.revision}
	selection.Cases = make([]importexport.Case, len(selection.Indexes))
	for i, index := range selection.Indexes {
		c := cases[index]
		if err := c.Problem(); err != nil {
			return Selection{}, fmt.Errorf("case %d is not a legal position: %w", index+1, err)
		}
		selection.Cases[i] = importexport.Case{Source: c.Source, Line: c.Line, Position: c.Tree.Start()}
		if scope == OnBoard {
			selection.Cases[i].Position = c.Posed()
		}
	}
	return selection, nil
}

// Saved notes that a selection was written to a file as judge input.
func (d *Desk) Saved(selection Selection, path string) {
	for _, s := range d.studies {
		s.MarkOverwritten(path)
	}
	// The file holds the cases' starts only if they have not changed since, and it is not of a later position.
	if selection.revision == d.revision && (selection.scope == AllCases || d.Case().Tree.Ply() == 0) {
		d.study().MarkSaved(path, selection.Indexes)
	}
	d.settings.Remember(path)
	d.changed()
}
