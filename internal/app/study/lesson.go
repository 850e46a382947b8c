package study

import (
	"cmp"
	"slices"

	"github.com/plyscope/plyscope/analysis"
)

// IsPuzzle reports whether the case's start has a move to find.
func (c Case) IsPuzzle() bool {
	return c.Problem() == nil && c.Tree.Start().Result() == analysis.Unknown
}

// Explanation is what is said of a puzzle after its answer. It has always been the comment on the start.
func (c Case) Explanation() string { return c.Tree.root.Note.Comment }

// WithExplanation changes that comment.
func (c Case) WithExplanation(text string) Case {
	c.Tree.root.Note.Comment = text
	return c
}

// FromHere is the tree below the user's place. Its cells keep their numbers, which the comments may name.
func (t Tree) FromHere() Tree {
	here := t.node()
	return Tree{root: Node{Position: here.Position, Note: here.Note, Children: here.Children}}
}

// StartedHere makes the user's place the start. The explanation stays, unless that place has a comment to take over.
func (c Case) StartedHere() Case {
	explanation := cmp.Or(c.Tree.Note().Comment, c.Explanation())
	c.Tree, c.Edited = c.Tree.FromHere(), true
	return c.WithExplanation(explanation)
}

// OnlyLeadsHere reports whether a case is a new game that holds nothing before the user's place but the moves to it.
func (c Case) OnlyLeadsHere() bool {
	holdsMore := func(node *Node) bool {
		return len(node.Children) > 1 || node.Note.Comment != "" || len(node.Note.Arrows) > 0
	}
	isNew := c.Kind == NewGame && !c.Edited && c.Name == "" && c.Question == ""
	return isNew && !slices.ContainsFunc(c.Tree.Line()[:c.Tree.Ply()], holdsMore)
}

// ForStudents is the list's puzzles as students get them.
func (l List) ForStudents() List {
	var batch Batch
	for i, c := range l.All() {
		if c.IsPuzzle() {
			c.Kind, c.Name, c.ForStudents = InStudy, l.Title(i), true
			batch.Add(c)
		}
	}
	return batch.List()
}

// ForAuthor frees the cases that are held in Practice.
func (l List) ForAuthor() List {
	if l.Count(func(c Case) bool { return c.ForStudents }) == 0 {
		return l
	}
	var batch Batch
	for _, c := range l.All() {
		c.ForStudents = false
		batch.Add(c)
	}
	return batch.List()
}

// IsRight reports whether a move answers a puzzle of some value: it keeps the outcome or, where all moves lose, holds out longest.
func IsRight(move analysis.Move, best analysis.Value) bool {
	return move.Outcome == best.Outcome && (best.Outcome != analysis.Loss || move.Plies == best.Plies)
}

// AllAreRight reports whether it is proved that a position has no wrong answer.
func AllAreRight(found analysis.Annotations) bool {
	best := found.Value()
	proved := best.Outcome != analysis.Unknown && (best.Outcome != analysis.Loss || best.Plies > 0)
	return proved && !slices.ContainsFunc(found.Moves, func(move analysis.Move) bool { return !IsRight(move, best) })
}
