// Package study holds the user's work: documents, their cases with variation trees and
// edits, and the history that undoes any change to them.
package study

import (
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
)

// Node is a played move. Nodes never change once they are in a tree.
type Node struct {
	Move     analysis.Cell
	Position analysis.Position // after the move
	Note     Note
	Children []*Node // the main line first
}

// Path leads to a node: at each ply, the index of the child taken. The root's path is empty.
type Path []int

// Tree is a starting position, the variations played from it, and the user's place in them.
// It is a value: a change returns a new tree that shares the untouched nodes, which
// makes undo cheap and lets a goroutine save one while the user goes on.
type Tree struct {
	root Node
	path Path
}

// NewTree returns a tree with no moves.
func NewTree(start analysis.Position) Tree { return Tree{root: Node{Position: start}} }

// Root is a node for the starting position. It has no Move.
func (t Tree) Root() *Node { return &t.root }

// Start is the starting position.
func (t Tree) Start() analysis.Position { return t.root.Position }

// HasMoves reports whether anything was played.
func (t Tree) HasMoves() bool { return len(t.root.Children) > 0 }

// SharesNodes reports whether two trees have the very same nodes below the same start, as a tree has before and after a step.
func (t Tree) SharesNodes(other Tree) bool {
	return t.Start() == other.Start() && slices.Equal(t.root.Children, other.root.Children)
}

// Path is the user's place.
func (t Tree) Path() Path { return slices.Clip(t.path) }

// Ply counts the moves that lead to the user's place.
func (t Tree) Ply() int { return len(t.path) }

// Position is the position at the user's place.
func (t Tree) Position() analysis.Position { return t.node().Position }

// Line returns the nodes from the root through the user's place, and on along the main line to its end.
func (t Tree) Line() []*Node {
	line := []*Node{t.Root()}
	for _, child := range t.End().path {
		line = append(line, line[len(line)-1].Children[child])
	}
	return line
}

// Play goes to the position after some moves, if all are legal. A move that is new at its place starts a variation.
func (t Tree) Play(moves ...analysis.Cell) (Tree, error) {
	played := t
	node, path := played.copyWay(), t.Path()
	for _, move := range moves {
		child := slices.IndexFunc(node.Children, func(n *Node) bool { return n.Move == move })
		if child < 0 {
			after, err := node.Position.Play(move)
			if err != nil {
				return t, err
			}
			child = len(node.Children)
			node.Children = append(slices.Clip(node.Children), &Node{Move: move, Position: after})
		}
		node, path = node.copyChild(child), append(path, child)
	}
	return Tree{root: played.root, path: path}, nil
}

// Jump goes as far along a path as the tree does.
func (t Tree) Jump(path Path) Tree {
	children := t.root.Children
	t.path = nil
	for _, child := range path {
		if child < 0 || child >= len(children) {
			break
		}
		t.path, children = append(t.path, child), children[child].Children
	}
	return t
}

// ToPly goes to a ply of Line, or to the nearest one there is.
func (t Tree) ToPly(ply int) Tree {
	t = t.End()
	t.path = t.path[:min(max(ply, 0), len(t.path))]
	return t
}

// End follows the main line from the user's place to its end.
func (t Tree) End() Tree {
	t.path = t.Path()
	for node := t.node(); len(node.Children) > 0; node = node.Children[0] {
		t.path = append(t.path, 0)
	}
	return t
}

// Sibling changes to an earlier (-1) or later (+1) variation at the nearest fork that has one,
// and keeps the ply if it can.
func (t Tree) Sibling(step int) Tree {
	line := t.Line()
	for ply, child := range slices.Backward(t.path) {
		if other := child + step; 0 <= other && other < len(line[ply].Children) {
			return t.Jump(append(slices.Clone(t.path[:ply]), other)).ToPly(t.Ply())
		}
	}
	return t
}

