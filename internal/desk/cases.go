package desk

import (
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/study"
)

// Cases returns the open cases of the game on the board, valid until the next change, and the index of the current one.
func (d *Desk) Cases() (cases []study.Case, current int) { return d.study().Cases(), d.study().Index() }

// SelectCase puts another case on the board.
func (d *Desk) SelectCase(index int) {
	before := d.study().Index()
	if d.study().Select(index); d.study().Index() != before {
		d.turned()
	}
}

// AtRisk counts the cases with edits or variations that opening these in their place would close.
func (d *Desk) AtRisk(cases []importexport.Case) int {
	var replaced [2]bool
	for _, c := range cases {
		replaced[study.GameOf(c.Position)] = true
	}
	touched := 0
	for game, s := range d.studies {
		if replaced[game] {
			touched += s.Touched()
		}
	}
	return touched
}

// Open puts at least one case on its game's list, after those there or in their place, and shows the first.
// It returns how many went to the list of the other game.
func (d *Desk) Open(cases []importexport.Case, keepOpen bool) (elsewhere int) {
	var lists [2][]study.Case
	for _, c := range cases {
		game := study.GameOf(c.Position)
		lists[game] = append(lists[game], study.NewCase(c.Source, c.Line, c.Position))
	}
	for game, list := range lists {
		switch s := d.studies[game]; {
		case len(list) == 0:
		case keepOpen:
			s.Insert(len(s.Cases()), list...)
		default:
			s.ReplaceAll(list)
		}
	}
	d.game, d.mode, d.blame = study.GameOf(cases[0].Position), Analyse, Blame{}
	d.turned()
	return len(cases) - len(lists[d.game])
}

// show puts a made-up case on the board. It closes nothing of the user's: it takes the
// place only of an untouched case that came from no file either.
func (d *Desk) show(c study.Case) {
	d.place(c)
	d.turned()
}

func (d *Desk) place(c study.Case) {
	d.game = study.GameOf(c.Tree.Start())
	s := d.study()
	if current := s.Current(); !current.Touched() && madeUp(current.Source) {
		s.Replace(c)
	} else {
		s.Insert(len(s.Cases()), c)
	}
}

func madeUp(source string) bool {
	return source == newGameTitle || source == practiceTitle || source == failureTitle || source == exampleTitle
}

// Scope is which positions an export covers.
type Scope uint8

// The scopes.
const (
	OnBoard  Scope = iota // the position on the board
	AllCases              // the start of every case
)

// Selection is the positions of a scope at one moment.
type Selection struct {
	Cases    []importexport.Case
	scope    Scope
	revision int
}

// Select returns the positions of a scope. An illegal one among them is an error.
func (d *Desk) Select(scope Scope) (Selection, error) {
	cases, first := d.Cases()
	if scope == OnBoard {
		cases = cases[first : first+1]
	} else {
		first = 0
	}
	selection := Selection{Cases: make([]importexport.Case, len(cases)), scope: scope, revision: d.revision}
	for i, c := range cases {
		if err := c.Problem(); err != nil {
			return Selection{}, fmt.Errorf("case %d is not a legal position: %w", first+i+1, err)
		}
		selection.Cases[i] = importexport.Case{Source: c.Source, Line: c.Line, Position: c.Tree.Start()}
		if scope == OnBoard {
			selection.Cases[i].Position = c.Posed()
		}
	}
	return selection, nil
}

// Saved notes that a selection was written to a file as judge input, unless the cases have changed since.
func (d *Desk) Saved(selection Selection, path string) {
	for _, s := range d.studies {
		s.MarkOverwritten(path)
	}
	switch s := d.study(); {
	case selection.revision != d.revision:
	case selection.scope == AllCases:
		s.MarkSaved(path, 0, len(s.Cases()))
	case s.Current().Tree.Ply() == 0:
		s.MarkSaved(path, s.Index(), 1)
	}
	d.settings.Remember(path)
	d.changed()
}

// Positions lists the selection's positions.
func (s Selection) Positions() []analysis.Position {
	positions := make([]analysis.Position, len(s.Cases))
	for i, c := range s.Cases {
		positions[i] = c.Position
	}
	return positions
}
