package desk

import (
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
	d.game, d.blame = study.GameOf(cases[0].Position), Blame{}
	d.enter(Analyse)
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
	if current := s.Current(); !current.Touched() && (scratch(current) || current.Source == exampleTitle && len(s.Cases()) == 1) {
		s.Replace(c)
	} else {
		s.Insert(len(s.Cases()), c)
	}
}

// scratch reports whether a case is only there to be played with, and so no part of the file that the list stands for.
func scratch(c study.Case) bool {
	return c.Source == practiceTitle || c.Source == failureTitle || c.Source == newGameTitle && !c.Edited
}