// ToNode goes to a node of the tree.
func (t Tree) ToNode(wanted *Node) Tree {
	var path Path
	var find func(nodes []*Node) bool
	find = func(nodes []*Node) bool {
		for child, node := range nodes {
			path = append(path, child)
			if node == wanted || find(node.Children) {
				return true
			}
			path = path[:len(path)-1]
		}
		return false
	}
	if find(t.root.Children) {
		t.path = path
	}
	return t
}

// OnMainLine reports whether the user's place is on the main line.
func (t Tree) OnMainLine() bool {
	return !slices.ContainsFunc(t.path, func(child int) bool { return child != 0 })
}

// Promote makes the way to the user's place the main line.
func (t Tree) Promote() Tree {
	slot := &t.root.Children
	for _, child := range t.path {
		*slot = slices.Concat([]*Node{new(*(*slot)[child])}, (*slot)[:child], (*slot)[child+1:])
		slot = &(*slot)[0].Children
	}
	t.path = make(Path, len(t.path))
	return t
}

// Delete removes the move that led to the user's place, and all that follows it.
func (t Tree) Delete() Tree {
	if len(t.path) == 0 {
		return t
	}
	child := t.path[len(t.path)-1]
	t.path = t.path[:len(t.path)-1]
	parent := t.copyWay()
	parent.Children = slices.Concat(parent.Children[:child], parent.Children[child+1:])
	return t
}

func (t *Tree) node() *Node {
	node := &t.root
	for _, child := range t.path {
		node = node.Children[child]
	}
	return node
}

// copyWay puts copies in the place of the nodes that lead to the user's place. It returns the last, which may then be changed.
func (t *Tree) copyWay() *Node {
	node := &t.root
	for _, child := range t.path {
		node = node.copyChild(child)
	}
	return node
}

// copyChild puts a copy in the place of a child, and returns it.
func (n *Node) copyChild(child int) *Node {
	n.Children = slices.Clone(n.Children)
	n.Children[child] = new(*n.Children[child])
	return n.Children[child]
}

// Entry is a move of a tree that is written out.
type Entry struct {
	Node    *Node
	Before  analysis.Position
	Ply     int
	Depth   int // 0 on the main line, and one more for each variation within a variation
	NewLine bool
	Branch  bool // it is the first move of a variation
}

// Entries writes the tree out as a chess book does: each variation on its own line, after the move that it replaces.
func (t Tree) Entries() []Entry { return appendEntries(nil, t.Root(), 1, 0) }

func appendEntries(entries []Entry, parent *Node, ply, depth int) []Entry {
	for newLine := false; len(parent.Children) > 0; ply++ {
		for child, node := range parent.Children {
			entries = append(entries, Entry{Node: node, Before: parent.Position, Ply: ply, Depth: depth + min(child, 1), NewLine: newLine || child > 0, Branch: child > 0})
			if child > 0 {
				entries = appendEntries(entries, node, ply+1, depth+1)
			}
		}
		newLine, parent = len(parent.Children) > 1, parent.Children[0]
	}
	return entries
}

// Note is what the user has added to a position. It is a value, and the zero one is none.
type Note struct {
	Comment string
	Arrows  []draw.Arrow
}

// Toggled adds an arrow, or removes it if it is there.
func (n Note) Toggled(arrow draw.Arrow) Note {
	others := slices.DeleteFunc(slices.Clone(n.Arrows), func(a draw.Arrow) bool { return a == arrow })
	if len(others) == len(n.Arrows) {
		others = append(others, arrow)
	}
	n.Arrows = others
	return n
}

// Note is the note at the user's place.
func (t Tree) Note() Note { return t.node().Note }

// WithNote changes the note at the user's place.
func (t Tree) WithNote(note Note) Tree {
	t.copyWay().Note = note
	return t
}

// IsBare reports whether the tree has neither moves nor a note.
func (t Tree) IsBare() bool {
	return !t.HasMoves() && t.root.Note.Comment == "" && len(t.root.Note.Arrows) == 0
}
