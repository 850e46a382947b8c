package study

import (
	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

// Kind tells where a case came from, by its name in files.
type Kind string

// The kinds.
const (
	Opened  Kind = "" // a judge's input, from a file or the clipboard
	Example Kind = "example"
	NewGame Kind = "new"
	Puzzle  Kind = "puzzle"
	Failure Kind = "failure" // of a tested program
	InStudy Kind = "study"
)

// Case is one open position and the work done on it. It is a value.
type Case struct {
	Kind Kind
	// Name, if the user has given one, stands for the case in the list.
	Name string
	// Question is put before the answer. The comment on the start explains it afterwards.
	Question string
	// ForStudents keeps the case in Practice.
	ForStudents bool
	// Source is the file that the case came from, or a title such as "New game".
	Source string
	Line   int // in Source; 0 if it is no file
	Tree   Tree
	// Draft is the board as the user last edited it, until a move is played.
	// While it is illegal, Tree stays at the last legal position.
	Draft game.Draft
	// Edited is set while the start differs from what Source holds.
	Edited bool
}

// NewCase returns an untouched case.
func NewCase(kind Kind, source string, start analysis.Position) Case {
	return Case{Kind: kind, Source: source, Tree: NewTree(start)}
}

// Game is the case's game.
func (c Case) Game() game.Game { return games.Of(c.Tree.Start()).Game() }

// Board is what that game knows about the position on the board, or about the last legal one.
func (c Case) Board() game.Board { return games.Of(c.Tree.Position()) }

// IsInput reports whether a case is a board of a judge's input.
func (c Case) IsInput() bool { return c.Kind == Opened || c.Kind == Example }

// IsMadeUp reports whether a case was started in the window, and not read from anywhere.
func (c Case) IsMadeUp() bool { return !c.IsInput() && c.Kind != InStudy }

// IsBlank reports whether a case is a new game that holds no work, so that another may take its place.
func (c Case) IsBlank() bool { return c.Kind == NewGame && !c.Touched() }

// SameFile reports whether two cases are boards of one judge's input, under the same rules.
func (c Case) SameFile(other Case) bool {
	return c.IsInput() && c.Kind == other.Kind && c.Source == other.Source && games.Of(c.Tree.Start()).SameRules(other.Tree.Start())
}

// Problem says why the board is illegal, if it is.
func (c Case) Problem() error {
	if c.Draft == nil {
		return nil
	}
	return c.Draft.Problem()
}

// IsAnnotated reports whether the case has a name, a question, moves or notes, for which a judge's input has no room.
func (c Case) IsAnnotated() bool { return c.Name != "" || c.Question != "" || !c.Tree.IsBare() }

// Touched reports whether the case holds more than a judge's input gave it.
func (c Case) Touched() bool { return c.Edited || c.IsAnnotated() }

// Posed is the position on the board as a judge would pose it, and the cell that is 1 1 there. A start keeps its
// numbering if a judge's file or test gave it that, or if the game is impartial, since no judge then asks for a cell.
func (c Case) Posed() (posed analysis.Position, origin analysis.Cell) {
	_, impartial := c.Board().(game.Impartial)
	asGiven := (c.IsInput() || c.Kind == Failure) && !c.Edited
	if c.Tree.Ply() == 0 && (impartial || asGiven) {
		return c.Tree.Start(), analysis.Cell{Row: 1, Col: 1}
	}
	return c.Board().Posed()
}

// PosedStart is the start as a judge would pose it.
func (c Case) PosedStart() analysis.Position {
	c.Tree = c.Tree.Jump(nil)
	posed, _ := c.Posed()
	return posed
}

// Restarted makes an edited position the new root. Only the comment on the start stays.
func (c Case) Restarted(start analysis.Position) Case {
	c.Tree, c.Draft, c.Edited = Tree{root: Node{Position: start, Note: Note{Comment: c.Tree.root.Note.Comment}}}, nil, true
	return c
}

// LosesOnRestart reports whether Restarted would clear anything.
func (c Case) LosesOnRestart() bool { return c.Tree.HasMoves() || len(c.Tree.root.Note.Arrows) > 0 }

// WithTree takes a change to the variations or to the place in them.
func (c Case) WithTree(tree Tree) Case {
	c.Tree = tree
	if tree.HasMoves() {
		c.Draft = nil
	}
	return c
}
